"""What a buyer has said about demand, as spans of days and as borrowed histories."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from graphlib import TopologicalSorter

import numpy as np

from tools.forecasting.calendar import calendar_of
from tools.forecasting.history import History
from tools.forecasting.offers import depth_of, prices_of
from tools.forecasting.rows import place_among
from tools.forecasting.series import Series, learned, product_series
from tools.forecasting.spans import NO_SPANS, Spans, among
from tools.planning.overrides import Override
from tools.shop.sales import Rows
from tools.shop.shop import Shop

NEVER = 100_000
"""A day that no forecast reaches."""


class Inputs:
    def __init__(self, shop: Shop, overrides: Sequence[Override]) -> None:
        self._shop, self._position = shop, shop.catalogue.position
        self._store = {store.id: at for at, store in enumerate(shop.stores)}
        self._promotions, self._forecasts, self._successors, self._likenesses = (
            [each for each in overrides if each.name == name]
            for name in ("promotion", "forecast", "successor", "like")
        )

    def spans(self, products: Rows, stores: Rows) -> Spans:
        """By places among these products and stores, and in rising order of precedence."""
        if not (self._promotions or self._forecasts or self._successors or self._likenesses):
            return NO_SPANS
        spans = Spans._make(map(np.concatenate, zip(self._promoted(), Spans.of(self._stated()), strict=True)))
        order = np.argsort(products)
        span, product = among(products[order], spans.product)
        store = place_among(stores, len(self._store))[spans.store[span]]
        return spans.only(span)._replace(product=order[product], store=store).only(store >= 0)

    def rewritten(self, products: Rows, stores: Rows) -> tuple[Rows, Series] | None:
        """The products, in order, whose past is not what the files show, with their series."""
        begun = [each for each in self._promotions if each.period.first <= self._shop.today]
        changed = [self._position[each.sku] for each in (*begun, *self._successors, *self._likenesses)]
        if not changed or not np.isin(changed, products).any():
            return None
        sources = [self._position[each.other] for each in (*self._successors, *self._likenesses)]
        needed = np.union1d(np.intersect1d(changed, products), sources).astype(np.intp)
        series = product_series(self._shop, needed, stores, self.spans(needed, stores))
        return needed, self._inherited(series, needed)

    def _inherited(self, series: Series, products: Rows) -> Series:
        """Give successors their predecessors' sales, and new products those of the one that they are like."""
        calendar, old, stores = calendar_of(self._shop), series.history, len(series.weekdays)
        units, exposure, season = (
            each.reshape(len(products), stores, -1).copy() for each in (old.usual, old.exposure, old.season)
        )
        sale_steps = series.sale_steps.reshape(-1, stores).copy()
        ahead, is_unknown = series.ahead.copy(), series.is_season_unknown.copy()
        place = place_among(products, len(self._position))
        for each in in_order([*self._successors, *self._likenesses]):
            heir, source = place[self._position[each.sku]], place[self._position[each.other]]
            if heir < 0:
                continue
            if each.name == "successor":
                units[heir] += units[source]
                exposure[heir] = np.maximum(exposure[heir], exposure[source])
            else:
                is_launched = calendar.period_edges[: old.periods] >= self._day(each.period.first) - 1
                is_own = is_launched & (exposure[heir].cumsum(axis=1) > 0)
                units[heir] = np.where(is_own, units[heir], units[source] * (each.percent or 0) / 100)
                exposure[heir] = np.where(is_own, exposure[heir], exposure[source])
            sale_steps[heir] += sale_steps[source]
            if units[source].any():
                season[heir], ahead[heir], is_unknown[heir] = (
                    season[source],
                    ahead[source],
                    is_unknown[source],
                )
        shape = len(old.units), -1
        history = History(units.reshape(shape), exposure.reshape(shape), season.reshape(shape))
        return replace(
            series, history=history, sale_steps=sale_steps.ravel(), ahead=ahead, is_season_unknown=is_unknown
        )

    def _promoted(self) -> Spans:
        # One for a single store comes later, and so wins over one for all.
        lines = [
            (each, store)
            for each in sorted(self._promotions, key=lambda each: bool(each.store))
            for store in self._stores_of(each)
        ]
        spans = Spans.of((self._position[x.sku], store, *self._days(x), 1, np.nan) for x, store in lines)
        price, percent, uplift = (
            np.array([getattr(each, name) for each, _ in lines], float)
            for name in ("money", "percent", "uplift")
        )
        depth = depth_of(prices_of(self._shop).usual[spans.product, spans.store], price, percent / 100)
        learned_lift = learned(self._shop).response.lift(spans.product, spans.store, np.nan_to_num(depth))
        return spans._replace(factor=np.where(np.isnan(uplift), learned_lift, 1 + uplift / 100))

    def _stated(self) -> Iterator[tuple[int, int, float, float, float, float]]:
        silences = [(each.other, NEVER) for each in self._successors]
        silences += [(each.sku, self._day(each.period.first) - 1) for each in self._likenesses]
        for sku, end in silences:
            yield from ((self._position[sku], store, 0, end, 0, np.nan) for store in self._store.values())
        for each in self._forecasts:
            a_day = each.units / each.period.days
            yield self._position[each.sku], self._store[each.store], *self._days(each), 1, a_day

    def _stores_of(self, override: Override) -> list[int]:
        return [self._store[override.store]] if override.store else list(self._store.values())

    def _days(self, override: Override) -> tuple[int, int]:
        return self._day(override.period.first) - 1, self._day(override.period.last)

    def _day(self, day: date) -> int:
        return (day - self._shop.today).days


def in_order(links: list[Override]) -> list[Override]:
    """Each after those that give its source a history. A circle raises `CycleError`."""
    sorter: TopologicalSorter[str] = TopologicalSorter()
    for each in links:
        sorter.add(each.sku, each.other)
    rank = {sku: at for at, sku in enumerate(sorter.static_order())}
    return sorted(links, key=lambda each: rank[each.sku])
