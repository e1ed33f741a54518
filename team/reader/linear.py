"""Logistic regression over named features and an embedding, stored as plain arrays."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tools.text.encoder import Vectors

EMBEDDING_SCALE = 4
"""A unit vector is stretched so that it has as much say as a handful of named features."""


class Sample(NamedTuple):
    features: list[str]
    vector: Vectors


class Linear:
    def __init__(
        self, labels: NDArray[np.str_], features: NDArray[np.str_], weights: NDArray[np.float16]
    ) -> None:
        """`weights` has a row for each feature, then for each dimension, then for the intercept."""
        self.arrays: dict[str, Any] = {"labels": labels, "features": features, "weights": weights}
        self.labels: list[str] = labels.tolist()
        self._rows = {feature: row for row, feature in enumerate(features.tolist())}
        self._weights = weights.astype(np.float32)

    @classmethod
    def fit(cls, labelled: Sequence[tuple[Sample, str]], strength: float, rarest: int) -> Self:
        from scipy import sparse
        from sklearn.feature_extraction.text import CountVectorizer
        from sklearn.linear_model import LogisticRegression

        samples, labels = zip(*labelled, strict=True)
        counts = Counter(feature for sample in samples for feature in set(sample.features))
        features = sorted(feature for feature, count in counts.items() if count >= rarest)
        named = CountVectorizer(analyzer=list, vocabulary=features, binary=True, dtype=np.float32)
        vectors = EMBEDDING_SCALE * np.array([sample.vector for sample in samples])
        inputs = sparse.hstack(
            [named.transform(sample.features for sample in samples), vectors], format="csr"
        )
        classes = sorted(set(labels))
        weights = np.zeros((inputs.shape[1] + 1, len(classes)), np.float16)
        if classes[1:]:
            fitted = LogisticRegression(C=strength, max_iter=400).fit(inputs, labels)
            # With two classes there is one column, which scores the second against zero.
            weights[:, -len(fitted.coef_) :] = np.vstack([fitted.coef_.T, fitted.intercept_])
        return cls(np.array(classes, str), np.array(features), weights)

    def knows(self, feature: str) -> bool:
        return feature in self._rows

    def chances(self, sample: Sample) -> dict[str, float]:
        rows = [self._rows[feature] for feature in dict.fromkeys(sample.features) if feature in self._rows]
        dense = self._weights[len(self._rows) :]
        scores = self._weights[rows].sum(axis=0) + EMBEDDING_SCALE * sample.vector @ dense[:-1] + dense[-1]
        odds = np.exp(scores - scores.max())
        return dict(zip(self.labels, (odds / odds.sum()).tolist(), strict=True))
