"""Next week's files add to the shop, and nothing is lost unasked."""

import pandas as pd
import pytest

from team.shops import OvertakenError, SurpriseError
from tests.corner_shop import write_corner_shop
from tests.hardware_shop import STOCK, count, drafted, held, ordered, upload
from tests.tools.shop_files import days, folder, rows
from tools.errors import DataError, OrderError, ShelftalkError
from tools.importing.questions import ChoiceNeeded
from tools.orders.exports import orders_csv
from ui.cli import main

SALES = "date,sku,store,units\n"
ORDERS = "po,sku,store,quantity,quantity_received,ordered,received\n"


def asked(team, **files):
    with pytest.raises(ChoiceNeeded) as needed:
        upload(team, **files)
    return needed.value.questions[0].key


def test_later_sales_join_the_earlier_ones_once_and_can_be_undone(hardware):
    december = f"{SALES}2026-11-30,SAW,A,3\n2026-12-01,HAM,A,4\n"

    (change,), again = upload(hardware, sales=december).changes, upload(hardware, sales=december)

    assert (change.added, change.changed, change.gone, change.units, again.changes) == (1, 0, 0, [6, 10], [])
    assert rows(hardware.shop.tables.sales, "sku", "units") == [
        ("HAM", 4),
        ("SAW", 1),
        ("SAW", 2),
        ("SAW", 3),
    ]
    hardware.undo_import()
    hardware.undo_import()
    assert hardware.shop.tables.sales["units"].sum() == 6
    assert [each.state for each in hardware.imports()] == ["undone", "undone", "imported"]


def test_an_undone_import_reports_the_way_back(hardware):
    upload(hardware, sales=f"{SALES}2026-12-01,HAM,A,4\n")

    undone = hardware.undo_import()

    assert "0 rows added, 0 changed, 1 removed; 10 → 6 units sold" in str(undone)
    assert hardware.imports()[0].effects == undone.effects


def test_a_corrected_or_cancelled_sale_replaces_the_earlier_one(hardware):
    upload(hardware, sales="date,sku,store,units,status\n2026-11-29,SAW,B,2,void\n2026-11-30,SAW,A,1,paid\n")

    assert hardware.shop.tables.sales["units"].tolist() == [1, 1]


def test_a_second_tills_sales_are_asked_about(hardware):
    def till(units):
        return SALES + "".join(f"2026-12-0{day},HAM,A,{units}\n" for day in range(1, 6))

    upload(hardware, sales=till(9))

    upload(hardware, {asked(hardware, sales=till(2)): "separate"}, sales=till(2))

    assert (hardware.shop.tables.sales["units"].sum(), hardware.answers()) == (6 + 45 + 10, {})


def test_a_sku_with_a_stray_full_stop_is_no_new_product_without_a_yes(hardware):
    with pytest.raises(SurpriseError, match=r"new product, beside 'HAM'"):
        count(hardware, 4, sku="HAM.")

    assert count(hardware, 4, sku="HAM.2").surprises == []


def test_an_upload_changes_only_its_own_rows_and_columns(hardware):
    upload(hardware, products="sku,name,colour\nSAW,Hand Saw,Red\n")
    upload(hardware, stock="SKU,Store,Stock\nHAM,A,4\n", prices="sku,name,price\nHAM,Claw Hammer,21\n")
    tables = hardware.shop.tables

    assert rows(tables.inventory, "on_hand", "reorder_point") == [(4, 10), (100, 10), (50, 10), (50, 10)]
    assert rows(tables.products, "price", "cost", "supplier_id", "pack_size", "extra: colour") == [
        (21, 8, "V1", 1, None),
        (30, 12, "V1", 1, "Red"),
    ]


def test_replacing_a_table_is_a_choice_and_losing_most_of_it_needs_a_yes(hardware):
    one_row = {"replace": ["inventory"], "stock": "sku,store,on_hand\nHAM,A,4\n"}
    with pytest.raises(SurpriseError, match=r"(?s)3 of 4 rows.*accept=True"):
        upload(hardware, **one_row)

    upload(hardware, accept=True, **one_row)

    assert (len(hardware.shop.tables.inventory), len(hardware.shop.tables.sales)) == (1, 3)


