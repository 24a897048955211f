"""A league as it is shown."""

from dataclasses import dataclass

from tapete.services.groups.competitions.league.scores import (
    ForfeitCause,
    forfeit_score,
    forfeits_of,
    results_of,
    scores_of,
)
from tapete.services.groups.competitions.league.state import LeaguePlay, PairingStatus
from tapete.services.groups.competitions.state import Competition


@dataclass(frozen=True)
class PairingSide:
    """`standing` is an index in `standings`. `seconds` is the thinking time that it has used."""

    standing: int
    score: float | None
    low: float | None
    high: float | None
    forfeit: ForfeitCause | None
    seconds: int


@dataclass(frozen=True)
class PairingSummary:
    """`sides` are by seat. `rounds` have been played, at the game session `session_id`."""

    number: int
    status: PairingStatus
    session_id: str | None
    rounds: int
    replays: int
    sides: list[PairingSide]


@dataclass(frozen=True)
class LeagueSummary:
    """Scores are in `unit`. `present` has indexes in `standings`. The seconds are those that hold."""

    unit: str
    forfeit_score: float
    think_seconds: int
    absent_seconds: int
    present: list[int]
    pairings: list[PairingSummary]


def summary_of(competition: Competition) -> LeagueSummary:
    play: LeaguePlay = competition.play
    standing = {result.entrant: index for index, result in enumerate(results_of(competition))}
    unmade = {slot.session_id for slot in competition.roster.slots if not slot.orders_done}
    pairings = []
    for number, pairing in enumerate(play.pairings, start=1):
        scores, forfeits = scores_of(competition, pairing), forfeits_of(competition, pairing)
        sheet = pairing.sheet
        sides = []
        for seat, entrant in enumerate(pairing.entrants):
            score, low, high = scores[seat].interval() if scores else (None, None, None)
            seconds = round(sheet.sides[seat].seconds) if sheet else 0
            sides.append(PairingSide(standing[entrant], score, low, high, forfeits[seat], seconds))
        session_id = None if pairing.session_id in unmade else pairing.session_id
        rounds = sheet.rounds if sheet else 0
        pairings.append(PairingSummary(number, pairing.status, session_id, rounds, pairing.replays, sides))
    there = play.attendance if competition.status == "playing" else []
    return LeagueSummary(
        unit=competition.game.ranking.metric,
        forfeit_score=forfeit_score(competition),
        think_seconds=competition.settings.thinking_time,
        absent_seconds=competition.settings.patience,
        present=sorted(standing[number] for number, each in enumerate(there) if each.present),
        pairings=pairings,
    )
