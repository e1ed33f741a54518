"""Guides, suppliers' documents and the web."""

from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlsplit

import pytest
from ddgs.engines.duckduckgo import Duckduckgo

from tools.errors import UnclearError
from tools.functions.diy import search_documents, search_guides, search_web
from tools.functions.documents import ask_about_product, search_supplier_documents

RESULTS = """
<div class="body"><h2>Bad</h2><a href="javascript:alert(1)">script</a></div>
<div class="body"><h2>Tea [news]</h2>
<a href="https://tea.example/a_(b)">![x](http://x.example) is new</a></div>
"""


def test_a_guide_lists_what_is_in_stock_for_the_job(files, new_team):
    (files / "documents/brewing.md").write_text(
        "# How to brew coffee\n## Steps\n1. Grind.\n2. Pour.\n## What you need\n- Kettle\n- 1kg coffee beans"
    )

    guide = search_guides(new_team().desk(), "How do I make coffee?")

    assert "> 1. Grind.\n> 2. Pour." in guide.to_markdown()
    assert [(row["sku"], row["price"], row["aisle"], row["on_hand"]) for row in guide.rows()] == [
        ("KET-100", 35, "A5", 2),
        ("COF-1000", 16, "A2", 40),
    ]


@pytest.mark.parametrize("question", ["How do I mend a bicycle?", "What is our overtime policy?"])
def test_a_question_that_no_guide_answers_is_not_given_the_nearest(desk, question):
    with pytest.raises(UnclearError, match="None of the shop's guides"):
        search_guides(desk, question)


def test_a_supplier_named_only_in_the_question_still_gets_only_its_own_terms(desk):
    found = search_supplier_documents(desk, "When are invoices from Tolland Housewares due?")

    assert found.supplier_ids() == ["V2"]
    with pytest.raises(UnclearError, match="Nothing in the documents on Larkspur"):
        search_supplier_documents(desk, "Was the factory flooded?", ["Larkspur"])


def test_terms_belong_to_the_supplier_that_their_section_or_opening_names(files, new_team):
    (files / "documents/freight.md").write_text(
        "# Freight\n## Larkspur Imports\nFreight is free over 100.\n## Tolland Housewares\nFreight costs 35."
    )
    (files / "documents/scan.md").write_text("# Agreement\nWith Larkspur Imports.\n## Warranty\nTwo years.")
    desk = new_team().desk()

    def terms(question, supplier):
        return quotes(search_supplier_documents(desk, question, [supplier]))

    assert terms("What does freight cost?", "Larkspur") == ["Freight is free over 100."]
    assert terms("How long is the guarantee?", "Larkspur") == ["Two years."]
    with pytest.raises(UnclearError):
        terms("How long is the guarantee?", "Tolland")


def quotes(result):
    return [citation.quote for citation in result.citations()]


@pytest.mark.parametrize("question", ["How do I descale a shower head?", "How do I rewire a kettle?"])
def test_a_guide_to_a_neighbouring_job_is_named_but_not_given(desk, question):
    with pytest.raises(UnclearError, match="The nearest is “How to descale a kettle”"):
        search_guides(desk, question)


@pytest.mark.parametrize("search", [search_guides, search_supplier_documents, search_documents])
@pytest.mark.parametrize(
    ("question", "source"),
    [
        ("Can unopened goods be returned?", "returns.md"),
        ("Which factory closed after floods?", "tolland-terms.md"),
        ("When are Larkspur's invoices due?", "larkspur-terms.md"),
    ],
)
def test_a_passage_that_plainly_answers_is_found_by_any_search(desk, search, question, source):
    assert {citation.source for citation in search(desk, question).citations()} == {source}


@pytest.mark.parametrize(
    "message",
    [
        "When are invoices due?",
        "How many kettles did we sell last week?",
        "Order 12 descaler sachets",
        "Who won the football?",
        "I can't recall my password",
        "",
    ],
)
def test_a_search_in_doubt_is_silent_unless_one_passage_answers(desk, message):
    with pytest.raises(UnclearError):
        search_documents(desk, message)


@pytest.mark.parametrize(
    ("sku", "question", "quote"),
    [
        ("KET-200", "is it noisy?", "Boils water quietly."),
        ("KET-100", "How powerful is the steel kettle?", "Power: 3000 W"),
        ("TEA-014", "which country is it from", "Origin: Japan"),
        ("DSC-001", "what is it for?", "Removes limescale from appliances."),
    ],
)
def test_a_question_about_a_product_gets_the_statement_that_answers_it(team, sku, question, quote):
    assert quotes(team.tools().ask_about_product([sku], question))[0] == quote


@pytest.fixture
def cookshop(files, new_team):
    (files / "products.csv").write_text(
        "sku,name,category,price,description\n"
        "P1,Omelette Pan,Pans,20,Oven safe to 180 C. Not for induction hobs.\n"
        "P2,Steel Pan,Pans,40,For induction hobs. Weighs 1.3 kg.\n"
        "U1,Urn,Drinks,90,Stays hot for 6 hours. Gives about 100 cups.\n"
        "W1,Beeswax Wraps,Storage,9,Reusable covers that replace cling film.\n"
        "F1,Cling Film,Storage,3,Cutter box.\n"
        "S1,Suet Balls,Garden,4,Fat balls for wild birds.\n"
        "C1,Cleaver,Knives,30,Chops bone.\n"
    )
    for name in ("inventory", "sales", "purchase_orders"):
        (files / f"{name}.csv").unlink(missing_ok=True)
    (files / "documents/recall.md").write_text(
        "# Recall: Urn (U1)\n\nIssued in May.\n## The fault\nBatch 77 leaks.\n## Staff\nGive a voucher."
    )
    (files / "documents/tyre.md").write_text(
        "# Mending a flat tyre\nYou need levers and a puncture repair kit.\n\nFind the hole and patch it."
    )
    return new_team().tools()


