"""The words that a class finds hardest, over its challenges and races."""

from contextlib import suppress
from typing import Annotated

from fastapi import Query

from tapete.api import rates
from tapete.api.dependencies import TheCaller, TheLinks, TheRoom, by_player
from tapete.api.games.hangman_race import race_results
from tapete.api.games.hangman_results import challenge_results
from tapete.api.routing import Router
from tapete.engine.shapes import UnreadableShape
from tapete.games.hangman.results import WordRecord, WordTotals, word_marks
from tapete.services.common.paging import Page, Window
from tapete.services.common.refusals import NotFound
from tapete.services.tables.broken import BrokenTable

router = Router(prefix="/hangman", tags=["Hangman"])


@router.get("/classes/{club_id}/hardest", dependencies=[by_player(rates.REVIEWS)])
async def list_hardest_words(
    club_id: str,
    room: TheRoom,
    caller: TheCaller,
    links: TheLinks,
    latest: Annotated[int, Query(ge=1, le=50, description="How many challenges and races.")] = 20,
    limit: Annotated[int, Query(ge=1, le=200, description="How many words.")] = 20,
) -> Page[WordRecord]:
    """For a teacher: the words least often solved, then those with most misses. There is only one page."""
    (await room.clubs.memberships.require(club_id, caller.id)).require_organiser()
    _, nights = await room.classes.grids.outline(club_id, caller.id, Window(latest, None))
    totals = WordTotals()
    for night in nights.items:
        if night.game != "hangman" or night.left_out:
            continue
        with suppress(NotFound, BrokenTable, UnreadableShape):
            if night.kind == "challenge":
                words, sheets = await challenge_results(room, night.id, caller.id, links)
            else:
                words, standings = await race_results(room, night.id, caller.id)
                sheets = [each.sheet for each in standings]
            async for some in room.pacer.slices(word_marks(words, sheets)):
                totals.add(some)
    return Page(totals.hardest(limit), None)
