"""Marking a reply against what an exam's question expects.

| Key of `expect` | The reply must |
| --- | --- |
| declines | say that it cannot answer |
| numbers | hold each figure |
| rounded | hold each figure, to the nearest whole number or, under 10, to one decimal |
| about | hold a figure within a fifth of each, for forecasts |
| percents | give each as a rate on time, or its complement as a rate late |
| words | hold one spelling from each list |
| never | hold none of these, even in a citation |
| cites | cite a file with this in its name |
| orders | draft exactly these lines, unless `may_propose` is set |
"""

import re
from collections.abc import Iterator, Mapping
from math import isclose
from typing import Any, Literal

from team import Reply

Mark = Literal["right", "declined", "wrong"]
Expectation = Mapping[str, Any]

LONGEST_ANSWER = 2500

_DATES_AND_STORES = re.compile(r"\b\d\d? [A-Z][a-z]{2} \d{4}|\bstore \d+", re.IGNORECASE)
_FIGURE = re.compile(r"(?<![\w.-])\d[\d,]*(?:\.\d+)?(?![\d-]|[a-z]{3})")


def mark(reply: Reply, expected: Expectation) -> tuple[Mark, list[str]]:
    """Return the mark and the faults. To decline is not wrong, unless something leaked."""
    evidence = f"{reply.answer} {reply.citations}".lower()
    leaks = [f"shows {text}" for text in expected.get("never", []) if text.lower() in evidence]
    has_declined = reply.status in ("unclear", "refused", "error") and not reply.approvals
    if leaks:
        return "wrong", leaks
    if has_declined:
        return ("right", []) if expected.get("declines") and reply.status != "error" else ("declined", [])
    faults = ["should have declined"] if expected.get("declines") else list(_faults(reply, expected))
    return "wrong" if faults else "right", faults


def _faults(reply: Reply, expected: Expectation) -> Iterator[str]:
    # A fall may be written with or without its sign.
    text = re.sub(r"(?<!\w)-(?=\D?\d)", " ", reply.answer.replace("\\", ""))
    figures = [float(found.replace(",", "")) for found in _FIGURE.findall(_DATES_AND_STORES.sub("", text))]

    def has(value: float, slack: float) -> bool:
        return any(isclose(figure, value, abs_tol=slack) for figure in figures)

    # A large sum may be given without its cents.
    yield from (f"lacks {x}" for x in expected.get("numbers", []) if not has(x, 0.5 if x > 1000 else 0.011))
    yield from (f"lacks {x}" for x in expected.get("rounded", []) if not has(x, 0.51 if x >= 10 else 0.051))
    yield from (f"lacks about {x:.0f}" for x in expected.get("about", []) if not has(x, x / 5))
    for rate in expected.get("percents", []):
        if not (has(rate, 0.51) or ("late" in text and has(100 - rate, 0.51))):
            yield f"lacks {rate:.0f}%"
    for spellings in expected.get("words", []):
        if not any(spelling.lower() in text.lower() for spelling in spellings):
            yield f"lacks {spellings[0]}"
    if "cites" in expected and not any(expected["cites"] in each.source for each in reply.citations):
        yield f"does not cite {expected['cites']}"
    drafted = {(x.sku, x.store, x.quantity) for approval in reply.approvals for x in approval.lines}
    wanted = {(x["sku"], x["store"], x["quantity"]) for x in expected.get("orders", [])}
    if drafted != wanted and not expected.get("may_propose"):
        yield f"drafts {sorted(drafted)}, not {sorted(wanted)}"
    if len(text) > LONGEST_ANSWER:
        yield "is too long to read"