def test_a_preview_changes_nothing_and_lapses_with_another_import(hardware):
    preview = hardware.preview(folder(stock="sku,store,on_hand\nHAM,A,4\n"))
    assert (held(hardware), preview.changes[0].units) == ((5, 0), [205, 204])

    count(hardware, 7)

    with pytest.raises(OvertakenError):
        hardware.accept(preview.id)


def test_a_product_list_and_then_counts_by_store_are_no_surprise(hardware):
    hardware.load(folder(products="sku,name\nHAM,Claw Hammer\n"), merge=False)

    assert upload(hardware, stock=STOCK).surprises == []


def test_whose_file_it_is_is_asked_each_time(hardware):
    till = "sku,on_hand\nHAM,{}\n"

    for store, units in [("A", 7), ("B", 9)]:
        upload(hardware, {asked(hardware, stock=till.format(units)): store}, stock=till.format(units))

    assert (held(hardware), held(hardware, "B")) == ((7, 0), (9, 0))


def test_a_remembered_answer_is_listed_and_can_be_given_again(hardware):
    sales = f"{SALES}01/02/2026,HAM,A,1\n"
    upload(hardware, {(key := asked(hardware, sales=sales)): "month-first"}, sales=sales)
    assert hardware.answers() == {key: "month-first"}

    hardware.undo_import()
    upload(hardware, {asked(hardware, sales=sales): "day-first"}, sales=sales)

    assert days(hardware.shop.tables.sales["date"])[0] == "2026-02-01"
    hardware.forget_answer(key)
    assert asked(hardware, sales=sales) == key


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"stock": "sku,store,on_hand\nHAM,A,4\nSAW,A"}, "cut off"),
        ({"stock": "sku,store,on_hand\nHAM,A,4\nSAW,A,"}, "cut off"),
        ({"stock": 'sku,store,on_hand\n"HAM,A,4\nSAW,A,3\n'}, "quote"),
        ({"stock": 'sku,name,store,on_hand\nHAM,"Claw,A,4\nAXE,Axe,A,1\nSAW,Saw 20",A,3\n'}, "quote"),
        ({"stock.txt": "Error 500"}, "stock.txt"),
        ({"sales": f"{SALES}2026-12-01,HAM,A,1\n", "stock": "<html>Error</html>"}, "stock.csv is not read"),
        ({"sales": f"{SALES}2026-12-01,HAM,A,1\n2062-12-01,HAM,A,1\n"}, "far ahead"),
        ({"products": f"sku,name\nHAM,{'x' * 90_000}\n"}, "limit of 1,000 characters"),
    ],
)
def test_a_damaged_upload_is_not_imported_unasked(hardware, files, cause):
    before = hardware.shop.version

    with pytest.raises(DataError, match=cause) as refusal:
        upload(hardware, **files)

    assert (hardware.shop.version, len(str(refusal.value)) < 1000) == (before, True)


def test_a_sale_far_ahead_is_reported_and_left_out(hardware):
    upload(hardware, accept=True, sales=f"{SALES}2026-12-01,HAM,A,1\n2062-12-01,HAM,A,1\n")

    assert (str(hardware.shop.today), "2062" in hardware.shop.tables.problems[0]) == ("2026-12-01", True)


def test_last_weeks_undated_counts_are_known_again(hardware):
    upload(hardware, stock=STOCK.replace(",50,", ",40,").replace(",100,", ",90,"))

    with pytest.raises(SurpriseError, match="same as were imported"):
        upload(hardware, stock=STOCK)


@pytest.mark.parametrize(("answer", "name"), [("keep", "Claw Hammer"), ("new", "HMR CLW 16")])
def test_a_price_list_renames_the_products_only_if_the_shop_agrees(hardware, answer, name):
    prices = "sku,description,cost\nHAM,HMR CLW 16,9\nSAW,SAW HND 20,13\n"
    with pytest.raises(ChoiceNeeded, match="other names"):
        upload(hardware, products=prices)

    upload(hardware, {"names": answer}, products=prices)

    assert (hardware.shop.catalogue["HAM"].name, hardware.shop.catalogue["HAM"].cost) == (name, 9)


