"""BrickMart's products, stores and suppliers, read from the YAML files beside this module.

Each file in `catalogue/` is a category of product families. A family's `selling` settings
override the category's `defaults`; `weekly` is the units that an average shop sells in an
average week. A variant is `SKU suffix: [price, values...]`, and the values fill the numbered
gaps in the family's `name`, `about` and `specs`. A name starts with its brand.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from zlib import crc32

import pandas as pd
import yaml

HERE = Path(__file__).parent


@dataclass(frozen=True, eq=False)
class Chain:
    """The exported columns of its tables, plus the traits that drive the simulation."""

    products: pd.DataFrame
    stores: pd.DataFrame
    suppliers: pd.DataFrame
    price_breaks: pd.DataFrame


def load_chain() -> Chain:
    chain = yaml.safe_load((HERE / "chain.yaml").read_text(encoding="utf-8"))
    files = sorted((HERE / "catalogue").glob("*.yaml"))
    products = pd.DataFrame(product for file in files for product in _products(file))
    products["upc"] = [_upc(brand, item) for item, brand in enumerate(products["brand"], start=10001)]
    return Chain(products, *(pd.DataFrame(chain[name]) for name in ("stores", "suppliers", "price_breaks")))


def _products(file: Path) -> Iterator[dict[str, Any]]:
    # The base loader leaves every value as text, so that a label reads exactly as it was typed.
    category = yaml.load(file.read_text(encoding="utf-8"), yaml.BaseLoader)
    for code, family in category["families"].items():
        selling = category["defaults"] | family["selling"]
        for suffix, (price, *values) in family["variants"].items():
            discontinued = family.get("discontinued", {}).get(suffix)
            yield {
                "sku": f"{code}-{suffix}",
                "name": family["name"].format(*values),
                "brand": family["name"].split()[0],
                "category": category["category"],
                "description": f"{family['about']} {family['specs']}".format(*values),
                "price": float(price),
                "cost": round(float(price) * (1 - float(selling["margin"])), 2),
                "supplier_id": selling["supplier"],
                "pack_size": int(selling["pack"]),
                "min_order_qty": int(selling.get("minimum", selling["pack"])),
                "status": "discontinued" if discontinued else "active",
                "family": code,
                "aisle": int(category["aisle"]),
                "weekly": float(selling["weekly"]),
                "season": selling.get("season", "steady"),
                "launched": pd.Timestamp(family.get("launched", {}).get(suffix, "2000-01-01")),
                "discontinued": pd.Timestamp(discontinued or "2100-01-01"),
            }


def _upc(brand: str, item: int) -> str:
    """Return a UPC-A code: number system, brand prefix, item number and check digit."""
    mark = crc32(brand.encode())
    digits = f"{'078'[mark % 3]}{mark % 100_000:05}{item:05}"
    total = 3 * sum(map(int, digits[::2])) + sum(map(int, digits[1::2]))
    return f"{digits}{-total % 10}"
