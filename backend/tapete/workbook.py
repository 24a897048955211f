"""A sheet of an Excel workbook, as the text that copying it would give."""

import csv
import io
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import IO, Any
from zipfile import ZipFile

from tapete.engine.refusals import Malformed, Refusal, TooLarge

MAX_UNPACKED_BYTES = 5_000_000
MAX_ELEMENTS = 200_000  # Of XML, as `_Archive` counts them. A filled cell is about four.
MAX_SHEETS = 50
MAX_SHEET_COLUMNS = 50
_EXCELS_ROWS = 1_048_576


@dataclass(frozen=True)
class Workbook:
    sheets: tuple[str, ...]  # The names of those that are visible and not empty.
    text: str


class _Archive(ZipFile):
    """Counts the work before openpyxl does it: a few KB can unpack to a million cells, or be read again."""

    _elements = 0

    def open(self, name: Any, *_: Any, **__: Any) -> IO[bytes]:
        return io.BytesIO(self._counted(name, 1))

    def read(self, name: Any, *_: Any, **__: Any) -> bytes:
        """Styles and the like, whose elements cost far more than a sheet's."""
        return self._counted(name, 10)

    def _counted(self, name: Any, weight: int) -> bytes:
        with super().open(name) as part:  # It never unpacks one past its stated size.
            xml = part.read()
        plain = xml.replace(b"\0", b"")  # It may be UTF-16.
        if b"<!DOCTYPE" in plain:
            raise ValueError("its entities could expand to any size")
        self._elements += max(weight * (plain.count(b"<") - plain.count(b"</")), len(xml) // 100)
        if self._elements > MAX_ELEMENTS:
            detail = "This workbook has too many cells or styles. Copy the list out of it."
            raise TooLarge(detail, "workbook_too_large", limit=MAX_ELEMENTS)
        return xml


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes, sheet: int, most_characters: int) -> Workbook:
    """`sheet` counts from 1. The text stops soon after `most_characters`. Keep it off the event loop."""
    # Here, so that a room to which nobody brings a workbook does not load it.
    from openpyxl.reader.excel import ExcelReader

    try:
        archive = _Archive(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            detail = f"A workbook may unpack to {MAX_UNPACKED_BYTES:,} bytes. Copy the list out of it."
            raise TooLarge(detail, "workbook_too_large", limit=MAX_UNPACKED_BYTES)
        with warnings.catch_warnings(action="ignore"):  # Of styles and extensions, which are not needed.
            reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            reader.archive = archive
            reader.read()
            names: list[str] = []
            text, rows_left = "", _EXCELS_ROWS
            for each in reader.wb.worksheets[:MAX_SHEETS]:
                if each.sheet_state != "visible":
                    continue
                each.reset_dimensions()  # Some programs write them wrong.
                rows = each.iter_rows(max_col=MAX_SHEET_COLUMNS, values_only=True)
                wanted = len(names) + 1 == sheet
                found, read = _text(islice(rows, rows_left), most_characters if wanted else 0)
                rows_left -= read
                if found:
                    names.append(each.title)
                    text = found if wanted else text
    except Refusal:
        raise
    except Exception:  # A damaged archive fails in zipfile, zlib, the XML parser or openpyxl.
        detail = "This file is not plain text or an .xlsx workbook. Save the list as .xlsx, .txt or .csv."
        raise Malformed(detail, "not_text") from None
    if sheet > len(names) > 0:
        raise Malformed(f"sheet: the workbook has {len(names)} with anything on them.")
    return Workbook(tuple(names), text)


def _cell(value: object) -> str:
    text = "" if value is None else " ".join(str(value)[:1000].split())
    return text.removesuffix(" 00:00:00") if isinstance(value, datetime) else text


def _text(rows: Iterable[tuple[object, ...]], most_characters: int) -> tuple[str, int]:
    """With the number of rows that were read."""
    text, number, written = io.StringIO(), 0, 0
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for number, row in enumerate(rows, 1):
        if row.count(None) == len(row):
            continue
        cells = [_cell(value) for value in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            text.write("\n" * min(number - written - 1, 100))  # So that a line's number is its row's.
            writer.writerow(cells)
            written = number
        if text.tell() > most_characters:
            break
    return text.getvalue(), number
