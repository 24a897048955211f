"""The tournament in the protocol of formats, and the controls that only it has."""

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from tapete.engine.game import Game
from tapete.engine.refusals import NotNow
from tapete.engine.shapes import Shape
from tapete.services.accounts.names import HOUSE_NAMES
from tapete.services.common.text import fold
from tapete.services.groups.competitions.change import CompetitionChange
from tapete.services.groups.competitions.formats import Format, Result
from tapete.services.groups.competitions.state import Competition, Entrant
from tapete.services.groups.competitions.tournament import settings
from tapete.services.groups.competitions.tournament.balancing import draw_tables
from tapete.services.groups.competitions.tournament.running import TournamentLook, run_level_clock
from tapete.services.groups.competitions.tournament.state import (
    PLAY,
    Contender,
    TournamentPlay,
    game_part,
    is_open,
    period_seconds,
    rebuys_left,
)
from tapete.services.groups.competitions.tournament.summary import TournamentSummary, results_of, summary_of


class Tournament(Format):
    id = "tournament"
    scores_are_points = True
    max_entrants = settings.MAX_ENTRANTS
    play_shape = PLAY

    def suits(self, game: Game[Any]) -> bool:
        return game.tournaments is not None

    def settings_shape(self, game: Game[Any]) -> Shape[Any]:
        assert game.tournaments
        return settings.settings_shape(game.tournaments)

    def settings(self, game: Game[Any], asked: Mapping[str, Any]) -> Any:
        assert game.tournaments
        return settings.resolve(game.tournaments, asked)

    def table_settings(self, competition: Competition) -> Mapping[str, Any]:
        return game_part(competition).table_settings(competition.settings.model_dump())

    def field_size(self, competition: Competition) -> int:
        entered = len(competition.roster.entrants)
        return entered and max(entered, int(competition.settings.fill_to))

    def start(self, change: CompetitionChange) -> None:
        competition, entrants = change.competition, change.roster.entrants
        names = _house_names({fold(entrant.name) for entrant in entrants})
        while len(entrants) < competition.settings.fill_to:
            change.enter(None, next(names), "house")
        for entrant in entrants:
            self.enter_late(change, entrant)
        for drawn in draw_tables(range(len(entrants)), competition.settings.table_size, change.random):
            slot = change.open_table()
            for number in drawn:
                competition.play.contenders[number].table = slot.number

    def advance(self, change: CompetitionChange) -> None:
        change.take_in_leavers()
        TournamentLook(change).take()

    def takes_late_entries(self, competition: Competition) -> bool:
        return is_open(competition, competition.settings.late_entry_levels)

    def enter_late(self, change: CompetitionChange, entrant: Entrant) -> None:
        stack = change.competition.settings.stack
        change.competition.play.contenders.append(Contender(stack))
        change.issue_chips(entrant, stack)

    def keep_time(self, change: CompetitionChange) -> None:
        run_level_clock(change)

    def results(self, competition: Competition) -> list[Result]:
        return results_of(competition)

    def summary(self, competition: Competition) -> TournamentSummary:
        return summary_of(competition)

    def own_summary(self, competition: Competition, entrant: Entrant) -> Mapping[str, Any]:
        if not competition.play.contenders:
            return {}
        contender, left = (
            competition.play.contenders[entrant.number],
            rebuys_left(competition, entrant.number),
        )
        return {"moved": contender.moved, "rebuys_left": left, "can_rebuy": bool(left and contender.exit)}


def rebuy(change: CompetitionChange, entrant: Entrant) -> None:
    """A fresh stack, in a seat drawn as a late entrant's is."""
    competition = change.competition
    play = _running_play(competition)
    contender = play.contenders[entrant.number]
    if contender.exit is None:
        raise NotNow("You still have chips. A rebuy is for when they are gone.", "no_rebuy")
    if not rebuys_left(competition, entrant.number):
        raise NotNow("You have no rebuy left, or the time for them is over.", "no_rebuy")
    play.contenders[entrant.number] = Contender(competition.settings.stack, rebuys=contender.rebuys + 1)
    change.issue_chips(entrant, competition.settings.stack)


def set_level(change: CompetitionChange, number: int | None, seconds_left: float | None) -> None:
    """A level that is named begins afresh, and so ends a break."""
    competition, game = change.competition, game_part(change.competition)
    play = _running_play(competition)
    if number is not None:
        cost = game.cost(settings.level_at(game, competition.settings, number))
        if number > play.level and cost > max(contender.chips for contender in play.contenders):
            raise NotNow(f"Level {number} is above every stack.", "level_too_high")
        play.level, play.on_break, play.level_began = number, False, change.elapsed
    if seconds_left is not None:
        play.level_began = change.elapsed + seconds_left - period_seconds(competition)


def _running_play(competition: Competition) -> TournamentPlay:
    if not isinstance(competition.play, TournamentPlay):
        raise NotNow("Only a tournament has levels and rebuys.")
    if competition.status == "waiting":
        raise NotNow("The competition has not started.", "not_started")
    return competition.play


def _house_names(taken: set[str]) -> Iterator[str]:
    for lap in count(1):
        names = (name if lap == 1 else f"{name} {lap}" for name in HOUSE_NAMES)
        yield from (name for name in names if fold(name) not in taken)
