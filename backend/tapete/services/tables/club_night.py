"""What a change at a club's table adds to its night. Other tables never come here."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection

from tapete.services.scoring.club_scores import (
    NightKind,
    add_rounds,
    counted_figures,
    enrol,
    is_practice,
    open_night,
    recount_tries,
    set_places,
)
from tapete.services.scoring.places import places_of, points_of, usual_payouts
from tapete.services.tables.table import Table


def kind_of(table: Table) -> NightKind:
    plan = table.rules.plan
    return "race" if plan.race else "sit_and_go" if plan.for_places else "table"


def final_places(table: Table) -> dict[tuple[str, str], dict[str, Any]]:
    """Of a sit-and-go that was played. If it was ended early, those still in are placed by their chips."""
    progress = table.progress
    if table.status != "finished" or not table.rules.plan.for_places or not progress.round:
        return {}
    placed = {each.seat for each in progress.places}
    left = [seat for seat in progress.seats if seat.seat not in placed]
    merits: list[tuple[float, ...]] = [(0, -each.place) for each in progress.places]
    merits += [(1, table.rules.chips(table.state, seat.seat) or 0) for seat in left]
    field: list[Any] = [*progress.places, *left]
    if is_practice([each.kind for each in field]):
        return {}
    places = places_of(dict(enumerate(merits)))
    points = points_of(places, usual_payouts(len(field)))
    entrants = sum(each.kind != "house" for each in field)
    return {
        (table.id, each.player_id): {"place": places[at], "entrants": entrants, "points": points[at]}
        for at, each in enumerate(field)
        if each.player_id
    }


def write_night(connection: Connection, before: Table, table: Table, stored_seats: Sequence[str]) -> None:
    """A competition writes its own night, so its tables add nothing."""
    if table.competition_id or not table.club_id:
        return
    if not before.version and not table.challenge_id:
        game = table.setup.game.id
        open_night(
            connection, table.club_id, table.maker_id, table.id, game, kind_of(table), table.created_at
        )
    rounds = [each for seats in stored_seats for each in counted_figures(seats, table.rules.plan.race)]
    seated = {seat.player_id for seat in table.progress.seats} | {player_id for player_id, _ in rounds}
    if new := seated - {seat.player_id for seat in before.progress.seats} - {None}:
        knows_list = (table.maker_id,) if table.setup.typed_list else ()
        enrol(connection, table.challenge_id or table.id, {id: table.id for id in new if id}, knows_list)
        if table.challenge_id:
            recount_tries(connection, table.id)
    add_rounds(connection, table.id, rounds)
    if before.status != "finished":
        set_places(connection, final_places(table))
