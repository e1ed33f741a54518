"""The export layouts of tills and web shops, as `exports.yaml` describes them."""

import html
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import pandas as pd

from tools.importing.files.sheet import Column, Sheet
from tools.importing.glossary import TRANSLATED, speaks_of
from tools.importing.layouts.headers import match
from tools.importing.layouts.variants import OTHER_SKUS, Variants
from tools.importing.layouts.wide import Spread, bracketed_stores, by_store, unfold
from tools.importing.values import DAMAGED
from tools.importing.vocabulary import REQUIRED, SPELLINGS, Layout, load, phrases, plain, words


@dataclass(frozen=True)
class Export:
    name: str
    signs: str
    table: str
    columns: dict[str, str]
    unless: str = ""
    identity: str = ""
    lists_skus: bool = False
    group: str = ""
    continued: bool = False
    shared: str = ""
    content: str = ""
    headings: str = ""
    not_products: dict[str, str] = field(default_factory=dict)
    untracked: dict[str, str] = field(default_factory=dict)
    otherwise: dict[str, str] = field(default_factory=dict)
    variants: dict[str, str] = field(default_factory=dict)
    parents: dict[str, str] = field(default_factory=dict)
    surcharge: str = ""
    places: str = ""
    blank: dict[str, str] = field(default_factory=dict)
    per_store: dict[str, str] = field(default_factory=dict)
    not_stores: str = ""
    statuses: str = ""
    discounts: str = ""
    catalogue: bool = False
    answers: dict[str, str] = field(default_factory=dict)

    def fits(self, present: set[str]) -> bool:
        signed = all(present & {*map(plain, sign.split("|"))} for sign in phrases(self.signs))
        return signed and not present & {*words(self.unless)}


EXPORTS = [Export(name, **spec) for name, spec in load("layouts/exports.yaml").items()]
EXPORT_HEADERS = {plain(sign) for export in EXPORTS for sign in re.split("[,|]", export.signs)}


def export_of(sheet: Sheet) -> Export | None:
    present = {*_headers(sheet)}
    return next((export for export in EXPORTS if export.fits(present)), None)


def fill_headings(sheet: Sheet) -> None:
    """Where a report names each product once, above its lines, put the name on each line."""
    if (export := export_of(sheet)) and (found := _find(sheet, [export.headings])):
        names, rows = sheet.cells[found[0]], np.arange(len(sheet.numbers))
        sheet.cells[found[0]] = names[np.maximum.accumulate(rows * names.filled)]
        sheet.keep(~names.filled)


def export_layout(sheet: Sheet, table: str | None, mapped: Mapping[str, str]) -> Layout | None:
    """If the sheet is a known export, rewrite it with one column for each field and return its layout.

    A mapping that names another `table`, or one store's column, sets the export aside.
    """
    if not (export := export_of(sheet)) or table not in (None, export.table):
        return None
    if "on_hand" in mapped and (export.per_store or export.not_stores or bracketed_stores(sheet)):
        return None
    sheet.note.layout = export.name
    original = list(sheet.cells)
    if content := _find(sheet, phrases(export.content)):
        is_empty = ~np.any([sheet.cells[header].filled for header in content], axis=0)
        sheet.skip(original[0], is_empty, "has no product or variant on its row")
    for header, pattern in _each(sheet, export.not_products):
        sheet.skip(header, sheet.cells[header].matches(pattern), "is no product")
    if export.variants:
        variants = Variants(**{name: "".join(_find(sheet, [each])) for name, each in export.variants.items()})
        variants.mark_families(sheet)
    _share_within_groups(sheet, export)
    if export.variants:
        variants.keep_what_is_stocked(sheet)
    for header, pattern in _each(sheet, export.parents):
        group = sheet.cells[_compose(sheet, export.group)].codes
        sheet.keep(~sheet.cells[header].matches(pattern) | (np.bincount(group)[group] == 1))
    for header, nothing in _each(sheet, export.blank):
        sheet.cells[header] = sheet.cells[header].sub(f"(?i)^{nothing}$")
    for header, name in _each(sheet, export.otherwise):
        # Where no row names a place, the shop has only the one.
        if (filled := sheet.cells[header].filled).any():
            sheet.report(header, ~filled, f"is taken for a store called {name!r}")
            sheet.cells[header] = sheet.cells[header].sub("^$", name)

    fixed = {name: _compose(sheet, recipe) for name, recipe in export.columns.items()}
    fixed = {name: header for name, header in fixed.items() if header or not export.columns[name]}
    if identity := _compose(sheet, export.identity, "/", "/"):
        if export.lists_skus and (header := fixed.get("sku", "")):
            has_many = (skus := sheet.cells[header]).matches(".*,.*")
            sheet.cells |= {
                OTHER_SKUS: skus.blanked(~has_many).sub(", ?", ", "),
                header: skus.blanked(has_many),
            }
        if export.catalogue:
            identity = _tell_apart(sheet, fixed.get("sku"), identity)
        fixed["sku"] = _identify(sheet, fixed.get("sku"), identity)
    if OTHER_SKUS in sheet.cells:
        fixed["other_skus"] = OTHER_SKUS
    if export.group or export.discounts:
        # Such an export's totals and discounts are those of whole orders.
        fixed = {name: "" for name in ("total", "discount") if export.table == "sales"} | fixed
    if fixed.get("price") and (extra := _figures(sheet, export.surcharge).fillna(0)).any():
        full = _figures(sheet, fixed["price"]) + extra
        fixed["price"] += f" and {export.surcharge}"
        sheet.cells[fixed["price"]] = _written(full)
    if fixed.get("price") and (net := _after_discounts(sheet, export, fixed)):
        fixed["amount"] = net
    if description := fixed.get("description"):
        sheet.cells[description] = sheet.cells[description].map(_without_html)

    if stores := _stores(sheet, export, [header for header in original if header not in fixed.values()]):
        layout = unfold(sheet, export.table, "store", stores, fixed)
    else:
        headers = match(
            export.table, {each: sheet.cells[each] for each in original if each != identity}, fixed
        )
        statuses = _find(sheet, phrases(export.statuses)) or None
        layout = Layout(export.table, headers, statuses, export.catalogue, answers=export.answers)
    # A list, or a file of reorder levels, is of use with its ids alone.
    is_list = export.table == "products" or (not export.catalogue and "reorder_point" in layout.headers)
    if all(name in layout.headers for name in REQUIRED[export.table][: 1 if is_list else None]):
        _forget_untracked(sheet, export, layout)
        if export.places and "store" in layout.headers:
            _split_places(sheet, export, layout.headers)
        return layout
    # The export is not quite as we know it, so the report should name the columns that are left.
    sheet.note.layout = ""
    if export.table == "inventory":
        details = {name: header for name, header in fixed.items() if name in SPELLINGS["products"]}
        return Layout("products", match("products", {each: sheet.cells[each] for each in original}, details))
    return None


