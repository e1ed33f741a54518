"""A chart as plain data, which the page and notebooks draw."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True)
class Series:
    name: str
    x: list[str]
    """Labels, or dates as YYYY-MM-DD."""
    y: list[float | None]
    low: list[float] = field(default_factory=list)
    high: list[float] = field(default_factory=list)
    """With `low`, a range to shade around `y`."""


@dataclass(frozen=True)
class Chart:
    """Its texts are plain, not Markdown."""

    title: str
    kind: Literal["line", "bar"]
    unit: str
    series: list[Series]
