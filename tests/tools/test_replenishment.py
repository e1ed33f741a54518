from hypothesis import given
from hypothesis import strategies as st

from tools.replenishment import order_quantity


@given(need=st.integers(1, 10_000), minimum=st.integers(0, 500), pack=st.integers(1, 200))
def test_an_order_is_the_fewest_whole_packs_that_meet_the_need_and_the_minimum(need, minimum, pack):
    quantity = order_quantity(need, minimum, pack)

    assert quantity % pack == 0
    assert quantity - pack < max(need, minimum) <= quantity


@given(need=st.integers(-100, 0), minimum=st.integers(0, 500), pack=st.integers(1, 200))
def test_a_minimum_never_causes_an_order(need, minimum, pack):
    assert order_quantity(need, minimum, pack) == 0
