"""From a game's id and settings to the rules that a table plays by."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

import orjson
import pydantic_core
from cachetools import LRUCache

from tapete.engine.game import Game, GameSettings, Occasion
from tapete.engine.refusals import Malformed
from tapete.engine.rules import Rules
from tapete.engine.stored import GameShapes, shapes_of
from tapete.services.common.refusals import NotFound
from tapete.services.common.validation import validating
from tapete.services.common.workers import Workers
from tapete.services.tables.studies import Studies, Study
from tapete.store.database import Database


@dataclass(frozen=True)
class Setup:
    """A game under resolved settings. Tables with the same settings share one."""

    game: Game[Any]
    shapes: GameShapes
    settings: GameSettings
    rules: Rules[Any, Any, Any]
    stored_settings: str
    public_settings: str
    maker_settings: str
    study: Study | None = None

    @property
    def weight(self) -> int:
        """For caches: a long list of words takes as much memory as many tables."""
        return min(1 + len(self.stored_settings) // 1000, 256)  # A cache refuses what outweighs it.

    def settings_json(self, for_maker: bool) -> orjson.Fragment:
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
        self._setups: LRUCache[tuple[object, ...], Setup] = LRUCache(512, lambda setup: setup.weight)
        self.studies.held_in(self._setups, lambda setup: setup.study)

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
        with validating("settings"):
            settings = self.offered[game_id].settings_type.model_validate_json(pydantic_core.to_json(asked))
        stored = shapes_of(self.offered[game_id]).settings.write(settings)
        setup = await self.setup(game_id, stored, today, challenge)
        plan = setup.rules.plan
        if settings.seed is not None and (plan.shared or plan.once or challenge):
            raise Malformed("seed: only a solo practice game takes one.")
        return setup

    async def setup(self, game_id: str, stored_settings: str, made_on: date, challenge: bool) -> Setup:
        key = (game_id, stored_settings, made_on, challenge)
        if known := self._setups.get(key):
            return known
        game = self.games[game_id]
        settings = shapes_of(game).settings.read(stored_settings)
        study = await self.studies.of(game, settings)
        rules = game.rules(settings, Occasion(made_on, challenge, study and study.result))
        public = settings.model_dump_json(exclude=set(settings.secret))
        setup = self._setups[key] = Setup(
            game, shapes_of(game), settings, rules, stored_settings, public, settings.model_dump_json(), study
        )
        return setup

    async def prepare_defaults(self) -> None:
        """Do the studies that the default settings need, so that a new room's first player does not wait."""
        for game in self.offered.values():
            await self.studies.of(game, game.settings_type())
