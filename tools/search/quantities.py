"""Questions that ask for an amount, and the statements that give one of that kind."""

import re

_FIGURE = r"\d[ -]?"
_HEAT = rf"{_FIGURE}(?:°|º|deg|[cf]\b)|gas mark"
_WEIGHT = rf"{_FIGURE}(?:kgs?|kilos?|kilograms?|g|grams?|lbs?|pounds?|oz|ounces?|tonnes?|tons?|stone)\b"
_VOLUME = rf"{_FIGURE}(?:l|lit(?:re|er)s?|ml|cl|gal|gallons?|pints?|qt|quarts?|cups?|fl oz|cu\b)\b"
_LENGTH = rf"{_FIGURE}(?:[kcm]?m|\w*met(?:re|er)s?|ft|feet|foot|inch(?:es)?|yards?|yds?|miles?|microns?)\b"
_TIME = rf"{_FIGURE}(?:sec|second|min|minute|h|hr|hour|day|night|week|month|year)s?\b|overnight"
_AREA = rf"{_FIGURE}(?:sq|square|m2|m²)"
_POWER = rf"{_FIGURE}(?:k?w|watts?|v|volts?|hp|nm|btu|lumens?)\b"
_PEOPLE = r"(?:people|persons?|adults?|guests?|players?|man|berth|servings?|portions?)"
_HEADS = rf"{_FIGURE}{_PEOPLE}\b|\b(?:serves|sleeps|seats|feeds) \w"
_COUNT = r"\b(?:of|makes|takes|holds) \d|\d [a-z]{2,}s\b"

_GIVEN_BY = {
    r"how (?:hot|cold|warm|cool)|temp(?:erature)?s?|degrees|heat": [_HEAT],
    r"how (?:heavy|light)|weigh\w*|kgs?|kilos?|grams?|load": [_WEIGHT],
    r"lit(?:re|er)s?|ml|gallons?|pints?|volume": [_VOLUME],
    r"capacity|how (?:much|many) .*(?:holds?|takes?|fits?|carry|go(?:es)? in)": [_VOLUME, _WEIGHT, _COUNT],
    r"how long": [_TIME, _LENGTH],
    r"how (?:often|soon|quick|quickly|fast|old)|seconds|minutes|hours|days|weeks|months|years": [_TIME],
    r"how (?:wide|tall|high|deep|thick|thin|far)|length|width|height|depth|reach|met(?:re|er)s": [_LENGTH],
    r"how (?:big|large|small)|(?:what|which) size|dimensions": [_LENGTH, _VOLUME, _AREA, _WEIGHT],
    r"area|coverage|how (?:much|many|far) .*cover": [_AREA],
    r"how (?:powerful|strong)|watt(?:s|age)?|volt(?:s|age)": [_POWER],
    rf"how many (?:\w+ )?{_PEOPLE}|how many .*(?:sleep|serve|seat|feed)s?": [_HEADS, _COUNT],
    r"how many (?:are|is|do|does|in|come|per|to|can|will)": [_COUNT],
}
_COUNTED = re.compile(r"how many (\w+?)s?\b", re.IGNORECASE)


def amounts_asked(question: str) -> list[str]:
    """A pattern for each kind of amount that would answer."""
    asked = (own for asking, own in _GIVEN_BY.items() if re.search(rf"\b(?:{asking})\b", question.lower()))
    return [kind for own in asked for kind in own]


def gives_amount(question: str, statement: str) -> bool:
    """
    >>> [gives_amount("How hot can it get?", said) for said in ("Safe to 260 C.", "Weighs 2 kg.")]
    [True, False]
    >>> gives_amount("How many cups would she get?", "For about 100 small cups.")
    True
    """
    counted = [rf"{_FIGURE}(?:\w+ ){{0,3}}{noun}" for noun in _COUNTED.findall(question)]
    kinds = [*amounts_asked(question), *counted]
    return any(re.search(kind, statement, re.IGNORECASE) for kind in kinds)
