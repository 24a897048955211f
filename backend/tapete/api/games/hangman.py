"""Hangman's own routes: its categories, and the check of a word list."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from fastapi import Query, Request
from pydantic import BaseModel, Field

from tapete.api import rates
from tapete.api.dependencies import Paging, TheRoom, by_address
from tapete.api.routing import Router
from tapete.games.hangman.checking import CheckedList, check_list
from tapete.games.hangman.choices import MAX_COLUMNS, ReadingChoices, Separator
from tapete.games.hangman.game import Hangman
from tapete.games.hangman.letters import KEYS, Language
from tapete.games.hangman.lists import sections
from tapete.games.hangman.settings import BuiltInCategory, Category
from tapete.services.common.paging import Page
from tapete.workbook import MAX_SHEETS, is_workbook

router = Router(prefix="/hangman", tags=["Hangman"])

_QUICK_BYTES = 2000  # A class's list takes about a millisecond, and need not wait for a worker process.
_SAVED_LIST = {
    "requestBody": {
        "description": "The file as it was saved: .xlsx, or text in UTF-8, UTF-16 or Windows-1252.",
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


class _Choices(BaseModel):
    separator: Separator | None = Field(
        None, description="What stands between a word and its clue. Guessed if left out."
    )
    sign: str | None = Field(None, min_length=1, max_length=10, description="For the separator `other`.")
    word_column: int | None = Field(None, ge=1, le=MAX_COLUMNS)
    clue_column: int | None = Field(None, ge=0, le=MAX_COLUMNS, description="0 is none.")
    skip_rows: int | None = Field(None, ge=0, le=10_000, description="Of `rows`, which has no blank ones.")
    every_cell: bool | None = Field(None, description="Every cell is a word, and there are no clues.")
    bracket_clues: bool | None = Field(None, description="Brackets at the end of a word hold its clue.")
    encoding: Literal["windows", "mac"] | None = Field(None, description="Of a file that is not Unicode.")
    sheet: int | None = Field(None, ge=1, le=MAX_SHEETS, description="Of a workbook's `sheets`.")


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
    request: Request, room: TheRoom, asked: Annotated[_Choices, Query()]
) -> CheckedList:
    """How a word list is read, and what is doubtful or left out. It needs no token and stores nothing."""
    data, choices = await request.body(), ReadingChoices(**asked.model_dump())
    if len(data) <= _QUICK_BYTES and not is_workbook(data):
        return await asyncio.to_thread(check_list, data, choices)
    return await room.workers.run(check_list, data, choices)
