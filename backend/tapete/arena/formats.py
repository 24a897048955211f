"""What the arena does differently for each game: its settings, its house bots and how its deals repeat."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from random import Random
from typing import Any, cast, get_args

import pydantic_core

from tapete.arena import house
from tapete.arena.house import AnyRules, HouseBot
from tapete.engine.game import Game, GameSettings, Occasion
from tapete.engine.steps import SeatResult, Step
from tapete.games.blackjack.game import Blackjack
from tapete.games.hangman.game import Hangman
from tapete.games.holdem.game import Holdem
from tapete.games.holdem.settings import BotLevel, HoldemSettings
from tapete.games.rps.between_players import BetweenPlayers
from tapete.games.rps.events import MatchEnded
from tapete.games.rps.game import RockPaperScissors
from tapete.games.rps.state import Match
from tapete.services.common.validation import validating

Json = dict[str, Any]


class ArenaError(Exception):
    """A contest that cannot be played. The message names the cause."""


@dataclass(frozen=True)
class Setup:
    """A game under checked settings, as it is sent to the process that plays a match."""

    format: "Format"
    settings: GameSettings
    occasion: Occasion

    def rules(self) -> AnyRules:
        return self.format.rules(self)


class Format(ABC):
    game: Game[Any]
    unit: str  # Of the score.
    round_name: str
    decimals: int
    default_rounds: int
    levels: tuple[str, ...]  # Of its house bots.
    solo = False
    mirrored = False  # Each deal is played once from every seat.
    independent = True  # Whether one round says nothing about the next.

    def fixed(self, seats: int, rounds: int) -> Json:
        """The settings that the arena chooses."""
        return {}

    def with_defaults(self, asked: Json) -> Json:
        return asked

    def setup(self, asked: Mapping[str, Any], seats: int, rounds: int) -> Setup:
        game = self.game
        fixed = {"seed": None, "seats": seats, "rounds": rounds} | self.fixed(seats, rounds)
        fixed = {name: value for name, value in fixed.items() if name in game.settings_type.model_fields}
        for name, value in fixed.items():
            if asked.get(name, value) != value:
                raise ArenaError(f"settings.{name}: the arena sets this itself.")
        with validating("settings"):
            whole = pydantic_core.to_json(self.with_defaults(dict(asked)) | fixed)
            settings = game.settings_type.model_validate_json(whole)
        study = game.study_name(settings)
        listed = game.list_setting and getattr(settings, game.list_setting) is not None
        occasion = Occasion(
            datetime.now(UTC).date(),
            study=study and game.study(study),
            entries=game.read_list(settings) if listed else None,
        )
        return Setup(self, settings, occasion)

    def rules(self, setup: Setup) -> AnyRules:
        return self.game.rules(setup.settings, setup.occasion)

    @abstractmethod
    def house_bot(self, level: str, setup: Setup, random: Random) -> HouseBot: ...

    def points(self, result: SeatResult, setup: Setup) -> tuple[float, int]:
        """What a round adds to the score's numerator, and to its denominator."""
        return self.game.ranking.on_board(result).score, result.trials

    def renews_chance(self, step: Step[Any]) -> bool:
        """Whether later draws come from the next generator, so that none depends on earlier play."""
        return bool(step.results)

    def is_side_draw(self, state: Any) -> bool:
        """Whether this draw must leave the order of the cards alone."""
        return False


class HoldemFormat(Format):
    game = Holdem()
    unit, round_name, decimals, default_rounds = "bb/100", "hands", 1, 2000
    levels = get_args(BotLevel)
    mirrored = True

    def fixed(self, seats: int, rounds: int) -> Json:
        return {"bots": 0, "reset_stacks": True, "deal_seconds": 0, "blinds_rise_every": None}

    def house_bot(self, level: str, setup: Setup, random: Random) -> HouseBot:
        settings = setup.settings.model_copy(update={"bot_level": level})
        return house.plain(replace(setup, settings=settings).rules(), random)

    def points(self, result: SeatResult, setup: Setup) -> tuple[float, int]:
        """In whole chips, which cancel exactly where thirds of a big blind would not."""
        return result.chips, cast(HoldemSettings, setup.settings).big_blind


class _PlayedOut(BetweenPlayers):
    """A missed throw loses that throw, and never the match."""

    def time_out(self, state: Match, seat: int) -> Step[Match]:
        return self._unended(super().time_out(state, seat))

    def apply(self, state: Match, seat: int, action: Any) -> Step[Match]:
        return self._unended(super().apply(state, seat, action))

    @staticmethod
    def _unended(step: Step[Match]) -> Step[Match]:
        if not step.state.ending:
            return step
        events = tuple(event for event in step.events if not isinstance(event, MatchEnded))
        return replace(step, state=replace(step.state, ending=None), events=events)


class RpsFormat(Format):
    game = RockPaperScissors()
    unit, round_name, decimals, default_rounds = "net wins a throw", "throws", 3, 1000
    levels = ("random", "adaptive")
    independent = False

    def fixed(self, seats: int, rounds: int) -> Json:
        return {"opponent": "player", "first_to": None, "deal_seconds": None}

    def rules(self, setup: Setup) -> AnyRules:
        return _PlayedOut(super().rules(setup).plan, None)

    def house_bot(self, level: str, setup: Setup, random: Random) -> HouseBot:
        settings = self.game.settings_type.model_validate({"opponent": level, "practice": True})
        rules = self.game.rules(settings, setup.occasion)
        return (house.learning if level == "adaptive" else house.plain)(rules, random)


class _SoloFormat(Format):
    levels = ("coach",)
    solo = True
    decimals = 3


class BlackjackFormat(_SoloFormat):
    game = Blackjack()
    unit, round_name, default_rounds = "accuracy", "hands", 1000

    def house_bot(self, level: str, setup: Setup, random: Random) -> HouseBot:
        return house.blackjack_coach(setup.rules())

    def with_defaults(self, asked: Json) -> Json:
        """With a shoe for each round, bots that draw differently still start from the same hands."""
        rules = asked.get("rules", {})
        return asked | {"rules": {"penetration": 0} | rules} if isinstance(rules, dict) else asked

    def renews_chance(self, step: Step[Any]) -> bool:
        return any(getattr(event, "type", None) == "shoe_shuffled" for event in step.events)

    def is_side_draw(self, state: Any) -> bool:
        return bool(state.phase == "dealer_coin")


class HangmanFormat(_SoloFormat):
    game = Hangman()
    unit, round_name, default_rounds = "win rate", "words", 200

    def house_bot(self, level: str, setup: Setup, random: Random) -> HouseBot:
        return house.hangman_coach(setup.rules())

    def fixed(self, seats: int, rounds: int) -> Json:
        return {"mode": "normal", "rounds": None}


FORMATS: dict[str, Format] = {
    each.game.id: each for each in (BlackjackFormat(), HangmanFormat(), RpsFormat(), HoldemFormat())
}
