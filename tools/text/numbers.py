"""Numbers as files write them and as people say them."""

import re
import unicodedata
from contextlib import suppress
from math import isfinite

CURRENCY_CODES = (
    "USD EUR GBP CAD AUD NZD INR JPY CHF SEK NOK DKK PLN CZK HUF RON ZAR NGN KES GHS EGP AED SAR MXN BRL ARS "
    "CLP COP CNY RMB HKD SGD MYR IDR PHP THB VND KRW PKR BDT LKR RUB UAH ILS Rs Rp RM KSh kr zł Kč"
).split()
CURRENCY = re.compile(
    rf"(?:US|[ACRS]|NZ|HK)?\$|[€£¥₹₩₪₱₺₽₴₦฿₫]|(?<![^\W\d_])(?:{'|'.join(CURRENCY_CODES)})(?![^\W\d_])"
)

SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
NUMBER_WORDS = {word: at for at, word in enumerate(SMALL)} | {w: 10 * at for at, w in enumerate(TENS, 2)}
SCALES = {"dozen": 12, "hundred": 100, "thousand": 1000, "million": 1_000_000}

_UNIT = re.compile(r"(?:pcs?|pieces?|units?|ea|each|days?)\.?$", re.IGNORECASE)
_MONEY = re.compile(rf"(?:{CURRENCY.pattern})(?:(?<=[a-z])\.)?")
"""With the full stop of an abbreviation, which is no decimal point."""
_NEGATIVE = re.compile(r"[-−–](.+)|\((.+)\)|(.+)-")
_PLAIN = {point: re.compile(rf"-?\d{{1,15}}(?:[{point}]\d+)?") for point in ".,"}
_DIGITS = {
    point: re.compile(
        # Groups of two are the Indian lakh and crore.
        rf"\+?(?:\d*|[1-9]\d{{0,2}}(?:[{group} '’]\d\d\d?)*[{group} '’]\d{{3}})"
        rf"(?:[{point}]\d*)?(?:[eE][-+]?\d+)?"
    )
    for point, group in (".,", ",.")
}
_FRACTION = re.compile(r"(?:(\d{1,9})[ -])?(\d{1,9})/([1-9]\d{0,8})")
_BETWEEN_WORDS = re.compile(r"\s+(?:and\s+)?|(?<=[a-z])-")


def parse_number(point: str, text: str) -> float | None:
    """Read digits whose decimal mark is `point`, or return None if they are no number.

    >>> parse_number(".", "($1,234.50)"), parse_number(",", "1.234,5 €"), parse_number(".", "2,50")
    (-1234.5, 1234.5, None)
    """
    if _PLAIN[point].fullmatch(text):
        return float(text.replace(",", "."))
    text = _UNIT.sub("", _MONEY.sub("", unicodedata.normalize("NFKC", text))).strip()
    negative = _NEGATIVE.fullmatch(text)
    digits = "".join(negative.groups("")).strip() if negative else text
    if _DIGITS[point].fullmatch(digits):
        with suppress(ValueError):
            value = float(re.sub(rf"[^\deE+\-{point}]", "", digits).replace(",", "."))
            if isfinite(value):
                return -value if negative else value
    return None


def said_number(text: str) -> float | None:
    """Read one number in English prose: digits, a fraction, words, or a mixture.

    >>> [said_number(each) for each in ("$1,200.50", "2,5", "1-1/2", "half a dozen", "two hundred and six")]
    [1200.5, 2.5, 1.5, 6.0, 206.0]
    >>> said_number("18V"), said_number("four four two")
    (None, None)
    """
    if re.fullmatch(r"[1-9]\d{0,2}\.000", text):
        # One person's thousand is another's one.
        return None
    if fraction := _FRACTION.fullmatch(text):
        return int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3])
    total, part, before = 0.0, 0.0, ""
    for word in _BETWEEN_WORDS.split(text.strip().lower()):
        if word in ("thousand", "million"):
            total, part = total + (part or 1) * SCALES[word], 0
        elif word in SCALES:
            part = (part or 1) * SCALES[word]
        elif word in ("a", "an"):
            part = part or 1
        elif (value := _value(word)) is not None and _may_follow(before, word):
            part += value
        else:
            return None
        before = word
    return total + part


def _value(word: str) -> float | None:
    values = (NUMBER_WORDS.get(word), parse_number(".", word), parse_number(",", word))
    return 0.5 if word == "half" else next((value for value in values if value is not None), None)


def _may_follow(before: str, word: str) -> bool:
    """Otherwise they are several numbers, as when a phone number is read out."""
    return not before or before in SCALES or (before in TENS and word in SMALL[1:10])
