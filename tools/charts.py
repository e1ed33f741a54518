"""A chart as plain data, which the page and notebooks draw."""

import html
from dataclasses import dataclass, field
from itertools import cycle
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_COLOURS = ["#3b82f6", "#f97316", "#14b8a6", "#a855f7", "#eab308"]
_AXIS = {"gridcolor": "rgba(128,128,128,0.2)", "zeroline": False, "automargin": True, "fixedrange": True}
_LAYOUT = {
    "template": "none",
    "height": 280,
    "margin": {"l": 8, "r": 8, "t": 40, "b": 8},
    "paper_bgcolor": "rgba(0,0,0,0)",
    "plot_bgcolor": "rgba(0,0,0,0)",
    "font": {"color": "#808694", "family": "system-ui, sans-serif"},
    "title": {"x": 0, "font": {"size": 14}},
    "legend": {"orientation": "h", "y": -0.2},
    "xaxis": _AXIS | {"showgrid": False},
    "yaxis": _AXIS | {"rangemode": "tozero"},
}
_SHADED = {"fill": "toself", "mode": "none", "opacity": 0.2, "showlegend": False, "hoverinfo": "skip"}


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

    def figure(self) -> "Figure":
        """Draw it with Plotly, in colours that suit a light page and a dark one."""
        from plotly.graph_objects import Figure

        figure = Figure(layout=_LAYOUT)
        figure.update_layout(
            title_text=_as_text(self.title), yaxis_title=_as_text(self.unit), showlegend=bool(self.series[1:])
        )
        for series, colour in zip(self.series, cycle(_COLOURS), strict=False):
            line = {"name": _as_text(series.name), "x": list(map(_as_text, series.x)), "y": series.y}
            if series.low:
                band = line | {"x": series.x + series.x[::-1], "y": series.high + series.low[::-1]}
                figure.add_scatter(**band, **_SHADED, fillcolor=colour)
            if self.kind == "bar":
                figure.add_bar(**line, marker_color=colour).update_xaxes(type="category")
            else:
                figure.add_scatter(**line, line_color=colour)
        return figure


def _as_text(text: str) -> str:
    # Plotly reads links and other tags in its labels.
    return html.escape(text, quote=False)
