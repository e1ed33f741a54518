"""When a product is due for reorder, and how many units to buy."""

from dataclasses import dataclass
from math import ceil

from tools.catalogue import Product
from tools.forecasting import forecast
from tools.markdown import number
from tools.shop import Shop
from tools.stock import StockLevel

DEFAULT_LEAD_DAYS = 14
REVIEW_DAYS = 7
ORDER_CYCLE_DAYS = 14
SERVICE_LEVEL = 0.95


def order_quantity(need: float, minimum: float, pack_size: int) -> int:
    """Raise a need, in units, to the minimum order and then to whole packs.

    >>> order_quantity(need=7, minimum=25, pack_size=6), order_quantity(need=0, minimum=25, pack_size=6)
    (30, 0)
    """
    return ceil(round(max(need, minimum) / pack_size, 9)) * pack_size if need > 0 else 0


def pack_size(product: Product) -> int:
    return max(1, ceil(product.pack_size or 1))


def rounded(product: Product, need: float) -> tuple[int, str]:
    """Return the units to order for a need, and the words for any rounding."""
    minimum, pack = product.min_order_qty or 0, pack_size(product)
    quantity = order_quantity(need, minimum, pack)
    causes = [
        f"the minimum order of {number(minimum)}" if need < minimum else "",
        ("whole units" if pack == 1 else f"whole packs of {pack}") if quantity > max(need, minimum) else "",
    ]
    return quantity, f", raised to {' and '.join(filter(None, causes))}" if quantity > need else ""


@dataclass(frozen=True)
class Levels:
    reorder_point: float
    order_up_to: float
    origin: str = ""
    """Empty for the file's own levels."""


def levels_for(shop: Shop, stock: StockLevel) -> Levels | None:
    """Return the file's levels, filling what it lacks from the forecast.

    The reorder point is the 95% quantile of demand over the lead time and one weekly review.
    The order-up-to level adds two weeks of expected demand.
    """
    point, up_to = stock.shelf.reorder_point, stock.shelf.order_up_to
    if point is not None and up_to is not None:
        return Levels(point, up_to)
    supplier_id = stock.product.supplier_id
    stated_lead = shop.suppliers[supplier_id].lead_time_days if supplier_id else None
    lead = DEFAULT_LEAD_DAYS if stated_lead is None else ceil(stated_lead)
    days = lead + REVIEW_DAYS
    demand = shop.last_sale and forecast(
        shop.sales.series(stock.product.sku, stock.store), days, shop.sales.step_days
    )
    if not demand:
        return None if point is None else Levels(point, point + 1, "the file gives no order-up-to level")
    if point is None:
        point = ceil(demand.quantile(SERVICE_LEVEL))
    if up_to is None:
        up_to = point + ceil(demand.units / days * ORDER_CYCLE_DAYS)
    lead_words = f"{'an assumed' if stated_lead is None else 'a'} lead time of {lead} days"
    return Levels(min(point, up_to), up_to, f"levels from the forecast and {lead_words}")


@dataclass(frozen=True)
class Advice:
    stock: StockLevel
    levels: Levels | None

    @property
    def is_known(self) -> bool:
        return not self.stock.product.is_active or (self.stock.position is not None and bool(self.levels))

    @property
    def reorder_point(self) -> float | None:
        return self.levels.reorder_point if self.levels else None

    @property
    def need(self) -> float:
        position = self.stock.position
        if not self.stock.product.is_active or position is None or self.levels is None:
            return 0
        return max(0, self.levels.order_up_to - position) if position <= self.levels.reorder_point else 0

    @property
    def quantity(self) -> int:
        return rounded(self.stock.product, self.need)[0]

    @property
    def reason(self) -> str:
        stock, levels = self.stock, self.levels
        if not stock.product.is_active:
            return "It is discontinued."
        if stock.position is None:
            return "The files hold no stock count for it there."
        parts = [f"{number(stock.on_hand)} on hand"]
        if stock.committed:
            parts.append(f"{number(stock.committed)} committed")
        if stock.on_order:
            late = f", of which {number(stock.overdue)} overdue" if stock.overdue else ""
            parts.append(f"{number(stock.on_order)} on order{late}")
        position = f"Position {number(stock.position)} ({'; '.join(parts)})"
        if levels is None:
            return f"{position}. It has no reorder point, and too few sales to work one out."
        side = "above" if stock.position > levels.reorder_point else "at or under"
        sums = f"{position} is {side} the reorder point of {number(levels.reorder_point)}"
        if self.need:
            rounding = rounded(stock.product, self.need)[1]
            sums += f". Reaching {number(levels.order_up_to)} takes {number(self.need)}{rounding}"
        else:
            joiner = "and" if side == "above" else "but"
            sums += f", {joiner} the order-up-to level is {number(levels.order_up_to)}"
        return f"{sums} ({levels.origin})." if levels.origin else f"{sums}."


def advise(shop: Shop, stock: StockLevel) -> Advice:
    return Advice(stock, levels_for(shop, stock))
