"""What a change to a club's competition adds to its night."""

from typing import Any

from sqlalchemy import Connection, select
from sqlmodel import col

from tapete.services.groups.competitions.formats import Format
from tapete.services.groups.competitions.state import Competition
from tapete.services.scoring.club_scores import NO_PLACE, enrol, is_practice, open_night, set_places
from tapete.services.scoring.places import points_of, usual_payouts
from tapete.services.tables.journal import Write
from tapete.store.models import ClubScore


def source_of(competition: Competition, entrant: int) -> str:
    """An entry keeps its number once play has begun, even if its player is deleted."""
    return f"{competition.id}/{entrant}"


def final_places(competition: Competition, format: Format) -> dict[str, dict[str, Any]]:
    """By source. Empty until it is over, and for practice."""
    if competition.status != "finished" or competition.roster.started_at is None:
        return {}
    results = [result for result in format.results(competition) if result.place]
    places = {result.entrant: result.place or 0 for result in results}
    kinds = [competition.roster.entrants[number].kind for number in places]
    if is_practice(kinds):
        return {}
    if format.scores_are_points:
        points = {result.entrant: result.score or 0.0 for result in results}
    else:
        points = points_of(places, usual_payouts(len(places)))
    entrants = len(kinds) - kinds.count("house")
    return {
        source_of(competition, number): {"place": place, "entrants": entrants, "points": points[number]}
        for number, place in places.items()
    }


def night_write(before: Competition | None, competition: Competition, format: Format) -> Write:
    roster, club_id = competition.roster, competition.club_id or ""
    begun = before is not None and before.roster.started_at is not None
    known = len(before.roster.entrants) if before and begun else 0
    new = {
        each.player_id: source_of(competition, each.number)
        for each in (roster.entrants[known:] if roster.started_at is not None else ())
        if each.player_id
    }
    places = final_places(competition, format)

    def write(connection: Connection) -> None:
        if before is None:
            maker_id, game = roster.director_id or "", competition.game.id
            open_night(connection, club_id, maker_id, competition.id, game, format.id, competition.created_at)
        if new:
            enrol(connection, competition.id, new)
        if places or (before and before.status == "finished"):  # A league can be revised, or reopened.
            scores = select(col(ClubScore.source_id), col(ClubScore.player_id))
            keys = connection.execute(scores.where(col(ClubScore.night_id) == competition.id))
            set_places(connection, {(source, id): places.get(source, NO_PLACE) for source, id in keys.all()})

    return write
