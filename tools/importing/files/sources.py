"""A folder, a file or DataFrames, sorted into sheets, documents and the mapping file."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

import pandas as pd

from tools.errors import DataError
from tools.importing.files import limits
from tools.importing.files.archives import unzip
from tools.importing.files.folder import source_files
from tools.importing.files.formats import SeparatedFile, read_frame, read_parquet, read_workbook
from tools.importing.files.mapping import NO_TABLE, MappingFile, read_mapping
from tools.importing.files.sheet import Sheet
from tools.importing.files.text import WESTERN, read_document
from tools.importing.glossary import is_named
from tools.importing.layouts.exports import EXPORT_HEADERS
from tools.importing.questions import MAPPING_FILE
from tools.importing.vocabulary import TABLES, plain

_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
_TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".gz", ".parquet", *_WORKBOOK_SUFFIXES)
_SHORTEST_DOCUMENT = 100


class Source:
    def __init__(
        self, source: Path | Mapping[str, pd.DataFrame], progress: Callable[[str], object], scratch: Path
    ) -> None:
        """Zip files are unpacked under `scratch`."""
        self._source, self._progress = source, progress
        paths: list[Path] = []
        self._tops = {source} if isinstance(source, Path) else set()
        for at, path in enumerate(source_files(source) if isinstance(source, Path) else []):
            if path.suffix.lower() == ".zip" and self._is_at_top(path):
                self._tops.add(scratch / str(at))
                paths += unzip(path, scratch / str(at))
            else:
                paths.append(path)
        mappings = [path for path in paths if path.name.lower() == MAPPING_FILE]
        self._paths = [path for path in paths if path not in mappings]
        self.mapping = read_mapping(mappings[0]) if mappings else MappingFile()
        mapped = {plain(header) for entry in self.mapping.files.values() for header in entry.columns.values()}
        self._known = (EXPORT_HEADERS | mapped) - {""}
        self.pages: list[tuple[str, int | None, str]] = []
        """The file, number and text of each page of the documents, once the sheets have been read."""
        self.problems: list[str] = []
        self.surprises: list[str] = []
        """The problems that a person should agree to before an upload is used."""
        self.names = [path.name for path in self._paths] if isinstance(source, Path) else [*map(str, source)]

    def sheets(self) -> Iterator[Sheet]:
        """Read the files one by one, leaving out what the mapping file says is no table."""
        if not isinstance(self._source, Path):
            yield from (read_frame(str(name), frame) for name, frame in self._source.items())
        for path in self._paths:
            self._progress(f"Reading {path.name}.")
            if path.suffix.lower() not in _TABLE_SUFFIXES or not self._is_at_top(path):
                self._read_document(path)
            elif not self._is_left_out(path.name):
                yield from (sheet for sheet in self._read_table(path) if not self._is_left_out(sheet.name))

    def _is_at_top(self, path: Path) -> bool:
        return not self._tops.isdisjoint([path, path.parent])

    def _is_left_out(self, name: str) -> bool:
        entry = self.mapping.for_sheet(name)
        return entry is not None and entry.table == NO_TABLE

    def _read_table(self, path: Path) -> list[Sheet]:
        suffix = path.suffix.lower()
        try:
            limits.check(path.name, path.stat().st_size, limits.TABLE_BYTES)
            if suffix == ".parquet":
                return [read_parquet(path)]
            if suffix in _WORKBOOK_SUFFIXES:
                return list(read_workbook(path, self._known, self.problems))
            file = SeparatedFile(path, self._known, self.mapping.encoding)
            if suffix == ".txt" and file.known_headers < 2:
                self._read_text(path)
                return []
            sheet = file.read(self._progress)
            self.surprises += file.damage
        except DataError:
            raise
        except MemoryError as error:
            raise DataError(
                f"{path.name} does not fit in the memory. Split it into smaller files."
            ) from error
        except Exception as error:  # The readers of these formats raise almost anything on a damaged file.
            raise DataError(f"{path.name} cannot be read ({error}). Export it again.") from error
        if file.encoding == WESTERN:
            sheet.note.problems.append(
                f"{path.name} is not Unicode, so it is read as Western European. If names look wrong, save "
                f"it as UTF-8, or put a line like 'encoding: cp1251' in {MAPPING_FILE}."
            )
        return [sheet]

    def _read_text(self, path: Path) -> None:
        """A failed download leaves a line or a web page under the name of a table."""
        start = path.read_bytes()[:_SHORTEST_DOCUMENT]
        is_no_prose = len(start) < _SHORTEST_DOCUMENT or start.lstrip().startswith(b"<")
        if is_no_prose and is_named(path.stem, ",".join(spec["files"] for spec in TABLES.values())):
            self.problems.append(f"{path.name} is not read, because it is named like a table and holds none.")
            self.surprises.append(self.problems[-1])
        else:
            self._read_document(path)

    def _read_document(self, path: Path) -> None:
        try:
            self.pages += [(path.name, *page) for page in read_document(path, self.mapping.encoding)]
        except DataError as error:
            # Unlike a table, a missing document makes no figure wrong.
            self.problems.append(str(error))
            self.surprises.append(str(error))
