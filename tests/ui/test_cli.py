import csv
import io
import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.corner_shop import edit
from ui.cli import main


@pytest.fixture
def run(files, capsys):
    def run(*arguments):
        status = main([*arguments, "--data", str(files)])
        return status, *capsys.readouterr()

    return run


def test_ask_prints_the_answer_for_the_given_store(run):
    status, out, _ = run("ask", "How many green tea do we have?", "--store", "12")

    assert status == 0
    assert "70 on hand" in out


def test_jsonl_gives_one_reply_per_line_even_for_a_bad_one(run, monkeypatch):
    lines = [
        json.dumps({"message": "How many green tea do we have?", "store": 12, "conversation": "a"}),
        "not json",
        json.dumps({"message": "and COF-500?", "conversation": "a"}),
    ]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))

    replies = [json.loads(line) for line in run("ask", "--jsonl")[1].splitlines()]

    assert [reply["status"] for reply in replies] == ["answered", "error", "answered"]
    assert "33 on hand" in replies[2]["answer"]


def test_an_order_is_drafted_listed_and_approved_once(run):
    approval = json.loads(run("ask", "Reorder the green tea", "--json")[1])["approvals"][0]

    assert approval["lines"] == [{"sku": "TEA-014", "store": "11", "quantity": 60}]
    assert "| 60 | 5 × 12 | 120.00 |" in run("orders", "list")[1]
    assert run("orders", "approve", approval["id"])[0] == 0
    assert run("orders", "approve", approval["id"]) == (
        1,
        "",
        "ST-0001 is already approved.\n",
    )


def test_an_export_is_safe_to_open_in_a_spreadsheet(run, files):
    edit(files / "products.csv", "Morrow Green Tea 100g", "=1+1")
    run("ask", "Reorder TEA-014")

    (row,) = csv.DictReader(io.StringIO(run("orders", "export", "ST-0001")[1]))

    assert (row["name"], row["quantity"], row["cost"]) == ("'=1+1", "60", "120.00")


def test_check_reports_totals_to_hold_against_the_till(run):
    report = json.loads(run("check", "--json")[1])

    assert (report["rows"]["products"], report["units_on_hand"], report["units_sold"]) == (7, 463, 91 * 11)


def test_a_missing_folder_is_a_message_and_a_failure(capsys):
    assert main(["ask", "hello", "--data", "nowhere"]) == 1
    assert "nowhere cannot be opened" in capsys.readouterr().err


