"""The season of a product that has no category, from those whose names share a word with its own."""

import numpy as np
import pandas as pd

from tools.forecasting.history import ratio
from tools.shop.sales import Flags, Floats, Rows

FEWEST_NAMESAKES = 3
"""The other old products that must have a word, before it says anything about a season."""
SHARPNESS = 20
"""How strongly a word that foretells sales is preferred to one that does not."""
LOWEST = 0.01


def by_name(
    names: pd.Series, is_old: Flags, sold: Floats, usual: Floats, general: Floats
) -> tuple[Floats, Flags]:
    """Mix the patterns of each name's words with the `general` one, by how well each foretells sales.

    A word counts for more if its old products follow one pattern, and if this product's own sales do.
    Also returns whether each product has any word to go by.
    """
    from scipy.sparse import csr_array

    product, word = _words(names)
    is_shared = np.bincount(word, is_old[product])[word] - is_old[product] >= FEWEST_NAMESAKES
    if not is_shared.any():
        return general, np.zeros(len(sold), bool)
    members = csr_array((np.ones(len(word)), (word, product)), (word.max() + 1, len(sold)))
    product, word = product[is_shared], word[is_shared]

    # A large seller is better evidence, but not in proportion.
    say = np.sqrt(sold.sum(axis=1)) * is_old
    own = np.where(usual > 0, ratio(sold, usual), general) * say[:, None]
    # Each product is left out of its words' patterns, so that they can be judged on its sales.
    others = ratio((members @ own)[word] - own[product], ((members @ say)[word] - say[product])[:, None], 1)
    curves = np.maximum(others, LOWEST)

    general_miss = _miss(sold, usual * general)[product]
    gain = ratio(general_miss - _miss(sold[product], usual[product] * curves), general_miss).clip(-1)
    telling = ratio(
        np.bincount(word, gain * say[product]), np.bincount(word, say[product]) + say[is_old].mean()
    )
    share_seen = np.count_nonzero(usual, axis=1) / usual.shape[1]
    weight = np.exp(SHARPNESS * (telling[word] + share_seen[product] * gain))
    mixing = csr_array((weight, (product, np.arange(len(weight)))), (len(sold), len(weight)))
    mixed = np.exp((np.log(general) + mixing @ np.log(curves)) / (1 + mixing.sum(axis=1))[:, None])
    return mixed, np.bincount(product, minlength=len(sold)) > 0


def _words(names: pd.Series) -> tuple[Rows, Rows]:
    """Each product's place, beside a number for each distinct word of its name."""
    words = names.reset_index(drop=True).str.casefold().str.findall(r"[^\W\d_]{3,}").explode().dropna()
    pairs = words.reset_index().drop_duplicates().to_numpy()
    return pairs[:, 0].astype(np.intp), pd.factorize(pairs[:, 1])[0]


def _miss(sold: Floats, expected: Floats) -> Floats:
    """How unlike two shapes are, from 0 to 1: the square of the Hellinger distance."""
    scale = np.sqrt(sold.sum(axis=1) * expected.sum(axis=1))
    return 1 - ratio(np.sqrt(sold * expected).sum(axis=1), scale, otherwise=1)
