"""Write an invented chain's files at any size, for timing. Its products are BrickMart's under many brands."""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
import pyarrow as pa
from pyarrow import csv

import data as demo

PRODUCTS, STORES, SUPPLIERS = 50_000, 20, 200
SALES_ROWS, ORDER_LINES = 10_000_000, 200_000
DAYS = 730
LAST_DAY = np.datetime64("2026-12-31")
SYLLABLES = "bar cor del fen gal hol jun kel lor mav nor pel ras sol tav vor".split()


def write_chain(folder: Path, share: float = 1) -> None:
    """`share` scales the products and the rows. There are always 20 stores."""
    random, count = np.random.default_rng(0), round(PRODUCTS * share)
    with TemporaryDirectory() as scratch:
        demo.write_brickmart(Path(scratch, "demo"))
        models = pd.read_csv(Path(scratch, "demo", "products.csv"), dtype=str)
        shutil.copytree(Path(scratch, "demo", "documents"), folder / "documents")
    brands = np.array([f"{a}{b}ex".title() for a in SYLLABLES for b in SYLLABLES])
    skus, stores = np.arange(count) + 1_000_000, np.arange(STORES) + 101
    suppliers = np.array([f"V{at}" for at in range(SUPPLIERS)])
    products = models.drop(columns="description").iloc[np.arange(count) % len(models)].reset_index(drop=True)
    brand = np.arange(count) // len(models)
    products = products.assign(
        sku=skus,
        upc=skus + 5_000_000_000_000,
        brand=brands[brand],
        name=brands[brand] + " " + products["name"].str.partition(" ")[2],
        supplier_id=suppliers[np.arange(count) % SUPPLIERS],
    )
    popularity = random.lognormal(0, 1.2, count)
    popularity /= popularity.sum()
    sold = np.sort(random.choice(count, round(SALES_ROWS * share), p=popularity))
    # Half of the products have levels in the file, and the rest need the forecast.
    points = np.repeat(np.where(np.arange(count) % 2, 3.0, np.nan), STORES)
    tables = {
        "products": products,
        "stores": {"store": stores, "name": [f"{brand}field" for brand in brands[::-1][:STORES]]},
        "suppliers": {"supplier_id": suppliers, "name": [f"{b[:-2]}ton Supply" for b in brands[:SUPPLIERS]]},
        "inventory": {
            "sku": np.repeat(skus, STORES),
            "store": np.tile(stores, count),
            "on_hand": random.poisson(8, count * STORES),
            "reorder_point": points,
            "order_up_to": 4 * points,
        },
        "sales": {
            "date": LAST_DAY - random.integers(0, DAYS, len(sold)),
            "sku": skus[sold],
            "store": random.choice(stores, len(sold)),
            "units": random.geometric(0.6, len(sold)),
        },
        "purchase_orders": _orders(random, round(ORDER_LINES * share), skus, stores, suppliers),
    }
    for name, table in tables.items():
        columns = {column: pa.array(values, from_pandas=True) for column, values in table.items()}
        csv.write_csv(pa.table(columns), folder / f"{name}.csv")


def _orders(
    random: np.random.Generator, lines: int, skus: np.ndarray, stores: np.ndarray, suppliers: np.ndarray
) -> dict[str, np.ndarray]:
    product, ordered = random.integers(0, len(skus), lines), LAST_DAY - random.integers(0, DAYS, lines)
    received = ordered + random.poisson(9, lines)
    return {
        "po": np.arange(lines) + 7_000_000,
        "supplier_id": suppliers[product % SUPPLIERS],
        "sku": skus[product],
        "store": random.choice(stores, lines),
        "quantity": 6 * random.integers(1, 6, lines),
        "ordered": ordered,
        "promised": ordered + 12,
        "received": np.where(received > LAST_DAY, np.datetime64("NaT"), received),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--share", type=float, default=1)
    options = parser.parse_args()
    write_chain(options.folder, options.share)
