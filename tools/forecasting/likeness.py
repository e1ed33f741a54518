"""The season of a product that has no category, from those whose names share a word with its own."""

import numpy as np
import pandas as pd

from tools.forecasting.history import ratio
from tools.shop.sales import Flags, Floats

FEWEST_NAMESAKES = 3
PRIOR_PRODUCTS = 1
SHARPNESS = 20
OWN=1
FLOOR=.01


def by_name(names: pd.Series, is_old: Flags, sold: Floats, usual: Floats, general: Floats) -> Floats:
    """Mix the patterns of each name's words with the `general` one, by how well each foretells sales.

    A word counts for more if its old products follow one pattern, and if this product's own sales do.
    """
    from scipy.sparse import csr_array

    words = names.reset_index(drop=True).str.casefold().str.findall(r"[^\W\d_]{3,}").explode().dropna()
    pairs = words.reset_index().drop_duplicates().to_numpy()
    product, word = pairs[:, 0].astype(np.intp), pd.factorize(pairs[:, 1])[0]
    has_enough = np.bincount(word, is_old[product])[word] - is_old[product] >= FEWEST_NAMESAKES
    if not has_enough.any():
        return general
    members = csr_array((np.ones(len(word)), (word, product)), (word.max() + 1, len(sold)))
    product, word = product[has_enough], word[has_enough]

    # A large seller is better evidence, but not in proportion.
    say = np.sqrt(sold.sum(axis=1)) * is_old
    own = np.where(usual > 0, ratio(sold, usual), general) * say[:, None]
    curves = ((members @ own)[word] - own[product]) / ((members @ say)[word] - say[product])[:, None]
    curves = np.maximum(curves, FLOOR)

    usual_miss = _miss(sold, usual * general)[product]
    fit = ratio(usual_miss - _miss(sold[product], usual[product] * curves), usual_miss).clip(-1)
    counted = say[product]
    telling = np.bincount(word, fit * counted) / (np.bincount(word, counted) + PRIOR_PRODUCTS * say[is_old].mean())
    seen = np.count_nonzero(usual, axis=1) / usual.shape[1]
    weight = np.exp(SHARPNESS * (telling[word] + OWN * seen[product] * fit))
    mixing = csr_array((weight, (product, np.arange(len(weight)))), (len(sold), len(weight)))
    mixed: Floats = np.exp((np.log(general) + mixing @ np.log(curves)) / (1 + mixing.sum(axis=1))[:, None])
    return mixed


def _miss(sold: Floats, expected: Floats) -> Floats:
    """How unlike two shapes are, from 0 to 1: the square of the Hellinger distance."""
    scale = np.sqrt(sold.sum(axis=1) * expected.sum(axis=1))
    return 1 - ratio(np.sqrt(sold * expected).sum(axis=1), scale, otherwise=1)
