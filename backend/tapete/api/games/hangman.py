"""Hangman's own routes: its categories, and the check of a word list."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, get_args

from fastapi import APIRouter, Query, Request

from tapete.api import rates
from tapete.api.dependencies import Paging, TheRoom, by_address
from tapete.games.hangman.checking import CheckedList, check_list
from tapete.games.hangman.columns import Separator
from tapete.games.hangman.game import Hangman
from tapete.games.hangman.letters import KEYS, Language
from tapete.games.hangman.lists import sections
from tapete.games.hangman.settings import BuiltInCategory, Category
from tapete.services.common.paging import Page

router = APIRouter(prefix="/hangman", tags=["Hangman"])

_QUICK_BYTES = 2000  # A class's list takes about a millisecond, and need not wait for a worker process.
_SAVED_LIST = {
    "requestBody": {
        "description": "The file as it was saved, in UTF-8, UTF-16 or Windows-1252.",
        "required": True,
        "content": {"text/plain": {"schema": {"type": "string"}, "example": "penguin;A bird\nrainbow"}},
    }
}


@dataclass(frozen=True)
class CategorySize:
    """A category, and how many words it has in each language."""

    id: Category
    words: dict[Language, int]


@dataclass(frozen=True)
class CategoryWords:
    id: BuiltInCategory
    language: Language
    words: list[str]


@router.get("/categories")
async def list_hangman_categories(room: TheRoom, window: Paging) -> Page[CategorySize]:
    """The categories that can be played. `local` is among them if the server has a list of its own."""
    game = room.rulebook.game("hangman")
    assert isinstance(game, Hangman)
    sizes = [
        CategorySize(id, {language: len(game.library.choose(language, id).entries) for language in KEYS})
        for id in get_args(Category)
    ]
    return window.of([size for size in sizes if any(size.words.values())])


@router.get("/categories/{category}")
async def read_hangman_category(category: BuiltInCategory, language: Language = "en") -> CategoryWords:
    """The words of a built-in category, to make a list or a challenge from."""
    return CategoryWords(category, language, [entry.word for entry in sections(language)[category]])


@router.post("/words/check", dependencies=[by_address(rates.CALCULATIONS)], openapi_extra=_SAVED_LIST)
async def check_hangman_words(
    request: Request,
    room: TheRoom,
    separator: Annotated[
        Separator | None, Query(description="What stands between a word and its clue. Guessed if left out.")
    ] = None,
) -> CheckedList:
    """Says which lines of a word list cannot be played, and why. It needs no token and stores nothing."""
    data = await request.body()
    if len(data) <= _QUICK_BYTES:
        return await asyncio.to_thread(check_list, data, separator)
    return await room.workers.run(check_list, data, separator)
