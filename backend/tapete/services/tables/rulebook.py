"""From a game's id and settings to the rules that a table plays by."""

import asyncio
import logging
from collections.abc import Callable, Collection, Mapping, MutableMapping
from dataclasses import dataclass
from datetime import date
from typing import Any, TypeVar

import orjson
import pydantic_core
from cachetools import LRUCache
from sqlalchemy import Connection

from tapete.engine.game import Game, GameSettings, Occasion
from tapete.engine.refusals import Malformed
from tapete.engine.rules import Rules
from tapete.engine.shapes import Json, UnreadableShape
from tapete.engine.stored import GameShapes, shapes_of
from tapete.services.common.refusals import NotFound
from tapete.services.common.validation import validating
from tapete.services.common.workers import Workers
from tapete.services.tables.studies import Studies, Study
from tapete.services.tables.typed_lists import TypedList, TypedLists, typed_text
from tapete.store.database import Database

log = logging.getLogger(__name__)

T = TypeVar("T")


@dataclass(frozen=True)
class Setup:
    """A game under resolved settings. Tables with the same settings share one."""

    game: Game[Any]
    shapes: GameShapes
    settings: GameSettings
    rules: Rules[Any, Any, Any]
    stored_settings: str
    public_settings: str
    maker_settings: str  # With a typed list's id in place of its text.
    study: Study | None = None
    typed_list: TypedList | None = None

    @property
    def list_id(self) -> str | None:
        return self.typed_list.id if self.typed_list else None

    def keep_list(self, connection: Connection) -> None:
        """Call it before adding a row with this `list_id`, in the same transaction."""
        if self.typed_list:
            self.typed_list.keep(connection)

    def settings_json(self, for_maker: bool) -> Any:
        """For orjson to put in a reply."""
        if for_maker and self.typed_list:
            echo = orjson.Fragment(self.typed_list.echo)
            return orjson.loads(self.maker_settings) | {self.game.list_setting: echo}
        return orjson.Fragment(self.maker_settings if for_maker else self.public_settings)


class Rulebook:
    def __init__(
        self,
        games: Mapping[str, Game[Any]],
        switched_on: Collection[str],
        database: Database,
        workers: Workers,
    ) -> None:
        self.games = games  # Game sessions of a game that is switched off still play out.
        self.offered = {id: game for id, game in games.items() if not switched_on or id in switched_on}
        self.studies = Studies(database, workers)
        self.lists = TypedLists(database, workers)
        self._setups: LRUCache[tuple[object, ...], Setup] = LRUCache(512)
        self._warm: set[str] = set()  # Games.
        self.held_in(self._setups, lambda setup: setup)

    def held_in(self, cache: MutableMapping[Any, T], setup_of: Callable[[T], Setup]) -> None:
        """Entries of that cache go when their study or their list does."""
        self.studies.cache.held_in(cache, lambda entry: setup_of(entry).study)
        self.lists.cache.held_in(cache, lambda entry: setup_of(entry).typed_list)

    def game(self, id: str) -> Game[Any]:
        if id not in self.offered:
            raise NotFound(
                f"There is no such game here. The games are: {', '.join(self.offered)}.", "unknown_game"
            )
        return self.offered[id]

    async def resolve(
        self, game_id: str, asked: Mapping[str, Any], today: date, challenge: bool = False
    ) -> Setup:
        """Check the settings that someone asks for, and fill in the defaults."""
        if game_id not in self.offered:
            raise Malformed(f"game: must be one of {', '.join(self.offered)}.", "unknown_game")
        game = self.offered[game_id]
        with validating("settings"):
            settings = game.settings_type.model_validate_json(pydantic_core.to_json(asked))
        if (text := _list_in(game, settings)) is not None:
            # Held until the setup has it, since it is not stored yet.
            typed = await self.lists.understand(game, settings, text)
            settings = _with_list(game, settings, typed.id)
        setup = await self.setup(game_id, shapes_of(game).settings.write(settings), today, challenge)
        plan = setup.rules.plan
        if settings.seed is not None and (plan.shared or plan.once or challenge):
            raise Malformed("seed: only a solo practice game takes one.")
        return setup

    async def setup(
        self,
        game_id: str,
        stored_settings: str,
        made_on: date,
        challenge: bool,
        competition: str | None = None,
    ) -> Setup:
        key = (game_id, stored_settings, made_on, challenge, competition)
        if known := self._setups.get(key):
            return known
        game = self.games[game_id]
        shapes = shapes_of(game)
        settings = shapes.settings.read(stored_settings)
        public, whole = settings.model_dump_json(exclude=set(settings.secret)), settings.model_dump_json()
        list_id = _list_in(game, settings)
        typed = None if list_id is None else await self.lists.load(game, list_id)
        if typed:
            settings = _with_list(game, settings, typed.text)
        study = await self.studies.of(game, settings)
        if game_id not in self._warm:
            await asyncio.to_thread(game.warm_up)
            self._warm.add(game_id)
        occasion = Occasion(made_on, challenge, study and study.result, typed and typed.entries, competition)
        rules = game.rules(settings, occasion)
        setup = Setup(game, shapes, settings, rules, stored_settings, public, whole, study, typed)
        self._setups[key] = setup
        return setup

    def echo(self, connection: Connection, game_id: str, stored_settings: str, for_maker: bool) -> Json:
        """Stored settings as a reply shows them, with no table at hand. One bad row must not break a list."""
        game = self.games[game_id]
        try:
            settings = shapes_of(game).settings.read(stored_settings)
            if for_maker and (list_id := _list_in(game, settings)) is not None:
                settings = _with_list(game, settings, typed_text(connection, game, list_id))
        except UnreadableShape as error:
            log.error("Settings are shown empty: %s", error)
            return {}
        return settings.model_dump(mode="json", exclude=None if for_maker else set(settings.secret))

    async def prepare_defaults(self) -> None:
        """Do the studies that the default settings need, so that a new room's first player does not wait."""
        for game in self.offered.values():
            await self.studies.of(game, game.settings_type())


def _list_in(game: Game[Any], settings: GameSettings) -> str | None:
    return getattr(settings, game.list_setting) if game.list_setting else None


def _with_list(game: Game[Any], settings: GameSettings, text_or_id: str) -> GameSettings:
    return settings.model_copy(update={str(game.list_setting): text_or_id})