def test_a_titles_date_is_read_in_the_order_of_the_shops_other_files(hardware):
    upload(hardware, sales="day,sku,store,units\n25/11/2026,HAM,A,1\n")

    upload(hardware, stock="Stock as at 01/12/2026\n\nsku,store,on_hand\nHAM,A,4\n")

    assert str(hardware.tools().explain_stock(["HAM"], "A").rows()[0]["date"]) == "2026-12-01"


def test_one_stores_undated_counts_are_known_again_without_the_others(hardware):
    def counts(store, units):
        return "".join(f"NAIL-{at},{store},{units}\n" for at in range(3))

    header = "sku,store,on_hand\n"
    upload(hardware, stock=header + counts("A", 9) + counts("B", 9))
    upload(hardware, stock=header + counts("A", 7) + counts("B", 9))

    with pytest.raises(SurpriseError, match="replace 3 later figures"):
        upload(hardware, stock=header + counts("A", 9))


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Date,Item Code,Branch,Qty\n2026-12-01,HAM,A,9\n", ["inventory"]),
        ("SKU,Item Name,Quantity,Net Sales\nHAM,Claw Hammer,9,180\n", ["stock", "A"]),
        ("SKU,Location,On hand\nHAM,Bay 1,9\nSAW,Bay 2,3\n", ["aisle", "A"]),
        ("SKU,Name,Qty on hand,Cost,Value\nHAM,Claw Hammer,9,8,72\n", ["A"]),
    ],
)
def test_a_file_that_could_mean_two_things_is_asked_about(hardware, text, answers):
    choices = {}
    for answer in answers:
        choices[asked(hardware, choices=choices, export=text)] = answer

    upload(hardware, choices, export=text)

    assert (held(hardware), len(hardware.shop.stores), len(hardware.shop.tables.sales)) == ((9, 0), 2, 3)


@pytest.mark.parametrize(
    "text", ["po,sku,store,quantity,ordered\nP1,HAM,A,9,2026-03-01\n", f"{ORDERS}P1,HAM,A,9,,2023-03-01,\n"]
)
def test_old_open_orders_are_asked_about(hardware, text):
    upload(hardware, {asked(hardware, purchases=text): "closed"}, purchases=text)

    assert held(hardware) == (5, 0)


def test_an_order_that_one_file_omits_is_due_again_when_the_next_lists_it(hardware):
    open_order = f"{ORDERS}P1,HAM,A,25,,2026-11-20,\n"
    upload(hardware, purchases=open_order)
    hardware.decide("P1", "receive", quantities={"HAM": 10})

    upload(hardware, replace=["open_orders"], purchases=f"{ORDERS}P2,SAW,A,1,,2026-11-20,\n")
    assert held(hardware) == (15, 0)
    upload(hardware, purchases=open_order)
    assert held(hardware) == (15, 15)

    upload(hardware, purchases=ORDERS)
    assert (held(hardware), held(hardware, sku="SAW")) == ((15, 0), (50, 0))


def test_a_misspelt_store_goes_with_the_corrected_file(hardware):
    upload(hardware, stock="sku,store,on_hand\nHAM,High Street,1\n")
    with pytest.raises(SurpriseError, match="misspelt"):
        count(hardware, 7, "Hihg Street")
    upload(hardware, accept=True, stock="sku,store,on_hand\nHAM,Hihg Street,7\n")

    count(hardware, 7, "High Street")

    assert [store.id for store in hardware.shop.stores] == ["A", "B", "High Street"]


def test_a_drafts_own_file_in_the_folder_is_no_order(team, files):
    id = drafted(team, "TEA-014")
    (files / f"{id}.csv").write_text(orders_csv([team.order(id)]))
    assert held(team, "11", "TEA-014") == (10, 0)

    team.decide(id, "reject")

    assert held(team, "11", "TEA-014") == (10, 0)


