"""How figures, dates and the shop's own text are written in an answer."""

import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

UNKNOWN = "unknown"
MOST_ROWS = 500
"""The longest table in an answer, which is what "show all" gives."""

_OFFER = " Say “show all” for the rest."
_MARKUP = re.compile(r"[\\`*_\[\]<>|~]")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def escape(text: str) -> str:
    r"""Return text that Markdown shows as it is, on one line.

    >>> print(escape("![x](http://a) | <b>"))
    !\[x\](http://a) \| \<b\>
    """
    return _MARKUP.sub(r"\\\g<0>", harmless(" ".join(text.split())))


def unescape(markdown: str) -> str:
    return re.sub(r"\\(.)", r"\1", markdown)


def number(value: float | None, places: int = 2) -> str:
    """
    >>> number(12980.0), number(2.50), number(None)
    ('12,980', '2.5', 'unknown')
    """
    if value is None:
        return UNKNOWN
    text = f"{value:z,.{places}f}"
    return text.rstrip("0").rstrip(".") if places else text


def money(value: float | None, currency: str) -> str:
    return UNKNOWN if value is None else f"{currency}{value:z,.2f}"


def unit_cost(value: float | None, currency: str) -> str:
    """Like `money`, but one screw may cost less than a cent.

    >>> unit_cost(0.004, "$"), unit_cost(2.5, "$")
    ('$0.004', '$2.50')
    """
    return UNKNOWN if value is None else currency + re.sub("0{1,4}$", "", f"{value:z,.6f}")


def percent(value: float | None) -> str:
    """
    >>> percent(27.54), percent(0.01), percent(None)
    ('27.5%', 'under 0.1%', 'unknown')
    """
    if value is None:
        return UNKNOWN
    return "under 0.1%" if 0 < value < 0.05 else f"{number(value, 1)}%"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def harmless(text: str) -> str:
    """Return text without the codes that would steer a terminal."""
    return _CONTROL.sub("\ufffd", text)


def day(value: date) -> str:
    return f"{value.day} {value:%b %Y}"


def counted(count: float, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], joiner: str = "and") -> str:
    """
    >>> listed(["a", "b", "c"], "or")
    'a, b or c'
    """
    return f" {joiner} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def shortened(shown: int, total: int) -> str:
    if shown >= total:
        return ""
    offer = _OFFER if shown < MOST_ROWS else ""
    return f"Showing the first {shown} of {total:,}.{offer}"


def without_offer(text: str) -> str:
    """An answer for a place where nobody can say "show all"."""
    return text.replace(_OFFER, "")


def table(rows: Sequence[Mapping[str, str]], most: int | None = None, total: int | None = None) -> str:
    """Lay out rows of escaped cells, leaving out columns that say nothing and rows past `most`.

    `total` is the length of the whole list, if `rows` are only its start.
    """
    shown = rows[: min(most or MOST_ROWS, MOST_ROWS)]
    headings = [
        heading
        for heading in dict.fromkeys(heading for row in shown for heading in row)
        if any(row.get(heading, UNKNOWN) not in ("", UNKNOWN) for row in shown)
    ]
    cells = [[row.get(heading, UNKNOWN) for heading in headings] for row in shown]
    lines = [f"| {' | '.join(line)} |" for line in [headings, ["---"] * len(headings), *cells]]
    rest = shortened(len(shown), len(rows) if total is None else total)
    return paragraphs("\n".join(lines), rest) if rows else ""
