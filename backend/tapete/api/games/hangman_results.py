"""A Hangman challenge's results, sent an entrant at a time."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse

from tapete.api import rates
from tapete.api.dependencies import TheCaller, TheLinks, TheRoom, by_player
from tapete.api.polling import NOT_MODIFIED, if_changed
from tapete.api.replies import attachment, csv_text, gives_file
from tapete.games.hangman.letters import Language
from tapete.games.hangman.results import (
    HangmanResults,
    Sheet,
    entrant_record,
    hardest_first,
    results_table,
    word_records,
)
from tapete.services.common.links import Links
from tapete.services.common.refusals import NotFound
from tapete.services.groups.challenges import ChallengeCard
from tapete.services.groups.entrants import Played, Try
from tapete.services.room import Room

router = APIRouter(prefix="/hangman", tags=["Hangman"])


@router.get("/challenges/{challenge_id}/results", response_model=HangmanResults, responses=NOT_MODIFIED)
async def read_hangman_results(
    challenge_id: str, request: Request, room: TheRoom, caller: TheCaller, links: TheLinks
) -> Response:
    """For a challenge's maker: who has finished, their misses, and the hardest words."""
    card, tries = await _challenge(room, challenge_id, caller.id, links)

    async def pieces() -> AsyncIterator[bytes]:
        words = await _words(room, card)
        yield b'{"words":' + orjson.dumps(words) + b',"entrants":['
        sheets = await _sheets(room, tries)

        def entrants() -> Iterator[bytes]:
            for place, sheet in enumerate(sheets):
                yield (b"," if place else b"") + orjson.dumps(entrant_record(sheet, words))

        async for some in room.pacer.slices(entrants()):
            yield b"".join(some)
        played = [word async for some in room.pacer.slices(word_records(words, sheets)) for word in some]
        yield b'],"hardest":' + orjson.dumps(hardest_first(played)) + b"}"

    return if_changed(request, (challenge_id, *map(tuple, tries)), pieces)


@router.get(
    "/challenges/{challenge_id}/results.csv",
    dependencies=[by_player(rates.EXPORTS)],
    **gives_file("text/csv"),
)
async def download_hangman_results(
    challenge_id: str, room: TheRoom, caller: TheCaller, links: TheLinks, language: Language = "en"
) -> Response:
    """The results for a spreadsheet, with a column of misses for each word. Six is a word not solved.

    `language` is that of the headings. In Spanish the separator is a semicolon, as its spreadsheets expect.
    """
    card, tries = await _challenge(room, challenge_id, caller.id, links)

    async def pieces() -> AsyncIterator[str]:
        rows = results_table(await _words(room, card), await _sheets(room, tries), language)
        async for lines in room.pacer.slices(csv_text(rows, ";" if language == "es" else ",")):
            yield "".join(lines)

    return StreamingResponse(
        pieces(), headers=attachment("tapete-hangman-results.csv"), media_type="text/csv"
    )


async def _challenge(room: Room, id: str, maker_id: str, links: Links) -> tuple[ChallengeCard, list[Try]]:
    card, tries = await room.challenges.with_tries(id, maker_id, links)
    if card.game != "hangman":
        raise NotFound("That challenge is of another game.", "unknown_challenge")
    return card, tries


async def _words(room: Room, card: ChallengeCard) -> list[str]:
    return [entry.word for entry in (await room.challenges.entries(card.id)).entries]


def _mark(played: Played) -> bytes:
    return bytes((played["detail"]["misses"], played["detail"]["hints"]))


async def _sheets(room: Room, tries: list[Try]) -> list[Sheet]:
    """Namesakes get their tags."""
    uses = Counter(entrant.name for entrant in tries)
    sheets = []
    for entrant in tries:
        name = f"{entrant.name} #{entrant.player.tag}" if uses[entrant.name] > 1 else entrant.name
        marks = await room.entrants.marks(entrant, _mark)
        sheets.append(Sheet(name, misses=marks[::2], hints=marks[1::2]))
    return sheets
