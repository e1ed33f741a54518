"""The demo shop answers what the page and the manual say that it does."""

import re
import shlex
from pathlib import Path

import pytest

from ui.cli import main
from ui.page.starters import starters

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.fixture
def demo(new_team):
    return new_team(None)


def test_every_example_question_in_the_page_is_answered(demo):
    statuses = [demo.ask(question).status for question in starters(demo.desk())]

    assert statuses == ["answered", "needs_approval", *["answered"] * 5]


def test_every_example_question_in_the_manual_is_answered(demo):
    table = (ROOT / "docs/using.md").read_text("utf-8").partition("| product |")[2].partition("\n\n")[0]
    questions = [text for row in table.splitlines() for text in row.strip(" |").split("| ")[-1].split(" · ")]

    unanswered = [text for text in questions if demo.ask(text).status not in ("answered", "needs_approval")]

    assert unanswered == []


def test_every_question_that_the_manual_says_to_ask_is_answered(demo):
    # The first import's question is about the reader's own files.
    text = " ".join(" ".join(page.read_text("utf-8").split()) for page in PAGES[1:] if page.name != "data.md")
    questions = re.findall(r'(?:\b[Aa]sk:?|question such as) "([A-Z][^"]+)"', text)

    assert len(questions) > 10
    assert [question for question in questions if demo.ask(question).status != "answered"] == []


def test_the_buyers_commands_in_the_manual_work():
    pages = [ROOT / f"docs/{name}.md" for name in ("buying", "planning", "forecasts")]
    commands = [line for page in pages for block in blocks(page, "sh") for line in block.splitlines()]

    assert commands
    assert [each for each in commands if main(shlex.split(each.partition(" > ")[0])[1:])] == []


def test_the_manual_gives_the_demos_present_buy_list(demo):
    """When this fails, the pictures need taking again too."""
    costs = [row["cost"] for row in demo.tools().buy_list().rows()]

    assert f"cost ${sum(costs):,.2f}" in (ROOT / "docs/week.md").read_text("utf-8")
    assert f"**{len(costs)} lines to buy**, costing ${sum(costs):,.2f}" in (
        ROOT / "docs/buying.md"
    ).read_text("utf-8")


def test_all_that_the_manual_says_can_be_told_is_kept(demo):
    table = (ROOT / "docs/using.md").read_text("utf-8").partition("| You know |")[2].partition("\n\n")[0]
    told = [text for row in table.splitlines()[2:] for text in row.strip(" |").split("| ")[-1].split(" · ")]

    tools = {text: [call.name for call in demo.ask(text).tool_calls if not call.failed] for text in told}

    assert [text for text, own in tools.items() if not any(demo.roster.tools[x].writes for x in own)] == []


def test_the_demos_terms_agree_with_its_agreements_and_two_wait_to_be_confirmed(demo):
    proposed = [(row["supplier_id"], row["value"]) for row in demo.tools().proposed_terms().rows()]
    (draft,) = demo.tools().draft_due_reorders(supplier="Pellmore").approvals()

    assert proposed == [("OAK", 300), ("STV", 400)]
    assert "short** of free freight at $600.00" in draft.summary


def test_the_demo_buys_no_christmas_lights_on_new_years_eve_and_shows_a_promotion_that_worked(demo):
    tools = demo.tools()

    assert not [row for row in tools.buy_list("all").rows() if "Christmas" in row["name"]]
    assert tools.promotion_results().rows()[0]["is_clear"]


def test_the_readmes_exchange_is_real(capsys):
    ((command, *shown),) = map(str.splitlines, blocks(ROOT / "README.md", "console"))

    main(shlex.split(command.partition("shelftalk")[2]))

    assert capsys.readouterr().out.startswith(" ".join(shown))


def test_the_manuals_python_runs(demo, capsys):
    # The API's example needs a server, and its client is tested against one.
    for code in (code for page in PAGES if page.name != "api.md" for code in blocks(page, "python")):
        exec(code, {"team": demo})

    assert "is approved" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, heading in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if heading:
            headings = re.findall(r"^#+ (.+)", target.read_text("utf-8"), re.MULTILINE)
            assert heading in [each.lower().replace(" ", "-").replace("'", "") for each in headings], (
                path,
                heading,
            )
