"""Reads a shop's own files, as people save them, into `Tables`.

`files` turns them into sheets of text, `layouts` says what each sheet holds, `rows` types it into a part,
and `merging` joins the parts. `upload` then merges them into a shop that has data.
A change that alters the result for the same files must raise
`tools.shop.snapshots.FORMAT`.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from tools.errors import DataError
from tools.importing.files.sources import Source
from tools.importing.glossary import is_named
from tools.importing.merging.assembly import assemble
from tools.importing.merging.periods import in_one_period
from tools.importing.merging.updates import count_date, dated
from tools.importing.questions import MAPPING_FILE, Choices
from tools.importing.rows import doubts
from tools.importing.rows.ids import Ids
from tools.importing.rows.parts import Part, kept_part
from tools.importing.rows.zeros import match_lost_zeros
from tools.importing.samples import Sample
from tools.importing.sorting import sort_sheets
from tools.importing.vocabulary import KEYS, REQUIRED, VOCABULARY
from tools.shop.tables import COLUMNS, ONLY_STORE, Tables, conform


@dataclass(frozen=True)
class Reading:
    tables: Tables
    """The files' own rows. The lists of products, stores and suppliers include the earlier ones."""
    void: dict[str, pd.DataFrame]
    """The sales and order lines that the files show as cancelled."""
    mentioned: dict[str, set[str]]
    """The ids that the files use, by column."""
    renamed: dict[str, dict[str, str]]
    """The earlier ids that the files know by another, by column."""
    has_no_open_orders: bool
    """Whether a file of open orders came with no rows."""
    names: list[str]
    surprises: list[str]
    choices: Choices


def import_tables(
    source: Path | Mapping[str, pd.DataFrame],
    choices: Mapping[str, str] = {},
    on_progress: Callable[[str], object] = lambda step: None,
) -> Tables:
    """Read a folder, one file, or DataFrames by name. Raises DataError or ChoiceNeeded rather than guess."""
    return read_files(source, choices, None, (), on_progress).tables


def read_files(
    source: Path | Mapping[str, pd.DataFrame],
    choices: Mapping[str, str],
    earlier: Tables | None,
    replaced: Collection[str],
    on_progress: Callable[[str], object],
    on_sheet: Callable[[Sample], object] = lambda sample: None,
) -> Reading:
    """The `earlier` tables say which ids are known, and give the details that the files lack."""
    with TemporaryDirectory() as scratch:
        files = Source(source, on_progress, Path(scratch))
        sheets = list(files.sheets())
    answers = Choices(files.mapping.answers, choices, shown=earlier.notations if earlier else {})
    with answers.settled():
        parts, empty, unrecognised = sort_sheets(sheets, files, answers, earlier, on_sheet)
        today = doubts.shop_today(parts, earlier)
        doubts.set_expired_aside(parts, today)
        doubts.close_old_orders(parts, today, answers)
    # Among other files, an empty one is more likely a template that nobody filled in.
    has_no_open_orders = bool(earlier) and any(
        part.table == "purchase_orders" and not part.note.rows_skipped
        for part in empty
        if len(files.names) == 1 or is_named(part.note.name, "open, outstanding")
    )
    if not parts and (unrecognised or not files.pages) and not has_no_open_orders:
        needed = "; ".join(f"{table}: {', '.join(required)}" for table, required in REQUIRED.items())
        fix = f"Map a file in the page or in {MAPPING_FILE}, or give it rows under such columns as: {needed}."
        raise DataError(" ".join(["No usable table was found.", *files.problems, fix]))

    on_progress("Joining the tables.")
    kept = [kept_part(table, getattr(earlier, table), table in replaced) for table in KEYS] if earlier else []
    with answers.settled():
        match_lost_zeros(parts, kept, answers)
    ids = {key: Ids(table, [*parts, *kept]) for table, key in KEYS.items()}
    tables, void, closed_short = assemble(parts, ids, answers, files.problems)
    if not earlier:
        with answers.settled():
            tables["sales"] = in_one_period(tables["sales"], answers, files.problems)
    tables["inventory"] = dated(tables["inventory"], tables["sales"])
    tables["documents"] = conform("documents", pd.DataFrame(files.pages, columns=list(COLUMNS["documents"])))
    notes = [part.note for part in parts]
    read = Tables(
        **tables,
        currency=files.mapping.currency or _currency(parts),
        problems=[*(problem for note in notes for problem in note.problems), *files.problems],
        files=notes,
        closed_short=closed_short,
        notations=answers.shown,
        stock_date=count_date(tables["inventory"]),
    )
    renamed = {key: each.renamed for key, each in ids.items()}
    if earlier and earlier.stores["store"].tolist() == [ONLY_STORE] and ONLY_STORE not in ids["store"].ids:
        renamed["store"] = {ONLY_STORE: _earlier_store(earlier, ids["store"].ids, replaced, answers)}
    mentioned = {key: each.mentioned for key, each in ids.items()}
    return Reading(read, void, mentioned, renamed, has_no_open_orders, files.names, files.surprises, answers)


def _earlier_store(earlier: Tables, stores: list[str], replaced: Collection[str], choices: Choices) -> str:
    kept = [table for table in ("inventory", "sales", "purchase_orders") if table not in replaced]
    if len(stores) == 1 or all(getattr(earlier, table).empty for table in kept):
        return stores[0]
    prompt = f"The earlier files name no store, and these name {len(stores)}. Whose were the earlier ones?"
    with choices.settled():
        return choices.ask(
            "store", "earlier files", prompt, {each: f"Store {each!r}" for each in stores[:50]}
        )


def _currency(parts: Sequence[Part]) -> str:
    symbols = VOCABULARY["currencies"]
    found = {written: part.note.name for part in parts for written in sorted(part.currencies)}
    # A symbol beside its own code, as $ beside CAD, is no second currency.
    distinct = [written for written in found if written not in {symbols.get(other) for other in found}]
    if len(distinct) > 1:
        named = " and ".join(f"{written} ({found[written]})" for written in distinct)
        raise DataError(f"Prices are in {named}. Write them all in one currency.")
    return "".join(symbols.get(written, written) for written in distinct)
