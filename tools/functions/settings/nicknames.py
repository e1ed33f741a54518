"""The functions that keep a shop's own words for its products."""

from dataclasses import dataclass
from typing import Annotated

from tools.desk import Desk, require_approver
from tools.errors import UnclearError
from tools.functions.settings.settled import Settled
from tools.orders.inputs import Nickname
from tools.results import Result, Row
from tools.shop.shop import Shop
from tools.text.markdown import day, escape, table
from tools.text.terms import nickname_key

MOST_NICKNAMES = 2000
LONGEST_NICKNAME = 60

Word = Annotated[str, "The user's word for a product"]


def remember_name(desk: Desk, word: Word, sku: Annotated[str, "The product that it means"]) -> Settled:
    """Remember that a word which the catalogue lacks means one product."""
    shop, word = desk.shop, " ".join(word.split())
    product = shop.catalogue.one(sku)
    key = nickname_key(word) if len(word) <= LONGEST_NICKNAME and word.isprintable() else ""
    if not any(letter.isalpha() for letter in key):
        raise UnclearError(
            f"A name to remember must be a word or phrase of up to {LONGEST_NICKNAME} characters."
        )
    said, meant = f"“{escape(word)}”", shop.catalogue.matching(word)
    if meant == [product]:
        return Settled(f"{said} already means {product.label}.", [product.sku])
    # Otherwise one person's pick would hide the other hammers from everybody.
    if meant or shop.stores.matching(word) or shop.suppliers.matching(word):
        raise UnclearError(f"{said} already names something in the shop's files, so I can't remember it.")
    with desk.book.changing() as book:
        book.inputs.forget(key)
        if book.inputs.nickname_count() >= MOST_NICKNAMES:
            raise UnclearError(
                f"I already remember {MOST_NICKNAMES:,} names. An approver can remove some in the Data tab."
            )
        book.inputs.remember(Nickname(key, word, product.sku, desk.user))
    return Settled(f"I'll remember that {said} means {product.label}.", [product.sku])


def forget_name(desk: Desk, word: Word) -> Settled:
    """Forget a word that was taught for a product."""
    require_approver(desk)
    with desk.book.changing() as book:
        if not book.inputs.forget(nickname_key(word)):
            raise UnclearError(f"Nobody has taught me the name “{escape(word[:LONGEST_NICKNAME])}”.")
    return Settled(f"I've forgotten “{escape(word)}”.", [])


@dataclass(frozen=True)
class TaughtNames(Result):
    shop: Shop
    nicknames: list[Nickname]

    def to_markdown(self) -> str:
        label = self.shop.catalogue.label
        rows = [
            {"Word": escape(x.word), "Means": label(x.sku), "Taught by": escape(x.user), "On": day(x.at)}
            for x in self.nicknames
        ]
        return table(rows) or "Nobody has taught me a name yet."

    def rows(self) -> list[Row]:
        return [
            {"word": x.word, "sku": x.sku, "user": x.user, "at": x.at.isoformat()} for x in self.nicknames
        ]


def list_names(desk: Desk) -> TaughtNames:
    """List the words that users have taught for products."""
    with desk.book.reading() as book:
        return TaughtNames(desk.shop, book.inputs.nicknames())