def test_a_port_in_use_is_a_message_and_a_failure(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, err = run("serve", "--port", str(taken.getsockname()[1]))

    assert status == 1
    assert "--port" in err


def table(output):
    return list(csv.DictReader(io.StringIO(output)))


def test_plan_prints_every_stores_buy_list_and_drafts_nothing(run):
    rows = table(run("plan", "--supplier", "Larkspur")[1])

    assert [(r["sku"], r["store"], r["supplier_id"], r["quantity"]) for r in rows] == [
        ("TEA-014", "11", "V1", "60"),
        ("COF-500", "11", "V1", "14"),
    ]
    assert run("plan", "--store", "12")[1].splitlines() == [",".join(rows[0])]
    assert "no orders" in run("orders", "list")[1]


def test_a_setting_changes_the_plan_until_it_is_put_back(run):
    def coffee():
        return next(row["quantity"] for row in table(run("plan")[1]) if row["sku"] == "COF-500")

    run("set", "pack-size", "10", "--sku", "COF-500")
    assert coffee() == "20"

    run("set", "pack-size", "default", "--sku", "COF-500")
    assert coffee() == "14"


def test_forecast_continues_every_series(run):
    rows = table(run("forecast", "--periods", "2")[1])

    coffee = [row for row in rows if row["sku"] == "COF-500"]
    assert (len(rows), [row["date"] for row in coffee]) == (8, ["2026-07-01", "2026-07-02"])
    assert float(coffee[0]["units"]) == pytest.approx(5, rel=0.05)


def test_search_ranks_for_each_line_even_after_a_bad_one(run, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO('{}\n{"query": "glas kettle"}\n'))

    bad, good = map(json.loads, run("search", "--jsonl")[1].splitlines())

    assert (bad["skus"], good["skus"][0]) == ([], "KET-200")


def test_an_order_is_edited_received_in_part_and_its_history_shown(run):
    run("ask", "Reorder the green tea")

    assert "| 24 | 2 × 12 |" in run("orders", "edit", "ST-0001", "TEA-014=20")[1]
    run("orders", "approve", "ST-0001", "--revision", "2", "--reason", "Agreed on Monday")
    assert "12 received" in run("orders", "receive", "ST-0001", "TEA-014=12")[1]
    assert "approved, revision 2, by staff: “Agreed on Monday”" in run("orders", "show", "ST-0001")[1]
    assert "<h1>Purchase order ST-0001" in run("orders", "export", "ST-0001", "--html")[1]


def test_ask_can_print_the_whole_table(run):
    assert len(table(run("ask", "What is running low?", "--csv")[1])) == 5


def test_redirected_output_is_utf8_whatever_the_code_page(files):
    edit(files / "products.csv", "sku,", "Item Code,")
    command = [sys.executable, "-c", "from ui.cli import run; run()", "check", "--data", files]
    windows = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(Path(__file__).parents[2])}

    assert "Item Code → sku" in subprocess.run(command, env=windows, capture_output=True).stdout.decode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_dotenv_file_is_read_however_windows_saved_it(run, encoding):
    Path(".env").write_text("SHELFTALK_STORE=12\r\nSHELFTALK_USER=Zoë\r\n", encoding)

    assert "70 on hand" in run("ask", "How many green tea do we have?")[1]


def test_a_dotenv_file_in_another_encoding_is_named(run):
    Path(".env").write_text("SHELFTALK_USER=Zoë", "cp1252")

    assert run("check") == (1, "", "The .env file cannot be read. Save it as UTF-8.\n")


def test_an_order_is_topped_up_dated_approved_and_saved_as_an_email(run, tmp_path):
    run("set", "free-freight", "180", "--supplier", "Larkspur")
    run("set-price-break", "TEA-014", "60", "1.5")
    run("ask", "Reorder the green tea")

    assert "90.00 short" in run("orders", "terms")[1]
    assert "reaches free freight" in run("orders", "top-up", "--to", "free-freight")[1]
    assert "required by" in run("orders", "edit", "1", "--required-by", "next month", "--revision", "2")[1]
    run("orders", "approve", "1", "--revision", "3")
    assert run("orders", "email", "1")[:2] == (0, "ST-0001.eml\n")
    assert b"Purchase order ST-0001" in (tmp_path / "ST-0001.eml").read_bytes()
    assert run("orders", "email", "1", "--folder", "ST-0001.eml/mail")[0] == 1


def test_late_lines_are_chased_until_they_have_a_new_date(run):
    assert run("orders", "chase")[1] == "late-V2.eml\n"
    assert "20 Jul 2026" in run("set-arrival", "P12", "--on", "20 July")[1]
    assert run("orders", "chase")[:2] == (0, "")


def test_the_warehouse_buys_for_the_stores_and_shares_its_stock(run):
    assert "Drafted 14 units" in run("orders", "for-stores", "COF-500")[1]
    assert "Drafted 20 units" in run("orders", "allocate", "TEA-014", "--quantity", "20")[1]
    assert "Nothing to confirm" in run("proposed-terms")[1]


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [(["--help"], 0, "usage"), (["orders", "show", "ST-9"], 1, ""), (["ask", "price of TEA-014"], 0, "4.50")],
)
def test_the_command_leaves_with_its_status_and_all_that_it_printed(files, monkeypatch, words, status, said):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    command = [sys.executable, "-c", "from ui.cli import run; run()", "--data", files, *words]

    done = subprocess.run(command, capture_output=True, text=True)

    assert (done.returncode, said in done.stdout, "Traceback" in done.stderr) == (status, True, False)
