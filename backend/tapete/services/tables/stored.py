"""Tables to and from their rows, and steps to and from their text."""

from collections.abc import Mapping, Sequence
from typing import Any

import orjson

from tapete.engine.shapes import MARK, Json, Shape, UnreadableShape
from tapete.services.tables.events import TABLE_STEP
from tapete.services.tables.rulebook import Setup
from tapete.services.tables.table import PROGRESS, Table


def table_from_row(row: Mapping[str, Any], setup: Setup) -> Table:
    """Raises `UnreadableShape`."""
    read = {
        "state": setup.shapes.state.read(row["state"]),
        "progress": PROGRESS.read(row["progress"]),
        "listed": bool(row["listed"]),
    }
    in_setup = ("game", "settings", "list_id")
    return Table(setup=setup, **{name: row[name] for name in row if name not in in_setup} | read)


def table_to_row(table: Table) -> dict[str, Any]:
    setup = table.setup
    return vars(table) | {
        "game": setup.game.id,
        "settings": setup.stored_settings,
        "list_id": setup.list_id,
        "state": setup.shapes.state.write(table.state),
        "progress": PROGRESS.write(table.progress),
    }


def steps_to_text(steps: Sequence[Json], setup: Setup) -> str:
    """Each step has its own version, since a game's steps and the table's own change apart."""
    if setup.shapes.step.upgrades or TABLE_STEP.upgrades:
        steps = [step | {MARK: _shape_of(step, setup).version} for step in steps]
    return orjson.dumps(steps).decode()


def steps_as_stored(text: str) -> list[Json]:
    try:
        steps: list[Json] = orjson.loads(text)
    except orjson.JSONDecodeError:
        raise UnreadableShape("unreadable steps: they are not JSON") from None
    return steps


def steps_from_text(text: str, setup: Setup) -> list[Json]:
    """At today's versions."""
    return [_shape_of(step, setup).upgrade(step) for step in steps_as_stored(text)]


def terms_of(first_steps: str) -> Json:
    """The changed settings that a round was played by, from the steps that began it."""
    noted = (step["given"] for step in steps_as_stored(first_steps) if step["kind"] == "table")
    return next(filter(None, noted), {})


def _shape_of(step: Json, setup: Setup) -> Shape[Json]:
    return TABLE_STEP if step["kind"] == "table" else setup.shapes.step
