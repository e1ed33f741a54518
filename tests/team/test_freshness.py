"""Random working days on two replicas, beside a tally of the green tea that is kept by hand."""

from collections import Counter
from random import Random
from unittest.mock import patch

import pandas as pd

from team.cache import ResponseCache
from tools.errors import OrderError

TEA = "TEA-014"
QUESTIONS = ["How many green tea do we have in all stores?", "Show the buy list", "What is on order?"]
STEPS, SEED = 45, 1


class Day:
    def __init__(self, teams, seed):
        self.teams, self.random = teams, Random(seed)
        self.on_hand, self.on_order = Counter({"11": 10, "12": 70, "90": 300}), Counter()
        self.imports = 0

    @property
    def team(self):
        return self.random.choice(self.teams)

    def possible(self):
        waiting, approved = self.team.orders("pending"), self.team.orders("approved")
        return [
            *[self.ask, self.draft, self.transfer, self.set, self.import_counts, self.import_prices],
            *[self.approve] * 3 * bool(waiting),
            *[self.receive, self.receive, self.cancel] * bool(approved),
        ]

    def ask(self):
        self.team.ask("How many COF-500 do we have?", conversation="one")

    def draft(self):
        store = self.random.choice(["11", "12"])
        assert self.team.ask(f"Order {self.random.randint(1, 40)} {TEA}", store).approvals

    def transfer(self):
        sender, store = self.random.sample(sorted(self.on_hand), 2)
        self.team.tools().draft_transfer([TEA], store, sender, self.random.randint(1, 40))

    def set(self):
        self.team.tools().set_planning("min_order_qty", self.random.randint(15, 60), ["COF-500"])

    def import_counts(self):
        self.imports += 1
        rows = [
            row
            for store, units in self.on_hand.items()
            for row in [(TEA, store, units, 20, 60), ("COF-500", store, self.imports, 40, 41)]
        ]
        columns = ["sku", "store", "on_hand", "reorder_point", "order_up_to"]
        self.team.load({"inventory": pd.DataFrame(rows, columns=columns)})

    def import_prices(self):
        costs = {"sku": ["COF-500"], "name": ["Coffee"], "cost": [self.random.randint(1, 99)]}
        self.team.load({"products": pd.DataFrame(costs)})

    def approve(self):
        order = self.random.choice(self.team.orders("pending"))
        try:
            self.team.decide(order.id, "approve", order.revision)
        except OrderError as refusal:
            assert "Stock or prices have changed" in str(refusal)
            return
        self.on_order[order.store] += order.lines[0].quantity
        if order.sender:
            self.on_hand[order.sender] -= order.lines[0].quantity

    def receive(self):
        order, due = self._open_order()
        units = self.random.choice([due, self.random.randint(1, due)])
        self.team.decide(order.id, "receive", quantities={TEA: units})
        self.on_order[order.store] -= units
        self.on_hand[order.store] += units

    def cancel(self):
        order, due = self._open_order()
        self.team.decide(order.id, "cancel")
        self.on_order[order.store] -= due
        if order.sender:
            self.on_hand[order.sender] += due

    def _open_order(self):
        order = self.random.choice(self.team.orders("approved"))
        return order, int(order.lines[0].quantity - order.lines[0].received)


def fresh(team, question):
    """The answer with nothing kept from earlier: no reply, and no stock figure."""
    with (
        patch.multiple(ResponseCache, get=lambda *_: None, put=lambda *_: None),
        patch("tools.planning.stock._latest", {}),
    ):
        return team.ask(question)


def test_no_cached_answer_differs_from_a_fresh_one_and_stock_is_conserved(any_database, new_team):
    day, done, hits = Day([new_team(), new_team()], SEED), set(), 0

    for _ in range(STEPS):
        (step := day.random.choice(day.possible()))()
        done.add(step.__name__)

        for question in QUESTIONS:
            reply = day.team.ask(question)
            assert reply.status == "answered"
            if reply.cached:
                hits += 1
                assert reply.answer == fresh(day.team, question).answer
        for store in day.on_hand:
            (level,) = day.team.tools().find_store_inventory_by_sku([TEA], store).levels
            assert (level.on_hand, level.on_order) == (day.on_hand[store], day.on_order[store])
            assert level.on_hand >= 0

    assert (len(done), hits > 0) == (9, True)
