"""A player's leaderboard rows, worked out afresh from their results."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tapete.engine.game import Game
from tapete.services.common.times import day_of
from tapete.services.scoring.open_rounds import PLACES_A_RESULT, Opened, on_ladder
from tapete.services.scoring.standings import Row, ladders
from tapete.services.scoring.totals import RESULT


def recount(
    games: Mapping[str, Game[Any]], results: Iterable[Any], still_open: Sequence[Opened], oldest: str
) -> dict[tuple[str, str], Row]:
    """By game and ladder, from the `oldest` ladder on. The ranked `results` come in the order of places."""
    rows: dict[tuple[str, str], Row] = defaultdict(Row)
    open_on = {
        (each.game, name): on_ladder(still_open, name)
        for each in still_open
        for name in each.ladders
        if name >= oldest and each.game in games
    }
    for stored in results:
        if stored.game not in games:
            continue
        result = games[stored.game].ranking.on_board(RESULT.read_flat(stored.result))
        place = stored.place or stored.id * PLACES_A_RESULT
        for name in ladders(stored.game, stored.board, day_of(stored.began_at or stored.ended_at)):
            if name >= oldest:
                rows[stored.game, name].add(result, place, open_on.get((stored.game, name), {}))
    for key, rounds in open_on.items():
        rows[key].count_open(rounds)
    return {key: row for key, row in rows.items() if row.shown.played}
