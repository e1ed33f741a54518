"""A question of the shop's tables, as a value."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from tools.errors import UnclearError
from tools.query.measures import MEASURES, Measure
from tools.text.markdown import escape

Op = Literal["in", "not in", ">", ">=", "<", "<=", "=", "!="]
Sort = Literal["", "desc", "asc", "both"]
SortOn = Literal["value", "change", "growth", "swing"]
Per = Literal["", "day", "week", "month"]

_STRICT = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)


class Filter(BaseModel):
    """A dimension in or not in a list; or a measure, "change" or "growth" against a number or a measure."""

    model_config = _STRICT

    field: str = ""
    op: Op = "in"
    value: list[str] | float | str = []
    period: str = ""
    store: str = ""
    """With `period`, a test's own store and dates, where they differ from the query's."""
    on_products: bool = False
    """Picks products before they are grouped, and not rows of the result."""
    after_limit: bool = False
    """Tests only the rows that `limit` keeps: "of the top ten, which are low?"."""

    def __init__(self, field: str = "", op: Op = "in", value: object = (), **others: object) -> None:
        super().__init__(field=field, op=op, value=value, **others)

    @property
    def is_test(self) -> bool:
        return self.op not in ("in", "not in")

    @property
    def values(self) -> list[str]:
        if isinstance(self.value, list):
            return self.value
        return [self.value if isinstance(self.value, str) else f"{self.value:.15g}"]


class Query(BaseModel):
    model_config = _STRICT

    measures: list[str] = []
    """The first is the one that is ranked, shared and explained."""
    by: list[str] = []
    where: list[Filter] = []
    store: Literal["", "all"] = ""
    """Named stores go in `where`."""
    period: str = ""
    compare_to: str = ""
    """ "before", "year" or a period."""
    sort: Sort = ""
    sort_on: SortOn = "value"
    limit: int | None = None
    per_group: str = ""
    """The dimension within each value of which `limit` applies."""
    share: bool = False
    part: list[Filter] = []
    """What the share is of the total under `where`."""
    count: bool = False
    why: bool = False
    average_per: Per = ""
    reach: float | None = None
    """Keeps the leading rows that make up this percentage of the total."""

    def changed(self, **fields: object) -> "Query":
        return Query.model_validate(dict(self) | fields)


def measure_named(name: str) -> Measure:
    if name not in MEASURES:
        raise UnclearError(
            f"I have no measure called “{escape(name[:60])}”. The measures are {escape(', '.join(MEASURES))}."
        )
    return MEASURES[name]
