"""One product's reorder, with its arithmetic in words."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

import numpy as np

from tools.errors import UnclearError
from tools.orders.ledger import Entry, Kind
from tools.planning.balance import Balance
from tools.planning.overrides import DEMAND, acknowledged
from tools.planning.replenishment import SEASON_DAYS, TOP_UP_DAYS, Replenishment, order_quantity
from tools.planning.selling import DEAD_DAYS
from tools.planning.stock import StockLevel, known
from tools.planning.terms import ASSUMED, FILES, YOURS, Name
from tools.text.markdown import counted, day, escape, listed, number

FORECAST = "from the forecast"
STOPPED = "Buying it was stopped"
DEAD = f"It has not sold in {DEAD_DAYS} days and has no season ahead, so it is not bought for stock."


@dataclass(frozen=True)
class Advice:
    plan: Replenishment
    at: int

    @cached_property
    def stock(self) -> StockLevel:
        stock = self.plan.stock
        return stock.level(stock.shop.catalogue[self.plan.skus[self.at]], self.plan.store)

    @property
    def reorder_point(self) -> float | None:
        return known(self.plan.levels[0][self.at])

    @property
    def order_up_to(self) -> float | None:
        return known(self.plan.levels[1][self.at])

    @property
    def need(self) -> float:
        return float(self.plan.need[self.at])

    @property
    def quantity(self) -> int:
        return int(self.plan.quantity[self.at])

    @property
    def is_known(self) -> bool:
        is_counted = self.stock.position is not None and not self.stock.is_doubted
        has_rule = self.reorder_point is not None or bool(self.plan.is_dead[self.at])
        return not self.plan.is_active[self.at] or (is_counted and has_rule)

    @property
    def level_origins(self) -> tuple[str, str]:
        """Where the reorder point and the order-up-to level come from."""
        plan = self.plan
        own_point, own_up_to, point, up_to = (
            known(each[self.at])
            for each in (plan.own_point, plan.own_up_to, plan.fixed_point, plan.fixed_up_to)
        )
        of_point = FORECAST if point is None else FILES
        of_up_to = FORECAST if point is None else f"the reorder point plus {TOP_UP_DAYS} days of demand"
        if own_up_to is not None and self.reorder_point == own_up_to:
            of_point = "held down to your order-up-to level"
        extras = {"the supplier's closure": plan.closure_units, "a promotion": plan.promotion_units}
        raised = "".join(f", plus {number(x[self.at])} for {why}" for why, x in extras.items() if x[self.at])
        return (
            (of_point if own_point is None else YOURS) + ("" if point is None else raised),
            of_up_to if up_to is None else (FILES if own_up_to is None else YOURS) + raised,
        )

    @property
    def stop(self) -> str:
        """Who stopped the buying of it and when, if anyone has."""
        stops = self.plan.stock.overrides.on(self.plan.rows[[self.at]], None, ["stop_buying"])
        return "".join(
            f"{STOPPED} by {escape(each.user)} on {day(each.at)}"
            + (f", for the days from {day(each.first_day)}." if each.first_day else ".")
            for each in stops
        )

    def term(self, name: Name) -> float:
        return float(self.plan.stock.policy[name].values[self.plan.rows[self.at]])

    def origin(self, name: Name) -> str:
        return str(self.plan.stock.policy[name].origins[self.plan.rows[self.at]])

    def in_units(self, packs: float) -> float:
        if self.origin("pack_size") == ASSUMED:
            raise UnclearError(f"The files give no pack size for {self.stock.product.label}. How many units?")
        return packs * self.term("pack_size")

    def rounded(self, need: float) -> tuple[int, str]:
        """Return the units to order for a need, and the words for any rounding."""
        minimum, pack = self.term("min_order_qty"), self.term("pack_size")
        quantity = int(order_quantity(need, minimum, pack))
        whole = "whole units" if pack == 1 else f"whole packs of {number(pack)}"
        causes = [
            f"the minimum order of {number(minimum)}" if need < minimum else "",
            whole if quantity > max(need, minimum) else "",
        ]
        return quantity, f", raised to {' and '.join(filter(None, causes))}" if quantity > need else ""

    @property
    def reason(self) -> str:
        stock, point, up_to = self.stock, self.reorder_point, number(self.order_up_to)
        if not stock.product.is_active:
            return "It is discontinued."
        if self.plan.is_stopped[self.at]:
            return self.stop
        if stock.position is None:
            return "The files hold no stock count for it there."
        if stock.is_doubted:
            return doubt(self.plan.stock.balance(stock.product.sku, stock.store.id))
        position = f"Position {number(stock.position)} ({_parts(stock)})"
        if self.plan.is_dead[self.at] and not self.need:
            return f"{position}. {DEAD} State a quantity, or set your own levels, to buy it all the same."
        if point is None:
            return f"{position}. It has no reorder point, and too few sales to work one out."
        last, shortfall = self.plan.scenario.cover_to, self.plan.shortfall[self.at]
        rounding = self.rounded(self.need)[1] if self.need == shortfall else ""
        if last and known(self.plan.forecast_level[self.at]) is not None:
            sums = f"{position}. Lasting to {day(last)} takes {up_to}, by the forecast."
            source = f"That is {number(shortfall)} more{rounding}." if shortfall else ""
        else:
            is_above, source = stock.position > point, self._levels_source()
            side = "above" if is_above else "at or under"
            sums = f"{position} is {side} the reorder point of {number(point)}"
            if lot := known(self.plan.reorder_qty[self.at]):
                sums += f". The file's reorder quantity is {number(lot)}"
                sums += f", so that is {number(shortfall)}{rounding}." if shortfall else "."
            elif shortfall:
                sums += f". Reaching {up_to} takes {number(shortfall)}{rounding}."
            else:
                sums += f", {'and' if is_above else 'but'} the order-up-to level is {up_to}."
        return " ".join(filter(None, [sums, source, self._cut(), self._settings(), self._assumed_pack()]))

    @property
    def second_opinion(self) -> str:
        """The forecast's reorder point, where a fixed one is used in its place."""
        plan, at = self.plan, self.at
        level = known(plan.forecast_level[at])
        if level is None or plan.scenario.cover_to or np.isnan(plan.fixed_point[at]):
            return ""
        safety = number(level - round(plan.forecast[at]))
        return (
            f"By the forecast, the reorder point would be {number(level)}, of which {safety} is safety stock."
        )

    def _cut(self) -> str:
        """Why less is bought than the levels call for."""
        plan, at = self.plan, self.at
        if self.need == plan.shortfall[at]:
            return ""
        sellable = round(plan.sellable[at])
        some = f"only about {number(sellable)}" if sellable else "none"
        if plan.is_dead[at]:
            why = DEAD
        elif np.isfinite(plan.days_of_season[at]):
            last = plan.stock.shop.today + timedelta(plan.days_of_season[at])
            why = f"But {some} of an order would sell by {day(last)}, the last date that you gave."
        else:
            why = f"But its season is ending: {some} of an order would sell within {SEASON_DAYS} days."
        if not self.need:
            return f"{why} So nothing is bought."
        return f"{why} So the need is {number(self.need)}{self.rounded(self.need)[1]}."

    def _levels_source(self) -> str:
        plan, at = self.plan, self.at
        of_point, of_up_to = self.level_origins
        if of_point == of_up_to and of_point.startswith(YOURS):
            return f"Both levels are {of_point}."
        if of_point.startswith(YOURS):
            return f"The reorder point is {of_point}, and the order-up-to level is {of_up_to}."
        if of_up_to.startswith(YOURS):
            return f"The order-up-to level is {of_up_to}, and the reorder point is {of_point}."
        if known(plan.fixed_point[at]) is not None:
            is_raised = plan.closure_units[at] or plan.promotion_units[at]
            raised = f"The reorder point is {of_point}." if is_raised else ""
            has_none = np.isnan(plan.fixed_up_to[at]) and np.isnan(plan.reorder_qty[at])
            return "The file gives no order-up-to level." if has_none else raised
        expected, service = round(plan.forecast[at]), number(self.term("service_level"))
        closed = plan.horizon_days[at] - self.term("lead_days") - self.term("review_days")
        return (
            f"That level comes from the forecast: {number(expected)} over a lead time of "
            f"{counted(self.term('lead_days'), 'day')} ({self.origin('lead_days')})"
            + (f", {counted(closed, 'day')} of closure" if closed > 0 else "")
            + f" and {counted(self.term('review_days'), 'day')} to the next review, plus "
            f"{number(plan.forecast_level[at] - expected)} for {service}% service."
            + (" The sales history is thin." if plan.demand.is_thin[at] else "")
            + (" Its season is unknown." if plan.demand.is_season_unknown[at] else "")
        )

    def _settings(self) -> str:
        """The buyer's inputs that the levels rest on, besides levels of the buyer's own."""
        plan, at, shop = self.plan, self.at, self.plan.stock.shop
        days, rows = float(plan.horizon_days[at]), plan.rows[[at]]
        used = plan.stock.overrides.on(rows, plan.store, ["closure"], shop.today + timedelta(days))
        if plan.scenario.cover_to or np.isnan(plan.fixed_point[at]) or self.need < plan.shortfall[at]:
            used += plan.stock.overrides.on(
                rows, plan.store, (*DEMAND, "forecast_levels"), shop.today + timedelta(days)
            )
        elif np.isnan(plan.fixed_up_to[at]):
            used += plan.stock.overrides.on(rows, plan.store, DEMAND, shop.today + timedelta(TOP_UP_DAYS))
        if plan.promotion_units[at]:
            used += plan.stock.overrides.on(rows, plan.store, ["promotion"], shop.today + timedelta(days))
        return acknowledged(shop, used)

    def _assumed_pack(self) -> str:
        return "Pack size assumed to be 1." if self.need and self.origin("pack_size") == ASSUMED else ""


