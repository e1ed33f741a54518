"""The process that runs one statement. It reads its job as JSON, and prints rows or an error as JSON."""

import faulthandler
import json
import sys
from decimal import Decimal
from math import isfinite
from typing import Any

OVERHEAD_MB = 512


def answer(job: dict[str, Any]) -> dict[str, Any]:
    import duckdb

    # The caller stops this process on time. This ends it even if the caller has died.
    faulthandler.dump_traceback_later(2 * job["seconds"], exit=True)

    # With no folder to spill into, a query that outgrows its memory fails and fills no disk.
    settings = {"memory_limit": f"{job['memory_mb']}MB", "temp_directory": "", "threads": "2"}
    off = "autoinstall_known_extensions autoload_known_extensions python_enable_replacements".split()
    connection = duckdb.connect(config={**settings, **dict.fromkeys(off, False)})
    for table, path in job["files"].items():
        connection.read_parquet(path).create_view(table)
    connection.execute("SET allowed_paths = ?", [list(job["files"].values())])
    connection.execute("SET enable_progress_bar = false; SET enable_external_access = false")
    connection.execute("SET lock_configuration = true")
    if sys.platform == "linux":
        import resource

        # DuckDB's own limit does not count a huge string or list.
        most = (job["memory_mb"] + OVERHEAD_MB) * 2**20
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
    try:
        result = connection.execute(job["sql"])
        columns = [column[0][: job["longest_cell"]] for column in result.description]
        if len(columns) > job["most_columns"]:
            return {"error": f"Select at most {job['most_columns']} columns."}
        rows = result.fetchmany(job["most_rows"])
    except (duckdb.OutOfMemoryException, MemoryError):
        return {"error": "It ran out of memory. Check its joins, or narrow it."}
    except duckdb.Error as error:
        return {"error": str(error).partition("\n\nLINE")[0]}
    return {"columns": columns, "rows": [[_plain(cell, job["longest_cell"]) for cell in row] for row in rows]}


def _plain(cell: object, longest: int) -> object:
    if isinstance(cell, float | Decimal):
        return float(cell) if isfinite(cell) else None
    if cell is None or isinstance(cell, int):
        return cell
    text = str(cell).removesuffix(" 00:00:00")
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


if __name__ == "__main__":
    json.dump(answer(json.load(sys.stdin)), sys.stdout)
