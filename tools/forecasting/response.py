"""How each product's sales answer a price or a promotion, and how that takes from its category."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

import numpy as np

from tools.forecasting.calendar import calendar_of
from tools.forecasting.history import History, bell, grouped, ratio
from tools.forecasting.offers import MOST_KINDS, PLAIN, UNLISTED, Offers
from tools.shop.sales import Flags, Floats, Rows
from tools.shop.shop import Shop

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Averaging = Callable[[Floats], Floats]

ELASTICITY = 1.5
"""Until a shop's sales say otherwise, a price 1% lower sells this many percent more."""
ASSUMED = np.array([ELASTICITY, 0, *[0] * MOST_KINDS, 0])
"""A weight for each of `_features`, and the last for what the rest of the category gains."""
SHOP_DOUBT = np.array([1, 0.3, *[0.3] * MOST_KINDS, 1])
OWN_DOUBT = np.array([0.6, 0.15, *[0.15] * MOST_KINDS, 0.3])
"""How far a shop's weights may lie from those assumed; and a category's or product's from those above."""
STORE_DOUBT = 0.1
LEVEL_PERIODS, SEASONAL_YEARS = 13, 2.5 / 52
"""How far the periods that give a product's level reach: usually, and if it has a season."""
ROUNDS = 6
LARGEST_LIFT = 30
LARGEST_SURPRISE = 3
"""A period counts as at most this many times its expected units above them."""


@dataclass(frozen=True)
class Response:
    weights: Floats
    """By product."""
    stores: Floats
    """How strongly each store's customers respond, where 1 is usual."""
    has_evidence: Flags
    """By product: whether its own past holds an offer."""
    rivals: Floats | None = None
    """What the others' offers leave of each product's demand, for the same periods as its season."""

    def lift(self, product: Rows, store: Rows, depth: Floats, kind: Rows | int = PLAIN) -> Floats:
        """Demand under each offer, relative to the usual."""
        effect = np.einsum("ij,ij->i", _features(depth, kind), self.weights[product, :-1])
        lift: Floats = np.minimum(np.exp(effect * self.stores[store]), LARGEST_LIFT)
        return lift

    def repriced(self, products: Rows, price_factor: float) -> Floats:
        """Demand at a multiple of the usual price, with no promotion to announce it."""
        lift: Floats = np.minimum(price_factor ** -self.weights[products, 0], LARGEST_LIFT)
        return lift


def basis(response: Response, products: Rows) -> str:
    """What a figure for these products rests on, in words that can end a sentence."""
    if response.has_evidence[products].all():
        return f"going by {'their' if len(products) > 1 else 'its'} own past prices and promotions"
    if response.has_evidence.any():
        return "going by the shop's past prices and promotions"
    return f"assuming that 1% off sells {ELASTICITY}% more, as the files show no past offer to learn from"


def fit_response(
    shop: Shop, offers: Offers, units: Floats, exposure: Floats, category: Rows
) -> tuple[Response, Floats]:
    """Return the response, and the lift in each period of `units`, which are by product over all stores.

    It is a Poisson regression, in which a period's level comes from the periods near it.
    """
    products, periods = units.shape
    assumed = np.broadcast_to(ASSUMED, (products, len(ASSUMED)))
    response = Response(assumed, np.ones(len(shop.stores)), np.zeros(products, bool))
    if not len(offers.product):
        return response, np.ones((1, periods))
    offered, own = np.unique(offers.product, return_inverse=True)
    shares, features = _shares(shop, offers, own), _features(offers.depth, offers.kind)
    volume = units.sum(axis=1)
    part = ratio(volume, np.bincount(category, volume)[category])

    def effects(response: Response) -> tuple[Floats, Floats, Floats]:
        """Each offer's lift, each product's by period, and the mean gain of the rest of its category."""
        each, lift = response.lift(offers.product, offers.store, offers.depth, offers.kind), np.ones(shape)
        lift[offered] += (shares @ (each - 1)).reshape(len(offered), -1)
        gain = part[:, None] * np.log(lift)
        return each, lift, grouped(gain, category)[category] - gain

    year = calendar_of(shop).year
    shape = products, periods + year
    past = shares[np.tile(np.arange(shape[1]) < periods, len(offered))]
    for _ in range(ROUNDS):
        each, lift, rest = effects(response)
        lift, rest, weights = lift[offered, :periods], rest[offered, :periods], response.weights[offered]
        slopes = (past @ (features * each[:, None])).T.reshape(-1, *lift.shape) / lift
        lift *= np.exp(weights[:, -1:] * rest)
        own_past, slopes = (units[offered], exposure[offered], lift), np.vstack([slopes, [rest]])
        evidence = _evidence(*own_past, slopes, weights, _averaging(*own_past, year))
        response = replace(response, weights=_pooled(*evidence, offered, category))
    _, lift, rest = effects(response)
    rivals = np.exp(response.weights[:, -1:] * rest)
    has_evidence = np.isin(np.arange(products), offers.product[offers.start < 0]) & (volume > 0)
    return replace(response, has_evidence=has_evidence, rivals=rivals), (lift * rivals)[:, :periods]


