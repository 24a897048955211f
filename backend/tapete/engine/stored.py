"""The shapes in which one game's settings, states and steps are stored."""

from copy import deepcopy
from dataclasses import replace
from functools import lru_cache, partial
from typing import Annotated, Any

import orjson
from pydantic import Field

from tapete.engine.game import Game, GameSettings
from tapete.engine.offers import Action
from tapete.engine.shapes import MARK, Json, Shape, Upgrade, events_of, pending


class _Unrecorded:
    """In place of a field that a step was stored without: it agrees with whatever the rules say today."""

    def __eq__(self, other: object) -> bool:
        return True

    __hash__ = object.__hash__


class GameShapes:
    def __init__(self, game: Game[Any]) -> None:
        upgrades = game.upgrades
        actions: Any = Annotated[game.action_type, Field(discriminator="type")]
        self.settings: Shape[GameSettings] = Shape(
            f"{game.id} settings", game.settings_type, upgrades.settings
        )
        self.state: Shape[Any] = Shape(f"{game.id} state", game.state_type, upgrades.state)
        self.step: Shape[Json] = Shape(f"{game.id} step", dict, upgrades.steps)
        self.list: Shape[Any] = Shape(f"{game.id} list", game.list_type, upgrades.list)
        # The parts of a step, which share its version.
        self.action: Shape[Action] = Shape(f"{game.id} action", actions)
        self.draw: Shape[Any] = Shape(f"{game.id} draw", game.draw_type)
        self.event: Shape[Any] = Shape(f"{game.id} event", game.event_type)

    def tell_the_same(self, stored_step: Json, events: Any) -> bool:
        """Whether today's events are those of a step as it was stored, but for what has been added since."""
        step, today = deepcopy(stored_step), orjson.loads(orjson.dumps(events))
        new_events = set()
        for upgrade in pending(self.step.name, self.step.upgrades, step.get(MARK, 1)):
            if upgrade.adds and not upgrade.path:
                new_events.add(upgrade.part)
            replace(upgrade, edit=partial(_edit_if_recorded, upgrade)).apply(step)
        parts = (f"event {event['type']}" for event in events_of({"events": today}))
        return bool(
            step["events"] == [e for e, part in zip(today, parts, strict=True) if part not in new_events]
        )


def _edit_if_recorded(upgrade: Upgrade, holder: Json, name: str) -> None:
    if upgrade.adds:
        holder[name] = _Unrecorded()
    elif upgrade.moves or not isinstance(holder.get(name), _Unrecorded):
        upgrade.edit(holder, name)


@lru_cache(maxsize=64)  # Kept off the game, which is sent to worker processes.
def shapes_of(game: Game[Any]) -> GameShapes:
    return GameShapes(game)