@pytest.mark.parametrize(
    ("sku", "question", "quote"),
    [
        ("P1", "How hot can it get?", "Oven safe to 180 C."),
        ("U1", "A lady who runs the church teas asks how many cups she'd get", "Gives about 100 cups."),
        ("U1", "how long before it goes tepid", "Stays hot for 6 hours."),
    ],
)
def test_an_amount_is_found_by_its_unit(cookshop, sku, question, quote):
    assert quotes(cookshop.ask_about_product([sku], question))[0] == quote


def test_a_paraphrase_is_answered_and_the_rest_of_the_description_follows(cookshop):
    assert quotes(cookshop.ask_about_product(["C1"], "Will it cut through ribs?")) == ["Chops bone."]
    assert quotes(cookshop.ask_about_product(["U1"], "how many cups"))[1:2] == ["Stays hot for 6 hours."]


@pytest.mark.parametrize("question", ["How long is the warranty?", "How heavy is it?", "Where is it made?"])
def test_an_amount_of_something_else_is_no_answer(cookshop, question):
    with pytest.raises(UnclearError, match="Nothing on file"):
        cookshop.ask_about_product(["U1"], question)


def test_a_short_notice_or_guide_is_given_whole(cookshop):
    notice = ["Issued in May.", "Batch 77 leaks.", "Give a voucher."]

    assert quotes(cookshop.ask_about_product(["U1"], "Which batches are recalled?")) == notice
    assert quotes(cookshop.search_guides("Which batches of the urn are under recall?")) == notice
    assert "Find the hole and patch it." in quotes(cookshop.search_guides("steps to fix a punctur"))


@pytest.mark.parametrize(
    ("need", "skus"),
    [
        ("a pan that works on induction", ["P2"]),
        ("induction pan", ["P2"]),
        ("instead of cling film", ["W1"]),
        ("bird food", ["S1"]),
        ("knife", ["C1"]),
    ],
)
def test_a_need_is_met_by_what_a_description_affirms(cookshop, need, skus):
    assert cookshop.find_product_details_by_description(need).skus() == skus


def test_a_description_answers_a_search_in_doubt(desk):
    assert quotes(search_documents(desk, "what wattage is the glass kettle")) == ["Power: 2200 W"]


def test_what_is_not_on_file_about_a_product_is_said_beside_what_is(desk):
    with pytest.raises(UnclearError, match=r"(?s)Nothing on file answers that.*Boils water quickly"):
        ask_about_product(desk, ["KET-100"], "Is it dishwasher safe?")


def test_a_document_answers_for_the_brand_that_it_names_and_no_other(files, new_team):
    (files / "documents/tolland-warranty.md").write_text(
        "# Tolland Housewares\nEmber goods carry a 3-year warranty. Freight is free."
    )
    desk = new_team().desk()

    answer = ask_about_product(desk, ["KET-100"], "How long is the guarantee?")

    assert quotes(answer) == ["Ember goods carry a 3-year warranty."]
    with pytest.raises(UnclearError):
        ask_about_product(desk, ["KET-200"], "How long is the guarantee?")


@pytest.fixture
def duckduckgo(monkeypatch):
    """A stand-in on loopback. Set its `status`, and read the `queries` that it got."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.queries.append(parse_qs(urlsplit(self.path).query))
            if server.status:
                self.send_response(server.status)
                self.end_headers()
                self.wfile.write(RESULTS.encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.queries, server.status = [], 200
        monkeypatch.setattr(Duckduckgo, "search_url", f"http://127.0.0.1:{server.server_port}/")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.setenv(name, "127.0.0.1")
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def test_web_search_is_off_until_it_is_turned_on(desk, duckduckgo):
    with pytest.raises(UnclearError, match="SHELFTALK_WEB_SEARCH=true"):
        search_web(desk, "tea trends")

    assert duckduckgo.queries == []


def test_web_search_sends_only_the_query_and_shows_only_safe_links(desk, duckduckgo):
    found = search_web(replace(desk, may_search_web=True), "tea trends")

    assert duckduckgo.queries == [{"q": ["tea trends"], "l": ["us-en"]}]
    assert found.to_markdown() == (
        "From the web, **not from the shop's data**:\n\n"
        r"- [Tea \[news\]](https://tea.example/a_%28b%29): !\[x\](http://x.example) is new"
    )
    assert [citation.source for citation in found.citations()] == ["https://tea.example/a_%28b%29"]


@pytest.mark.parametrize(("status", "message"), [(429, "gave no pages"), (None, "couldn't reach")])
def test_web_search_fails_politely(desk, duckduckgo, status, message):
    duckduckgo.status = status

    with pytest.raises(UnclearError, match=message):
        search_web(replace(desk, may_search_web=True), "tea trends")
