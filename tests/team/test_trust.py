import time

import pytest
import yaml

from team.trust import TRIAL
from tests.scripted import ModelServer, calls
from tools.errors import ShelftalkError
from ui.cli import main

GOOD = [
    "Revenue of 3L stockpots at Ferry Lane in June",
    "Bottom 6 products by margin, excluding lighting and discontinued products",
    "Reorder door mats if they need it",
    "How many pegs should I order? Don't order yet.",
    "How many Tolvan wool socks are in stock?",
    "What is the price of the Pyrelle camp stove?",
    "How many Sennet Umbrella Compact are in stock at store 14?",
    "Units sold of Marlow paint this year, excluding Marlow Paint Tray",
    "Revenue for Garden for April at Ferry Lane",
    "How long should canvas be soaked before first use?",
    "NONE",
    "NONE",
    "NONE",
    "Spend with Corvane last quarter vs the quarter before",
    calls("stock", skus=["JUG-2"], store="7"),
    calls("run_sql", sql="SELECT count(DISTINCT day) FROM sales WHERE sku = 'JUG-2' AND store = '7'"),
]
ECHOES = [case["asked"].rpartition("Message: ")[2] for case in yaml.safe_load(TRIAL.read_bytes())["readings"]]


@pytest.fixture(autouse=True)
def _untested(monkeypatch, _own_settings):
    monkeypatch.delenv("SHELFTALK_MODEL_SIZE")
    monkeypatch.setattr("team.core.models.QUIET_SECONDS", 0.01)


def until(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_a_new_model_only_suggests_until_it_has_passed_in_the_background(new_team):
    with ModelServer(GOOD) as server:
        team = new_team(model="tiny", model_url=server.url)

        assert not team.model_standing().is_trusted
        until(lambda: team.model_standing().is_trusted and server.warm_ups)

    assert "16 of 16" in str(team.model_standing())
    assert team.roster.reading.guide.strip() in server.warm_ups[-1]["messages"][0]["content"]


def test_a_grade_is_kept_for_that_model_on_that_server(new_team):
    with ModelServer(GOOD) as server:
        new_team(model="tiny", model_url=server.url).test_model()

        assert new_team(model="tiny", model_url=server.url).test_model().is_trusted
    assert not new_team(model="other", model_url=server.url).model_standing().is_trusted


@pytest.mark.parametrize(
    "answers",
    [["NONE"] * 16, [*ECHOES, *GOOD[-2:]], [*GOOD[:-2], *[400] * 6]],
    ids=["declines everything", "repeats the message", "cannot call functions"],
)
def test_a_poor_model_does_not_pass(new_team, answers):
    with ModelServer(answers) as server:
        standing = new_team(model="tiny", model_url=server.url).test_model()

    assert (standing.is_trusted, "did not pass" in standing.reason) == (False, True)


def test_the_test_ends_once_it_cannot_be_passed(new_team):
    with ModelServer([GOOD[0], "NONE", GOOD[2], "NONE"]) as server:
        standing = new_team(model="tiny", model_url=server.url).test_model()

    assert standing.reason == "it did not pass its test, with 2 of the first 4 right"


def test_a_server_that_fails_costs_the_model_no_grade(new_team):
    with ModelServer([*GOOD[:3], 500, *GOOD]) as server:
        team = new_team(model="tiny", model_url=server.url)
        with pytest.raises(ShelftalkError, match="500"):
            team.test_model()

        assert team.test_model().is_trusted


def test_an_answer_from_before_the_test_is_not_served_after_it(new_team):
    with ModelServer(["NONE", *GOOD, "NONE"]) as server:
        team = new_team(model="tiny", model_url=server.url)
        team.ask("How many kettles do we have?")
        until(lambda: server.warm_ups)

        assert team.ask("How many kettles do we have?").model_calls == 1


def test_the_command_tests_the_model_and_says_what_it_may_do(files, monkeypatch, capsys):
    with ModelServer([*GOOD, *["NONE"] * 16]) as server:
        monkeypatch.setenv("SHELFTALK_MODEL", "tiny")
        monkeypatch.setenv("SHELFTALK_MODEL_URL", server.url)
        for again in ([], [], ["--again"]):
            assert main(["model", "--data", str(files), *again]) == 0

    first, second, third = capsys.readouterr().out.splitlines()
    assert first == second == "tiny acts on its own reading: it passed its test, with 16 of 16 right."
    assert third.startswith("tiny only suggests")


def test_the_prompt_is_warmed_again_after_a_comment_has_pushed_it_out(new_team):
    with ModelServer(["Either will do."]) as server:
        team = new_team(model="tiny", model_url=server.url, model_size="small")
        team.model_standing()
        until(lambda: server.warm_ups)

        team.ask("Compare KET-100 and KET-200")

        until(lambda: len(server.warm_ups) == 2)
    assert server.warm_ups[1]["messages"][0]["content"] == team.roster.reading.prompt.strip()
