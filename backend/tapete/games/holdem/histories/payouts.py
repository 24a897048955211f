"""Pays a played history, and checks what the file says was paid against the bets and the cards."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tapete.engine.cards import Card
from tapete.engine.refusals import Malformed
from tapete.games.holdem.events import BetReturned, Events
from tapete.games.holdem.hand import showdown
from tapete.games.holdem.hand.pots import gathered_pots, split
from tapete.games.holdem.hand.state import Hand
from tapete.games.holdem.histories.record import Record
from tapete.games.holdem.terms import HoldemPot, PotAward

Note = Literal[
    "unfinished",
    "winner_unknown",
    "unshown_lose",
    "paid_as_stated",
    "payouts_differ",
    "short_ante",
    "run_twice",
    "cashed_out",
    "capped",
    "fold_assumed",
]

MOST_UNSTATED_RAKE = 0.25  # Of the pot. More than this is missing money.


@dataclass(frozen=True)
class _Claim:
    """Who may have won a pot, or one board's share of it. If it is `sure`, they all did."""

    pot: int  # The main one is 0.
    best: tuple[int, ...]  # By the cards that are known.
    chips: int
    seats: tuple[int, ...]
    sure: bool
    guessable: bool  # A hand was tabled, and by the rules those that were not lose to it.


def settle(
    record: Record,
    hand: Hand,
    tabled: set[int],
    returned: Sequence[BetReturned],
    other_boards: Sequence[tuple[Card, ...]],
) -> tuple[Hand, Events, tuple[Note, ...]]:
    """`tabled` are the seats that showed their cards. There are no events if the winner is not told."""
    standing = [player for player in hand.contenders if player.seat not in hand.mucked]
    if not (hand.phase == "showdown" or (len(standing) < 2 and hand.betting_is_over)):
        if record.site_log and record.winnings:
            detail = "The file pays the pot before the hand has been played out. Check it for missing lines."
            raise Malformed(detail, "payouts_differ", reason="paid_early")
        return hand, (), ("unfinished",)

    runs = [hand, *(replace(hand, board=board) for board in other_boards)]
    claims = [
        _claim(run, number, HoldemPot(chips, pot.seats), tabled)
        for number, pot in enumerate(gathered_pots(hand.players))
        for run, chips in zip(runs, split(pot.chips, len(runs)), strict=True)
    ]
    sure = all(claim.sure for claim in claims)
    ruled = _ruled(hand, claims) if all(claim.sure or claim.guessable for claim in claims) else None
    notes: tuple[Note, ...] = ("short_ante",) if _has_short_ante(record) else ()
    readings = list(_stated(record, hand, returned))
    stated = next((won for won in readings if _fits(record, hand, claims, won)), None)
    if stated is not None:
        if ruled and stated == [player.won for player in ruled[0].players]:
            return *ruled, ()
        # Stacks that differ only by an odd chip were worked out by another program, not paid by a dealer.
        if record.winnings or not sure or sum(stated) < hand.pot:
            awards = _awards(hand, claims, _shared_out(claims, stated))
            return *showdown.pay(hand, awards), () if sure else ("paid_as_stated",)
    if readings and record.site_log:
        raise _differ(record, hand, ruled[0] if ruled else None, readings[0])
    notes += ("payouts_differ",) if readings and (record.winnings or not sure) else ()
    if ruled is None or (readings and not sure):
        return hand, (), (*notes, "winner_unknown")
    unseen = not sure and not all(player.known for player in standing)
    return *ruled, (*notes, "unshown_lose") if unseen else notes


def _ruled(hand: Hand, claims: Sequence[_Claim]) -> tuple[Hand, Events]:
    shares = [dict(zip(claim.best, split(claim.chips, len(claim.best)), strict=True)) for claim in claims]
    return showdown.pay(hand, _awards(hand, claims, shares))


def _claim(hand: Hand, number: int, pot: HoldemPot, tabled: set[int]) -> _Claim:
    standing = [seat for seat in pot.seats if seat not in hand.mucked]
    best = {player.seat for player in showdown.best_claims(hand, pot.seats)}
    if len(standing) < 2:
        return _Claim(number, tuple(best), pot.chips, tuple(best), sure=True, guessable=True)
    unknown = {seat for seat in standing if not hand.player(seat).known}
    shown = [seat for seat in standing if seat in tabled and seat not in unknown]
    # The best hand may have been thrown away unseen.
    best_shown = {player.seat for player in showdown.best_claims(hand, shown)} if shown else best
    seats = best | best_shown | unknown
    sure = not unknown and best == best_shown
    guessable = bool(shown) or not unknown
    return _Claim(number, tuple(sorted(best)), pot.chips, tuple(sorted(seats)), sure, guessable)


