"""Stores a player's result and counts it in their totals and standings, as the round's own write."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from tapete.engine.frozen import quick_init
from tapete.engine.game import Game
from tapete.engine.steps import SeatResult
from tapete.services.common.times import day_of
from tapete.services.scoring.open_rounds import on_ladder, open_rounds_of
from tapete.services.scoring.standings import ladders, league_of, store_row, stored_rows
from tapete.services.scoring.totals import ALL_TIME, RESULT, Tally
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
    game = round.game
    key = {"player_id": player_id, "game": game.id}
    player = statements.LOCK_PLAYER.rows(connection, key)
    if not player:
        return  # Deleted while the round was in play.
    still_open = [] if round.board is None else open_rounds_of(connection, player_id)
    opened = next((each for each in still_open if each.session_id == round.session_id), None)
    about = {
        "session_id": round.session_id,
        "round": round.number,
        "board": round.board,
        "counted": round.counted,
        "ended_at": round.ended_at,
        "place": opened and opened.place,
        "began_at": opened and opened.began_at,
    }
    statements.ADD_RESULT.run(connection, key | about | {"result": RESULT.write(result)})
    if not round.counted:
        return

    day = day_of(round.ended_at)
    periods = {"all": ALL_TIME, "day": day.isoformat()}
    stored = dict(statements.TALLIES.rows(connection, key | periods))

    rows = []
    for period in periods.values():
        tally = Tally.from_json(stored.get(period))
        tally.add(result)
        tally.add_figures(result)
        rows.append(key | {"period": period, "tally": tally.to_json()})
    statements.SET_STATISTIC.run_each(connection, rows)
    if round.board is None:
        return

    if opened:
        statements.DROP_OPEN_ROUND.run(connection, key | about)
        still_open.remove(opened)
    names = opened.ladders if opened else ladders(game.id, round.board, day)
    result, league = game.ranking.on_board(result), league_of(*player[0])
    for name, row in stored_rows(connection, player_id, names).items():
        before = row.counts(game.ranking)
        row.add(result, opened.place if opened else None, on_ladder(still_open, name))
        store_row(
            connection, {"player_id": player_id, "ladder": name, "league": league}, row, game.ranking, before
        )
