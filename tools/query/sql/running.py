"""Running a statement in a process of its own, which can be stopped whatever it is doing."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import pyarrow as pa
import pyarrow.parquet as pq

from tools.errors import UnclearError
from tools.query.sql.statement import TABLES, Statement, schema
from tools.shop.shop import Shop, per_shop
from tools.text.markdown import MOST_ROWS, escape

SECONDS = 10
MEMORY_MB = 512
MOST_COLUMNS = 20
LONGEST_CELL = 120
LONGEST_ERROR = 300

Cell = str | float | bool | None


@dataclass(frozen=True)
class Output:
    columns: list[str]
    rows: list[list[Cell]]
    has_more: bool


def run(shop: Shop, statement: Statement) -> Output:
    files = {table: str(_exported(shop, table)) for table in statement.tables}
    job = {
        "sql": statement.sql,
        "files": files,
        "seconds": SECONDS,
        "memory_mb": MEMORY_MB,
        "most_rows": MOST_ROWS + 1,
        "most_columns": MOST_COLUMNS,
        "longest_cell": LONGEST_CELL,
    }
    command = [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))]
    try:
        done = subprocess.run(command, input=json.dumps(job).encode(), capture_output=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        raise UnclearError(
            f"The SQL was stopped after {SECONDS} seconds. Check its joins, or narrow it."
        ) from None
    if done.returncode:
        raise UnclearError(
            "The SQL was stopped, most likely for lack of memory. Check its joins, or narrow it."
        )
    output = json.loads(done.stdout)
    if "error" in output:
        columns = schema(statement.tables)
        raise UnclearError(escape(f"The SQL failed: {output['error'][:LONGEST_ERROR]} Columns: {columns}"))
    return Output(output["columns"], output["rows"][:MOST_ROWS], len(output["rows"]) > MOST_ROWS)


@per_shop
def _folder(shop: Shop) -> TemporaryDirectory[str]:
    """Removed with this version of the shop."""
    return TemporaryDirectory(prefix="shelftalk-sql-")


@per_shop
def _exported(shop: Shop, table: str) -> Path:
    """The table's permitted columns. What is not written here, no query can read."""
    # ORDER is a word of SQL, which a small model would not think to quote.
    frame = getattr(shop.tables, table).rename(columns={"order": "receipt"})
    rows = pa.Table.from_pandas(frame[TABLES[table].split(",")], preserve_index=False)
    fields = [
        each.with_type(pa.date32()) if pa.types.is_timestamp(each.type) else each for each in rows.schema
    ]
    path = Path(_folder(shop).name, f"{table}.parquet")
    pq.write_table(rows.cast(pa.schema(fields)), path)
    return path
