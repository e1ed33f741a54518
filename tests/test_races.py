"""Small runs of `evals/races.py`."""

import os
from dataclasses import replace

import pytest

from evals.attempts import SKUS, Attempt, audit, carry_out
from evals.races import kill, new_shop, race
from team import Team


@pytest.fixture
def shop(any_database, tmp_path):
    return new_shop(tmp_path / "shop", os.environ.get("SHELFTALK_DATABASE_URL", ""))


def test_racing_decisions_each_take_effect_once_or_are_refused(shop):
    found = race(shop, decisions=36)

    assert ({attempt.outcome for attempt in found.attempts}, found.faults) == ({"done", "refused"}, [])


def test_a_killed_process_loses_and_repeats_nothing(shop):
    found = kill(shop, kills=2)

    assert (len(found.attempts) > 0, found.faults) == (True, [])


def test_the_audit_notices_a_lost_decision_and_a_second_order(shop):
    with Team(**shop) as team:
        draft = carry_out(team, Attempt("draft", SKUS[0]))
        lost = Attempt("approve", SKUS[0], draft.order, outcome="done")
        assert "applied 0 times" in audit(team, [draft, lost])[0]

        rejected = carry_out(team, replace(lost, kind="reject"))
        again = carry_out(team, Attempt("draft", SKUS[0]))
        assert audit(team, [draft, rejected, again]) == [f"{SKUS[0]}: 2 orders"]
