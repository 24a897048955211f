"""How high the blinds are, and who posts them."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass

from tapete.engine.game import MAX_CHIPS
from tapete.games.holdem.hand.dealing import Post
from tapete.games.holdem.hand.state import Stakes
from tapete.games.holdem.settings import MAX_SEATS, HoldemSettings
from tapete.games.holdem.table.state import Chair, HoldemState

_TOP_LEVEL = 68  # Even blinds of 1 have passed every chip on the table by then.


@dataclass(frozen=True)
class BlindRise:
    """The next level of rising blinds."""

    in_hands: int
    small_blind: int
    big_blind: int
    ante: int


def stakes_of(settings: HoldemSettings, hand_number: int) -> Stakes:
    """Rising blinds go to 1.5, 2, 3, 4, 6, 8... times the first ones. Hands count from 1."""
    if not settings.blinds_rise_every:
        return Stakes(settings.small_blind, settings.big_blind, settings.ante)
    level = min((hand_number - 1) // settings.blinds_rise_every, _TOP_LEVEL)
    halves = (3 if level % 2 else 2) << level // 2

    def risen(chips: int) -> int:
        return min(chips * halves // 2, MAX_CHIPS * MAX_SEATS)

    return Stakes(risen(settings.small_blind), risen(settings.big_blind), risen(settings.ante))


def next_stakes(table: HoldemState, settings: HoldemSettings) -> Stakes:
    return table.stakes or stakes_of(settings, table.hands_dealt + 1)


def next_rise(settings: HoldemSettings, hands_dealt: int) -> BlindRise | None:
    if not settings.blinds_rise_every:
        return None
    in_hands = -max(hands_dealt, 1) % settings.blinds_rise_every + 1
    stakes = stakes_of(settings, max(hands_dealt, 1) + in_hands)
    return BlindRise(in_hands, stakes.small_blind, stakes.big_blind, stakes.ante)


def clockwise(seats: Sequence[int], after: int) -> list[int]:
    ring = sorted(seats)
    first = bisect(ring, after)
    return ring[first:] + ring[:first]


def line_up(
    playing: Sequence[Chair], last_big_blind: int | None, stakes: Stakes, big_blind_ante: bool = False
) -> tuple[list[int], list[Post]]:
    """The seats from the button's left, and their forced bets.

    The big blind moves on by one player each hand, and the rest follows from it. It starts at the lowest
    seat, so that opening one table after another is no way to play without paying it.
    """
    seats = clockwise([chair.seat for chair in playing], -1 if last_big_blind is None else last_big_blind)
    big_blind, behind = seats[0], seats[-1]
    heads_up = len(seats) == 2
    # If the last big blind has gone, nobody posts the small one: the seat before has just done so.
    small_blind = behind if heads_up or last_big_blind in (None, behind) else None
    order = seats if heads_up or small_blind is None else [behind, *seats[:-1]]

    posts = [Post(seat, "ante", stakes.ante) for seat in order if stakes.ante and not big_blind_ante]
    if small_blind is not None:
        posts.append(Post(small_blind, "small_blind", stakes.small_blind))
    posts.append(Post(big_blind, "big_blind", stakes.big_blind))
    if stakes.ante and big_blind_ante:  # A short stack pays the blind first.
        posts.append(Post(big_blind, "ante", stakes.ante))
    owing = [
        chair.seat for chair in playing if chair.owes_blind and chair.seat not in (small_blind, big_blind)
    ]
    return order, posts + [Post(seat, "missed_blind", stakes.big_blind) for seat in owing]


def passed_over(seats: Sequence[int], last_big_blind: int | None, big_blind: int) -> list[int]:
    """The seats that the big blind skipped on its way."""
    if last_big_blind is None:
        return []
    ring = clockwise(seats, last_big_blind)
    return ring[: ring.index(big_blind)]
