"""Holds today's code against what a release stored."""

import base64
from datetime import date
from functools import cache
from random import Random

import orjson

from tapete.engine.game import Occasion
from tapete.engine.shapes import Shape, UnreadableShape, events_of, upgraded_memory
from tapete.engine.stored import shapes_of
from tapete.services.records.replay import replay
from tapete.services.scoring.standings import UNFINISHED
from tapete.services.scoring.totals import RESULT, TALLY
from tapete.services.tables.events import TABLE_STEP, SeatEvent, TableEvent
from tapete.services.tables.rulebook import Setup
from tapete.services.tables.stored import steps_from_text
from tapete.services.tables.table import PROGRESS
from tapete.store.models import StepBatch
from tests.contract.playing import Play, _study
from tests.shapes import competitions
from tests.shapes.outlines import uncovered_changes
from tests.shapes.record import game_outlines, games, meaning_of, room_outlines

ROOM_SHAPES = {
    "progress": PROGRESS,
    "tally": TALLY,
    "result": RESULT,
    "unfinished": UNFINISHED,
    "steps": TABLE_STEP,
}


def _shapes(game):
    shapes = shapes_of(game)
    return {"settings": shapes.settings, "state": shapes.state, "steps": shapes.step, "list": shapes.list}


def versions_of(name):
    shapes = {"room": ROOM_SHAPES, "competitions": competitions.SHAPES}.get(name) or _shapes(games()[name])
    return {part: shape.version for part, shape in shapes.items()}


def _outline_faults(golden, today, shapes):
    for name, shape in shapes.items():
        if shape.version < golden["versions"].get(name, 1):
            yield f"{name}: a released upgrade has been taken away"
    for part, then in golden["outlines"].items():
        name = part if part in shapes else "steps"
        since = shapes[name].upgrades[golden["versions"][name] - 1 :]
        upgrades = [upgrade for upgrade in since if upgrade.part in ("", part)]
        if part in today:
            yield from (f"{part}: {change}" for change in uncovered_changes(then, today[part], upgrades))
        elif not upgrades:
            yield f"{part} is gone: keep it, or rename it with converted('type', ...)"


def _attempt(read, *arguments):
    try:
        yield from read(*arguments) or ()
    except UnreadableShape as error:
        yield str(error)


def _reads(shape, text):
    shape.read(text)


def room_faults(golden):
    yield from _outline_faults(golden, room_outlines(), ROOM_SHAPES)
    for name in ("progress", "tally", "result", "unfinished"):
        for text in golden.get(name, ()):
            yield from _attempt(_reads, ROOM_SHAPES[name], text)
    event = Shape("table event", SeatEvent | TableEvent)

    def read_step(text):
        for each in events_of(TABLE_STEP.load(text)):
            event.build(each)

    for text in golden["steps"]:
        yield from _attempt(read_step, text)


def competition_faults(golden):
    yield from _outline_faults(golden, competitions.competition_outlines(), competitions.SHAPES)
    for name, texts in golden["texts"].items():
        for text in texts:
            yield from _attempt(_reads, competitions.SHAPES[name], text)


def game_faults(game, golden):
    shapes = _shapes(game)
    yield from _outline_faults(golden, game_outlines(game), shapes)
    for session in golden["sessions"]:
        for name, text in session.items():
            yield from _attempt(_reads, shapes[name], text)
    for text in golden["lists"]:
        yield from _attempt(_reads, shapes["list"], text)
    for round in golden["rounds"]:
        yield from _attempt(_round_faults, game, golden, round)
    for memory in golden["memories"]:
        yield from _attempt(_memory_faults, game, memory)


def _round_faults(game, golden, round):
    shapes = shapes_of(game)
    settings = shapes.settings.read(golden["sessions"][round["session"]]["settings"])
    study = game.study_name(settings)
    entries = shapes.list.read(golden["lists"][0]) if golden["lists"] else None  # A replay draws nothing.
    rules = game.rules(settings, Occasion(date(2030, 1, 16), False, study and _study(game, study), entries))
    setup = Setup(game, shapes, settings, rules, "", "", "")
    moves = [StepBatch(**move) for move in round["moves"]]
    for step in (step for move in moves for step in steps_from_text(move.steps, setup)):
        for event in events_of(step) if step["kind"] != "table" else ():
            shapes.event.build(event)
        if step["kind"] in ("action", "draw"):
            getattr(shapes, step["kind"]).build(step["given"])
    blank = [frame for frame in replay(setup, moves, 0) if frame.view is None]
    if blank and game.rules_version == golden["rules_version"]:
        told = ", ".join(event["type"] for event in blank[0].events)
        yield (
            f"an old round loses its views at {told}: if the rules tell a new event there, add "
            "new_event(type); if a rule has changed, raise rules_version"
        )


def _memory_faults(game, memory):
    upgrades = game.upgrades.memories.get(memory["name"], ())
    data = upgraded_memory(base64.b64decode(memory["data"]), memory["shape"], upgrades)
    if game.id == "hangman":
        same = orjson.loads(data).keys() == _hangman_memory(memory["name"]).keys()
    else:
        same = meaning_of(game.id, data) == memory["meaning"]
    if not same:
        yield f"memory {memory['name']} is misread: add a function from its old bytes to the new"


@cache
def _hangman_memory(name):
    """As today's rules write it."""
    settings = {"mode": "daily"} if "daily" in name else {}
    return orjson.loads(Play(games()["hangman"], settings, Random(0), rounds=1).memories[0])
