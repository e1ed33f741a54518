"""Example templates, filled with names from invented shops in many trades."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import pandas as pd
import yaml

from team.reader.mentions import Kind, Span, Vocabulary
from tools.errors import ShelftalkError
from tools.shop.catalogue import Catalogue
from tools.shop.directory import Directory, Store, Supplier
from tools.shop.tables import COLUMNS

Thing = TypeVar("Thing")

TRADES = Path(__file__).with_name("trades.yaml")
CARRIED_SHARE = 0.85
"""The rest of each trade's names stay out of its shop, so that the tagger learns to spot unknown ones."""

_SLOT = re.compile(r"\{(\w+)(?::([^}]+))?\}")
_KINDS = {
    **dict.fromkeys(["product", "code", "group"], Kind.PRODUCT),
    **dict.fromkeys(["quantity", "count"], Kind.NUMBER),
    **dict.fromkeys(["period", "horizon", "percent", "delay", "order"], Kind.OTHER),
    **{"store": Kind.STORE, "supplier": Kind.SUPPLIER, "price": Kind.PRICE},
}
_PERIODS = [
    *(
        "the last 30 days",
        "the past 2 weeks",
        "last week",
        "last month",
        "last year",
        "this year",
        "this month",
    ),
    *("November", "March 2026", "2025", "2026", "yesterday", "last 7 days", "Q3", "the last three months"),
]
_PICKS = ["first one", "second one", "last one", "cheaper one", "cheapest one", "dearer one"]
_HORIZONS = [
    *(
        "the next 4 weeks",
        "next month",
        "next week",
        "the coming 14 days",
        "the next quarter",
        "next 30 days",
    ),
    *("the coming six weeks", "February", "the next fortnight", "the next 3 months"),
]


@dataclass(frozen=True)
class Example:
    label: str
    """A tool or fixed reply, then any number of parameter=value."""
    template: str

    @property
    def name(self) -> str:
        return self.label.split()[0]

    @property
    def ordinary_text(self) -> str:
        return _SLOT.sub("", self.template)

    @property
    def presets(self) -> dict[str, str]:
        return dict(re.findall(r"(\w+)=(\S+)", self.label))


@dataclass(frozen=True)
class Lesson:
    message: str
    names: list[Span]
    vocabulary: Vocabulary

    def kind_of(self, token: Span) -> Kind:
        return next((name.kind for name in self.names if name.start <= token.start < name.end), Kind.OTHER)


def read_examples(paths: Sequence[Path]) -> Iterator[Example]:
    for path in paths:
        try:
            examples = [
                Example(label, line.strip())
                for label, lines in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
                for line in lines.strip().splitlines()
            ]
        except (yaml.YAMLError, AttributeError) as error:
            raise ShelftalkError(f"{path} must map each label to a block of lines, after a `|`.") from error
        for example in examples:
            if unknown := {slot for slot, _ in _SLOT.findall(example.template)} - _KINDS.keys():
                raise ShelftalkError(f"{path} uses {{{unknown.pop()}}}. The slots are {', '.join(_KINDS)}.")
        yield from (example for example in examples if example.template)


