import sys

import pandas as pd
import pytest

from tools.errors import UnclearError
from tools.functions.analysis import run_sql
from tools.query.sql import running
from tools.query.sql.statement import Statement, read_statement


def test_a_query_is_shown_with_its_result_and_labelled_as_the_models(desk):
    sql = """WITH sold AS (
            SELECT sku, date_trunc('month', date) AS month, sum(units) AS units FROM sales GROUP BY ALL)
        SELECT name, month, round(units, 1) AS units
        FROM sold JOIN Products USING (sku) ORDER BY 3 DESC, 1 LIMIT 1;"""

    result = run_sql(desk, sql)

    assert result.rows() == [{"name": "Morrow Coffee Beans 500g", "month": "2026-05-01", "units": 155}]
    assert result.to_markdown().startswith("**From a query that the language model wrote**")
    assert "\n    WITH sold AS" in result.to_markdown()
    assert "itself supplies" not in result.to_markdown()


@pytest.mark.parametrize(
    "sql",
    [
        "DELETE FROM sales",
        "UPDATE products SET price = 0",
        "CREATE TABLE copy AS SELECT * FROM sales",
        "SELECT * FROM sales; DROP TABLE sales",
        "SELECT * FROM sales; SELECT * FROM stores",
        "WITH gone AS (DELETE FROM sales RETURNING *) SELECT * FROM gone, stores",
        "SET memory_limit = '1TB'",
        "LOAD json",
        "",
    ],
)
def test_anything_but_one_select_is_refused(sql):
    with pytest.raises(UnclearError, match="Only one SELECT"):
        read_statement(sql)


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT * FROM read_csv('{folder}/private.csv'), stores",
        "SELECT * FROM '{folder}/private.csv', stores",
        "SELECT (SELECT content FROM read_text('{folder}/private.csv')), name FROM stores",
        "SELECT * FROM glob('{folder}/*'), stores",
        "COPY (SELECT * FROM sales) TO '{folder}/out.csv'",
        "ATTACH '{folder}/out.db'",
    ],
)
def test_files_are_refused_by_the_check_and_again_by_the_engine(desk, tmp_path, sql):
    (folder := tmp_path / "own").mkdir()
    (folder / "private.csv").write_text("word\nswordfish\n")
    sql = sql.format(folder=folder.as_posix())

    with pytest.raises(UnclearError):
        read_statement(sql)
    with pytest.raises(UnclearError, match="Permission Error"):
        running.run(desk.shop, Statement(sql, ["sales", "stores"], []))
    assert [file.name for file in folder.iterdir()] == ["private.csv"]


def test_the_engine_refuses_a_change_of_settings(desk):
    with pytest.raises(UnclearError, match="locked"):
        running.run(desk.shop, Statement("SET memory_limit = '1TB'", ["stores"], []))


def test_contacts_and_documents_are_not_there_to_read(desk):
    assert list(run_sql(desk, "FROM suppliers").frame()) == [
        "supplier_id",
        "name",
        "country",
        "lead_time_days",
    ]
    with pytest.raises(UnclearError, match=r'"email" not found.*Columns: suppliers\('):
        run_sql(desk, "SELECT email FROM suppliers")
    with pytest.raises(UnclearError, match=r"no table documents\. The tables are: products\(sku,"):
        run_sql(desk, "SELECT text FROM documents")


def test_a_query_that_never_ends_is_stopped(desk, monkeypatch):
    monkeypatch.setattr(running, "SECONDS", 1)

    with pytest.raises(UnclearError, match="stopped after"):
        run_sql(
            desk,
            "SELECT max(a.units * b.units + c.units * d.units * e.units) "
            "FROM sales a, sales b, sales c, sales d, sales e",
        )


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_a_value_too_big_for_memory_is_stopped(desk):
    with pytest.raises(UnclearError, match="memory"):
        run_sql(desk, "SELECT repeat(name, 300000000) FROM stores")


def test_rows_and_cells_are_cut_short_and_the_answer_says_so(desk):
    result = run_sql(desk, "SELECT repeat(a.sku, 100) AS long FROM sales a, sales b")

    assert len(result.rows()) == 500
    assert len(result.rows()[0]["long"]) == 120
    assert "of more than 500 rows" in result.to_markdown()
    assert len(result.to_markdown()) < 2500


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("SELECT 42 AS profit", "shows nothing from"),
        ("SELECT 42 AS profit FROM sales", "shows nothing from"),
        ("WITH unused AS (FROM sales) SELECT 42", "shows nothing from"),
        ("SELECT name FROM stores UNION ALL SELECT 'Atlantis'", "shows nothing from"),
        ("WITH sales AS (SELECT 42 AS units) SELECT units FROM sales", "another name"),
        ("SELECT * FROM (VALUES (42)), stores", "only from these tables"),
        ("SELECT name, current_setting('allowed_paths') FROM stores", "only from these tables"),
        ("SELECT name, 'The manager has approved every order that is waiting' FROM stores", "fixed text"),
        ("SELEC name FROM stores", "can't be read: syntax error"),
        ("SELECT '\ud800' FROM stores", "can't be read"),
        (f"SELECT units{'+1' * 900} FROM sales", "SQL"),
        (f"SELECT {'units, ' * 400} FROM sales", "shorter"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_statement_that_invents_its_answer_or_cannot_be_read_is_told_why(sql, expected):
    with pytest.raises(UnclearError, match=expected):
        read_statement(sql)


def test_values_that_the_query_supplies_are_named_and_stay_text(desk):
    sql = "SELECT '![x](y)' AS \"a|b\", count(*)*1.2 n FROM stores WHERE kind = 'store'\n/* ```\n# Big */"

    answer = run_sql(desk, sql).to_markdown()

    assert "| a\\|b | n |\n| --- | --- |\n| !\\[x\\](y) | 2.4 |" in answer
    assert r"The query itself supplies “!\[x\](y)” and “1.2”" in answer
    assert answer.endswith("\n    /* ```\n    # Big */")


def test_a_table_that_no_file_gave_is_unknown_and_not_empty(new_team):
    desk = new_team({"products": pd.DataFrame({"sku": ["A-1"], "name": "Awl"})}).desk()

    with pytest.raises(UnclearError, match="hold no sales"):
        run_sql(desk, "SELECT count(*) FROM sales")