def _has_short_ante(record: Record) -> bool:
    """PHH lets a player who could not pay the whole ante win every ante, unless it is told otherwise."""
    antes = [(post.due, record.stacks[post.seat]) for post in record.posts if post.kind == "ante"]
    short = any(stack is not None and stack < due for due, stack in antes)
    return short and len(antes) == len(record.stacks) and not record.trims_antes


def _stated(record: Record, hand: Hand, returned: Sequence[BetReturned]) -> Iterator[list[int]]:
    """The ways to read what the file says each seat took from the pots."""
    if record.winnings:
        won = [record.chips(amount) for amount in record.winnings]
        yield won
        # Some sites count a bet that nobody called among the winnings.
        yield [
            chips and chips - sum(bet.chips for bet in returned if bet.seat == seat)
            for seat, chips in enumerate(won)
        ]
    elif record.finishing_stacks:
        stacks = zip(record.finishing_stacks, hand.players, strict=True)
        yield [record.chips(stack) - player.stack for stack, player in stacks]


def _fits(record: Record, hand: Hand, claims: Sequence[_Claim], won: Sequence[int]) -> bool:
    rake = hand.pot - sum(won)
    if record.rake is None:
        if not 0 <= rake <= hand.pot * MOST_UNSTATED_RAKE:
            return False
    elif rake != record.chips(record.rake):
        return False
    # Sites differ on who gets odd chips, and on which pot holds dead money.
    slack = sum(len(claim.seats) - 1 for claim in claims)
    slack += len(claims) - len({claim.pot for claim in claims})
    slack += sum(player.dead for player in hand.players) if len(claims) > 1 else 0
    for seat, chips in enumerate(won):
        own = [claim for claim in claims if seat in claim.seats]
        least = sum(claim.chips // len(claim.seats) for claim in own if claim.sure)
        most = least + sum(claim.chips for claim in own if not claim.sure)
        if not max(0, least - rake - slack) <= chips <= (most + slack if own else 0):
            return False
    return True


def _shared_out(claims: Sequence[_Claim], won: Sequence[int]) -> list[dict[int, int]]:
    """A file tells each seat's total. Side pots are filled first, and a seat's last claim has the rest."""
    left, pot = list(won), sum(claim.chips for claim in claims)
    shares: list[dict[int, int]] = [{} for _ in claims]
    for index, claim in reversed(list(enumerate(claims))):
        winners = [seat for seat in claim.seats if left[seat]]
        after_rake = claim.chips * sum(won) // pot
        for seat, share in zip(winners, split(after_rake, len(winners) or 1), strict=False):
            wins_more = any(seat in other.seats for other in claims[:index])
            shares[index][seat] = min(share, left[seat]) if wins_more else left[seat]
            left[seat] -= shares[index][seat]
    return shares


def _awards(hand: Hand, claims: Sequence[_Claim], shares: Sequence[dict[int, int]]) -> tuple[PotAward, ...]:
    """One for each pot, however many boards share it. The winning hand is named if there is one board."""
    pots: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for claim, paid in zip(claims, shares, strict=True):
        pots[claim.pot].update(paid)
    one_showdown = len(pots) == len(claims) and len(hand.contenders) > 1
    awards = []
    for pot in filter(None, pots.values()):
        winners, chips = zip(*sorted(pot.items()), strict=True)
        first = hand.player(winners[0])
        named = showdown.named_hand(first, hand.board) if first.shown and one_showdown else None
        awards.append(PotAward(sum(chips), winners, chips, named))
    return tuple(awards)


def _differ(record: Record, hand: Hand, ruled: Hand | None, won: Sequence[int]) -> Malformed:
    def told(amounts: Sequence[int]) -> str:
        paid = zip(record.names, amounts, strict=True)
        return ", ".join(f"{name} {record.money(chips)}" for name, chips in paid if chips)

    stated, pot = told(won), record.money(hand.pot)
    rake = record.money(record.chips(record.rake)) if record.rake else 0
    ours = f", which the cards give to {told([player.won for player in ruled.players])}" if ruled else ""
    detail = (
        f"The file pays {stated}, with a rake of {rake}, but its bets make a pot of {pot}{ours}. "
        "Check the hand for missing or edited lines."
    )
    return Malformed(detail, "payouts_differ", stated=stated, pot=pot, rake=rake)
