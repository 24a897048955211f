"""Writes a finished hand as PokerStars text, from nothing but the events that its reader may see."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from zlib import crc32

from tapete.games.holdem.hand.evaluator import best_hand
from tapete.games.holdem.histories.writing import EventFields

_POSTS = {
    "ante": "the ante",
    "small_blind": "small blind",
    "big_blind": "big blind",
    "missed_blind": "big blind",
    "straddle": "straddle",
}
_RANKS = dict(
    zip(
        "23456789TJQKA",
        (
            "Deuce",
            "Three",
            "Four",
            "Five",
            "Six",
            "Seven",
            "Eight",
            "Nine",
            "Ten",
            "Jack",
            "Queen",
            "King",
            "Ace",
        ),
        strict=True,
    )
)
_HANDS = {
    "high_card": "high card {top}",
    "pair": "a pair of {first}",
    "two_pair": "two pair, {first} and {second}",
    "trips": "three of a kind, {first}",
    "straight": "a straight, {low} to {top}",
    "flush": "a flush, {top} high",
    "full_house": "a full house, {first} full of {second}",
    "quads": "four of a kind, {first}",
    "straight_flush": "a straight flush, {low} to {top}",
}


def as_pokerstars(
    events: Sequence[EventFields], names: Mapping[int, str], number: int, table: str, seats: int, at: datetime
) -> str:
    """`table` is an id, and `at` is in UTC."""
    types = [event["type"] for event in events]
    events = events[types.index("hand_started") : types.index("hand_ended")]
    started = events[0]
    named = _distinct({seat: names.get(seat, "") for seat in sorted(started["order"])})
    stacks = dict(zip(started["order"], started["stacks"], strict=True))
    code = crc32(table.encode())  # Trackers drop a hand whose number they already have.
    lines = [
        f"PokerStars Hand #{code}{number:06}:  Hold'em No Limit "
        f"({started['small_blind']}/{started['big_blind']}) - {at:%Y/%m/%d %H:%M:%S} UTC",
        f"Table 'Tapete {code}' {seats}-max (Play Money) Seat #{started['button'] + 1} is the button",
        *(f"Seat {seat + 1}: {name} ({stacks[seat]} in chips)" for seat, name in named.items()),
        *(
            f"{named[post['seat']]}: posts {_POSTS[post['kind']]} {post['paid']}{_all_in(post)}"
            for post in _of(events, "posted")
        ),
        "*** HOLE CARDS ***",
        *_play(events, named),
        *_showdown(events, named),
        *_summary(events, named),
    ]
    return "\n".join(lines) + "\n\n\n\n"


def _distinct(names: Mapping[int, str]) -> dict[int, str]:
    """The format knows a player only by name, and other programs end a name at a colon."""
    named: dict[int, str] = {}
    for seat, given in names.items():
        name = " ".join(given.replace(":", ";").split()) or f"Player {seat + 1}"
        while name in named.values():
            name += f" {seat + 1}"
        named[seat] = name
    return named


def _of(events: Sequence[EventFields], type: str) -> list[EventFields]:
    return [event for event in events if event["type"] == type]


def _all_in(event: EventFields) -> str:
    return "" if event["stack"] else " and is all-in"


def _cards(cards: Sequence[str]) -> str:
    return f"[{' '.join(cards)}]"


def _board(events: Sequence[EventFields]) -> list[str]:
    return [card for event in _of(events, "board_dealt") for card in event["cards"]]


def _play(events: Sequence[EventFields], named: Mapping[int, str]) -> Iterator[str]:
    board: list[str] = []
    highest = 0
    for event in events:
        name = named.get(event.get("seat", -1))
        match event:
            case {"type": "hole_cards_dealt", "cards": cards}:
                yield f"Dealt to {name} {_cards(cards)}"
            case {"type": "acted", "kind": "fold" | "check" as kind}:
                yield f"{name}: {kind}s"
            case {"type": "acted", "kind": "raise", "bet": bet}:
                yield f"{name}: raises {bet - highest} to {bet}{_all_in(event)}"
            case {"type": "acted", "kind": kind, "paid": paid}:
                yield f"{name}: {kind}s {paid}{_all_in(event)}"
            case {"type": "bet_returned", "chips": chips}:
                yield f"Uncalled bet ({chips}) returned to {name}"
            case {"type": "board_dealt", "street": street, "cards": cards}:
                yield f"*** {street.upper()} *** {_cards(board) + ' ' if board else ''}{_cards(cards)}"
                board += cards
                highest = 0
        highest = max(highest, event.get("bet", 0))


def _showdown(events: Sequence[EventFields], named: Mapping[int, str]) -> Iterator[str]:
    if shown := _of(events, "cards_shown"):
        yield "*** SHOW DOWN ***"
    for event in shown:
        yield f"{named[event['seat']]}: shows {_cards(event['cards'])} ({_made(event, events)})"
    awards = _of(events, "pot_awarded")
    for award in awards:
        pot = _pot_name(award["side_pot"], len(awards))
        for seat, share in zip(award["winners"], award["shares"], strict=True):
            yield f"{named[seat]} collected {share} from {pot}"


def _pot_name(side_pot: int, pots: int) -> str:
    if not side_pot:
        return "main pot" if pots > 1 else "pot"
    return f"side pot-{side_pot}" if pots > 2 else "side pot"


def _made(shown: EventFields, events: Sequence[EventFields]) -> str:
    best = best_hand([*shown["cards"], *_board(events)])
    first, second, *_ = (f"{_RANKS[rank]}s".replace("xs", "xes") for rank in best.ranks * 2)
    top, low = _RANKS[best.cards[0][0]], _RANKS[best.cards[-1][0]]
    return _HANDS[best.category].format(first=first, second=second, top=top, low=low)


def _summary(events: Sequence[EventFields], named: Mapping[int, str]) -> Iterator[str]:
    awards = _of(events, "pot_awarded")[::-1]
    pots = [f" {_pot_name(each['side_pot'], len(awards)).capitalize()} {each['chips']}." for each in awards]
    total = sum(award["chips"] for award in awards)
    yield "*** SUMMARY ***"
    yield f"Total pot {total}{''.join(pots) if len(pots) > 1 else ''} | Rake 0"
    if board := _board(events):
        yield f"Board {_cards(board)}"
    roles = {"button": "button", "small_blind_seat": "small blind", "big_blind_seat": "big blind"}
    for seat, name in named.items():
        role = "".join(f" ({role})" for field, role in roles.items() if events[0][field] == seat)
        yield f"Seat {seat + 1}: {name}{role} {_fate(events, seat)}"


def _fate(events: Sequence[EventFields], seat: int) -> str:
    won = sum(
        award["shares"][award["winners"].index(seat)]
        for award in _of(events, "pot_awarded")
        if seat in award["winners"]
    )
    street = "before Flop"
    for event in events:
        if event["type"] == "board_dealt":
            street = f"on the {event['street'].capitalize()}"
        elif event.get("seat") == seat and event.get("kind") == "fold":
            return f"folded {street}"
        elif event.get("seat") == seat and event["type"] == "cards_shown":
            result = f"won ({won})" if won else "lost"
            return f"showed {_cards(event['cards'])} and {result} with {_made(event, events)}"
    return f"collected ({won})" if won else "mucked"
