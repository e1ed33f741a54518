import pytest

from tests.corner_shop import edit
from tools.errors import UnclearError
from tools.functions.settings.terms import set_changed, set_planning, undo_setting
from ui.cli import main


def kept(team, *arguments, **keywords):
    rows = team.tools().list_settings(*arguments, **keywords).rows()
    return [(row["subject"], row["name"], row["value"]) for row in rows]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (
            ("min_order_qty", 200, ["TEA-014"]),
            "(TEA-014) is now **200 units**. It was 12 units (from the files).",
        ),
        (("lead_days", 1, None, "Larkspur"), "is now **1 day**. It was 7 days (from recent deliveries)."),
        (("service_level", 98), "the whole shop is now **98%**. It was 95% (assumed)."),
        (
            ("pack_size", 6, None, "Larkspur"),
            "It was 1 to 12 units (from the files). 3 of its 3 products keep",
        ),
    ],
)
def test_a_change_is_said_with_its_unit_and_what_it_replaced(team, arguments, said):
    assert said in team.tools().set_planning(*arguments).to_markdown()


def test_undo_goes_back_one_whole_change_at_a_time(any_database, team):
    tools = team.tools()
    tools.set_planning("pack_size", 6, ["TEA-014"])
    tools.set_planning("pack_size", 10, ["TEA-014", "COF-500"])
    set_changed(team.desk(), {"pack_size": None, "review_days": 14}, "TEA-014", "")

    tools.undo_setting()
    assert kept(team) == [("COF-500", "pack_size", 10), ("TEA-014", "pack_size", 10)]
    assert "is now **6 units**. It was 10 units" in tools.undo_setting().to_markdown()
    assert kept(team) == [("TEA-014", "pack_size", 6)]
    assert "is now 12 units (from the files)" in tools.undo_setting().to_markdown()
    assert tools.check_reorder(["COF-500"]).advice[0].term("pack_size") == 1
    with pytest.raises(UnclearError, match="no change"):
        tools.undo_setting()


def test_undo_never_touches_what_someone_else_has_set(team):
    ann, bob = team.desk(user="ann"), team.desk(user="bob")
    set_planning(ann, "lead_days", 9)
    set_planning(ann, "review_days", 10)
    set_planning(bob, "lead_days", 20)

    undo_setting(ann)
    with pytest.raises(UnclearError, match="since changed the lead time for the whole shop to 20 days"):
        undo_setting(ann)

    assert [(row["value"], row["user"]) for row in team.tools().list_settings().rows()] == [(20, "bob")]


def test_a_list_holds_the_settings_that_bear_on_what_is_named(team):
    for whose in ({}, {"supplier": "V1"}, {"supplier": "V2"}, {"skus": ["TEA-014", "COF-500", "KET-100"]}):
        team.tools().set_planning("review_days", 10, **whose)

    assert [subject for subject, *_ in kept(team, ["green tea"])] == ["", "V1", "TEA-014"]
    assert [subject for subject, *_ in kept(team, supplier="Tolland")] == ["", "V2", "KET-100"]


def test_the_setting_of_a_product_that_has_left_can_be_reset(files, new_team):
    new_team().tools().set_planning("pack_size", 4, ["MUG-009"])
    for name in ("products", "inventory"):
        edit(files / f"{name}.csv", "MUG-009", "CUP-1")
    team = new_team()

    team.tools().set_planning("pack_size", None, ["MUG-009"])

    assert kept(team) == []


def test_the_command_lists_and_undoes(files, team, capsys):
    for command in ("set review-days 21", "settings", "settings --undo"):
        assert main([*command.split(), "--data", str(files)]) == 0

    assert "| the whole shop | review period | 21 days | staff |" in capsys.readouterr().out
    assert kept(team) == []


@pytest.mark.parametrize(("tool", "said"), [("correct_stock", "2 counted"), ("write_off", "2 written off")])
def test_undo_does_not_reach_past_a_stock_correction(any_database, team, tool, said):
    tools = team.tools()
    tools.set_planning("lead_days", 9)
    getattr(tools, tool)(["TEA-014"], 2)
    tools.set_planning("review_days", 10)

    tools.undo_setting()
    with pytest.raises(UnclearError, match=rf"(?s)Nothing was undone.*TEA-014.*{said}.*Record count"):
        tools.undo_setting()

    assert kept(team) == [("", "lead_days", 9)]


def test_undo_stops_at_ones_own_receipt_but_not_at_anothers(team):
    ann = team.desk(user="ann")
    set_planning(ann, "lead_days", 9)
    team.tools().set_planning("review_days", 10)
    team.decide("P11", "receive")

    undo_setting(ann)
    with pytest.raises(UnclearError, match="Undo last receipt"):
        team.tools().undo_setting()

    assert kept(team) == [("", "review_days", 10)]
