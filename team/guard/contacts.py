"""Keeping email addresses and phone numbers out of chat."""

import re

from team.core.turn import Background
from tools.text.numbers import NUMBER_WORDS

HIDDEN = "(contact hidden)"
SHORTEST_NUMBER, SHORTEST_DIALLED = 7, 9

_SPOKEN_DIGITS = NUMBER_WORDS | {"oh": 0}
_EMAIL = re.compile(r"(?<![\w.+\\-])[\w.+\\-]+@[\w-]+(?:\.[\w-]+)+")
_DIGITS = re.compile(
    r"(?<![\w.,-])(?!\d{4}-\d\d-\d\d(?!\d))(?:\+|\((?=\d+\)))?\d(?:[ ./-]?\(?\d\)?){6,}(?<=\d)(?![\w-])"
)
_NORTH_AMERICAN = re.compile(r"(?:1[ .-])?\(?\d{3}[ .)-]+\d{3}[ .-]\d{4}")
_LEAD_IN = re.compile(r"\b(?:phone|telephone|tel|mobile|fax|call|ring|dial)\b[\w .:]{0,16}$", re.IGNORECASE)
_SPELT_EMAIL = re.compile(
    r"\w ?(?:@|[(\[{]at[)\]}]) ?[\w-]+ ?(?:\.|\W?dot\W?) ?[a-z]{2}| at [\w-]+(?: \W?dot\W? |\.)[a-z]{2}"
)


def without_contacts(text: str, background: Background, message: str) -> str:
    """Hide contacts, but not the field's own codes or a number that the user has just typed."""

    def shown(found: re.Match[str]) -> str:
        written, digits = found[0], _digits(found[0])
        is_phone = (
            digits[-SHORTEST_NUMBER:] in background.phone_endings
            or (len(digits) >= SHORTEST_DIALLED and written[0] in "+(0")
            or _NORTH_AMERICAN.fullmatch(written)
            or _LEAD_IN.search(found.string[max(0, found.start() - 28) : found.start()])
        )
        return HIDDEN if is_phone and written not in message and not background.is_code(written) else written

    return _DIGITS.sub(shown, _EMAIL.sub(HIDDEN, text) if "@" in text else text)


def holds_contact(text: str, background: Background, message: str) -> bool:
    """A model may also spell one out, or break it up."""
    spelt = re.sub(r"[a-z]+", lambda word: str(_SPOKEN_DIGITS.get(word[0], word[0])), text.lower())
    joined = re.sub(r"(?<=\d)(?:, |[^\w,.]{1,3})(?=\d)", " ", spelt)
    is_hidden = any(without_contacts(each, background, message) != each for each in (text, joined))
    return is_hidden or bool(_SPELT_EMAIL.search(spelt))


def ending(phone: str) -> str:
    """The part of a number that is the same however it is dialled."""
    return _digits(phone)[-SHORTEST_NUMBER:]


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)
