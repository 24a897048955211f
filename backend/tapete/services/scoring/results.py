"""Stores a player's result and counts it in their totals and standings, as the round's own write."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from tapete.engine.game import Game
from tapete.engine.steps import SeatResult
from tapete.services.common.times import day_of
from tapete.services.scoring.standings import PERIODS, advance_standing, ladder, league_of
from tapete.services.scoring.totals import ALL_TIME, RESULT, Tally
from tapete.store import statements


@dataclass(frozen=True)
class RoundEnd:
    """Where and when a round ended, and what it counts toward."""

    game: Game[Any]
    session_id: str
    number: int
    board: str | None
    counted: bool  # A seeded round counts in no statistics.
    ended_at: float


def record(connection: Connection, round: RoundEnd, player_id: str, result: SeatResult) -> None:
    game = round.game
    key = {"player_id": player_id, "game": game.id}
    player = statements.LOCK_PLAYER.rows(connection, key)
    if not player:
        return  # Deleted while the round was in play.
    about = {
        "session_id": round.session_id,
        "round": round.number,
        "board": round.board,
        "counted": round.counted,
        "ended_at": round.ended_at,
    }
    statements.ADD_RESULT.run(connection, key | about | {"result": RESULT.write(result)})
    if not round.counted:
        return

    day = day_of(round.ended_at)
    periods = {"all": ALL_TIME, "day": day.isoformat()}
    ladders = {period + "_ladder": ladder(game.id, round.board or "", period, day) for period in PERIODS}
    stored = dict(statements.TALLIES.rows(connection, key | periods | ladders))

    rows = []
    for period in periods.values():
        tally = Tally.from_json(stored.get(period))
        tally.add(result)
        tally.add_figures(result)
        rows.append(key | {"period": period, "tally": tally.to_json()})
    statements.SET_STATISTIC.run_each(connection, rows)
    for name in ladders.values() if round.board is not None else ():
        row = key | {"ladder": name, "league": league_of(*player[0])}
        advance_standing(connection, row, Tally.from_json(stored.get(name)), result, game.ranking)
