"""A file of many hands as a list: a line for each, or why it cannot be played."""

from dataclasses import dataclass
from itertools import starmap
from typing import Any

from tapete.engine.cards import Card
from tapete.engine.refusals import Refusal, TooLarge
from tapete.games.holdem.histories.payouts import Note
from tapete.games.holdem.histories.playing import play_through
from tapete.games.holdem.histories.reading import MAX_HAND_CHARACTERS, Format, HistoryFile, open_file
from tapete.games.holdem.histories.record import Record
from tapete.games.holdem.histories.replay import Money

MAX_LISTED = 200
# Of the hands in one list together. Real hands come nowhere near, and the longest allowed would take seconds.
MAX_LISTED_CHARACTERS = 2 * 1024 * 1024
MAX_LISTED_ACTIONS = 20_000


@dataclass(frozen=True)
class ListedHand:
    """`label` is the file's own number for it. `refusal` is the error that replaying it would give."""

    number: int
    label: str | None = None
    players: tuple[str, ...] = ()
    cards: tuple[tuple[Card, ...], ...] = ()
    board: tuple[Card, ...] = ()
    pot: Money = 0
    net: tuple[Money, ...] | None = None
    decimals: int = 0
    hero: int | None = None
    notes: tuple[Note, ...] = ()
    refusal: dict[str, Any] | None = None


@dataclass(frozen=True)
class HandList:
    """`hands` are in the file, and `items` are those asked for."""

    format: Format
    hands: int
    items: tuple[ListedHand, ...]


def list_file(content: bytes, first: int, limit: int) -> HandList:
    file = open_file(content)
    numbers = range(first, min(first + limit, len(file.hands) + 1))
    lengths = (len(file.hands[number - 1]) for number in numbers)
    if sum(length for length in lengths if length <= MAX_HAND_CHARACTERS) > MAX_LISTED_CHARACTERS:
        raise _too_long(f"{MAX_LISTED_CHARACTERS // 1024:,} KB")
    records = {number: _read(file, number) for number in numbers}
    if sum(len(each.entries) for each in records.values() if isinstance(each, Record)) > MAX_LISTED_ACTIONS:
        raise _too_long(f"{MAX_LISTED_ACTIONS:,} actions")
    return HandList(file.format, len(file.hands), tuple(starmap(_listed, records.items())))


def _too_long(most: str) -> TooLarge:
    return TooLarge(f"The hands of one list may have {most} in all. Ask for fewer, or split the file.")


def _read(file: HistoryFile, number: int) -> Record | Refusal:
    try:
        return file.record(number)
    except Refusal as refusal:
        return refusal


def _refused(number: int, refusal: Refusal) -> ListedHand:
    return ListedHand(number, refusal={"code": refusal.code, "detail": refusal.detail, **refusal.facts})


def _listed(number: int, read: Record | Refusal) -> ListedHand:
    if isinstance(read, Refusal):
        return _refused(number, read)
    try:
        played = play_through(read)
    except Refusal as refusal:
        return _refused(number, refusal)
    record, hand = played.record, played.hand
    return ListedHand(
        number=number,
        label=record.label,
        players=record.names,
        cards=tuple(player.cards if player.known else () for player in hand.players),
        board=hand.board,
        pot=record.money(hand.pot),
        net=played.net,
        decimals=record.decimals,
        hero=record.hero,
        notes=played.notes,
    )
