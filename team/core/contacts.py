"""Keeping email addresses and phone numbers out of chat."""

import re

from team.core.turn import Background

HIDDEN = "(contact hidden)"
SHORTEST_NUMBER, SHORTEST_DIALLED = 7, 9

_EMAIL = re.compile(r"[\w.+\\-]+@[\w-]+(?:\.[\w-]+)+")
_DIGITS = re.compile(r"(?<![\w.,-])(?:\+|\((?=\d+\)))?\d(?:[ ./-]?\(?\d\)?)+(?<=\d)(?![\w-])")
_NORTH_AMERICAN = re.compile(r"(?:1[ .-])?\(?\d{3}[ .)-]+\d{3}[ .-]\d{4}")
_LEAD_IN = re.compile(r"\b(?:phone|telephone|tel|mobile|fax|call|ring)\b[\w .:]{0,12}$", re.IGNORECASE)


def without_contacts(text: str, background: Background, message: str) -> str:
    """Hide contacts, but not the field's own codes or a number that the user has just typed."""
    on_file = {_digits(phone)[-SHORTEST_NUMBER:] for phone in background.phone_numbers}

    def shown(found: re.Match[str]) -> str:
        written, digits = found[0], _digits(found[0])
        is_phone = len(digits) >= SHORTEST_NUMBER and (
            digits[-SHORTEST_NUMBER:] in on_file
            or (len(digits) >= SHORTEST_DIALLED and written[0] in "+(0")
            or _NORTH_AMERICAN.fullmatch(written)
            or _LEAD_IN.search(found.string[max(0, found.start() - 24) : found.start()])
        )
        return HIDDEN if is_phone and written not in message and not background.is_code(written) else written

    return _DIGITS.sub(shown, _EMAIL.sub(HIDDEN, text))


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
