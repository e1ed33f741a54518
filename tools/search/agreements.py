"""The terms of trade that suppliers' documents state, which are proposals until a person confirms them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from tools.search.documents import Passage, passages
from tools.search.mentions import mentions
from tools.shop.shop import Shop, per_shop
from tools.text.numbers import CURRENCY, said_number

Kind = Literal["min_order_value", "free_freight", "price_break"]

_FIGURE = r"\d+(?:[.,]\d+)*"
_MONEY = re.compile(rf"(?:{CURRENCY.pattern}) ?({_FIGURE})|({_FIGURE}) ?(?:{CURRENCY.pattern})(?! ?\d)")
_CLAUSE_END = re.compile(r";|,? (?:and|but) (?!(?:over|above|is)\b)")
_QUANTITY = re.compile(
    r"(?<![\w.,-])(\d[\d,]*)(?: units| pieces)?(?: or more\b|\+)|\b(?:from|least) (\d[\d,]*) (?:units|pieces)"
)
_NOT_EACH = re.compile(r"\b(?:off|(?:a|per) (?:case|pack|box|pallet))\b")

# In these, ¤ stands for the amount in question, and # for any other.
_FROM = r"(?:(?:over|above|from|exceed\w*|least|more than) ¤|¤(?: (?:or|and) (?:more|over|above)|\+))"
_UNDER = r"(?:under|below|less than) ¤"
_FREIGHT = r"(?:freight|carriage|deliver\w*|ship\w*|postage)"
_FREE = (
    rf"\b(?:{_FREIGHT}[ -](?:\w+ ){{0,2}}?(?:free|paid|prepaid|waived)"
    rf"|(?:free|prepaid|no|pays) (?:\w+ )?{_FREIGHT})\b"
)
_WORDINGS: dict[Kind, list[str]] = {
    "free_freight": [
        rf"^(?=.*(?:{_FREE}|{_FREIGHT}.* is free\b)).*{_FROM}",
        rf"{_FREE}(?: order| value| level| threshold| minimum)*(?: is| of| at|:)? ¤",
        rf"\bminimum [^#¤]*for {_FREE}[^#¤]*¤",
        rf"^(?=.*\b{_FREIGHT})(?=.*\b(?:charge|fee|cost|pay)).*{_UNDER}",
    ],
    "min_order_value": [
        r"\bmin(?:imum|\.)? (?:order|invoice)(?!.*\b(?:charge|fee|surcharge)\b.*¤)[^#¤]{0,30}¤",
        r"¤ minimum (?:per |for each )?order",
        r"\borders?\b[^#¤]{0,20}(?:must|subject to)[^#¤]{0,30}(?:least|minimum of) ¤",
        rf"^(?=.*not (?:be )?accept).*{_UNDER}",
    ],
}
_NOT_A_TERM = re.compile(r"\b(?:no longer|not free|no minimum|returns?|annual|(?:a|per) year|previous\w*)\b")


@dataclass(frozen=True)
class StatedTerm:
    kind: Kind
    money: float
    quotation: Passage
    sku: str = ""
    quantity: float = 0
    """Only a price break has a product and a quantity."""

    @property
    def supplier_id(self) -> str:
        return str(self.quotation.supplier_id)


@per_shop
def stated_terms(shop: Shop) -> list[StatedTerm]:
    found = [
        term
        for passage in passages(shop)
        if passage.supplier_id
        for sentence in passage.sentences()
        if _MONEY.search(sentence) and _is_in_own_currency(shop, sentence)
        for quotation in [replace(passage, text=sentence)]
        for term in [*_price_breaks(shop, quotation), *_order_terms(quotation)]
    ]
    return list({(x.supplier_id, x.kind, x.money, x.sku, x.quantity): x for x in found}.values())


def order_terms_in(sentence: str) -> Iterator[tuple[Kind, float]]:
    """
    >>> list(order_terms_in("Freight is free on orders of $750 or more; smaller orders pay $35."))
    [('free_freight', 750.0)]
    """
    for clause in _CLAUSE_END.split(sentence.replace("*", "")):
        for amount in _MONEY.finditer(clause):
            sides = clause[: amount.start()], clause[amount.end() :]
            said = "¤".join(_MONEY.sub("#", side).lower() for side in sides)
            kinds = (kind for kind, own in _WORDINGS.items() if any(re.search(each, said) for each in own))
            if (kind := next(kinds, None)) and (money := _amount(amount)) and not _NOT_A_TERM.search(said):
                yield kind, money


def _order_terms(quotation: Passage) -> Iterator[StatedTerm]:
    return (StatedTerm(kind, money, quotation) for kind, money in order_terms_in(quotation.text))


def _price_breaks(shop: Shop, quotation: Passage) -> Iterator[StatedTerm]:
    """A sentence that names one of the supplier's products, and as many quantities as prices."""
    text = quotation.text
    costs = list(map(_amount, _MONEY.finditer(text)))
    quantities = list(map(_amount, _QUANTITY.finditer(_MONEY.sub("¤", text))))
    if len(costs) != len(quantities) or _NOT_EACH.search(text):
        return
    named = {x.products[0] for x in mentions(shop, text) if x.is_sure and len(x.products) == 1}
    if len(named) == 1 and (product := named.pop()).supplier_id == quotation.supplier_id:
        for quantity, cost in zip(quantities, costs, strict=True):
            if quantity and cost:
                yield StatedTerm("price_break", cost, quotation, product.sku, quantity)


def _amount(found: re.Match[str]) -> float | None:
    return said_number(found[1] or found[2])


def _is_in_own_currency(shop: Shop, sentence: str) -> bool:
    signs = {sign[-1] for sign in [shop.tables.currency, *CURRENCY.findall(sentence)] if sign}
    return len({sign for sign in signs if not sign.isalpha()}) < 2
