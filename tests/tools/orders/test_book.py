"""Edits, part deliveries, transfers and expiry, on SQLite and PostgreSQL."""

from datetime import timedelta

import pytest

from tests.corner_shop import edit
from tools.errors import OrderError, UnclearError
from tools.orders.decisions import decide
from tools.orders.exports import orders_csv, printable

pytestmark = pytest.mark.usefixtures("any_database")


def drafted(team, *skus, **options):
    return team.tools().draft_reorder(list(skus), **options).approvals()[0].id


def approved(team, *skus):
    team.decide(id := drafted(team, *skus), "approve")
    return id


def transfer(team, *skus, **options):
    return team.tools().draft_transfer(list(skus) or None, **options).approvals()[0].id


def stock(team, sku="TEA-014", store="11"):
    level = team.tools().find_store_inventory_by_sku([sku], store).levels[0]
    return level.on_hand, level.on_order


def units(order):
    return {line.sku: line.quantity for line in order.lines}


def test_an_edit_is_rounded_to_packs_and_no_calculation_overwrites_it(team):
    id = drafted(team, "TEA-014", "COF-500")

    team.edit(id, {"TEA-014": 13, "COF-500": 0})
    drafted(team, "TEA-014")

    assert units(team.order(id)) == {"TEA-014": 24}


def test_an_edit_outdates_what_an_approver_has_seen(team):
    id = drafted(team, "TEA-014")
    team.edit(id, {"TEA-014": 240})

    with pytest.raises(OrderError, match="changed since you saw it"):
        team.decide(id, "approve", revision=1)


@pytest.mark.parametrize(
    "quantities", [{"TEA-014": -1}, {"TEA-014": float("nan")}, {"KET-100": 5}, {"TEA-014": 2e6}]
)
def test_a_bad_edit_changes_nothing(team, quantities):
    before = team.order(drafted(team, "TEA-014"))

    with pytest.raises((OrderError, UnclearError)):
        team.edit(before.id, quantities)

    assert team.order(before.id) == before


def test_dropping_the_last_line_cancels_the_draft(team):
    id = drafted(team, "TEA-014")

    team.tools().drop_from_draft(["TEA-014"])

    assert team.order(id).status == "cancelled"


def test_who_decided_when_and_why_is_recorded(team):
    team.decide(id := drafted(team, "TEA-014"), "reject", user="Ann", reason="Range ends in July")

    assert [(e.status, e.user, e.note) for e in team.events(id)] == [
        ("pending", "staff", None),
        ("rejected", "Ann", "Range ends in July"),
    ]


def test_only_an_approver_decides_where_there_are_logins(new_team):
    team = new_team(logins="ann:approver:long-enough,bob:viewer:long-enough")
    id = drafted(team, "TEA-014")

    for user in ("bob", "stranger", None):
        with pytest.raises(OrderError, match="Only an approver"):
            team.decide(id, "approve", user=user)

    assert "is approved" in team.decide(id, "approve", user="ann").answer


