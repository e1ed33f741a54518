"""The demand agent's functions on the tables: one typed query, its shorter forms, and SQL."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ValidationError

from tools.desk import ALL_STORES, Count, Desk, OnlyGroup, OnlySkus, OnlySupplier, StoreOrAll
from tools.errors import UnclearError
from tools.facts import Fact
from tools.query.answers.answer import Answer
from tools.query.asking import run
from tools.query.grid.day_numbers import TIMES
from tools.query.grid.dimensions import BUILT_IN
from tools.query.measures import MEASURES
from tools.query.query import Filter, Per, Query, Sort, SortOn
from tools.query.sql import running as sql_running
from tools.query.sql.running import Cell, Output
from tools.query.sql.statement import SCHEMA, Statement, read_statement
from tools.results import Result, Row
from tools.text.markdown import MOST_ROWS, UNKNOWN, escape, listed, number, paragraphs, table

Goods = Annotated[list[str] | None, "Product SKUs or names, or a category or brand"]
Order = Annotated[Literal["most", "least"], "'most' or 'least'"]
PastPeriod = Annotated[str, "e.g. 'last 30 days' or 'November 2026'; omit for all time"]

Measures = Annotated[list[str] | None, f"Of: {' '.join(MEASURES)}"]
Dimensions = Annotated[list[str] | None, f"Of: {' '.join(BUILT_IN)} country; omit for one total"]
Filters = Annotated[list[Filter] | None, "Names to keep or leave out, and tests of figures"]

SHOWN_ROWS, SHOWN_CHARACTERS = 20, 1500

_SORTS: dict[str, Sort] = {"most": "desc", "least": "asc"}
_AVERAGES = {"daily_units": "day", "weekly_units": "week", "monthly_units": "month"}


def query(
    desk: Desk,
    measures: Measures = None,
    by: Dimensions = None,
    where: Filters = None,
    store: StoreOrAll = "",
    period: PastPeriod = "",
    compare_to: Annotated[str, "'before', 'year' or another period"] = "",
    sort: Sort = "",
    sort_on: SortOn = "value",
    limit: int | None = None,
    per_group: Annotated[str, "The dimension within which the limit applies"] = "",
    share: bool = False,
    part: Filters = None,
    count: bool = False,
    why: Annotated[bool, "True to explain a change"] = False,
    average_per: Per = "",
    reach: Annotated[float | None, "Keep the leading rows that make up this percentage"] = None,
    show: Annotated[int, "Rows to write out; omit for a short answer"] = 0,
) -> Answer:
    """Total, rank, filter, compare or explain any figure of sales, stock, prices or purchases."""
    return run(
        desk,
        as_query(**{name: value for name, value in locals().items() if name in Query.model_fields}),
        show,
    )


def as_query(**fields: object) -> Query:
    """A tool's arguments as a query. They may name a store, and give one name in place of a list."""
    given = {name: value for name, value in fields.items() if value is not None}
    given |= {
        name: [value] for name in ("measures", "by") if isinstance(value := given.get(name), str) and value
    }
    store = str(given.pop("store", ""))
    try:
        asked = Query.model_validate(given)
    except ValidationError as error:
        problems = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:3]]
        raise UnclearError(escape(f"I can't use that query. {'; '.join(problems)}.")) from None
    if store.lower() in ("", ALL_STORES):
        return asked.changed(store=store.lower())
    return asked.changed(where=[*asked.where, Filter("store", "in", [store])])


def analyse(
    desk: Desk,
    measure: str = "units",
    by: str = "",
    order: Order = "most",
    skus: Goods = None,
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    store: StoreOrAll = "",
    period: PastPeriod = "",
    count: Count = 10,
) -> Answer:
    """Total, average, rank or trend one measure of sales, stock, prices or purchases."""
    if order not in _SORTS or not 1 <= count <= MOST_ROWS:
        raise UnclearError(f"I can list from 1 to {MOST_ROWS} rows, with the “most” or the “least” first.")
    # Both hold the same words when both are given, and `skus` keeps them apart.
    goods = skus or [group] * bool(group)
    where = [*_goods(desk, goods), *[Filter("supplier", "in", [supplier])] * bool(supplier)]
    if not by and measure != "products" and goods[1:] and all(map(desk.shop.catalogue.with_code, goods)):
        by = "product"
    if measure == "products" and (by == "store" or store.lower() not in ("", ALL_STORES)):
        where.append(Filter("on_hand", ">", 0, on_products=True))
    asked = as_query(
        measures="units" if measure in _AVERAGES else measure,
        average_per=_AVERAGES.get(measure),
        by=by or None,
        where=where,
        store=ALL_STORES if by == "store" else store,
        period=period,
        sort=_SORTS[order] if by and by not in TIMES else "",
    )
    return run(desk, asked, count if by not in TIMES or count != 10 else 0)


def rank_products(
    desk: Desk,
    store: StoreOrAll = "",
    period: PastPeriod = "",
    order: Order = "most",
    measure: Annotated[Literal["units", "revenue"], "'units' or 'revenue'"] = "units",
    group: OnlyGroup = "",
    supplier: OnlySupplier = "",
    count: Count = 5,
) -> Answer:
    """List the best or worst selling products."""
    return analyse(
        desk, measure, "product", order, None, group, supplier, store or desk.home.id, period, count
    )


def sales_history(desk: Desk, skus: Goods = None, store: StoreOrAll = "", period: PastPeriod = "") -> Answer:
    """Units sold in the past."""
    catalogue = desk.shop.catalogue
    where = _goods(desk, [each if catalogue.group(each) else catalogue.one(each).sku for each in skus or []])
    is_split = store.lower() == ALL_STORES and len(desk.shop.stores) > 1
    by = [where[0].field] if skus and skus[1:] else ["store"] * is_split
    return query(desk, ["units"], by, where, store, period)


def abc_classes(
    desk: Desk,
    skus: OnlySkus = None,
    store: StoreOrAll = "",
    period: PastPeriod = "last 12 months",
    count: Count = 5,
) -> Answer:
    """Sort products into A, B and C classes by their share of sales."""
    classes = [Filter("abc", "in", list("ABC"), period=period or "all time")]
    named = [Filter("product", "in", [each.sku for each in desk.shop.catalogue.each(skus)])] if skus else []
    by, most = ["product", "abc"], 0 if skus else count
    return query(desk, None, by, classes, store, period, sort="desc", share=True, part=named, show=most)


def _goods(desk: Desk, references: list[str]) -> list[Filter]:
    """One filter for some categories, some brands, or else whatever products the words mean."""
    if not references:
        return []
    groups = [desk.shop.catalogue.group(reference) for reference in references]
    for field in ("category", "brand"):
        if all(
            group and getattr(desk.shop.catalogue[group.skus[0]], field) == group.name for group in groups
        ):
            return [Filter(field, "in", references)]
    return [Filter("product", "in", references)]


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

    def facts(self) -> list[Fact]:
        """None, since the model chose what to call each column and may have supplied its figures."""
        return []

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
    return QueryResult(statement, sql_running.run(desk.shop, statement))


def _written(cell: Cell) -> str:
    if cell is None:
        return UNKNOWN
    if isinstance(cell, str | int):
        # A whole number may be a year, which takes no comma.
        return escape(str(cell))
    return number(cell, 2 if abs(cell) >= 1 else 4)