def each_of(plan: Replenishment) -> list[Advice]:
    return [Advice(plan, at) for at in range(len(plan.rows))]


def movement(entry: Entry) -> str:
    """What an entry of the ledger records, in words that follow its units."""
    order = escape(entry.order_id or "an order with no number")
    what = {
        Kind.FILED: "in the stock file",
        Kind.COUNTED: "counted",
        Kind.RECEIPT: f"received on {order}" if entry.id else f"due on {order}",
        Kind.DISPATCH: f"sent on {order}",
        Kind.RECALL: f"back from {order}, which was cancelled",
        Kind.WRITE_OFF: "written off",
        Kind.CORRECTION: "corrected after a shelf count",
    }[entry.kind]
    who = (
        ", as the orders file shows" if entry.import_id else f" by {escape(entry.user)}" if entry.user else ""
    )
    when = f", {day(entry.day)}" if entry.day else ""
    return f"{what}{who}{when}" + (f": “{escape(entry.note)}”" if entry.note else "")


def doubt(balance: Balance) -> str:
    """The question that the files leave open."""
    moves = listed([f"the {number(abs(x.units or 0))} {movement(x)}" for x in balance.doubted], "or")
    book_first = "If a delivery has come, book it in. Otherwise tell" if balance.is_due else "Tell"
    return (
        f"I cannot tell whether the count of {number(balance.count.units)} includes {moves}. "
        f"{book_first} me how many are on the shelf; until then I work out no reorder for it."
    )


def _parts(stock: StockLevel) -> str:
    late = f", of which {number(stock.overdue)} overdue" if stock.overdue else ""
    parts = [
        f"{number(stock.on_hand)} on hand",
        f"{number(stock.committed)} committed" if stock.committed else "",
        f"{number(stock.unavailable)} that cannot be sold" if stock.unavailable else "",
        f"{number(stock.on_order)} on order{late}" if stock.on_order else "",
    ]
    return "; ".join(filter(None, parts))
