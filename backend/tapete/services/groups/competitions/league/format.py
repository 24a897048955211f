"""The league in the protocol of formats, and the control that only it has."""

from collections.abc import Iterator, Mapping
from typing import Any

from tapete.engine.game import Game
from tapete.engine.refusals import NotNow
from tapete.engine.shapes import Shape
from tapete.services.common.refusals import NotFound
from tapete.services.groups.competitions.change import CompetitionChange
from tapete.services.groups.competitions.formats import Format, Result
from tapete.services.groups.competitions.league import settings
from tapete.services.groups.competitions.league.running import LeagueLook
from tapete.services.groups.competitions.league.schedule import round_robin
from tapete.services.groups.competitions.league.scores import results_of
from tapete.services.groups.competitions.league.state import (
    LEAGUE_PLAY,
    Attendance,
    LeaguePlay,
    Pairing,
    game_part,
)
from tapete.services.groups.competitions.league.summary import LeagueSummary, summary_of
from tapete.services.groups.competitions.state import Competition, Slot
from tapete.services.tables.table import Table


class League(Format):
    id = "league"
    max_entrants = settings.MAX_LEAGUE_ENTRANTS
    play_shape = LEAGUE_PLAY
    waits_for_entrants = True
    revisable = True

    def suits(self, game: Game[Any]) -> bool:
        return game.leagues is not None

    def settings_shape(self, game: Game[Any]) -> Shape[Any]:
        assert game.leagues
        return settings.settings_shape(game.leagues)

    def settings(self, game: Game[Any], asked: Mapping[str, Any]) -> Any:
        assert game.leagues
        return settings.resolve(game.leagues, asked)

    def table_settings(self, competition: Competition) -> Mapping[str, Any]:
        return game_part(competition).table_settings(competition.settings.model_dump())

    def needs_approval(self, competition: Competition) -> bool:
        return bool(competition.settings.approval)

    def start(self, change: CompetitionChange) -> None:
        count = len(change.roster.entrants)
        drawn = change.random.sample(range(count), count)
        change.competition.play = LeaguePlay(
            [Pairing(pair) for pair in round_robin(drawn)], [Attendance() for _ in drawn]
        )

    def advance(self, change: CompetitionChange) -> None:
        LeagueLook(change).take()

    def lose_table(self, change: CompetitionChange, slot: Slot) -> None:
        """Its pairing is played again."""
        play: LeaguePlay = change.competition.play
        play.pairings = [p.afresh() if p.session_id == slot.session_id else p for p in play.pairings]
        change.roster.slots.remove(slot)
        change.news = True

    def results(self, competition: Competition) -> list[Result]:
        return results_of(competition)

    def summary(self, competition: Competition) -> LeagueSummary:
        return summary_of(competition)

    def faults(
        self, competition: Competition, tables: Mapping[str, Table], rounds: Mapping[str, int]
    ) -> Iterator[str]:
        play: LeaguePlay = competition.play
        count, open_ids = len(play.attendance), {slot.session_id for slot in competition.roster.slots}
        if sorted(sorted(each.entrants) for each in play.pairings) != sorted(
            sorted(pair) for pair in round_robin(range(count))
        ):
            yield "its pairings are not each pair of entrants once"
        for number, pairing in enumerate(play.pairings, start=1):
            if (pairing.status == "playing") != (pairing.session_id in open_ids):
                yield f"pairing {number} is {pairing.status}, which its table does not bear out"
            if (table := tables.get(pairing.session_id or "")) is None:
                continue
            sheet, stored = table.progress.scoresheet, rounds.get(table.id, 0)
            if pairing.status == "finished" and (sheet != pairing.sheet or table.status != "finished"):
                yield f"pairing {number} does not have the result of game session {table.id}"
            if sheet is None or sheet.rounds != stored:
                yield f"pairing {number} has not counted the {stored} rounds of game session {table.id}"


def replay_pairing(change: CompetitionChange, number: int) -> None:
    """Its result is struck. If it is in play, its table stops after the round."""
    play = change.competition.play
    if not isinstance(play, LeaguePlay) or not 1 <= number <= len(play.pairings):
        raise NotFound(f"This competition has no pairing {number}.", "unknown_pairing")
    pairing = play.pairings[number - 1]
    if any(change.roster.entrants[each].gone for each in pairing.entrants):
        raise NotNow("One of its two entrants is no longer in the league.", "entrant_gone")
    if pairing.status == "waiting":
        return
    pairing.replays += 1
    play.pairings[number - 1] = pairing.afresh()
    for attendance in (play.attendance[each] for each in pairing.entrants):
        if not attendance.present:  # They are waited for anew.
            attendance.since = change.elapsed