def _headers(sheet: Sheet) -> dict[str, str]:
    """Return the sheet's headers by their plain words, and by the English ones that they translate."""
    present = {plain(header): header for header in reversed(sheet.cells)}
    return {TRANSLATED[word]: header for word, header in present.items() if word in TRANSLATED} | present


def _find(sheet: Sheet, wanted: list[str]) -> list[str]:
    """Return those of the wanted headers that the sheet has, as it spells them."""
    present = _headers(sheet)
    return [present[word] for word in map(plain, wanted) if word and word in present]


def _each(sheet: Sheet, by_header: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(header, value) for written, value in by_header.items() for header in _find(sheet, [written])]


def _forget_untracked(sheet: Sheet, export: Export, layout: Layout) -> None:
    for header, pattern in _each(sheet, export.untracked) if "on_hand" in layout.headers else []:
        counts, is_untracked = sheet.cells[layout.headers["on_hand"]], sheet.cells[header].matches(pattern)
        sheet.report(
            header, is_untracked & counts.filled, "means that the stock is not kept, so it is unknown"
        )
        sheet.cells[layout.headers["on_hand"]] = counts.blanked(is_untracked)


def _split_places(sheet: Sheet, export: Export, headers: dict[str, str]) -> None:
    """WH/Stock/Shelf 1 is a shelf in the warehouse WH, which goes by its most usual place: WH/Stock."""
    header = headers["store"]
    sheet.skip(header, sheet.cells[header].matches(export.places), "is no store")
    places = sheet.cells[header].sub(r"^Physical Locations/")
    stores: dict[str, str] = {}
    for place in sorted(places.values, key=lambda place: not speaks_of(place, "stock, warehouse")):
        stores.setdefault(place.partition("/")[0], "/".join(place.split("/")[:2]))
    sheet.cells[header] = places.map(lambda place: stores[place.partition("/")[0]])
    shelves = places.map(lambda place: place.removeprefix(stores[place.partition("/")[0]]).strip("/"))
    if shelves.filled.any():
        sheet.cells[headers.setdefault("aisle", f"shelf in {header}")] = shelves


def _compose(sheet: Sheet, recipe: str, first_joint: str = " - ", joint: str = " / ") -> str:
    """Add the column that a recipe describes and return its header, or "" if the sheet lacks its parts."""
    labels, columns = [], []
    for alternative in recipe.split("|"):
        wanted = alternative.split("+")
        if not _find(sheet, wanted[:1]):
            continue
        headers = _find(sheet, wanted)
        labels.append(" + ".join(headers))
        if len(headers) == 1:
            columns.append(sheet.cells[headers[0]])
        else:
            rows = zip(*(sheet.cells[header].texts() for header in headers), strict=True)
            pairs = ((first, joint.join(filter(None, rest))) for first, *rest in rows)
            columns.append(
                Column.of([first and first_joint.join(filter(None, (first, rest))) for first, rest in pairs])
            )
    if not columns:
        return ""
    composed = columns[0]
    for fallback in columns[1:]:
        composed = composed.where(composed.filled & ~(composed.matches(DAMAGED) & fallback.filled), fallback)
    label = " or ".join(labels)
    sheet.cells[label] = composed
    return label


