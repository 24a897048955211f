"""Word lists that a player has saved."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import Field

from tapete.api import rates
from tapete.api.dependencies import Body, Paging, TheCaller, TheRoom, by_player
from tapete.api.routing import Router
from tapete.games.hangman.letters import Language
from tapete.games.hangman.reader import Entry, clean_text
from tapete.services.common.paging import Page
from tapete.services.common.times import moment
from tapete.services.groups.challenges.saved_lists import Saved
from tapete.services.room import Room

router = Router(prefix="/hangman/lists", tags=["Hangman"])

_QUICK_ENTRIES = 40


class ListToSave(Body):
    title: str = Field(examples=["Unit 3: the house"])
    words: str = Field(description="As in the setting `words`.", examples=["ventana; window\npuerta; door"])
    language: Language = "en"


@dataclass(frozen=True)
class SavedListCard:
    """`size` is its number of words."""

    id: str
    title: str
    language: Language
    size: int
    updated_at: datetime


@dataclass(frozen=True)
class SavedList(SavedListCard):
    """`words` is as it was typed. To play exactly the `entries`, give `text` as the setting `words`."""

    words: str
    entries: tuple[Entry, ...]
    text: str


def _card(saved: Saved) -> SavedListCard:
    row = saved.row
    return SavedListCard(row.id, row.title, saved.settings.language, row.size, moment(row.updated_at))


async def playable_text(room: Room, entries: tuple[Entry, ...]) -> str:
    return (
        clean_text(entries) if len(entries) <= _QUICK_ENTRIES else await room.workers.run(clean_text, entries)
    )


@router.post("", status_code=201, dependencies=[by_player(rates.NEW_SESSIONS)])
async def save_hangman_list(body: ListToSave, room: TheRoom, caller: TheCaller) -> SavedListCard:
    """Saves a word list under a title."""
    settings = body.model_dump(exclude={"title"})
    return _card(await room.saved_lists.save(caller.id, "hangman", body.title, settings))


@router.get("")
async def list_hangman_lists(room: TheRoom, caller: TheCaller, window: Paging) -> Page[SavedListCard]:
    """The caller's lists, the last one saved first."""
    page = await room.saved_lists.of(caller.id, "hangman", window)
    return Page(list(map(_card, page.items)), page.next)


@router.get("/{list_id}", dependencies=[by_player(rates.NEW_SESSIONS)])
async def read_hangman_list(list_id: str, room: TheRoom, caller: TheCaller) -> SavedList:
    """One of the caller's lists, with its words."""
    saved, typed = await room.saved_lists.read(list_id, caller.id, "hangman")
    entries = typed.entries.entries
    text = await playable_text(room, entries)
    return SavedList(**vars(_card(saved)), words=typed.text, entries=entries, text=text)


@router.put("/{list_id}", dependencies=[by_player(rates.NEW_SESSIONS)])
async def replace_hangman_list(
    list_id: str, body: ListToSave, room: TheRoom, caller: TheCaller
) -> SavedListCard:
    """Saves it anew. Challenges and games that were made from it keep their words."""
    settings = body.model_dump(exclude={"title"})
    return _card(await room.saved_lists.save(caller.id, "hangman", body.title, settings, list_id))


@router.delete("/{list_id}", status_code=204)
async def delete_hangman_list(list_id: str, room: TheRoom, caller: TheCaller) -> None:
    """Deletes it. Challenges and games that were made from it keep their words."""
    await room.saved_lists.delete(list_id, caller.id, "hangman")
