"""What a pairing counts as for each side, and the standings that follow. All is in the leaderboard's unit."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from statistics import NormalDist
from typing import Literal

from tapete.services.groups.competitions.formats import Result
from tapete.services.groups.competitions.league.state import NoShow, Pairing, game_part
from tapete.services.groups.competitions.state import Competition
from tapete.services.tables.scoresheet import GivingUp, Scoresheet

ForfeitCause = Literal[GivingUp, NoShow, "disqualified"]

Z_95 = NormalDist().inv_cdf(0.975)
DECIMALS = 6  # Scores that differ only past these are level.


@dataclass(frozen=True)
class Score:
    value: float
    variance: float = 0.0  # Of the value. A forfeit owes nothing to luck.

    def interval(self) -> tuple[float, float, float]:
        margin = Z_95 * sqrt(self.variance)
        return _tidy(self.value), _tidy(self.value - margin), _tidy(self.value + margin)


def forfeit_score(competition: Competition) -> float:
    return game_part(competition).forfeit_score * competition.game.ranking.scale


def forfeits_of(competition: Competition, pairing: Pairing) -> list[ForfeitCause | None]:
    """By seat. A disqualification reaches back to every pairing."""
    causes: list[ForfeitCause | None] = []
    for seat, number in enumerate(pairing.entrants):
        own = pairing.sheet.sides[seat].forfeit if pairing.sheet else pairing.no_shows[seat]
        causes.append("disqualified" if competition.roster.entrants[number].gone == "removed" else own)
    return causes


def scores_of(competition: Competition, pairing: Pairing) -> list[Score] | None:
    """By seat, or None while it counts for nothing."""
    sheet, forfeits = pairing.sheet or Scoresheet(0), forfeits_of(competition, pairing)
    if not any(forfeits):
        return [_played(competition, sheet, seat) for seat in (0, 1)] if sheet.rounds else None
    stated, rounds = forfeit_score(competition), competition.settings.rounds
    # Whoever forfeits keeps their losses and not their winnings, so no moment is a good one to go.
    lost = [
        min(stated, (side.total * competition.game.ranking.scale + stated * (rounds - sheet.rounds)) / rounds)
        for side in sheet.sides
    ]
    # What a disqualified entrant lost may have been a gift, so all of their opponents get the same.
    won = [-stated if forfeits[1 - seat] == "disqualified" else -lost[1 - seat] for seat in (0, 1)]
    return [Score(lost[seat] if forfeits[seat] else won[seat]) for seat in (0, 1)]


def results_of(competition: Competition) -> list[Result]:
    entrants = competition.roster.entrants
    scores: list[list[Score]] = [[] for _ in entrants]
    forfeited = [0] * len(entrants)
    for pairing in competition.play.pairings:
        if counted := scores_of(competition, pairing):
            forfeits = forfeits_of(competition, pairing)
            for number, score, forfeit in zip(pairing.entrants, counted, forfeits, strict=True):
                scores[number].append(score)
                forfeited[number] += bool(forfeit)
    figures = [_mean(own).interval() if own else (None, None, None) for own in scores]
    # Staying away must not beat playing badly, which can cost more than a forfeit.
    merits = [
        (each.gone != "removed", 2 * forfeits < len(entrants), score is not None, score or 0)
        for each, forfeits, (score, _, _) in zip(entrants, forfeited, figures, strict=True)
    ]
    results = []
    for number in sorted(range(len(entrants)), key=merits.__getitem__, reverse=True):
        mean, low, high = figures[number]
        placed = competition.status == "finished" and mean is not None
        place = 1 + sum(merit > merits[number] for merit in merits) if placed else None
        results.append(Result(number, place, score=mean, low=low, high=high))
    return results


def _played(competition: Competition, sheet: Scoresheet, seat: int) -> Score:
    """One round of the game's usual spread joins the sample, so a short level run is not taken as sure."""
    ranking, side, rounds = competition.game.ranking, sheet.sides[seat], sheet.rounds
    variance = (max(side.squares - side.total**2 / rounds, 0.0) + ranking.spread**2) / rounds
    return Score(ranking.scale * side.total / rounds, ranking.scale**2 * variance / rounds)


def _mean(scores: Sequence[Score]) -> Score:
    count = len(scores)
    return Score(
        fsum(each.value for each in scores) / count, fsum(each.variance for each in scores) / count**2
    )


def _tidy(figure: float) -> float:
    return round(figure, DECIMALS) + 0.0  # Never -0.0.
