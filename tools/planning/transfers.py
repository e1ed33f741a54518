"""Stock that one store can send to another and stay covered itself."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from tools.planning.explanations import Advice
from tools.planning.replenishment import Replenishment
from tools.planning.stock import Stock
from tools.shop.directory import Store
from tools.shop.sales import Floats


@dataclass(frozen=True)
class Transfer:
    advice: Advice
    """The product at the store that needs it."""
    sender: Store
    units: int
    spare: float


def spare(plan: Replenishment) -> Floats:
    """Whole units on the shelf that the store can give up, whatever it has on order.

    A shop keeps its order-up-to level. A warehouse is there to be drawn on, and stays only above
    its reorder point. A shop with no levels and no forecast gives nothing.
    """
    kept = np.nan_to_num(plan.fixed_point + 1) if plan.store.is_warehouse else np.maximum(*plan.levels)
    units: Floats = np.floor(np.fmax(plan.available - kept, 0)) * ~plan.is_doubted
    return units


def transfers_for(stock: Stock, needy: Iterable[Advice], senders: Iterable[Store]) -> Iterator[Transfer]:
    """Meet each need, in order, from one sender. No unit is promised twice."""
    wanted = [advice for advice in needy if advice.need]
    rows, places = np.unique([advice.plan.rows[advice.at] for advice in wanted], return_inverse=True)
    spares = {sender: spare(Replenishment(stock, sender, rows)) for sender in senders if wanted}
    for advice, at in zip(wanted, places, strict=True):
        need = int(np.ceil(advice.need))
        sender, units = _best({store: own[at] for store, own in spares.items()}, advice.plan.store, need)
        if sender and units:
            spares[sender][at] -= min(units, need)
            yield Transfer(advice, sender, int(min(units, need)), float(units))


def best_sender(advice: Advice, units: float) -> Store:
    stock, rows = advice.plan.stock, advice.plan.rows[[advice.at]]
    spares = {store: spare(Replenishment(stock, store, rows))[0] for store in stock.shop.stores}
    sender, _ = _best(spares, advice.plan.store, units)
    assert sender, "a transfer is asked for only where there are two stores"
    return sender


def _best(spares: Mapping[Store, float], receiver: Store, need: float) -> tuple[Store | None, float]:
    """Whoever meets most of the need: a warehouse before a shop, and then the one with most to spare."""
    offers = [(store, units) for store, units in spares.items() if store != receiver]
    return max(
        offers, key=lambda offer: (min(offer[1], need), offer[0].is_warehouse, offer[1]), default=(None, 0)
    )