def by_store(response: Response, history: History, stores: Rows) -> Response:
    """Allow for the stores whose sales swing more than the others' do. Theirs are the series in turn."""
    if len(stores) < 2 or history.lift is None:
        return response
    is_seen = history.exposure > 0
    units = history.units / history.lift
    expected = history.exposure * ratio(units.sum(axis=1), history.exposure.sum(axis=1))[:, None]
    weight, swing = expected / (1 + expected), np.log(history.lift) * is_seen
    swing -= ratio(swing.sum(axis=1), is_seen.sum(axis=1))[:, None]
    surprise = np.minimum(ratio(units, expected, otherwise=1) - 1, LARGEST_SURPRISE)
    moved, spread = (
        (weight * swing * each).reshape(-1, len(stores), history.periods).sum(axis=(0, 2))
        for each in (surprise, swing)
    )
    strengths = response.stores.copy()
    strengths[stores] += (moved - spread * ratio(moved.sum(), spread.sum())) / (spread + STORE_DOUBT**-2)
    return replace(response, stores=strengths.clip(0.5, 1.5))


def _features(depth: Floats, kind: Rows | int) -> Floats:
    """The cut, being a promotion at all, and being of each kind."""
    kind = np.broadcast_to(kind, depth.shape)
    return np.column_stack([depth, kind != UNLISTED, kind[:, None] == np.arange(MOST_KINDS)])


def _shares(shop: Shop, offers: Offers, own: Rows) -> "csr_array":
    """For each period of each product on offer, the share of its usual sales that each offer covers."""
    from scipy.sparse import csr_array

    sales, calendar, stores = shop.sales, calendar_of(shop), len(shop.stores)
    pairs = sales.product.astype(np.intp) * stores + sales.store
    sold = np.bincount(pairs, sales.units, len(shop.tables.products) * stores).reshape(-1, stores).clip(0)
    trading = np.pad(calendar.open_share, ((0, 0), (0, calendar.year)), constant_values=1)
    rates = ratio(sold, calendar.open_share.sum(axis=1))
    offer, period, share = calendar.shares(offers.store, offers.start, offers.end)
    product, store, width = offers.product[offer], offers.store[offer], trading.shape[1]
    share *= ratio(rates[product, store] * trading[store, period], (rates @ trading)[product, period])
    return csr_array((share, (own[offer] * width + period, offer)), ((own.max() + 1) * width, len(own)))


def _averaging(units: Floats, exposure: Floats, lift: Floats, year: int) -> Averaging:
    """Average over few periods where those foretell a product's sales better than many do.

    Otherwise a promotion that runs at the height of a season would be credited with the season.
    """
    periods = units.shape[1]
    narrow, wide = bell(periods, max(SEASONAL_YEARS * year, 1)), bell(periods, LEVEL_PERIODS)

    def miss(kernel: Floats) -> Floats:
        others = kernel * (1 - np.eye(periods))
        level = ratio(units / lift @ others, exposure @ others) * exposure
        misses: Floats = np.sum((np.sqrt(units / lift) - np.sqrt(level)) ** 2, axis=1)
        return misses

    is_seasonal = miss(narrow) < miss(wide)

    def average(values: Floats) -> Floats:
        averages = values @ wide
        averages[..., is_seasonal, :] = values[..., is_seasonal, :] @ narrow
        return averages

    return average


def _evidence(
    units: Floats, exposure: Floats, lift: Floats, slopes: Floats, weights: Floats, nearby: Averaging
) -> tuple[Floats, Floats]:
    """Each product's normal equations, from the slope of log demand against each weight in each period."""
    level = ratio(nearby(units / lift), nearby(exposure)) * exposure
    trust = level * np.sqrt(lift)
    surprise = np.minimum(
        ratio(units, level * lift, otherwise=1) - 1, LARGEST_SURPRISE + ratio(np.ones(1), level)
    )
    # What the nearby periods share is the level's doing.
    slopes = slopes - ratio(nearby(slopes * trust), nearby(trust))
    surprise -= ratio(nearby(surprise * trust), nearby(trust))
    # Sales vary at least as much as a Poisson process, and most vary far more.
    scatter = ratio((trust * surprise**2).sum(axis=1), np.count_nonzero(trust, axis=1))
    slopes = slopes.swapaxes(0, 1)
    trusted = slopes * (trust / np.maximum(scatter, 1)[:, None])[:, None]
    information = trusted @ slopes.swapaxes(1, 2)
    return information, np.matvec(information, weights) + np.matvec(trusted, surprise)


def _pooled(information: Floats, score: Floats, offered: Rows, category: Rows) -> Floats:
    """Each product's weights, drawn towards its category's, which are drawn towards the shop's."""

    def drawn(group: Rows, count: int, towards: Floats, doubt: Floats) -> Floats:
        left, right = np.zeros((count, *information.shape[1:])), np.zeros((count, len(doubt)))
        np.add.at(left, group, information)
        np.add.at(right, group, score)
        right += towards / doubt**2
        return np.asarray(np.linalg.solve(left + np.diag(doubt**-2), right[..., None])[..., 0], float)

    of_shop = drawn(np.zeros_like(offered), 1, ASSUMED, SHOP_DOUBT)
    of_category = drawn(category[offered], category.max() + 1, of_shop, OWN_DOUBT)
    weights = drawn(offered, len(category), of_category[category], OWN_DOUBT)
    # A lower price never sells less, and a rival's never sells more.
    weights[:, 0], weights[:, -1] = weights[:, 0].clip(0), weights[:, -1].clip(-1, 0)
    return weights
