"""Bytes into text, and documents into pages of it."""

import io
import unicodedata
from pathlib import Path

import charset_normalizer

from tools.errors import DataError
from tools.importing.files import limits

DOCUMENT_SUFFIXES = (".md", ".txt", ".pdf")
WESTERN = "cp1252"

_LOOKALIKES = str.maketrans("\xa0０１２３４５６７８９", " 0123456789", "\u200b\ufeff\x1a\0")


def normalised(text: str) -> str:
    """Return text in which what looks the same is the same."""
    return unicodedata.normalize("NFC", text).translate(_LOOKALIKES)


def encoding_of(name: str, content: bytes, legacy: str = WESTERN) -> str:
    """Return UTF-8 or UTF-16 if the content is in either, or else the `legacy` Windows encoding."""
    # Codes and figures look like noise to the library's scoring, which then takes sound UTF-8 for
    # cp1252. With next to nothing to score, it goes by which encoding decodes the whole file.
    match = charset_normalizer.from_bytes(
        content,
        cp_isolation=["utf_8", "utf_16", legacy],
        steps=1,
        chunk_size=1,
        threshold=100,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise DataError(f"{name} is not text in a known encoding. Save it as UTF-8.")
    # The CSV parser would silently end a cell there.
    if match.encoding != "utf_16" and (at := content.rstrip(b"\0").find(b"\0")) >= 0:
        line = content.count(b"\n", 0, at) + 1
        raise DataError(
            f"{name}, line {line} holds a NUL character, as a damaged file does. Save it as UTF-8."
        )
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def read_text(path: Path, limit: int, legacy: str = WESTERN) -> str:
    limits.check(path.name, path.stat().st_size, limit)
    content = path.read_bytes()
    return normalised(io.TextIOWrapper(io.BytesIO(content), encoding_of(path.name, content, legacy)).read())


def read_document(path: Path, legacy: str) -> list[tuple[int | None, str]]:
    """Return the number and text of each page that has any. A text file is one page with no number."""
    if path.suffix.lower() not in DOCUMENT_SUFFIXES:
        raise DataError(
            f"{path.name} is not read. Save a table as CSV or xlsx, or a document as PDF, Markdown or text."
        )
    pages: list[tuple[int | None, str]]
    try:
        if path.suffix.lower() == ".pdf":
            from pypdf import PdfReader

            limits.check(path.name, path.stat().st_size, limits.DOCUMENT_BYTES)
            pages = [(number, page.extract_text()) for number, page in enumerate(PdfReader(path).pages, 1)]
        else:
            pages = [(None, read_text(path, limits.DOCUMENT_BYTES, legacy))]
    except DataError:
        raise
    except Exception as error:  # A damaged PDF can raise almost anything.
        raise DataError(f"{path.name} cannot be read ({error}). Save it again, with no password.") from error
    if not (pages := [(number, text) for number, text in pages if text.strip()]):
        raise DataError(f"{path.name} has no text. If it is a scan, run text recognition on it.")
    return pages
