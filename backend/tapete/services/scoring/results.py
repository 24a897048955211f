"""Stores a player's result and counts it in their totals and standings, as the round's own write."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import Connection

from tapete.engine.frozen import quick_init
from tapete.engine.game import Game
from tapete.engine.steps import SeatResult
from tapete.services.common.times import day_of
from tapete.services.scoring.open_rounds import Opened, on_ladder, open_rounds_of
from tapete.services.scoring.standings import ladders, league_of, store_row, stored_rows
from tapete.services.scoring.totals import ALL_TIME, RESULT, TALLY, Tally
from tapete.store import statements


@quick_init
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
    row: dict[str, Any] = {
        "player_id": player_id,
        "game": round.game.id,
        "session_id": round.session_id,
        "round": round.number,
        "board": round.board,
        "counted": round.counted,
        "ended_at": round.ended_at,
        "place": None,
        "began_at": None,
        "result": RESULT.write(result),
    }
    player = statements.LOCK_PLAYER.rows(connection, row)
    if not player:
        return  # Deleted while the round was in play.
    still_open = [] if round.board is None else open_rounds_of(connection, player_id)
    opened = _take_out(still_open, round.session_id)
    if opened:
        row["place"], row["began_at"] = opened.place, opened.began_at
    statements.ADD_RESULT.run(connection, row)
    if not round.counted:
        return
    day = day_of(round.ended_at)
    _add_to_totals(connection, player_id, round.game.id, day, result)
    if round.board is None:
        return

    if opened:
        statements.DROP_OPEN_ROUND.run(connection, row)
    ranking = round.game.ranking
    names = opened.ladders if opened else ladders(round.game.id, round.board, day)
    result, league = ranking.on_board(result), league_of(*player[0])
    for name, standing in stored_rows(connection, player_id, names).items():
        standing.add(result, row["place"], on_ladder(still_open, name) if still_open else {})
        store_row(connection, {"player_id": player_id, "ladder": name, "league": league}, standing, ranking)


def _take_out(rounds: list[Opened], session_id: str) -> Opened | None:
    for place, each in enumerate(rounds):
        if each.session_id == session_id:
            return rounds.pop(place)
    return None


def _add_to_totals(connection: Connection, player_id: str, game: str, day: date, result: SeatResult) -> None:
    row = {"player_id": player_id, "game": game, "all": ALL_TIME, "day": day.isoformat()}
    stored = dict(statements.TALLIES.rows(connection, row))
    for period in (ALL_TIME, row["day"]):
        tally = TALLY.read_flat(stored[period]) if period in stored else Tally()
        tally.add(result)
        tally.add_figures(result)
        row["period"], row["tally"] = period, TALLY.write(tally)
        (statements.ADVANCE_STATISTIC if period in stored else statements.SET_STATISTIC).run(connection, row)
