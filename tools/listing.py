"""Chosen products of several stores, in order. Only the lines that are shown become objects."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tools.advice import Advice
from tools.replenishment import Replenishment
from tools.sales import Floats, Rows

Measure = Callable[[Replenishment], NDArray[np.number] | NDArray[np.bool_]]


@dataclass(frozen=True)
class Listing:
    plans: Sequence[Replenishment]
    chosen: Rows
    """Places in the plans' arrays, laid end to end."""

    @classmethod
    def of(cls, plans: Sequence[Replenishment], is_listed: Measure) -> "Listing":
        return cls(plans, np.flatnonzero(np.concatenate([is_listed(plan) for plan in plans])))

    def __len__(self) -> int:
        return len(self.chosen)

    def __iter__(self) -> Iterator[Advice]:
        starts = np.cumsum([0, *(len(plan.rows) for plan in self.plans)])
        owners = np.searchsorted(starts, self.chosen, side="right") - 1
        return (
            Advice(self.plans[owner], int(at - starts[owner]))
            for owner, at in zip(owners, self.chosen, strict=True)
        )

    def __getitem__(self, part: slice | Rows | NDArray[np.bool_]) -> "Listing":
        return Listing(self.plans, self.chosen[part])

    def values(self, measure: Measure) -> Floats:
        return np.concatenate([measure(plan) for plan in self.plans])[self.chosen].astype(float)

    def most_first(self, *measures: Measure) -> "Listing":
        """Sort by the first measure, then by the next. What is unknown comes last."""
        return self[np.lexsort([-self.values(measure) for measure in reversed(measures)])]
