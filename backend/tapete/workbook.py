"""A sheet of an Excel workbook, as the text that copying it would give."""

import csv
import io
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from zipfile import ZipFile

from tapete.engine.refusals import Malformed, Refusal, TooLarge

MAX_UNPACKED_BYTES = 5_000_000
MAX_SHEETS = 50
MAX_SHEET_COLUMNS = 50
_EXCELS_ROWS = 1_048_576


@dataclass(frozen=True)
class Workbook:
    sheets: tuple[str, ...]  # The names of those that are visible and not empty.
    text: str


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def read_workbook(data: bytes, sheet: int, most_characters: int) -> Workbook:
    """`sheet` counts from 1. The text stops soon after `most_characters`. Keep it off the event loop."""
    import openpyxl  # Here, so that a room to which nobody brings a workbook does not load it.

    try:
        with ZipFile(io.BytesIO(data)) as archive:  # It never unpacks a part past its stated size.
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                detail = f"A workbook may unpack to {MAX_UNPACKED_BYTES:,} bytes. Copy the list out of it."
                raise TooLarge(detail, "workbook_too_large", limit=MAX_UNPACKED_BYTES)
        with warnings.catch_warnings(action="ignore"):  # Of styles and extensions, which are not needed.
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            names: list[str] = []
            text, rows_left = "", _EXCELS_ROWS
            for each in book.worksheets[:MAX_SHEETS]:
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
