"""Specifications pulled from a product's name and description, in units that can be compared."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from tools.shop.catalogue import Product
from tools.text.numbers import said_number
from tools.text.terms import FILLER, terms

_SCALES: dict[str, dict[str, float]] = {
    "Weight": {"kg": 1, "g": 0.001, "lb lbs": 0.45359237, "oz": 0.028349523},
    "Volume": {
        "l litre litres liter liters": 1,
        "ml": 0.001,
        "cl": 0.01,
        "gal gallon gallons": 3.785411784,
        "qt": 0.946352946,
        "fl_oz": 0.02957353,
        "cu_ft": 28.316846592,
    },
    "Length": {"m metres meters": 1, "cm": 0.01, "mm": 0.001, "ft feet": 0.3048, "in inch inches": 0.0254},
    "Area": {"square_metres square_meters sq_m m2": 1, "sq_ft square_feet": 0.09290304},
    "Time": {
        "h hour hours hrs": 1,
        "min minute minutes": 1 / 60,
        "day days": 24,
        "month months": 730,
        "year years": 8760,
    },
    "Pieces": {"pack pk count ct piece pieces pcs": 1},
    "Voltage": {"v volt volts": 1},
    "Power": {"w watt watts": 1, "kw": 1000},
    "Torque": {"nm": 1},
    "Brightness": {"lm lumen lumens": 1},
    "Pressure": {"psi": 1, "bar": 14.5038},
    "Battery capacity": {"ah": 1, "mah": 0.001},
    "Storage": {"gb": 1, "tb": 1000},
    "Noise": {"db": 1},
}
_UNITS = {
    spelling.replace("_", " "): (dimension, scale)
    for dimension, scales in _SCALES.items()
    for spellings, scale in scales.items()
    for spelling in spellings.split()
}
_NEEDS_CONTEXT = ("Weight", "Volume", "Length", "Area", "Time")
"""Kilograms may be what a ladder weighs or what it holds. Volts are always its voltage."""
_EXTENTS = {"deep": "Depth", "high": "Height", "long": "Length", "tall": "Height", "wide": "Width"}
_SOLD_BY = {"Weight": "kg", "Volume": "litre", "Pieces": "piece"}
_BETTER = {
    1: frozenset(
        terms(
            "airflow battery brightness capacity cover coverage hold included life load pieces power "
            "pressure range reach runtime speed storage strength torque voltage warranty"
        )
    ),
    -1: frozenset(terms("weight weighs noise dry charge")),
}

_NUMBER = r"(?<![\w.,/])((?:\d+[ -])?\d+/[1-9]\d*|\d{1,3}(?:,\d{3})+|\d+(?:[.,]\d+)?)"
_MEASURE = re.compile(
    rf"{_NUMBER}[ -]?({'|'.join(sorted(_UNITS, key=len, reverse=True))})\b", re.IGNORECASE | re.ASCII
)
_FIGURE = re.compile(rf"{_NUMBER} ?([A-Za-z%][A-Za-z/-]*|)")
_PAIR = re.compile(r"(?:^|(?<=[.;] )|(?<=\n))([A-Z][\w /-]{1,24}): ([^;\n]+?)(?:; ?|\.?$|\.?\n|\. (?=[A-Z]))")
_CLAUSE_END = re.compile(r"[,.;](?!\d)| (?:and|with) ")
_NO_MEASURE = re.compile(r"[2-5]G\b|\d[ -](?i:in)[ -](?:1|one)\b")
_BY = re.compile(r"\d ?(?:[a-z]+\.? )?[x×] ?\d", re.IGNORECASE)


@dataclass(frozen=True)
class Feature:
    text: str
    amount: float | None = None
    dimension: str = ""
    """Amounts of one dimension are in one unit."""


def features(product: Product) -> dict[str, Feature]:
    """The description's `Name: value` pairs, then the measures in its prose and in the name."""
    found = {name: _stated(value) for name, value in _PAIR.findall(product.description or "")}
    in_prose = [each for clause in _CLAUSE_END.split(summary(product)) for each in _in_clause(clause)]
    for name, feature in [*in_prose, *in_name(product).items()]:
        if not any((feature.amount, feature.dimension) == (f.amount, f.dimension) for f in found.values()):
            found.setdefault(name, feature)
    return found


def in_name(product: Product) -> dict[str, Feature]:
    found = [feature for _, feature in _measures(product.name)]
    return {"Size" if each.dimension in _NEEDS_CONTEXT else each.dimension: each for each in found}


def summary(product: Product) -> str:
    """The description without its `Name: value` pairs."""
    return _PAIR.sub("", product.description or "").strip()


def contents(product: Product) -> tuple[float, str] | None:
    """How much the name says that one sale holds, in kg, litres or pieces."""
    amounts = {
        f.dimension: f.amount for _, f in _measures(product.name) if f.dimension in _SOLD_BY and f.amount
    }
    # "6-pack 330ml" may be 330 ml each or in all, so only one measure is trusted.
    if len(amounts) != 1:
        return None
    ((dimension, amount),) = amounts.items()
    return amount, _SOLD_BY[dimension]


def direction(name: str) -> int:
    """1 if more of a feature is better, -1 if less is, and 0 if that depends on the job."""
    return next((sign for sign in (-1, 1) if not _BETTER[sign].isdisjoint(terms(name))), 0)


def _stated(value: str) -> Feature:
    if found := _MEASURE.fullmatch(value):
        return _feature(found)
    if found := _FIGURE.fullmatch(value):
        return Feature(value, _amount(found), found[2].lower())
    return Feature(value)


def _in_clause(clause: str) -> Iterator[tuple[str, Feature]]:
    for found, feature in _measures(clause):
        before, after = clause[: found.start()].lower().split(), clause[found.end() :].lower().split()
        if feature.dimension not in _NEEDS_CONTEXT or not (before or after):
            yield feature.dimension, feature
        elif before and before[-1] not in FILLER and (not after or before[-1].endswith("s")):
            yield before[-1].capitalize(), feature
        elif label := list(takewhile(lambda word: word not in FILLER, after[after[:1] == ["of"] :][:2])):
            yield _EXTENTS.get(label[0], " ".join(label).capitalize()), feature


def _measures(text: str) -> Iterator[tuple[re.Match[str], Feature]]:
    """Leaves out what only looks like a measure: "5G", "2 in 1" and one side of "4 x 40 mm"."""
    found = () if _BY.search(text) else _MEASURE.finditer(text)
    return ((each, _feature(each)) for each in found if not _NO_MEASURE.match(text, each.start()))


def _feature(found: re.Match[str]) -> Feature:
    dimension, scale = _UNITS[found[2].casefold()]
    return Feature(found[0], _amount(found) * scale, dimension)


def _amount(found: re.Match[str]) -> float:
    return said_number(found[1]) or 0