def test_a_draft_expires_and_a_new_one_takes_its_place(team, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("tools.orders.book.DRAFT_LIFE", timedelta(seconds=-1))
        id = drafted(team, "TEA-014")

    with pytest.raises(OrderError, match="is expired"):
        team.decide(id, "approve")

    assert drafted(team, "TEA-014") != id


def test_a_draft_on_superseded_data_is_shown_with_the_difference(team, files):
    id = drafted(team, "COF-500")
    edit(files / "inventory.csv", "COF-500,11,4,", "COF-500,11,1,")

    with pytest.raises(OrderError, match="position 16 → 13, units 14 → 17"):
        team.decide(id, "approve")


def test_a_part_delivery_leaves_the_rest_on_order(team):
    id = approved(team, "TEA-014")

    assert "partly received" in team.decide(id, "receive", quantities={"TEA-014": 24}).answer
    assert stock(team) == (34, 36)

    team.decide(id, "receive")
    assert (stock(team), team.order(id).status) == ((70, 0), "received")


def test_a_second_click_does_not_book_a_part_delivery_twice(team):
    seen = team.order(approved(team, "TEA-014"))
    team.decide(seen.id, "receive", seen.revision, quantities={"TEA-014": 24})

    with pytest.raises(OrderError, match="changed since"):
        team.decide(seen.id, "receive", seen.revision, quantities={"TEA-014": 24})


@pytest.mark.parametrize("quantities", [{"TEA-014": 600}, {"TEA-014": -1}, {"TEA-014": 0}, {"COF-500": 1}])
def test_an_impossible_delivery_is_refused(team, quantities):
    id = approved(team, "TEA-014")

    with pytest.raises(OrderError):
        team.decide(id, "receive", quantities=quantities)

    assert stock(team) == (10, 60)


@pytest.mark.parametrize("row", ["60,,,,24", "36,,,,"], ids=["as received", "as what is left"])
def test_a_part_delivery_counts_once_when_an_export_has_it(team, files, row):
    team.decide(id := approved(team, "TEA-014"), "receive", quantities={"TEA-014": 24})

    edit(files / "purchase_orders.csv", "P12,", f"{id},V1,TEA-014,11,{row}\nP12,")
    edit(files / "inventory.csv", "TEA-014,11,10,", "TEA-014,11,34,")

    assert stock(team) == (34, 36)


def test_a_part_delivery_seen_in_an_export_is_remembered_after_it(team, files):
    row = f"{approved(team, 'TEA-014')},V1,TEA-014,11,60,,,,45\n"
    edit(files / "purchase_orders.csv", "P12,", f"{row}P12,")
    assert stock(team) == (55, 15)

    edit(files / "purchase_orders.csv", row, "")
    assert stock(team) == (55, 15)


def test_another_stores_new_counts_do_not_undo_a_receipt(team, files):
    team.decide(approved(team, "TEA-014"), "receive")

    edit(files / "inventory.csv", "TEA-014,12,70,", "TEA-014,12,69,")

    assert stock(team) == (70, 0)


def test_cancelling_the_rest_keeps_what_arrived(team):
    team.decide(id := approved(team, "TEA-014"), "receive", quantities={"TEA-014": 24})

    team.decide(id, "cancel")

    assert stock(team) == (34, 0)


def test_an_order_from_the_files_can_be_received_in_part(team):
    team.decide("p11", "receive", quantities={"COF-500": 5})

    assert stock(team, "COF-500") == (9, 7)


def test_cancelling_a_late_order_from_the_files_makes_the_reorder_due(team):
    team.decide("P12", "cancel", reason="Never coming")

    assert units(team.order(drafted(team, "KET-200"))) == {"KET-200": 14}


def test_an_order_from_the_files_ends_when_they_drop_it(team, files):
    team.decide("P11", "receive", quantities={"COF-500": 5})

    edit(files / "purchase_orders.csv", "P11,V1,COF-500,11,12,2026-06-28,2026-07-05,,\n", "")

    assert stock(team, "COF-500") == (9, 0)


def test_a_transfer_leaves_the_sender_covered(team):
    found = {
        row["sku"]: (row["from_store"], row["quantity"]) for row in team.tools().suggest_transfers().rows()
    }

    # Hilltop keeps its order-up-to level of 30 coffees, of 33.
    assert found == {"TEA-014": ("90", 50), "COF-500": ("12", 3)}
    assert team.orders() == []


def test_a_transfer_is_suggested_beside_a_reorder_and_reduces_none_until_approved(team):
    id = transfer(team, "TEA-014")
    check = team.tools().check_reorder(["TEA-014"])
    assert (check.advice[0].quantity, "Depot Lane (store 90) can spare 199" in check.to_markdown()) == (
        60,
        True,
    )

    team.decide(id, "approve")

    assert team.tools().check_reorder(["TEA-014"]).advice[0].quantity == 0


@pytest.mark.parametrize(("ending", "here", "depot"), [("receive", 60, 250), ("cancel", 10, 300)])
def test_a_transfer_moves_stock_without_making_any(team, ending, here, depot):
    team.decide(id := transfer(team, "TEA-014"), "approve")
    assert (stock(team), stock(team, store="90")) == ((10, 50), (250, 0))

    team.decide(id, ending)

    assert (stock(team), stock(team, store="90")) == ((here, 0), (depot, 0))


def test_two_transfers_cannot_take_the_same_units(team):
    first, second = (
        transfer(team, "TEA-014", store=store, sender="90", quantity=200) for store in ("11", "12")
    )
    team.decide(first, "approve")

    with pytest.raises(OrderError, match="units 200 → 100"):
        team.decide(second, "approve")


def test_a_printed_order_has_the_contacts_and_runs_no_markup(team, files):
    edit(files / "products.csv", "Morrow Green Tea 100g", "<script>x</script>")
    id = drafted(team, "TEA-014")
    assert "Do not supply it" in printable(team.desk(), team.order(id))

    team.decide(id, "approve")
    page = printable(team.desk(), team.order(id))

    for words in ("sales@larkspur.example", "&lt;script&gt;", "5 × 12", "120.00", "has not sent"):
        assert words in page
    assert "Do not supply it" not in page


def test_a_transfer_cannot_deliver_more_than_was_sent(team):
    team.decide(id := transfer(team, "TEA-014"), "approve")
    team.decide(id, "receive", quantities={"TEA-014": 30})

    with pytest.raises(OrderError, match="20 are on their way"):
        team.decide(id, "receive", quantities={"TEA-014": 30})


def test_deliveries_in_fractions_close_the_order(team):
    id = approved(team, "COF-500")

    for weighed in (13.7, 0.2, 0.1):
        team.decide(id, "receive", reason="Weighed", quantities={"COF-500": weighed})

    assert team.order(id).status == "received"


def test_a_number_that_the_files_already_use_is_not_given_out(team, files):
    last = team.order(approved(team, "DSC-001")).number
    rows = [f"ST-{last + 1:04},V1,TEA-014,11,12,,,2026-05-08,12", f"ST-{last + 2:04},V1,TEA-014,11,5,,,,"]
    edit(files / "purchase_orders.csv", "P12,", "\n".join([*rows, "P12,"]))

    approved(team, "TEA-014")

    # 60 - (10 + 5) is 45, or 4 packs.
    assert stock(team) == (10, 5 + 48)
    assert len(team.orders()) == 2


def test_a_line_added_in_the_files_is_still_due_once_the_rest_has_arrived(team, files):
    id = approved(team, "TEA-014")
    edit(files / "purchase_orders.csv", "P12,", f"{id},V1,TEA-014,11,60,,,,\n{id},V1,COF-1000,11,9,,,,\nP12,")

    team.decide(id, "receive")

    assert (stock(team), stock(team, "COF-1000")) == ((70, 0), (40, 9))


def test_an_order_from_the_files_counts_only_while_they_have_orders(team, files):
    team.decide("P11", "receive", quantities={"COF-500": 5})

    aside = (files / "purchase_orders.csv").rename(files.parent / "aside")
    assert stock(team, "COF-500") == (9, 0)

    aside.rename(files / "purchase_orders.csv")
    assert stock(team, "COF-500") == (9, 7)


def test_an_order_from_the_files_for_an_unlisted_product_can_be_cancelled(team, files):
    edit(files / "purchase_orders.csv", "P12,", "P13,V1,NEW-1,11,4,,,,\nP12,")

    assert "P13 is cancelled" in team.decide("P13", "cancel").answer


def test_an_import_that_overtakes_a_decision_refuses_it(team, files):
    id, earlier = drafted(team, "COF-500"), team.desk()
    edit(files / "inventory.csv", "COF-500,11,4,", "COF-500,11,400,")
    assert stock(team, "COF-500") == (400, 12)

    with pytest.raises(OrderError, match="just been imported"):
        decide(earlier, id, "approve")


def test_a_barcode_in_a_levels_column_is_not_ordered(team, files):
    edit(files / "inventory.csv", "A2,20,30\nCOF-500", "A2,20,12345678912\nCOF-500")

    answer = team.tools().draft_reorder(["COF-500"]).to_markdown()

    assert "Check its levels" in answer
    assert team.orders() == []


@pytest.mark.parametrize("text", ["a\0b", "a\ud83db"], ids=["null", "half an emoji"])
def test_text_that_no_database_can_hold_does_not_stop_a_decision(team, text):
    with pytest.raises(OrderError, match="has no order"):
        team.decide(text, "approve")

    team.decide(id := drafted(team, "TEA-014"), "reject", reason=text)

    assert team.events(id)[-1].note == "a\ufffdb"


def test_no_orders_export_as_a_heading():
    assert orders_csv([]).startswith("po,status,")


def test_a_cost_is_for_units_in_whole_packs(team):
    (line,) = team.order(drafted(team, "TEA-014")).lines

    assert (line.packs, line.quantity, line.cost) == (5, 60, 120)


def test_an_order_that_was_cancelled_is_made_again_in_full_and_once(team):
    team.decide(approved(team, "KET-100"), "cancel")

    approved(team, "KET-100")

    assert stock(team, "KET-100") == (2, 18)


def test_a_number_in_the_files_is_not_taken_for_the_short_form_of_an_order_here(team, files):
    own = approved(team, "TEA-014")
    edit(files / "purchase_orders.csv", "P12,", f"{team.order(own).number},")

    team.decide(str(team.order(own).number), "cancel")

    assert (stock(team), stock(team, "KET-200")) == ((10, 60), (0, 0))
