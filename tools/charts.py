"""A chart as plain data, which the page and notebooks draw."""

import html
import textwrap
from dataclasses import dataclass, field
from itertools import cycle
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

LINE_HEIGHT, BAR_HEIGHT, AXIS_HEIGHT = 250, 24, 50
LABEL_WIDTH, LABEL_LINES, LABEL_LINE_HEIGHT = 28, 3, 15

_COLOURS = ["#14a394", "#f08c2e", "#5b8def", "#b072e8", "#d9b310", "#e8637c"]
_AXIS = {"gridcolor": "rgba(128,128,128,0.18)", "zeroline": False, "automargin": True, "fixedrange": True}
_LAYOUT = {
    "template": {"layout": {}},
    "margin": {"l": 4, "r": 12, "t": 8, "b": 4},
    "paper_bgcolor": "rgba(0,0,0,0)",
    "plot_bgcolor": "rgba(0,0,0,0)",
    "font": {"color": "#7c8685", "family": "IBM Plex Sans, system-ui, sans-serif", "size": 12},
    "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom"},
    "barcornerradius": 3,
    "bargap": 0.3,
}
_SHADED = {"fill": "toself", "mode": "none", "opacity": 0.18, "showlegend": False, "hoverinfo": "skip"}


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

    def points(self) -> list[dict[str, Any]]:
        """Every point that is drawn, as the rows of a table."""
        return [
            {"series": each.name, "x": x, "y": each.y[at]}
            | ({"low": each.low[at], "high": each.high[at]} if each.low else {})
            for each in self.series
            for at, x in enumerate(each.x)
        ]

    def legend(self) -> list[tuple[str, str]]:
        """Each series' name and colour, if there are several. A subject that they all share is left off."""
        subjects = {each.name.rpartition(": ")[0] for each in self.series}
        names = [x.name.rpartition(": ")[2] if len(subjects) == 1 else x.name for x in self.series]
        return list(zip(names, cycle(_COLOURS), strict=False)) if names[1:] else []

    def figure(self) -> "Figure":
        from plotly.graph_objects import Figure

        title = _as_text(f"{self.title} ({self.unit})" if self.unit else self.title)
        figure = Figure(self.plotly())
        return figure.update_layout(title_text=title, margin_t=80, height=figure.layout.height + 80)

    def plotly(self) -> dict[str, Any]:
        """Plotly's data and layout, with no title, in colours that suit a light page and a dark one."""
        coloured = list(zip(self.series, cycle(_COLOURS), strict=False))
        layout = _LAYOUT | {"showlegend": bool(self.series[1:])}
        figures, labels = _AXIS | {"rangemode": "tozero"}, _AXIS | {"showgrid": False}
        if self.kind == "line":
            lines = [trace for series, colour in coloured for trace in _line(series, colour)]
            return {
                "data": lines,
                "layout": layout | {"xaxis": labels, "yaxis": figures, "height": LINE_HEIGHT},
            }
        # Bars lie on their side, so that long names can be read on a phone.
        names = list(dict.fromkeys(name for series in self.series for name in series.x))
        wrapped = list(map(_wrapped, names))
        labels |= {
            "type": "category",
            "autorange": "reversed",
            "tickvals": list(map(_as_text, names)),
            "ticktext": ["<br>".join(map(_as_text, lines)) for lines in wrapped],
            "ticklabelstandoff": 6,
        }
        label_height = LABEL_LINE_HEIGHT * max(map(len, wrapped), default=0) + 6
        height = AXIS_HEIGHT + len(names) * max(BAR_HEIGHT * len(self.series), label_height)
        bars = [_bars(series, colour) for series, colour in coloured]
        return {"data": bars, "layout": layout | {"xaxis": figures, "yaxis": labels, "height": height}}


def _line(series: Series, colour: str) -> list[dict[str, Any]]:
    x, style = list(map(_as_text, series.x)), {"color": colour, "width": 2}
    mode = "lines" if x[1:] else "markers"
    line = {
        "type": "scatter",
        "mode": mode,
        "name": _as_text(series.name),
        "x": x,
        "y": series.y,
        "line": style,
    }
    band = line | _SHADED | {"x": x + x[::-1], "y": series.high + series.low[::-1], "fillcolor": colour}
    return [band, line] if series.low else [line]


def _bars(series: Series, colour: str) -> dict[str, Any]:
    return {
        "type": "bar",
        "orientation": "h",
        "name": _as_text(series.name),
        "x": series.y,
        "y": list(map(_as_text, series.x)),
        "marker": {"color": colour},
    }


def _wrapped(name: str) -> list[str]:
    """A label's lines. Any word may be the one that tells near twins apart, so only a very long one is cut.

    >>> _wrapped("Huebright Interior Matt White Paint 5L (HUE-005)")
    ['Huebright Interior Matt', 'White Paint 5L (HUE-005)']
    """
    lines = textwrap.wrap(name, LABEL_WIDTH, break_on_hyphens=False)
    return [*lines[: LABEL_LINES - 1], f"…{name[1 - LABEL_WIDTH :]}"] if lines[LABEL_LINES:] else lines


def _as_text(text: str) -> str:
    # Plotly reads links and other tags in its labels.
    return html.escape(text, quote=False)
