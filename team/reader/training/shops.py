"""Invented shops, whose names fill the lessons' slots."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

import yaml

from team.reader.tagging.clues import Known
from team.reader.training.lessons import SLOT, TRADES

CARRIED_SHARE = 0.9
"""The rest of each trade's names stay out of its shop, so that the tagger learns to spot unknown ones."""

_PERIODS = (
    "the last 30 days,the past 2 weeks,last week,last month,last year,this year,this month,November,"
    "March 2026,"
    "2025,2026,yesterday,last 7 days,Q3,the last three months"
).split(",")
_HORIZONS = (
    "the next 4 weeks,next month,next week,the coming 14 days,the next quarter,next 30 days,February,"
    "the coming six weeks,the next fortnight,the next 3 months"
).split(",")
_COUNTRIES = "China Germany Italy Vietnam India Poland Spain Japan Mexico Turkey France".split()
_STORE_IDS = [
    ("{}", 101),
    ("{}", 101),
    ("{}", 1),
    ("{}", 11),
    ("S{}", 1),
    ("{:03}", 1),
    ("B-{}", 20),
    ("{}0", 1),
]


@cache
def trades() -> list[dict[str, Any]]:
    return list(yaml.load(TRADES.read_bytes(), yaml.CSafeLoader).values())


class InventedShop:
    def __init__(self, random: Random, everyday: Sequence[str] = ()) -> None:
        self._random = random
        trade, self._other = random.sample(trades(), 2)
        self.products = [line.split(" | ") for line in trade["products"].strip().splitlines()]
        is_numeric = random.random() < 0.35
        self.skus = [self._sku(name, is_numeric) for name, _ in self.products]
        self.barcodes = [str(random.randrange(10**10, 10**13)) for _ in self.products]
        self.categories = [group for group in trade["groups"] if group.islower()]
        self.brands = sorted({name.split()[0] for name, _ in self.products})
        self.suppliers: list[str] = trade["suppliers"]
        pattern, first = random.choice(_STORE_IDS)
        places = [
            *random.choice(trades())["stores"],
            random.choice(["North", "High Street", "City", "Online"]),
        ]
        self.stores = {pattern.format(first + at): name for at, name in enumerate(places)}
        # Real catalogues are full of everyday words, such as "top", "stock" and "day".
        clutter = [
            " ".join(random.choices(everyday, k=2)) for _ in range(random.choice([0, 5, 30, 150])) if everyday
        ]
        names = {
            "product": self._carried([name for name, _ in self.products]) + clutter,
            "group": self.categories + self.brands,
            "store": [
                *self._carried(places),
                random.choice(["Central Warehouse", "Warehouse", "Main Depot"]),
            ],
            "supplier": self._carried(self.suppliers),
            "attribute": random.sample(_COUNTRIES, 8),
        }
        self.known = Known(names, self._carried(self.skus) + self.barcodes, self._carried(list(self.stores)))

    def filled(self, text: str) -> str:
        return SLOT.sub(lambda slot: slot[2] or self.fill(slot[1]), text)

    def fill(self, slot: str) -> str:
        pick, amount = self._random.choice, self._random.randrange(2, 250)
        options: Sequence[object]
        match slot:
            case "product":
                options = self._product()
            case "code":
                options = [pick(self.skus), pick(self.skus), pick(self.barcodes)]
            case "category":
                options = [name := pick(self.categories), name.title(), name.capitalize()]
            case "brand":
                options = self.brands
            case "group":
                options = [self.fill("category"), self.fill("category"), self.fill("brand")]
            case "store":
                id, name = pick(list(self.stores.items()))
                options = [id, id, name, name, name, name.split()[0]]
            case "supplier":
                options = [name := pick(self.suppliers), name.split()[0], name.split()[0]]
            case "quantity":
                spelt = pick(["six", "ten", "two dozen", "twenty", "three"])
                options = [amount, amount, amount // 10 + 1, 10 * amount, 101 + amount % 4, spelt]
            case "count":
                options = [3, 5, 10, 20, "five", "three", "ten"]
            case "price":
                options = [f"${amount}", f"£{amount}", f"€{amount}.50", amount, f"{amount} dollars"]
            case "percent":
                options = [f"{amount // 5 + 1}%", f"{5 * (amount % 10 + 1)}%", f"{amount // 5 + 1} percent"]
            case "delay":
                options = ["a week", "two weeks", f"{amount // 10 + 2} days", f"{amount % 4 + 2} weeks"]
            case "order":
                options = [f"ST-{amount:04}", f"st-{amount:04}", f"PO-{amount * 37}", f"BM-4{amount:04}"]
            case _:
                options = _PERIODS if slot == "period" else _HORIZONS
        return str(pick(options))

    def _product(self) -> list[str]:
        """The ways that people call a product, and one that this shop does not carry."""
        name, said = self._random.choice(self.products)
        plural = said if said.endswith("s") or not said[-1].isalpha() else f"{said}s"
        stranger = self._random.choice(self._other["products"].strip().splitlines()).split(" | ")[1]
        brand, _, rest = name.partition(" ")
        common = [name, rest or name, said, plural, self._random.choice(self.skus)]
        return [
            *common,
            *common,
            said,
            plural,
            f"{brand} {said}",
            plural.split()[-1],
            said.split()[-1],
            stranger,
        ]

    def _carried(self, names: list[str]) -> list[str]:
        return [name for name in names if self._random.random() < CARRIED_SHARE]

    def _sku(self, name: str, is_numeric: bool) -> str:
        random = self._random
        if is_numeric:
            return str(random.randrange(1000, 10 ** random.choice([4, 5, 5, 6, 7])))
        first, second, *_ = (
            "".join(filter(str.isalpha, word)).upper() or "X" for word in [*name.split(), ""]
        )
        number = random.randrange(1000)
        forms = [f"{first[:3]}-{second[:3]}-{number:03}", f"{second[:3]}-{number}", f"{first[:2]}{number}"]
        return random.choice([*forms, f"{second[:3]}-{first[:2]}", f"{number}5{first[0]}"])
