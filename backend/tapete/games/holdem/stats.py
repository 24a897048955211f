"""What a hand adds to a player's statistics, and the figures made from the totals."""

from collections.abc import Mapping, Sequence
from typing import Any

from tapete.engine.game import Ranking
from tapete.engine.steps import SeatResult, outcome_of
from tapete.games.holdem.hand.pots import gathered_pots
from tapete.games.holdem.hand.showdown import named_hand
from tapete.games.holdem.hand.state import Hand, Player
from tapete.games.holdem.settings import HoldemSettings
from tapete.games.holdem.terms import PotAward


def _if_lost(table: Any, seat: int) -> SeatResult:
    """What a fold would cost."""
    hand: Hand = table.hand
    staked = hand.player(seat).total
    return SeatResult(seat, "lost", chips=-staked, score=-staked / hand.stakes.big_blind)


RANKING = Ranking(
    metric="bb_per_100",
    kind="mean",
    established=200,
    spread=12,
    scale=100,
    has_chips=True,
    chip_spread=12 * HoldemSettings().big_blind,
    if_lost=_if_lost,
)


def result_of(hand: Hand, player: Player) -> SeatResult:
    net = player.won - player.total
    big_blinds = net / hand.stakes.big_blind
    showdown = not player.folded and len(hand.contenders) > 1
    # A side pot that nobody else could win is no victory.
    beat_someone = showdown and player.won and any(player.seat in award.winners for award in _contested(hand))
    made = named_hand(player, hand.board) if showdown else None
    counts = {
        "hands": 1,
        "big_blinds": big_blinds,
        "played_hands": player.played,
        "raised_hands": player.raised,
        "showdowns": showdown,
        "showdowns_won": beat_someone,
    }
    return SeatResult(
        seat=player.seat,
        outcome=outcome_of(net),
        chips=net,
        score=big_blinds,
        counts={name: float(count) for name, count in counts.items() if count},
        peaks={"biggest_pot": player.won} if player.won else {},
        detail={
            "hole_cards": list(player.cards),
            "board": list(hand.board),
            "category": made and made.category,
        },
    )


def _contested(hand: Hand) -> Sequence[PotAward]:
    """At a showdown."""
    if len(hand.awards) == 1:
        return hand.awards
    pots = gathered_pots(hand.players)
    return [award for award, pot in zip(hand.awards, pots, strict=True) if len(pot.seats) > 1]


def figures_of(counts: Mapping[str, float], peaks: Mapping[str, float]) -> dict[str, float | None]:
    hands = counts.get("hands", 0)

    def each_hand(name: str, scale: int = 1) -> float | None:
        return scale * counts.get(name, 0) / hands if hands else None

    return {
        "bb_per_100": each_hand("big_blinds", 100),
        "vpip": each_hand("played_hands"),
        "pfr": each_hand("raised_hands"),
        "showdowns": int(counts.get("showdowns", 0)),
        "showdowns_won": int(counts.get("showdowns_won", 0)),
        "biggest_pot": int(peaks.get("biggest_pot", 0)),
    }