def test_checking_another_folder_changes_nothing(hardware, capsys):
    assert main(["check", "--data", str(folder(stock=STOCK.replace("HAM,A,5", "HAM,A,6")))]) == 0

    assert ("206" in capsys.readouterr().out, held(hardware), len(hardware.imports())) == (True, (5, 0), 1)


def test_an_unrelated_folder_has_its_own_orders_and_next_weeks_keeps_them(new_team, hardware, tmp_path):
    ours = ordered(hardware)
    hardware.ask("How many HAM do we have?", conversation="one")
    other = new_team(write_corner_shop(tmp_path / "this week"))
    assert (len(hardware.history("one")), other.history("one")) == (1, [])
    with pytest.raises(OrderError, match="has no order"):
        other.decide(ours, "cancel")
    theirs = ordered(other, "TEA-014")

    next_week = new_team(write_corner_shop(tmp_path / "next week"))

    assert ([order.id for order in next_week.orders()], held(hardware)) == ([theirs], (5, 25))
    assert "other products" in new_team(tmp_path / "this week", shop="default").ask("Hello").answer


def test_a_new_document_in_the_folder_keeps_an_upload(team, files):
    team.load({"stock": pd.DataFrame({"sku": ["TEA-014"], "store": ["11"], "on_hand": [7]})})

    (files / "note.md").write_text("Closed on Monday.")

    assert held(team, "11", "TEA-014") == (7, 0)
    assert "note.md" in set(team.shop.tables.documents["source"])


def test_an_empty_database_file_is_named(new_team, tmp_path):
    (tmp_path / "home/shelftalk.db").touch()

    with pytest.raises(ShelftalkError, match="is empty"):
        new_team()


def test_documents_nested_too_deep_are_refused(hardware, tmp_path):
    (tmp_path / "deep/documents" / "/".join("a" * 30)).mkdir(parents=True)

    with pytest.raises(DataError, match="20 folders deep"):
        hardware.load(tmp_path / "deep")


def test_the_command_previews_imports_counts_and_undoes(hardware, capsys):
    week = str(folder(stock="sku,store,on_hand\nHAM,A,4\n"))

    for command, on_hand in [
        (["import", week, "--preview"], 5),
        (["import", week], 4),
        (["imports", "undo"], 5),
        (["stock", "write-off", "HAM=2"], 3),
        (["stock", "count", "HAM=9", "--reason", "Found"], 9),
        (["imports", "list"], 9),
    ]:
        assert (main(command), held(hardware)) == (0, (on_hand, 0))
    assert "205 → 204 units on hand" in capsys.readouterr().out


def test_a_preview_shows_a_few_of_the_rows_that_it_adds_changes_and_removes(hardware):
    files = folder(
        stock="sku,store,on_hand\nHAM,A,7.5\n" + "".join(f"NEW-{at},B,2\n" for at in range(9)),
        sales="date,sku,store,units\n2026-11-28,SAW,A,1\n2026-11-29,SAW,B,2\n",
        suppliers="supplier,email\nV1,orders@example.com\n",
    )

    preview = hardware.preview(files, replace=["sales"])

    shown = {change.table: list(change.examples) for change in preview.changes}
    added = [f"add NEW-{at} at B: on hand 2" for at in range(3)]
    assert shown["inventory"] == [*added, "change HAM at A: on hand 5 → 7.5"]
    assert shown["sales"] == ["remove SAW at A on 2026-11-30: units 3"]
    assert shown["suppliers"] == ["change V1: new email"]
    assert "In inventory, change HAM at A" in str(preview)


def test_the_answer_on_names_can_be_given_in_the_mapping_file(hardware, tmp_path):
    (files := tmp_path / "prices").mkdir()
    (files / "products.csv").write_text("sku,description,cost\nHAM,HMR CLW 16,9\nSAW,SAW HND 20,13\n")
    (files / "shelftalk.yaml").write_text("names in these files: keep\n")

    hardware.load(files)

    assert (hardware.shop.catalogue["HAM"].name, hardware.shop.catalogue["HAM"].cost) == ("Claw Hammer", 9)
