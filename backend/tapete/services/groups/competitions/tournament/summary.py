"""A tournament as it is shown: the standings, and the figures for a screen on the wall."""

from dataclasses import dataclass
from datetime import datetime

from tapete.engine.tournaments import Level
from tapete.services.common.times import moment
from tapete.services.groups.competitions.formats import Result
from tapete.services.groups.competitions.state import Competition
from tapete.services.groups.competitions.tournament.settings import level_at
from tapete.services.groups.competitions.tournament.state import (
    TournamentPlay,
    break_follows,
    game_part,
    hand_for_hand,
    is_open,
    payouts_of,
    period_seconds,
)
from tapete.services.scoring.places import places_of, points_of


@dataclass(frozen=True)
class TournamentSummary:
    """`level` counts from 1. On a break it is the one that comes next, and `ends_at` is the break's end.

    While the clock runs there is `ends_at`, and while it stands there is `seconds_left`. `last_call_at` is
    when a tournament that is otherwise decided stops waiting for a rebuy.
    """

    level: int
    stakes: Level
    next_stakes: Level
    ends_at: datetime | None
    seconds_left: float | None
    on_break: bool
    break_next: bool
    hand_for_hand: bool
    rebuys_open: bool
    last_call_at: datetime | None
    players_left: int
    chips_in_play: int
    average_stack: int
    payouts: list[float]


def summary_of(competition: Competition) -> TournamentSummary:
    roster, settings, game = competition.roster, competition.settings, game_part(competition)
    play: TournamentPlay = competition.play
    waiting = not play.contenders
    stacks = [settings.stack] * len(roster.entrants) if waiting else [each.chips for each in play.contenders]
    left = len(roster.entrants) if waiting else len(play.still_in)
    ends = play.level_began + period_seconds(competition)
    ticking = competition.status == "playing" and roster.paused_at is None
    stood_at = 0 if waiting else roster.elapsed(roster.clock_zero)
    return TournamentSummary(
        level=play.level,
        stakes=level_at(game, settings, play.level),
        next_stakes=level_at(game, settings, play.level + (not play.on_break)),
        ends_at=moment(roster.clock_zero + ends) if ticking else None,
        seconds_left=None if ticking else round(max(0, ends - stood_at), 3),
        on_break=play.on_break,
        break_next=break_follows(competition),
        hand_for_hand=not roster.ending and (hand_for_hand(competition) or play.shared_wave is not None),
        rebuys_open=_rebuys_open(competition),
        last_call_at=moment(roster.clock_zero + play.last_call) if ticking and play.last_call else None,
        players_left=left,
        chips_in_play=sum(stacks),
        average_stack=round(sum(stacks) / left) if left else 0,
        payouts=payouts_of(competition),
    )


def results_of(competition: Competition) -> list[Result]:
    """A place is not known while the field can grow, nor until every table has ended a hand in step."""
    play: TournamentPlay = competition.play
    if not play.contenders:
        return [Result(entrant.number) for entrant in competition.roster.entrants]
    merits = {
        number: (0, each.exit.wave, each.exit.stack) if each.exit else (1, 0, each.chips)
        for number, each in enumerate(play.contenders)
    }
    places = places_of(merits)
    points = points_of(places, payouts_of(competition))
    settled = not is_open(competition, competition.settings.late_entry_levels) and not _rebuys_open(
        competition
    )
    results = []
    for number, place in places.items():
        chips, exit = play.contenders[number].chips, play.contenders[number].exit
        known = competition.status == "finished" or (settled and exit and exit.wave != play.shared_wave)
        score = round(points[number], 4) if known else None
        results.append(Result(number, place if known else None, chips, score, out=bool(exit and exit.stack)))
    return results


def _rebuys_open(competition: Competition) -> bool:
    return competition.settings.rebuys > 0 and is_open(competition, competition.settings.rebuy_levels)
