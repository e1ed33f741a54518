"""The simulated chain, written out as the files that a real one would export."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd

from data.chain import HERE, Chain, load_chain
from data.promotions import promotions
from data.simulation import History, simulate

SEED = 7
ORDER_HISTORY_DAYS = 365
SLOWER_FOR_DAYS = 100
FIRST_ORDER_NUMBER = 40001


def write_brickmart(folder: Path, seed: int = SEED) -> None:
    """Write the demo shop's tables and its documents. The same seed gives the same files."""
    chain = load_chain()
    history = simulate(chain, np.random.default_rng(seed))
    tables = {
        "products": _products(chain),
        "stores": chain.stores[["store", "name", "kind", "address", "served_by"]],
        "inventory": _inventory(chain, history),
        "sales": _sales(chain, history),
        "suppliers": chain.suppliers.drop(columns=["on_time", "days_late", "short", "slower_by"]),
        "promotions": promotions(chain, history),
        "price_breaks": chain.price_breaks,
        "purchase_orders": _purchase_orders(chain, history),
    }
    (folder / "documents").mkdir(parents=True, exist_ok=True)
    for name, table in tables.items():
        table.to_csv(folder / f"{name}.csv", index=False, lineterminator="\n")
    for document in (HERE / "documents").glob("*.md"):
        shutil.copyfile(document, folder / "documents" / document.name)


def _products(chain: Chain) -> pd.DataFrame:
    label = chain.products[["sku", "name", "upc", "brand", "category", "description"]]
    money = chain.products[["price", "cost"]].map("${:.2f}".format)
    buying = chain.products[["supplier_id", "pack_size", "min_order_qty", "status"]]
    return pd.concat([label, money, buying], axis="columns")


def _inventory(chain: Chain, history: History) -> pd.DataFrame:
    store, product = np.indices(history.on_hand.shape).reshape(2, -1)
    return pd.DataFrame(
        {
            "sku": chain.products["sku"].to_numpy()[product],
            "store": chain.stores["store"].to_numpy()[store],
            "on_hand": history.on_hand.ravel(),
            "committed": history.committed.ravel(),
            # The shops share a floor plan, but do not all start numbering at the same door.
            "aisle": chain.products["aisle"].to_numpy()[product] + store % 3,
            "reorder_point": history.reorder_point.ravel(),
            "order_up_to": history.order_up_to.ravel(),
        }
    )


def _sales(chain: Chain, history: History) -> pd.DataFrame:
    day, store, product = rows = np.nonzero((history.units != 0) | history.is_empty)
    return pd.DataFrame(
        {
            "date": history.days.strftime("%Y-%m-%d").to_numpy()[day],
            "sku": chain.products["sku"].to_numpy()[product],
            "store": chain.stores["store"].to_numpy()[store],
            "units": history.units[rows],
            "in_stock": np.where(history.is_empty[rows], "false", "true"),
        }
    )


def _purchase_orders(chain: Chain, history: History) -> pd.DataFrame:
    day_count = len(history.days)
    lines = history.order_lines[history.order_lines["ordered"] >= day_count - ORDER_HISTORY_DAYS]
    is_received = lines["received"] < day_count
    dates = {
        column: history.days[0] + pd.to_timedelta(lines[column], unit="D")
        for column in ("ordered", "promised", "received")
    }
    orders = pd.DataFrame(
        {
            "supplier_id": chain.products["supplier_id"].to_numpy()[lines["product"]],
            "sku": chain.products["sku"].to_numpy()[lines["product"]],
            "store": chain.stores["store"].to_numpy()[lines["store"]],
            "quantity": lines["quantity"],
            "ordered": dates["ordered"],
            "promised": dates["promised"],
            "received": dates["received"].where(is_received),
            "quantity_received": lines["quantity_received"].astype("Int64").where(is_received),
            # The rest of a short delivery never comes. Left unsaid, the import would doubt that.
            "quantity outstanding": pd.Series(0, lines.index, "Int64").where(is_received),
        }
    )
    numbers = orders.groupby(["ordered", "store", "supplier_id"]).ngroup() + FIRST_ORDER_NUMBER
    orders.insert(0, "po", numbers.map("BM-{}".format))
    # Buyers order earlier from a supplier that has slowed, so its goods arrive when they would have.
    slower_by = orders["supplier_id"].map(chain.suppliers.set_index("supplier_id")["slower_by"]).fillna(0)
    is_recent = lines["promised"] >= day_count - SLOWER_FOR_DAYS
    orders["ordered"] -= pd.to_timedelta(slower_by * is_recent, unit="D")
    return orders.sort_values(["po", "sku"])
