"""A Hangman challenge's results, sent an entrant at a time."""

import struct
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from typing import Annotated

import orjson
from fastapi import Query, Request, Response
from fastapi.responses import StreamingResponse

from tapete.api import rates
from tapete.api.dependencies import TheCaller, TheLinks, TheRoom, by_player
from tapete.api.games.hangman_lists import playable_text
from tapete.api.polling import NOT_MODIFIED, if_changed
from tapete.api.replies import attachment, csv_text, gives_file
from tapete.api.routing import Router
from tapete.games.hangman.letters import Language
from tapete.games.hangman.results import (
    UNPLAYED,
    HangmanResults,
    Sheet,
    entrant_record,
    hardest_first,
    results_table,
    word_records,
)
from tapete.games.hangman.state import MAX_MISSES
from tapete.services.common.links import Links
from tapete.services.common.refusals import NotFound
from tapete.services.groups.challenges.challenges import ChallengeCard
from tapete.services.groups.challenges.entrants import Played, Try
from tapete.services.room import Room

router = Router(prefix="/hangman", tags=["Hangman"])

_MARK = struct.Struct("<HBB")  # A word's place in the list, its misses and its hints.


@dataclass(frozen=True)
class OwnWord:
    word: str
    clue: str | None
    solved: bool
    misses: int


@dataclass(frozen=True)
class OwnWords:
    """In the order played. `missed` holds those not solved, ready for the setting `words`, or is null."""

    words: list[OwnWord]
    total: int
    missed: str | None


@router.get("/challenges/{challenge_id}/results", response_model=HangmanResults, responses=NOT_MODIFIED)
async def read_hangman_results(
    challenge_id: str,
    request: Request,
    room: TheRoom,
    caller: TheCaller,
    links: TheLinks,
    attempts: Annotated[bool, Query(description="False leaves them empty: `marks` says the same.")] = True,
) -> Response:
    """For a challenge's maker: who has finished, their misses, and the hardest words."""
    card, tries = await _challenge(room, challenge_id, caller.id, links)

    async def pieces() -> AsyncIterator[bytes]:
        words = await _words(room, card)
        yield b'{"words":' + orjson.dumps(words) + b',"entrants":['
        sheets = await _sheets(room, tries, len(words))

        def entrants() -> Iterator[bytes]:
            for place, sheet in enumerate(sheets):
                yield (b"," if place else b"") + orjson.dumps(entrant_record(sheet, words, attempts))

        async for some in room.pacer.slices(entrants()):
            yield b"".join(some)
        played = [word async for some in room.pacer.slices(word_records(words, sheets)) for word in some]
        yield b'],"hardest":' + orjson.dumps(hardest_first(played)) + b"}"

    return if_changed(request, (challenge_id, attempts, *map(tuple, tries)), pieces)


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
        words = await _words(room, card)
        rows = results_table(words, await _sheets(room, tries, len(words)), language)
        async for lines in room.pacer.slices(csv_text(rows, ";" if language == "es" else ",")):
            yield "".join(lines)

    return StreamingResponse(
        pieces(), headers=attachment("tapete-hangman-results.csv"), media_type="text/csv"
    )


@router.get("/challenges/{challenge_id}/words")
async def read_own_hangman_words(challenge_id: str, room: TheRoom, caller: TheCaller) -> OwnWords:
    """For an entrant: the words that their latest try has finished, with their clues."""
    tries = await room.challenges.tries_of(challenge_id, caller.id, "hangman")
    if not tries:
        raise NotFound("You have no try at such a challenge.", "unknown_challenge")
    entries = (await room.challenges.entries(challenge_id)).entries
    marks = _MARK.iter_unpack(await room.entrants.marks(tries[-1], _mark))
    played = [(entries[place], misses) for place, misses, _ in marks]
    missed = tuple(entry for entry, misses in played if misses >= MAX_MISSES)
    words = [OwnWord(entry.word, entry.clue, misses < MAX_MISSES, misses) for entry, misses in played]
    return OwnWords(words, len(entries), await playable_text(room, missed) or None)


async def challenge_results(
    room: Room, id: str, maker_id: str, links: Links
) -> tuple[list[str], list[Sheet]]:
    card, tries = await _challenge(room, id, maker_id, links)
    words = await _words(room, card)
    return words, await _sheets(room, tries, len(words))


async def _challenge(room: Room, id: str, maker_id: str, links: Links) -> tuple[ChallengeCard, list[Try]]:
    card, tries = await room.challenges.with_tries(id, maker_id, links, brief=True)
    if card.game != "hangman":
        raise NotFound("That challenge is of another game.", "unknown_challenge")
    return card, tries


async def _words(room: Room, card: ChallengeCard) -> list[str]:
    return [entry.word for entry in (await room.challenges.entries(card.id)).entries]


def _mark(played: Played) -> bytes:
    detail = played["detail"]
    place = detail.get("place", played["round"] - 1)
    return _MARK.pack(place, detail["misses"], detail["hints"])


async def _sheets(room: Room, tries: list[Try], words: int) -> list[Sheet]:
    """Namesakes get their tags."""
    bearers = defaultdict(set)
    for each in tries:
        if each.name and not each.struck:
            bearers[each.name].add(each.first_session_id)
    marked = [(each, await room.entrants.marks(each, _mark)) for each in tries]

    def sheet(each: Try, packed: bytes) -> Sheet:
        misses, hints = bytearray(UNPLAYED * words), 0
        for place, missed, hinted in _MARK.iter_unpack(packed):
            misses[place] = missed
            hints += hinted
        return Sheet(
            name=f"{each.name} #{each.player.tag}" if len(bearers[each.name]) > 1 else each.name,
            misses=bytes(misses),
            hints=hints,
            id=each.session_id,
            given_name=each.name,
            number=each.number,
            by_maker=each.by_maker,
            struck=each.struck,
            counted=each.counted,
            another_try=each.another_try,
        )

    return [each async for some in room.pacer.slices(sheet(*pair) for pair in marked) for each in some]
