"""Product lists in which a parent product has a row for each of its variants."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from tools.importing.files.sheet import Column, Sheet

FAMILY, OTHER_SKUS = "family", "other SKUs"
"""The headers of the columns that say whose variant a row is, and which SKUs are not a product's own."""

_LONGEST_LIST = 200


@dataclass(frozen=True)
class Variants:
    """The header behind each field, or a blank if the sheet has none."""

    parent: str
    id: str
    sku: str
    name: str
    stock: str
    price: str

    def mark_families(self, sheet: Sheet) -> None:
        """Add a column with the row of each one's parent, which is named by its SKU or as id:7."""
        rows = {f"id:{id}": row for row, id in enumerate(_texts(sheet, self.id))}
        rows |= {sku: row for row, sku in enumerate(_texts(sheet, self.sku)) if sku}
        parents = enumerate(_texts(sheet, self.parent))
        sheet.cells[FAMILY] = Column.of([str(rows.get(parent, row)) for row, parent in parents])

    def keep_what_is_stocked(self, sheet: Sheet) -> None:
        """Variants that share their parent's stock are bought as one, so they become one product."""
        heads = [*map(int, sheet.cells[FAMILY].texts())]
        skus, names, counts, prices = (
            _texts(sheet, each) for each in (self.sku, self.name, self.stock, self.price)
        )
        sharing, others = defaultdict(list), [""] * len(heads)
        for row, head in enumerate(heads):
            if head != row and counts[row].lower() == "parent":
                sharing[head].append(row)
        for head, own in sharing.items():
            kinds = ", ".join(names[row].removeprefix(names[head]).strip(" -") for row in own)
            names[head] += f" (shared by {kinds[:_LONGEST_LIST]})"
            others[head] = ", ".join(filter(None, (skus[row] for row in own)))
            prices[head] = prices[head] or prices[own[0]]
        rewritten = {self.name: names, self.price: prices, OTHER_SKUS if sharing else "": others}
        sheet.cells |= {header: Column.of(texts) for header, texts in rewritten.items() if header}
        # A parent with no stock of its own is only a heading.
        headings = {head for row, head in enumerate(heads) if head != row and not counts[head]} - {*sharing}
        rows = np.arange(len(heads))
        is_merged = np.isin(rows, [row for own in sharing.values() for row in own])
        sheet.report(self.name, is_merged, "shares its parent's stock, so they are one product")
        sheet.keep(~is_merged & ~np.isin(rows, [*headings]))


def _texts(sheet: Sheet, header: str) -> list[str]:
    return sheet.cells[header].texts() if header else [""] * len(sheet.numbers)
