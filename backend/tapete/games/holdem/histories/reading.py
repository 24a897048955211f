"""Tells the format of a file by its content, and cuts it into hands.

A hand is parsed only when it is asked for, so one that is broken does not spoil the rest.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from typing import Literal

from tapete.decoding import decode
from tapete.engine.refusals import Malformed, TooLarge
from tapete.games.holdem.histories import ohh, phh, pokerstars
from tapete.games.holdem.histories.record import Record

MAX_FILE_BYTES = 8 * 1024 * 1024
MAX_HAND_CHARACTERS = 512 * 1024
MAX_HANDS = 100_000

Format = Literal["phh", "ohh", "pokerstars"]

_WHAT_TO_DO = "Bring PokerStars text in English, Open Hand History JSON or PHH; trackers can export these."
_FENCE = re.compile(r"^[ \t]*+```.*\n?", re.M)
_JSON_START = re.compile(r"\s*+(\{|\[\s*+\{|\[\s*+\]\s*+$)")
_JSON_LINE = re.compile(r"^\{", re.M)
_OTHER_FORMATS = {
    "PokerNow": r"entry.{1,3}at.{1,3}order|-- (starting|ending) hand #",
    "888poker": r"888poker|Pacific Hand History",
    "PartyPoker": r"Hand History for Game",
    "Winamax": r"Winamax Poker",
    "Full Tilt": r"Full Tilt Poker Game",
    "Ignition": r"(Ignition|Bovada|Bodog)\S{0,4} Hand #",
    "Winning Poker Network": r"(Game )?Hand #\d+ - |Game started at:",
    "iPoker XML": r"<session\b|<game gamecode",
}
_POKERSTARS_WITHOUT_HANDS = re.compile(r"PokerStars(?! Hand #)")
_OTHER_SITE = re.compile(r"^([A-Z][A-Za-z0-9 ]{2,24}?) (?:Hand|Game) #\w+:", re.M)


@dataclass(frozen=True)
class HistoryFile:
    format: Format
    hands: list[str]
    _read: Callable[[str], Record]

    def record(self, number: int) -> Record:
        """Hands count from 1."""
        if number > len(self.hands):
            raise Malformed(f"There is no hand {number}: the history has {len(self.hands)}.", "no_such_hand")
        if len(self.hands[number - 1]) > MAX_HAND_CHARACTERS:
            raise TooLarge(f"One hand may take at most {MAX_HAND_CHARACTERS // 1024} KB.")
        return self._read(self.hands[number - 1])


def open_file(content: bytes) -> HistoryFile:
    text = _text(content)
    if _JSON_START.match(text) or (ohh.HAND_START.search(text) and not phh.VARIANT.search(text)):
        if hands := _cut(text, ohh.HAND_START):
            return HistoryFile("ohh", hands, _read_json)
        lines = _cut(text, _JSON_LINE) if text.lstrip().startswith("{") else []
        hands = lines if len(lines) > 1 and lines[0].rstrip().endswith("}") else [text]
        return HistoryFile("ohh" if '"rounds"' in hands[0] else "phh", hands, _read_json)
    variant = phh.VARIANT.search(text)
    if not variant and (hands := _cut(text, pokerstars.HAND_START)):
        return HistoryFile("pokerstars", hands, pokerstars.read_text)
    if variant or re.search(r"^[ \t]*+(actions|starting_stacks)[ \t]*+=", text, re.M):
        table = phh.HAND_START.search(text)
        is_many = table and variant and table.start() < variant.start()
        return HistoryFile("phh", _cut(text, phh.HAND_START) if is_many else [text], phh.read_text)
    if name := _other_format(text[:4000]):
        detail = f"The {name} format is not supported. {_WHAT_TO_DO}"
        raise Malformed(detail, "unreadable_history", reason="other_format", format=name)
    if _POKERSTARS_WITHOUT_HANDS.search(text[:4000]):
        detail = (
            "This PokerStars text is a tournament's summary, or is in another language. "
            "Bring hand histories, and set PokerStars to save them in English."
        )
        raise Malformed(detail, "unreadable_history", reason="not_english")
    raise Malformed(f"No hand was found in this text. {_WHAT_TO_DO}", "unreadable_history", reason="no_hand")


def read_hand(fields: object) -> Record:
    """One hand that was JSON."""
    if not isinstance(fields, dict):
        raise Malformed("A hand history is an object with PHH's fields.", "unreadable_history")
    if "variant" not in fields and ("ohh" in fields or "rounds" in fields):
        return ohh.read_fields(fields.get("ohh", fields))
    return phh.read_fields(fields)


def _other_format(start: str) -> str | None:
    known = next((name for name, pattern in _OTHER_FORMATS.items() if re.search(pattern, start)), None)
    site = _OTHER_SITE.search(start)
    return known or (site[1] if site else None)


def _text(content: bytes) -> str:
    decoded = decode(content) if content else None
    if content and decoded is None:
        detail = f"This file is not text. If it is an archive, unpack it first. {_WHAT_TO_DO}"
        raise Malformed(detail, "unreadable_history", reason="not_text")
    text = decoded.text.replace("\r\n", "\n").replace("\r", "\n") if decoded else ""
    if not text.strip():
        raise Malformed(f"The file is empty. {_WHAT_TO_DO}", "invalid_history", reason="empty", field="hand")
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # These and fences come with a copy from a forum.
    return "\n".join(_FENCE.split(text)[1::2]).strip() or text


def _cut(text: str, start: re.Pattern[str]) -> list[str]:
    starts = [match.start() for match in islice(start.finditer(text), MAX_HANDS + 1)]
    if len(starts) > MAX_HANDS:
        raise TooLarge(f"A file may have at most {MAX_HANDS:,} hands. Split it.")
    return [text[begin:end] for begin, end in zip(starts, [*starts[1:], len(text)], strict=False)]


def _read_json(text: str) -> Record:
    try:
        fields, end = json.JSONDecoder(parse_float=Decimal).raw_decode(text := text.lstrip())
    except (ValueError, ArithmeticError, RecursionError) as error:
        raise Malformed(f"This is not valid JSON: {str(error)[:200]}.") from None
    if "{" in text[end:]:
        raise Malformed("This is not valid JSON: something that is no hand follows this hand.")
    return read_hand(fields)
