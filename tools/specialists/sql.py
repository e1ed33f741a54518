"""The tool that runs a language model's SQL, for questions that no other tool answers."""

from dataclasses import dataclass
from typing import Annotated

from tools.desk import Desk
from tools.errors import UnclearError
from tools.markdown import MOST_ROWS, UNKNOWN, escape, listed, number, paragraphs, table
from tools.results import Result, Row
from tools.sql.running import Cell, Output, run
from tools.sql.statement import SCHEMA, Statement, read_statement

SHOWN_ROWS, SHOWN_CHARACTERS = 20, 1500


@dataclass(frozen=True)
class QueryResult(Result):
    goes_stale = True

    statement: Statement
    output: Output

    def to_markdown(self) -> str:
        constants = [f"“{escape(text)}”" for text in self.statement.constants]
        return paragraphs(
            "**From a query that the language model wrote**, over the files as imported. "
            "Check that it asks what you meant.",
            self._table(),
            f"The query itself supplies {listed(constants)}; the files do not." if constants else "",
            # An indented block, unlike a fenced one, cannot be closed by the text inside it.
            "\n".join(f"    {line}" for line in self.statement.sql.strip().splitlines()),
        )

    def rows(self) -> list[Row]:
        columns = self.output.columns
        names = [
            name if columns.index(name) == at else f"{name} ({at + 1})" for at, name in enumerate(columns)
        ]
        return [dict(zip(names, row, strict=True)) for row in self.output.rows]

    def _table(self) -> str:
        rows, shown, length = self.rows(), list[dict[str, str]](), 0
        if all(cell is None for row in rows for cell in row.values()):
            return "It found only unknown values." if rows else "It found no rows."
        for row in rows[:SHOWN_ROWS]:
            if length > SHOWN_CHARACTERS:
                break
            shown.append({escape(name): _written(cell) for name, cell in row.items()})
            length += len(" | ".join(shown[-1].values()))
        total = f"more than {MOST_ROWS}" if self.output.has_more else str(len(rows))
        return paragraphs(
            table(shown), f"Showing the first {len(shown)} of {total} rows." if rows[len(shown) :] else ""
        )


def run_sql(
    desk: Desk, sql: Annotated[str, f"One DuckDB SELECT. Ids are text. Today is max(sales.date). {SCHEMA}"]
) -> QueryResult:
    """Query the tables, when no other function fits."""
    statement = read_statement(sql)
    if absent := [name for name in statement.tables if getattr(desk.shop.tables, name).empty]:
        raise UnclearError(f"The shop's files hold no {escape(listed(absent, 'or'))}, so that is unknown.")
    return QueryResult(statement, run(desk.shop, statement))


def _written(cell: Cell) -> str:
    if cell is None:
        return UNKNOWN
    if isinstance(cell, str | int):
        # A whole number may be a year, which takes no comma.
        return escape(str(cell))
    return number(cell, 2 if abs(cell) >= 1 else 4)
