import numpy as np
import pandas as pd
from hypothesis import given, settings
from hypothesis import strategies as st

from team import Team
from tools.planning.replenishment import order_quantity
from tools.planning.shortages import within_budget


@given(need=st.integers(1, 10_000), minimum=st.integers(0, 500), pack=st.integers(1, 200))
def test_an_order_is_the_fewest_whole_packs_that_meet_the_need_and_the_minimum(need, minimum, pack):
    quantity = order_quantity(need, minimum, pack)

    assert quantity % pack == 0
    assert quantity - pack < max(need, minimum) <= quantity


@given(need=st.integers(-100, 0), minimum=st.integers(0, 500), pack=st.integers(1, 200))
def test_a_minimum_never_causes_an_order(need, minimum, pack):
    assert order_quantity(need, minimum, pack) == 0


@given(
    lines=st.lists(st.tuples(st.floats(0, 500), st.floats(0, 900)), min_size=1, max_size=20),
    budget=st.floats(0, 3000),
)
def test_a_budget_is_never_passed_and_no_cut_line_would_still_fit(lines, budget):
    costs, benefits = np.array(lines).T

    chosen = within_budget(costs, benefits, budget)

    assert costs[chosen].sum() <= budget + 1e-6
    assert all(costs[~chosen] > budget - costs[chosen].sum())


@given(shelves=st.lists(st.tuples(*[st.integers(0, 60)] * 4, st.integers(1, 12)), min_size=40, max_size=40))
@settings(max_examples=3)
def test_ordering_the_buy_list_leaves_nothing_due_and_no_pack_to_spare(tmp_path_factory, shelves):
    table = pd.DataFrame(shelves, columns=["on_hand", "committed", "reorder_point", "extra", "pack_size"])
    table = table.assign(
        sku=[f"P{at}" for at in table.index], order_up_to=table.reorder_point + table.pop("extra")
    )
    frames = {
        "products": table[["sku", "pack_size"]].assign(name=table.sku),
        "inventory": table.drop(columns="pack_size"),
    }

    with Team(frames, home=tmp_path_factory.mktemp("home")) as team:
        for approval in team.tools().draft_due_reorders().approvals():
            team.decide(approval.id, "approve")
        (plan,), _ = team.desk().plans("")

        assert not plan.quantity.any()
        assert all((plan.position - plan.term("pack_size") < plan.levels[1])[plan.on_order > 0])