def _share_within_groups(sheet: Sheet, export: Export) -> None:
    if not (header := _compose(sheet, export.group)):
        return
    group, rows = sheet.cells[header], np.arange(len(sheet.numbers))
    if export.continued:
        group = group[np.maximum.accumulate(rows * group.filled)]
    for shared in _find(sheet, phrases(export.shared)):
        column = sheet.cells[shared]
        givers = rows[column.filled & group.filled][::-1]
        giver_of_group = np.full(len(group.distinct), -1)
        giver_of_group[group.codes[givers]] = givers
        giver = giver_of_group[group.codes]
        sheet.cells[shared] = column[np.where(column.filled | (giver < 0), rows, giver)]


def _after_discounts(sheet: Sheet, export: Export, headers: dict[str, str]) -> str:
    """Add a column of line totals, less their own discounts and their share of the order's."""
    if not _find(sheet, phrases(export.discounts)[:2]):
        return ""
    figures = partial(_figures, sheet)
    own, whole, subtotal = map(figures, phrases(export.discounts))
    order = sheet.cells[headers["order"]].codes if "order" in headers else own.index
    lines = figures(headers["units"]) * figures(headers["price"]) - own.fillna(0)
    before = lines.groupby(order).transform("sum")
    rest = whole.groupby(order).transform("max").fillna(0) - own.groupby(order).transform("sum")
    # An order's discount may be on its shipping, which leaves the subtotal as it was.
    rest = np.fmin(rest, before - subtotal.groupby(order).transform("max")).clip(0, before)
    net = (lines * (1 - rest / before)).where((rest > 0) | (own > 0))
    sheet.cells[label := "line total after discounts"] = _written(net)
    return label


def _figures(sheet: Sheet, header: str) -> pd.Series:
    cells = [sheet.cells[each].to_arrow().to_pandas() for each in _find(sheet, [header])]
    return pd.to_numeric(cells[0], "coerce") if cells else pd.Series(np.nan, range(len(sheet.numbers)))


def _written(figures: pd.Series) -> Column:
    return Column.of(figures.map("{:.6f}".format, "ignore").astype("str"), is_numeric=True)


def _tell_apart(sheet: Sheet, sku_header: str | None, identity_header: str) -> str:
    """In a product list, namesakes without a SKU are still two products, so the later ones are numbered."""
    identities = sheet.cells[identity_header]
    has_sku = sheet.cells[sku_header].filled if sku_header else np.zeros(len(identities), bool)
    places = pd.Series(identities.codes).groupby([identities.codes, has_sku]).cumcount().to_numpy() + 1
    if not (later := (places > 1) & identities.filled & ~has_sku).any():
        return identity_header
    sheet.report(identity_header, later, "is on an earlier row too, and has no SKU, so it is kept apart")
    numbered = Column.of(
        [f"{text} ({place})" for text, place in zip(identities.texts(), places, strict=True)]
    )
    sheet.cells[label := f"numbered {identity_header}"] = numbered.where(later, identities)
    return label


def _identify(sheet: Sheet, sku_header: str | None, identity_header: str) -> str:
    """Add a column with the SKU where it belongs to one product, and the product's identity elsewhere."""
    if sku_header is None:
        return identity_header
    skus, identities = sheet.cells[sku_header], sheet.cells[identity_header]
    owners = defaultdict(set)
    for sku, identity in zip(skus.texts(), identities.texts(), strict=True):
        owners[sku.casefold()].add(identity)
    shared = skus.filled & skus.convert(lambda sku: len(owners[sku.casefold()]) > 1, bool)
    sheet.report(sku_header, shared, f"is on several products, which go by their {identity_header} instead")
    damaged = skus.matches(DAMAGED) & ~shared
    sheet.report(sku_header, damaged, f"was damaged by a spreadsheet, so the {identity_header} is used")
    if shared.any() and OTHER_SKUS not in sheet.cells:
        sheet.cells[OTHER_SKUS] = skus.blanked(~shared)
    label = f"{sku_header} or {identity_header}"
    sheet.cells[label] = skus.where(skus.filled & ~shared & ~damaged, identities)
    return label


def _stores(sheet: Sheet, export: Export, headers: list[str]) -> Spread:
    if export.not_stores:
        return {
            header: {"on_hand": header}
            for header in headers
            if not re.fullmatch(export.not_stores, header, re.I)
        }
    flags = [header for header, _ in _each(sheet, export.untracked)]
    return by_store(
        [header for header in headers if header not in flags], export.per_store
    ) or bracketed_stores(sheet)


def _without_html(text: str) -> str:
    # WooCommerce writes a line break as a backslash and an n.
    return " ".join(html.unescape(re.sub(r"<[a-zA-Z/!][^<>]*>|\\n", " ", text)).split())
