"""A file of many hands as a list: a line for each, or why it cannot be played."""

from dataclasses import dataclass
from typing import Any

from tapete.engine.cards import Card
from tapete.engine.refusals import Refusal
from tapete.games.holdem.histories.payouts import Note
from tapete.games.holdem.histories.playing import play_through
from tapete.games.holdem.histories.reading import Format, HistoryFile, open_file
from tapete.games.holdem.histories.replay import Money

MAX_LISTED = 200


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
    return HandList(file.format, len(file.hands), tuple(_listed(file, number) for number in numbers))


def _listed(file: HistoryFile, number: int) -> ListedHand:
    try:
        played = play_through(file.record(number))
    except Refusal as refusal:
        return ListedHand(number, refusal={"code": refusal.code, "detail": refusal.detail, **refusal.facts})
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
