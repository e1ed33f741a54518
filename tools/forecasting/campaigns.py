"""Promotions that share a kind and dates, and what each added to sales and to profit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from tools.demand import demand_at
from tools.forecasting.calendar import calendar_of, totals
from tools.forecasting.history import ratio
from tools.forecasting.inputs import Inputs
from tools.forecasting.offers import listed_promotions, prices_of
from tools.forecasting.rows import demand_rows, has_sales, place_among
from tools.forecasting.series import learned, offered
from tools.forecasting.spans import ranges
from tools.planning.overrides import Override
from tools.shop.sales import Floats, Rows
from tools.shop.shop import Shop
from tools.text.periods import Period

YOURS = "Your promotion"
COMPARED_DAYS, COMPARED_STEPS = 28, 3
"""A promotion is compared with this long on each side of it, whichever is longer."""
CLEAR = 2
"""The standard deviations by which a rise must stand out from chance."""


@dataclass(frozen=True)
class Outcome:
    sold: float
    usual: float
    """The units that would have sold without it."""
    is_clear: bool
    profit: float | None
    """The gross profit that it added. None if a price or a cost is unknown."""


@dataclass(frozen=True, eq=False)
class Campaign:
    shop: Shop
    kind: str
    period: Period
    lines: pd.DataFrame
    """As `promotion_lines` gives them."""
    forecasts: Sequence[Override]

    @cached_property
    def products(self) -> Rows:
        return np.unique(self.lines["product"])

    @cached_property
    def stores(self) -> Rows:
        return np.unique(self.lines["store"])

    @property
    def discount(self) -> float | None:
        """The average, as a fraction."""
        cuts = (1 - self.lines["price"] / self.lines["usual"]).fillna(self.lines["discount"]).dropna()
        return float(cuts.mean()) if len(cuts) else None

    @cached_property
    def extra_ahead(self) -> float:
        """The units that the forecast adds for its remaining days."""
        start, end = self._days
        found = demand_at(self.shop, self.products, self.stores, self.forecasts)
        return float(found.promoted(max(start, 0), max(end, 0)).sum())

    @cached_property
    def outcome(self) -> Outcome | None:
        """Its sales so far, against the days around it. None if there are no sales to compare."""
        calendar = calendar_of(self.shop)
        first, last = calendar.steps_at(np.minimum(self._days, 0))
        reach = max(COMPARED_DAYS / calendar.step_days, COMPARED_STEPS)
        steps = np.arange(max(int(first - reach), 0), min(int(np.ceil(last + reach)), calendar.steps))
        covered = (np.minimum(last, steps + 1) - np.maximum(first, steps)).clip(0)
        units, exposure, lift = self._by_step(steps)
        inside, outside = covered > 0, covered == 0
        rate = ratio(units @ outside, (exposure * lift) @ outside)
        expected = rate[:, None] * exposure * np.where(inside, 1, lift)
        usual, extra = expected @ covered, (units - expected) @ inside
        if not usual.any():
            return None
        misses, elsewhere = (units - expected).sum(axis=0)[outside], (expected @ outside).sum()
        scatter = max(misses @ misses / elsewhere, 1)
        during = (expected @ inside).sum()
        is_clear = extra.sum() > CLEAR * np.sqrt(scatter * during * (1 + during / elsewhere))
        return Outcome(float((usual + extra).sum()), float(usual.sum()), is_clear, self._profit(usual, extra))

    @property
    def _days(self) -> tuple[float, float]:
        return self.lines["start"].iloc[0], self.lines["end"].iloc[0]

    def _profit(self, usual: Floats, extra: Floats) -> float | None:
        before, cost = (
            self.lines["usual"],
            self.shop.tables.products["cost"].to_numpy()[self.lines["product"]],
        )
        price = self.lines["price"].fillna(before * (1 - self.lines["discount"]))
        gain = ((usual + extra) * (price - cost) - usual * (before - cost)).sum(skipna=False)
        return None if np.isnan(gain) else float(gain)

    def _by_step(self, steps: Rows) -> tuple[Floats, Floats, Floats]:
        """For each line: units sold, the usual periods that the step was worth, and the lift of any offer."""
        shop, products, stores = self.shop, self.products, self.stores
        sales, calendar, known = shop.sales, calendar_of(shop), learned(shop)
        product, store = self.lines["product"].to_numpy(), self.lines["store"].to_numpy()
        line = np.full((len(products), len(stores)), -1)
        of_product, of_store = place_among(products, len(known.season)), place_among(stores, len(shop.stores))
        line[of_product[product], of_store[store]] = np.arange(len(product))

        rows, shape = demand_rows(shop, products, stores), (len(product), len(steps))
        at = line[of_product[sales.product[rows]], of_store[sales.store[rows]]]
        step = calendar.step_of_day[sales.day[rows]] - steps[0]
        is_near = (at >= 0) & (step >= 0) & (step < len(steps))
        rows, at, step = rows[is_near], at[is_near], step[is_near]
        has_stock = totals(at, step, 1.0 * ~sales.in_stock[rows], shape) == 0
        season = known.season[product[:, None], steps // calendar.steps_per_period]

        spans = offered(shop, known.response, products, stores)
        spans = spans.under(Inputs(shop, self.forecasts).spans(products, stores))
        spans, lift = spans.only(line[spans.product, spans.store] >= 0), np.ones(shape)
        edges = np.rint(calendar.steps_at(np.array([spans.start, spans.end]))).astype(np.intp) - steps[0]
        span, lifted = ranges(*edges.clip(0, len(steps)))
        lift[line[spans.product[span], spans.store[span]], lifted] = spans.factor[span]
        exposure = calendar.trading[store[:, None], steps] * season * has_stock
        return totals(at, step, sales.units[rows], shape) * has_stock, exposure, lift


def promotion_lines(shop: Shop, forecasts: Sequence[Override]) -> pd.DataFrame:
    """The files' promotions and the buyer's, by product and store, with their dates and usual prices."""
    table, filed = shop.tables.promotions, listed_promotions(shop)
    filed = filed.assign(
        first=table["start"].to_numpy()[filed["row"]], last=table["end"].to_numpy()[filed["row"]]
    ).drop(columns="row")
    position, sells = shop.catalogue.position, has_sales(shop)
    own = [
        {
            "product": position[each.sku],
            "store": at,
            "kind": YOURS,
            "price": each.money or np.nan,
            "discount": (each.percent or np.nan) / 100,
            "first": pd.Timestamp(each.period.first),
            "last": pd.Timestamp(each.period.last),
            "start": (each.period.first - shop.today).days - 1,
            "end": (each.period.last - shop.today).days,
        }
        for each in forecasts
        if each.name == "promotion"
        for at, store in enumerate(shop.stores)
        if (each.store == store.id if each.store else sells[position[each.sku], at])
    ]
    lines = pd.concat([filed, pd.DataFrame(own)], ignore_index=True) if own else filed
    lines = lines.drop_duplicates(["kind", "first", "last", "product", "store"], keep="last")
    return lines.assign(
        kind=lines["kind"].fillna(""), usual=prices_of(shop).usual[lines["product"], lines["store"]]
    )


def campaigns(shop: Shop, lines: pd.DataFrame, forecasts: Sequence[Override]) -> list[Campaign]:
    """In order of their first days."""
    return [
        Campaign(shop, kind, Period(first.date(), last.date()), own, forecasts)
        for (first, last, kind), own in lines.groupby(["first", "last", "kind"])
    ]
