"""Lines in dozens, boxes or grams, turned into the unit that their product is counted in."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import isnan, nan

import numpy as np

from tools.importing.files.sheet import Column
from tools.importing.questions import Choices
from tools.importing.rows.ids import NO_ID, Ids
from tools.importing.rows.parts import Part
from tools.importing.vocabulary import VOCABULARY, plain, words

EACH = "each"

_UNITS = VOCABULARY["units"]
_SIZES = {
    word: (kind, float(size))
    for kind, sizes in _UNITS["sizes"].items()
    for size, listed in sizes.items()
    for word in words(listed)
}
_PACKS = words(_UNITS["packs"])
_PACK = "|".join(_PACKS)
_PACK_OF = re.compile(rf"(?:{_PACK})(?:of|x|de)?(\d{{1,6}})\D{{0,6}}|(\d{{1,6}})(?:per|x)?(?:{_PACK})")
_QUANTITIES = (
    *("units", "quantity", "quantity_received", "on_hand", "committed", "unavailable", "incoming"),
    *("reorder_point", "order_up_to", "reorder_qty"),
)


@dataclass(frozen=True)
class Size:
    kind: str
    """What it measures, or else the unit's own word."""
    times: float


def is_unit(text: str) -> bool:
    return plain(text) in (*_SIZES, *_PACKS)


def size_of(unit: str, pack_size: float = nan) -> Size:
    """
    >>> size_of("Dozens").times, size_of("Box of 6").times, size_of("case", 24).times, size_of("Rolls")
    (12.0, 6.0, 24, Size(kind='roll', times=1))
    """
    word = plain(unit.replace("(s)", ""))
    if word in _SIZES:
        return Size(*_SIZES[word])
    if found := _PACK_OF.fullmatch(word):
        return Size(EACH, float(found[1] or found[2]) or 1)
    return Size(EACH, pack_size) if word in _PACKS and pack_size > 1 else Size(re.sub("e?s$", "", word), 1)


def convert_units(parts: Sequence[Part], skus: Ids, choices: Choices) -> None:
    """A product's unit is the one that a list gives it, or else the smallest of its lines'."""
    lines = [part for part in parts if "unit" in part.texts and part.table != "products"]
    if not lines:
        return
    packs = defaultdict(lambda: nan, skus.detail("pack_size"))
    own = skus.detail("unit", from_lists_only=True)
    pairs = {part: _pairs(part, skus) for part in lines}
    seen = defaultdict(list)
    for part, (distinct, _) in pairs.items():
        for sku, unit in distinct:
            if unit and sku not in own:
                seen[sku].append((size_of(unit, packs[sku]), unit, part))
    for sku, used in seen.items():
        size, own[sku], part = min(used, key=lambda each: (each[0].kind != EACH, each[0].times))
        if size.kind == EACH and size.times > 1 and _is_counted_singly(part, own[sku], choices):
            own[sku] = EACH
    for part, (distinct, rows) in pairs.items():
        factors = np.array([_factor(unit, own.get(sku, ""), packs[sku]) for sku, unit in distinct])
        if len(unknown := np.flatnonzero(np.isnan(factors))):
            sku, unit = distinct[unknown[0]]
            place = f"{part.note.name}, row {part.numbers[rows == unknown[0]][0]}"
            prompt = (
                f"{place} is in {unit!r}, but {skus.ids[sku]} is counted in {own[sku]!r}, and no pack size "
                "converts them. What should be done with such rows?"
            )
            options = {"same": "Count one as one", "skip": "Leave them out"}
            if choices.ask("units unknown", part.subject, prompt, options) == "same":
                factors[unknown] = 1
        part.texts["unit"] = Column.of([own.get(sku, "") for sku, _ in distinct])[rows]
        _scale(part, factors[rows])


def _pairs(part: Part, skus: Ids) -> tuple[list[tuple[int, str]], np.ndarray]:
    """Return each distinct product and unit, and which of them each row has."""
    units, numbers = part.texts["unit"], skus.numbers(part.texts["sku"]).astype(np.int64)
    keys, rows = np.unique((numbers - NO_ID) * len(units.values) + units.codes, return_inverse=True)
    pairs = (divmod(key, len(units.values)) for key in keys.tolist())
    return [(sku + NO_ID, units.values[unit]) for sku, unit in pairs], rows


def _is_counted_singly(part: Part, unit: str, choices: Choices) -> bool:
    prompt = (
        f"{part.note.name} has quantities in units such as {unit!r}. How are those products sold and counted?"
    )
    options = {
        "singles": "Singly, so multiply the quantities",
        "same": "In that unit, so keep the quantities",
    }
    return choices.ask("units", part.subject, prompt, options) == "singles"


def _factor(unit: str, own: str, pack_size: float) -> float:
    if not unit or not own:
        return 1
    size, base = size_of(unit, pack_size), size_of(own, pack_size)
    # A case of bottles holds as many as a case of anything else.
    if plain(unit) in _PACKS and plain(own) not in _PACKS and base.times == 1 and not isnan(pack_size):
        return pack_size
    return size.times / base.times if size.kind == base.kind else nan


def _scale(part: Part, factors: np.ndarray) -> None:
    if (is_converted := (factors != 1) & ~np.isnan(factors)).any():
        part.remark(part.numbers[is_converted], "is converted to the unit that its product is counted in")
    scale(part.figures, factors)
    if (is_unknown := np.isnan(factors)).any():
        part.skip(part.numbers[is_unknown], "is in a unit that cannot be converted, so it is left out")
        part.keep(~is_unknown)


def scale(figures: dict[str, np.ndarray], factors: np.ndarray) -> None:
    """Multiply the quantities, and divide the prices."""
    figures |= {name: (figures[name] * factors).round(6) for name in _QUANTITIES if name in figures}
    figures |= {name: figures[name] / factors for name in ("price", "cost") if name in figures}
