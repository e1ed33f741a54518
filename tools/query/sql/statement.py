"""What a statement reads, from DuckDB's own parse of it."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from tools.errors import UnclearError
from tools.text.markdown import escape

LONGEST_STATEMENT = 2000
LONGEST_CONSTANT = 40

TABLES = {
    "products": "sku,name,brand,category,price,cost,supplier_id,pack_size,min_order_qty,status",
    "stores": "store,name,kind",
    "inventory": "sku,store,on_hand,committed,aisle,reorder_point,order_up_to",
    "sales": "date,sku,store,units,price,in_stock,receipt",
    "suppliers": "supplier_id,name,country,lead_time_days",
    "purchase_orders": "po,supplier_id,sku,store,quantity,ordered,promised,received,quantity_received",
}
"""The columns are listed one by one, so that a new one stays private until it is added here."""


def schema(tables: Iterable[str]) -> str:
    return " ".join(f"{table}({TABLES[table]})" for table in tables)


SCHEMA = schema(TABLES)

_MAKES_ROWS = ("TABLE_FUNCTION", "EXPRESSION_LIST", "SHOW_REF")
_ABOUT_THE_ENGINE = re.compile(
    r"error|current_setting|getenv|getvariable|(pg|duckdb|json_serialize)_.*", re.IGNORECASE
)

_SETTING = {"round": 1, "date_trunc": 0, "date_part": 0}

Node = dict[str, Any]


@dataclass(frozen=True)
class Statement:
    sql: str
    tables: list[str]
    constants: list[str]
    """The text and numbers that it puts into its own columns, which the files do not vouch for."""


def read_statement(sql: str) -> Statement:
    """Return the statement, or raise an error that tells its writer what to change."""
    if len(sql) > LONGEST_STATEMENT:
        raise UnclearError(f"The SQL is over {LONGEST_STATEMENT:,} characters. Write a shorter query.")
    if not "".join(sql.split()).isprintable():
        raise UnclearError("The SQL can't be read: it holds a character that cannot be shown.")
    try:
        root = _parse(sql)
        nodes = list(_walk(root))
    except RecursionError:
        raise UnclearError("The SQL is nested too deeply. Write a simpler query.") from None
    if any(
        node.get("type") in _MAKES_ROWS or _ABOUT_THE_ENGINE.fullmatch(node.get("function_name", ""))
        for node in nodes
    ):
        raise UnclearError(f"The SQL may select only from these tables: {escape(SCHEMA)}")
    own = {entry["key"].lower() for node in nodes for entry in node.get("cte_map", {}).get("map", [])}
    named = {
        ".".join(node["qualified_name"]["path"]).lower() for node in nodes if node.get("type") == "BASE_TABLE"
    }
    if unknown := sorted(named - own - TABLES.keys()):
        raise UnclearError(f"There is no table {escape(unknown[0])}. The tables are: {escape(SCHEMA)}")
    if clash := sorted(own & TABLES.keys()):
        raise UnclearError(
            f"{escape(clash[0])} is one of the shop's tables. Give the WITH query another name."
        )
    if not named - own or not all(map(_shows_data, _final_selects(root))):
        raise UnclearError(
            "The SQL shows nothing from the shop's tables. Select their columns, not fixed values."
        )
    constants = [text for node in nodes for each in node.get("select_list", []) for text in _constants(each)]
    if any(len(text) > LONGEST_CONSTANT for text in constants):
        raise UnclearError(f"The SQL selects fixed text of over {LONGEST_CONSTANT} characters. Leave it out.")
    return Statement(sql, sorted(named - own), list(dict.fromkeys(constants)))


def _parse(sql: str) -> Node:
    import duckdb

    with duckdb.connect(config={"enable_external_access": False, "threads": 1}) as connection:
        query = "SELECT json_serialize_sql(?, skip_null := true, skip_empty := true)"
        parsed = json.loads(connection.execute(query, [sql]).fetchall()[0][0])
    if parsed.get("error_type") == "parser":
        raise UnclearError(f"The SQL can't be read: {escape(parsed['error_message'])}.")
    statements = parsed.get("statements", [])
    kinds = {node["type"] for node in _walk(statements) if "cte_map" in node}
    if len(statements) != 1 or not kinds <= {"SELECT_NODE", "SET_OPERATION_NODE", "RECURSIVE_CTE_NODE"}:
        raise UnclearError("Only one SELECT statement can be run. Nothing was changed.")
    root: Node = statements[0]["node"]
    return root


def _walk(tree: Any, skipping: tuple[str, ...] = ()) -> Iterator[Node]:
    if isinstance(tree, dict):
        yield tree
        tree = [value for key, value in tree.items() if key not in skipping]
    for branch in tree if isinstance(tree, list) else ():
        yield from _walk(branch, skipping)


def _final_selects(root: Node) -> list[Node]:
    """The query itself, or each side of a UNION."""
    nodes = _walk(root, skipping=("cte_map", "from_table", "subquery"))
    return [node for node in nodes if "select_list" in node]


def _shows_data(select: Node) -> bool:
    has_table = select["from_table"]["type"] != "EMPTY"
    return any(
        node.get("type") == "BASE_TABLE"
        or (
            has_table
            and (node.get("class") in ("COLUMN_REF", "STAR") or "count" in node.get("function_name", ""))
        )
        for node in _walk(select["select_list"])
    )


def _constants(expression: Node) -> list[str]:
    """The literals that can reach the result. Those in a condition only choose rows."""
    conditions = ("when_expr", "filter", "subquery")
    nodes = list(_walk(expression, skipping=(*conditions, "type_expr")))
    # The places of round(x, 2) and the unit of date_trunc('month', x) shape a value and add nothing to it.
    settings = [
        node["arguments"][_SETTING[name]]["expression"]
        for node in nodes
        if (name := node.get("function_name", "").lower()) in _SETTING and len(node.get("arguments", [])) == 2
    ]
    return [
        node["literal"]["text"]
        for node in nodes
        if node.get("class") == "CONSTANT" and node["literal"].get("text") and node not in settings
    ]
