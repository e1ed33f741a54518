import pytest

from team.core.toolbox import Step
from tests.corner_shop import edit
from tools.errors import NotApproverError, UnclearError
from tools.functions.settings import nicknames
from tools.text.terms import nickname_key
from ui.cli import main


def test_a_taught_word_is_known_to_every_process_until_it_is_forgotten(any_database, new_team):
    team, other = new_team(), new_team()
    assert other.desk().nicknames() == {}

    reply = team.call(Step(name="remember_name", arguments={"word": "Fizzy Stuff", "sku": "DSC-001"}))

    assert "“Fizzy Stuff” means Ember Descaler Sachets (DSC-001)." in reply.answer
    assert other.desk().nicknames() == {nickname_key("the fizzy stuff"): "DSC-001"}
    team.tools().remember_name("fizzy stuff", "TEA-014")
    assert [(row["sku"], row["user"]) for row in other.tools().list_names().rows()] == [("TEA-014", "staff")]
    team.tools().forget_name("FIZZY STUFF")
    assert other.desk().nicknames() == {}


def test_a_word_whose_product_has_left_is_listed_but_not_used(files, new_team):
    new_team().tools().remember_name("billy", "MUG-009")
    for name in ("products", "inventory"):
        edit(files / f"{name}.csv", "MUG-009", "MUG-010")
    team = new_team()

    assert team.desk().nicknames() == {}
    assert "left the files" in team.tools().list_names().to_markdown()


@pytest.mark.parametrize(
    "word", ["kettle", "TEA-014", "Hilltop", "Tolland", "12", "the", "x" * 61, "a\x1b[2Jb"]
)
def test_a_word_that_is_taken_or_is_no_word_is_refused(team, word):
    with pytest.raises(UnclearError):
        team.tools().remember_name(word, "KET-100")

    assert team.desk().nicknames() == {}


def test_a_full_list_takes_a_correction_but_no_new_word(team, monkeypatch):
    monkeypatch.setattr(nicknames, "MOST_NICKNAMES", 1)
    team.tools().remember_name("billy", "KET-100")
    team.tools().remember_name("billy", "KET-200")

    with pytest.raises(UnclearError, match="remove some"):
        team.tools().remember_name("brew", "TEA-014")
    assert list(team.desk().nicknames().values()) == ["KET-200"]


def test_a_viewer_can_teach_a_word_but_not_remove_it(new_team):
    tools = new_team(logins="ann:approver:long-enough,bob:viewer:long-enough", user="bob").tools()
    tools.remember_name("billy", "KET-100")

    with pytest.raises(NotApproverError):
        tools.forget_name("billy")


def test_the_command_lists_and_forgets(files, team, capsys):
    team.tools().remember_name("billy", "KET-100")

    statuses = [main(["names", *flags, "--data", str(files)]) for flags in ([], *[["--forget", "billy"]] * 2)]

    assert statuses == [0, 0, 1]
    assert "| billy | Ember Steel Kettle (KET-100) | staff |" in capsys.readouterr().out
