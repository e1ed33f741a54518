"""Forecast demand for many of a shop's products at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtri

from tools.directory import Store
from tools.forecasting import forecast
from tools.sales import Floats
from tools.shop import Shop

BASIS_DAYS = 28


@dataclass(frozen=True)
class Demand:
    """One forecast for each product. A product with too few sales to forecast has NaN."""

    _rate: Floats
    _spread: Floats

    def total(self, days: float | Floats) -> Floats:
        """Expected units over the next `days`."""
        return self._rate * days

    def quantile(self, level: float | Floats, days: float | Floats, days_sd: float | Floats = 0) -> Floats:
        """The units that demand stays within, with chance `level`, over a span of uncertain length."""
        spread = np.hypot(self._spread * np.sqrt(days / BASIS_DAYS), self._rate * days_sd)
        units: Floats = np.maximum(self.total(days) + ndtri(level) * spread, 0)
        return units


def demand(shop: Shop, store: Store, skus: Sequence[str] | None = None) -> Demand:
    """Forecast these products at a store, or else every product in the catalogue's order."""
    found = [
        shop.last_sale and forecast(shop.sales.series(sku, store), BASIS_DAYS, shop.sales.step_days)
        for sku in (shop.catalogue.products if skus is None else skus)
    ]
    return Demand(
        np.array([each.units / BASIS_DAYS if each else np.nan for each in found]),
        np.array([each.spread if each else np.nan for each in found]),
    )
