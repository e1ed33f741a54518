"""SKUs that have lost their leading zeros, as they do in a spreadsheet."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from tools.importing.files.sheet import Column
from tools.importing.questions import Choices
from tools.importing.rows.ids import fold, most_common
from tools.importing.rows.parts import Part
from tools.text.markdown import counted

_SEPARATE = "separate"


def match_lost_zeros(parts: Sequence[Part], kept: Sequence[Part], choices: Choices) -> None:
    """Respell a file's 107 as the 00107 of the shop or of another file, if they are one product."""
    listed = [part for part in (*kept, *parts) if "sku" in part.texts]
    padded = {sku.lstrip("0") for part in listed for sku in part.texts["sku"].values if _is_padded(sku)}
    if not padded:
        return
    files: dict[str, list[Part]] = defaultdict(list)
    for part in listed:
        files[part.note.name].append(part)
    skus = {
        name: {sku for part in own for sku in part.texts["sku"].values if sku.lstrip("0") in padded}
        for name, own in files.items()
    }
    known: dict[str, dict[str, set[str]]] = defaultdict(dict)
    # The shop's own spelling holds, because orders know it. Next comes the file with most zeros.
    for name in sorted(files, key=lambda name: (not files[name][0].is_kept, -_share_padded(skus[name]))):
        own, spellings = files[name], defaultdict(list)
        for sku in sorted(skus[name]):
            spellings[sku.lstrip("0")].append(sku)
        # A file that has both spellings tells them apart.
        twins = {
            sku: known[digits]
            for digits, (sku, *others) in spellings.items()
            if not others and known[digits] and sku not in known[digits]
        }
        names = _names(own)
        meant = _meant(own[0], twins, names, choices)
        for part in own if meant else []:
            part.texts["sku"] = part.texts["sku"].map(partial(_respelled, meant))
        for sku in sorted(skus[name]):
            known[sku.lstrip("0")].setdefault(meant.get(sku, sku), set()).update(names.get(sku, ()))


def _respelled(meant: dict[str, str], sku: str) -> str:
    return meant.get(sku, sku)


def _is_padded(sku: str) -> bool:
    return sku.startswith("0") and sku.isdigit() and bool(sku.strip("0"))


def _share_padded(skus: set[str]) -> float:
    return sum(sku.startswith("0") for sku in skus) / max(1, len(skus))


def _names(parts: Sequence[Part]) -> dict[str, set[str]]:
    names = defaultdict(set)
    for part in parts:
        if isinstance(cells := part.describes("products").get("name"), Column):
            skus = part.texts["sku"]
            for code, name in most_common(skus.codes, cells).items():
                names[skus.values[code]].add(fold("products", name))
    return names


def _meant(
    part: Part, twins: dict[str, dict[str, set[str]]], names: dict[str, set[str]], choices: Choices
) -> dict[str, str]:
    """Return the known SKU for each of a file's that is one. `twins` has their rivals, with their names."""
    meant, doubted, file = {}, {}, part.note.name
    for sku, rivals in twins.items():
        alike = [rival for rival, called in rivals.items() if called & names.get(sku, set())]
        if len(alike) == 1:
            meant[sku] = alike[0]
        elif len(rivals) == 1:
            (doubted[sku],) = rivals
        else:
            prompt = f"{file} has the SKU {sku}, which is like several but for leading zeros. Which is it?"
            options = {rival: f"Product {rival}" for rival in rivals} | {_SEPARATE: "Another product"}
            if (answer := choices.ask(f"zeros {sku}", part.subject, prompt, options)) != _SEPARATE:
                meant[sku] = answer
    if doubted:
        sku, rival = next(iter(doubted.items()))
        prompt = (
            f"{file} has {sku}, which is {rival} but for leading zeros, and no name shows that they are "
            f"one product ({counted(len(doubted), 'such SKU')}). Are they the same products?"
        )
        options = {"same": "Yes, a spreadsheet dropped the zeros", _SEPARATE: "No, they are other products"}
        if choices.ask("zeros", part.subject, prompt, options) == "same":
            meant |= doubted
    if meant:
        sku, rival = next(iter(meant.items()))
        part.note.problems.append(
            f"{file}: {sku} is read as {rival}, the same product but for leading zeros "
            f"({counted(len(meant), 'SKU')} in all)."
        )
    return meant
