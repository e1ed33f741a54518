"""How a shop says that its files are to be read: in `shelftalk.yaml`, or in the page."""

import codecs
import re
from collections.abc import Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Self

import yaml
from pydantic import BaseModel, Field, ValidationError, field_validator

from tools.errors import DataError
from tools.importing.files import limits
from tools.importing.files.sheet import Sheet
from tools.importing.files.text import WESTERN, read_text
from tools.importing.questions import MAPPING_FILE
from tools.importing.vocabulary import LABELS, SPELLINGS, TABLES, plain

MAPPING = "mapping"
"""The topic under which a mapping from the page is kept among the answers."""
NO_TABLE = "none"

_TOPICS = (
    *("dates", "decimals", "repeats", "overlap", "totals", "store", "table", "columns", "column", "status"),
    *("periods", "overdue", "discounts", "units", "unread", "unreadable", "zeros", "names"),
)


class FileMapping(BaseModel, extra="forbid", str_strip_whitespace=True):
    table: str
    columns: dict[str, str] = {}
    """The header behind each of our columns. A blank keeps a column from being read."""
    ignore: list[str] = []
    """The headers that are left out."""

    def fits(self, sheet: Sheet) -> bool:
        return {*self.columns.values()} <= {"", *sheet.cells}

    def headers_in(self, sheet: Sheet) -> dict[str, str]:
        """Return the `columns` as the sheet spells them."""
        spelled = {plain(header): header for header in sheet.cells} | {"": ""}
        for name, header in self.columns.items():
            if name not in SPELLINGS[self.table]:
                known = ", ".join(SPELLINGS[self.table])
                raise DataError(f"{MAPPING_FILE}: {self.table} has no column {name!r}. It has {known}.")
            if plain(header) not in spelled:
                found = ", ".join([*sheet.cells][:30])
                raise DataError(f"{MAPPING_FILE}: {sheet.name} has no column {header!r}. It has {found}.")
        return {name: h if h in sheet.cells else spelled[plain(h)] for name, h in self.columns.items()}

    @field_validator("table", mode="before")
    @classmethod
    def _in_any_case(cls, table: object) -> str:
        if (name := str(table).strip().lower().replace(" ", "_")) not in (*TABLES, NO_TABLE):
            raise ValueError(f"it should be {', '.join(TABLES)} or none")
        return name


class MappingFile(BaseModel, extra="allow", str_strip_whitespace=True):
    """Any line besides these settings answers a question."""

    __pydantic_extra__: dict[str, str] = Field(init=False)
    files: dict[str, FileMapping] = {}
    currency: str = Field("", max_length=4)
    encoding: str = WESTERN

    @field_validator("encoding")
    @classmethod
    def _known(cls, name: str) -> str:
        try:
            b"a".decode(name, "ignore")
        except LookupError:
            raise ValueError("it should be an encoding, such as cp1251") from None
        return codecs.lookup(name).name

    @property
    def answers(self) -> dict[str, str]:
        return self.__pydantic_extra__

    def for_sheet(self, name: str) -> FileMapping | None:
        """Return the first entry whose pattern fits a file's name, or a sheet's `book.xlsx/Sheet`."""
        names = name.lower(), name.lower().partition("/")[0]
        fitting = (
            entry
            for pattern, entry in self.files.items()
            if any(fnmatchcase(each, pattern.lower().replace("[", "[[]")) for each in names)
        )
        return next(fitting, None)


def read_mapping(path: Path) -> MappingFile:
    try:
        # The base loader leaves every value as text, so store 010 and a column called No stay themselves.
        content = yaml.load(read_text(path, limits.MAPPING_BYTES), yaml.BaseLoader)
        mapping = MappingFile.model_validate(content or {})
    except ValidationError as error:
        fault = error.errors()[0]
        place = " > ".join(map(str, fault["loc"])) or "its first line"
        raise DataError(f"{path.name}, at {place}: {fault['msg']}.") from error
    except (yaml.YAMLError, OSError, UnicodeError, RecursionError) as error:
        raise DataError(f"{path.name} cannot be read: {' '.join(str(error).split())}") from error
    for key in mapping.answers:
        if key.partition(" ")[0] not in _TOPICS:
            known = ", ".join([*MappingFile.model_fields, *_TOPICS])
            raise DataError(f"{path.name} has no setting {key!r}. A line starts with one of: {known}.")
    return mapping


class PageMapping(FileMapping):
    file: str = ""
    """The name of the file that it was made for."""
    revision: int = 0
    """Of two for the same headers and table, the higher was made later."""

    def with_column(self, header: str, name: str) -> Self:
        """Return the mapping with that header read as the field, or left out if the name is blank."""
        columns = {field: each for field, each in self.columns.items() if each != header}
        ignore = [each for each in self.ignore if each != header]
        changed = {"columns": columns | {name: header}} if name else {"ignore": [*ignore, header]}
        return self.model_copy(
            update={"columns": columns, "ignore": ignore, "revision": self.revision + 1} | changed
        )

    def with_table(self, table: str) -> Self:
        """Return a mapping for that table, with no column corrected."""
        return type(self)(table=table, file=self.file, revision=self.revision + 1)

    def __str__(self) -> str:
        if self.table == NO_TABLE:
            return f"Files like {self.file} are not read."
        told = [f"{header!r} is {LABELS.get(name, name).lower()}" for name, header in self.columns.items()]
        told += [f"{header!r} is left out" for header in self.ignore]
        return "; ".join([f"Files like {self.file} hold {self.table.replace('_', ' ')}", *told]) + "."


def page_mapping(key: str, answer: str) -> PageMapping | None:
    """Return the mapping that an answer holds, if it holds one."""
    with suppress(ValidationError):
        return PageMapping.model_validate_json(answer) if key.startswith(f"{MAPPING} in ") else None
    return None


def as_mapping_file(answers: Mapping[str, str]) -> str:
    """Write the answers and the page's mappings as a file that has the same effect."""
    mappings = {key: mapping for key, answer in answers.items() if (mapping := page_mapping(key, answer))}
    files = {
        # Next week's file has another date in its name.
        re.sub(r"\d[\d_ .-]*\d|\d", "*", each.file): each.model_dump(
            exclude={"file", "revision"}, exclude_defaults=True
        )
        for each in sorted(mappings.values(), key=lambda each: each.revision)
    }
    lines = {key: answer for key, answer in answers.items() if answer and key not in mappings}
    return yaml.safe_dump(
        {**lines, **({"files": files} if files else {})}, allow_unicode=True, sort_keys=False
    )
