import pytest

from tools.search.agreements import order_terms_in

FREE, LEAST = "free_freight", "min_order_value"


@pytest.mark.parametrize(
    ("sentence", "terms"),
    [
        ("Carriage paid on orders over £1,250.", {FREE: 1250}),
        ("Orders above €400 are delivered free of charge.", {FREE: 400}),
        ("Delivery costs $15, and is free on orders of $150 or more.", {FREE: 150}),
        ("Orders under £250 carry a £15 delivery charge.", {FREE: 250}),
        ("Free shipping threshold: $500", {FREE: 500}),
        ("The minimum order for free delivery is $800.", {FREE: 800}),
        ("The **minimum order value** is 1.200,50 €.", {LEAST: 1200.5}),
        ("There is a $200 minimum order, and freight is prepaid above $900.", {LEAST: 200, FREE: 900}),
        ("Minimum order $100, free freight over $600.", {LEAST: 100, FREE: 600}),
        ("Orders must total at least $350.", {LEAST: 350}),
        ("Orders below $75 are not accepted.", {LEAST: 75}),
        ("The minimum order is 24 units.", {}),
        ("Orders below the minimum order pay a surcharge of $20.", {}),
        ("Freight is no longer free on orders over $300.", {}),
        ("We pay return freight on faulty goods over $50.", {}),
        ("We credit $25 for each order that arrives more than 2 days late.", {}),
        ("A 3% rebate is paid if purchases exceed $250,000.", {}),
    ],
)
def test_a_term_is_read_as_agreements_word_it(sentence, terms):
    assert dict(order_terms_in(sentence)) == terms