class InventedShop:
    def __init__(
        self, trade: dict[str, Any], everyday_words: list[str], other_goods: list[str], random: Random
    ) -> None:
        self._random = random
        self._products = [line.split(" | ") for line in trade["products"].strip().splitlines()]
        self._other_goods = other_goods
        self._groups = trade["groups"]
        is_numeric = random.random() < 0.5
        self._skus = [self._sku(is_numeric) for _ in self._products]
        self._barcodes = [str(random.randrange(10**10, 10**13)) for _ in self._products]
        pattern, first = random.choice(
            [("{}", 101), ("{}", 1), ("{}", 11), ("S{}", 1), ("{:03}", 1), ("B-{}", 20)]
        )
        self._stores = [
            Store(pattern.format(first + n), name, "store") for n, name in enumerate(trade["stores"])
        ]
        self._suppliers = [
            Supplier(f"V{n}", name, None, None, None, None) for n, name in enumerate(trade["suppliers"])
        ]
        rows = [
            {"sku": sku, "name": name, "upc": barcode, "category": random.choice(self._groups)}
            for (name, _), sku, barcode in zip(self._products, self._skus, self._barcodes, strict=True)
        ]
        # Real catalogues are full of everyday words, such as "top", "stock" and "day".
        clutter = [
            {"sku": f"clutter{n}", "name": " ".join(random.sample(everyday_words, 2))}
            for n in range(random.choice([5, 30, 120]))
        ]
        table = pd.DataFrame(self._carried(rows) + clutter, columns=list(COLUMNS["products"]))
        self.vocabulary = Vocabulary(
            Catalogue(table.astype(COLUMNS["products"])),
            Directory("store", self._carried(self._stores)),
            Directory("supplier", self._carried(self._suppliers)),
        )

    def lesson(self, template: str) -> Lesson:
        message, names, done = "", [], 0
        for slot in _SLOT.finditer(template):
            message += template[done : slot.start()]
            text = slot[2] or self._fill(slot[1])
            names.append(Span(text, len(message), len(message) + len(text), _KINDS[slot[1]]))
            message, done = message + text, slot.end()
        message += template[done:]
        return Lesson(message.lower() if self._random.random() < 0.25 else message, names, self.vocabulary)

    def _carried(self, things: list[Thing]) -> list[Thing]:
        return things[: int(CARRIED_SHARE * len(things))]

    def _sku(self, is_numeric: bool) -> str:
        if is_numeric:
            return str(self._random.randrange(1000, 10 ** self._random.choice([4, 5, 5, 6, 7])))
        letters = "".join(self._random.choices("ABCDEFGHKLMNPRSTVW", k=6))
        number = self._random.randrange(1000)
        return self._random.choice(
            [f"{letters[:3]}-{letters[3:]}-{number:03}", f"{letters[:2]}{number}", f"{number}5{letters[0]}"]
        )

    def _fill(self, slot: str) -> str:
        pick, amount = self._random.choice, self._random.randrange(2, 250)
        name, said = pick(self._products)
        store, supplier = pick(self._stores), pick(self._suppliers)
        plural = said if said.endswith("s") or not said[-1].isalpha() else f"{said}s"
        options: dict[str, Sequence[object]] = {
            "product": [
                name,
                name.partition(" ")[2] or name,
                said,
                said,
                plural,
                plural,
                self._mistyped(said),
                pick(self._skus),
                pick(self._skus),
                pick([plural.split()[-1], said.split()[-1]]),
                pick(self._other_goods),
                pick([said.split()[-1], f"{said.split()[0]} one", pick(_PICKS)]),
            ],
            "code": [pick(self._skus), pick(self._barcodes)],
            "group": [pick(self._groups), pick(self._groups).lower()],
            "store": [store.id, store.id, store.name],
            "supplier": [supplier.name, supplier.name.split()[0], supplier.name.split()[0]],
            "quantity": [
                amount,
                amount,
                amount // 10 + 1,
                10 * amount,
                -amount,
                101 + amount % 4,
                pick(["six", "ten", "two dozen", "twenty", "three"]),
            ],
            "count": [3, 5, 10, 20, "five", "three", "ten"],
            "price": [f"${amount}", f"£{amount}", f"€{amount}.50", amount, f"{amount} dollars"],
            "period": _PERIODS,
            "horizon": _HORIZONS,
            "percent": [f"{amount // 5 + 1}%", f"{5 * (amount % 10 + 1)}%", f"{amount // 5 + 1} percent"],
            "delay": [
                "a week",
                "two weeks",
                f"{amount // 10 + 2} days",
                f"{amount % 4 + 2} weeks",
                "a month",
            ],
            "order": [f"ST-{amount:04}", f"st-{amount:04}"],
        }
        return str(pick(options[slot]))

    def _mistyped(self, text: str) -> str:
        at = self._random.randrange(1, len(text))
        return text[:at] + text[at + 1 :] if text[at].isalpha() else text


def invented_shops(examples: Sequence[Example], random: Random, copies: int = 4) -> list[InventedShop]:
    words = [word for example in examples for word in re.findall(r"[a-z]{3,}", example.ordinary_text)]
    trades = yaml.safe_load(TRADES.read_bytes()).values()
    # Goods of every trade, by their last word alone, are mostly things that one shop does not carry.
    nouns = sorted(
        {noun for trade in trades for noun in re.findall(r"[a-z]{4,}$", trade["products"], re.MULTILINE)}
    )
    goods = nouns + [f"{noun}s" for noun in nouns if not noun.endswith("s")]
    return [InventedShop(trade, words, goods, random) for trade in trades for _ in range(copies)]
