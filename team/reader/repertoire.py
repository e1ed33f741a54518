"""The team's tools as the reader uses them: which write, which stand in for which, and their calls."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from team.core.toolbox import DeskTool, Step
from team.reader.calls import new_calls
from team.reader.cues import DETAILS, DROP, STOCK, forbids_ordering
from team.reader.leftovers import objection
from team.reader.products import barcodes
from team.reader.requests import BEYOND_TOOLS
from team.reader.weights import Weights
from team.reader.wording import Wording


@dataclass(frozen=True)
class Repertoire:
    tools: Mapping[str, DeskTool]
    weights: Weights

    def writes(self, name: str) -> bool:
        return name in self.tools and self.tools[name].writes

    def any_writes(self, steps: Iterable[Step]) -> bool:
        return any(self.writes(step.name) for step in steps)

    def calls(self, name: str, wording: Wording, earlier: list[Step]) -> list[Step]:
        """The calls of one tool for a request, or none if its wording leaves an argument in doubt."""
        if self.weights.doubts_presets(name, sample := wording.request.sample):
            return []
        return new_calls(self.tools[name], wording, self.weights.presets_of(name, sample), earlier)

    def lookups(self, wording: Wording) -> list[Step]:
        """What to say of a product about which nothing in particular is asked."""
        names = [DETAILS, STOCK] if wording.vocabulary.has_stock else [DETAILS]
        return [step for name in names if name in self.tools for step in self.calls(name, wording, [])]

    def as_asked(self, steps: list[Step], wording: Wording) -> list[Step]:
        """Swap in the read-only twin if the message says not to order, and the barcode twin for a barcode."""
        if forbids_ordering(wording.request):
            steps = [step if step.name == DROP else self.read_only(step) for step in steps]
        upcs = barcodes(wording.request, wording.vocabulary.catalogue)
        return [self._twin(step, "_by_sku", "_by_upc", upcs=upcs) for step in steps]

    def by_sku(self, step: Step) -> Step:
        return self._twin(step, "_by_upc", "_by_sku", skus=step.arguments.get("upcs", []))

    def read_only(self, step: Step) -> Step:
        if not self.writes(step.name):
            return step
        preview = self.tools.get(self.tools[step.name].preview or "")
        return preview.step(step.arguments) if preview else Step(name=BEYOND_TOOLS)

    def objection(self, steps: list[Step], wording: Wording) -> str:
        tool = self.tools.get(steps[-1].name) if steps else None
        return objection(tool, wording) if tool else ""

    def _twin(self, step: Step, ending: str, other: str, **codes: list[str]) -> Step:
        twin = self.tools.get(step.name.replace(ending, other)) if step.name.endswith(ending) else None
        return twin.step(step.arguments | codes) if twin and all(codes.values()) else step
