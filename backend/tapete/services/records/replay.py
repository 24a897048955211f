"""A stored round, step by step, as one seat saw it.

The stored events are the record. Views are drawn by playing the stored steps through today's rules, for
as long as those give the same events; past that point, a step has its events and no view.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import orjson

from tapete.engine.loop import take_step
from tapete.engine.shapes import events_of
from tapete.engine.steps import Step
from tapete.services.tables.access import stored_events
from tapete.services.tables.rulebook import Setup
from tapete.services.tables.stored import steps_as_stored, steps_from_text
from tapete.store.models import StepBatch


@dataclass(frozen=True)
class ReplayStep:
    """`chips` has the stack behind for each seat number, or null."""

    kind: str
    seat: int | None
    events: list[dict[str, Any]]
    view: dict[str, Any] | None
    chips: list[int | None]


def _plain(value: Any) -> Any:
    return orjson.loads(orjson.dumps(value))


def _steps_of(
    setup: Setup, batches: Sequence[StepBatch], seat: int | None
) -> Iterator[tuple[dict[str, Any], int | None]]:
    """Each step, with the seat that the reader holds during it: none once they have given it up."""
    steps = [step for batch in batches for step in steps_from_text(batch.steps, setup)]
    came = _sat_down_at(steps, seat) if setup.rules.plan.race else 0
    for number, step in enumerate(steps):
        if number >= came and step["kind"] == "vacate" and step["seat"] == seat:
            seat = None
        yield step, seat if number >= came else None


def _sat_down_at(steps: Sequence[dict[str, Any]], seat: int | None) -> int:
    """In a race a seat can change hands within a round. The round is that of whoever held it at the end."""
    came = 0
    for number, step in enumerate(steps):
        if step["kind"] == "sit" and step["seat"] == seat:
            came = number
        elif any(event["type"] == "word_ended" for event in _visible(step, None)):
            break
    return came


def _visible(step: dict[str, Any], seat: int | None) -> list[dict[str, Any]]:
    return [event for _, audience, event in stored_events(0, step) if audience is None or audience == seat]


def visible_events(
    setup: Setup, batches: Sequence[StepBatch], seat: int | None, secrets: bool = False
) -> list[dict[str, Any]]:
    if secrets:
        return [event for step, _ in _steps_of(setup, batches, None) for event in events_of(step)]
    return [event for step, held in _steps_of(setup, batches, seat) for event in _visible(step, held)]


def _again(setup: Setup, state: Any, step: dict[str, Any]) -> Step[Any]:
    kind, given = step["kind"], step["given"]
    if kind == "action":
        given = setup.shapes.action.build(given)
    elif kind == "draw":
        setup.shapes.draw.build(given)
    return take_step(setup.rules, state, kind, step["seat"], given)


def _state_after(setup: Setup, state: Any, step: dict[str, Any], stored: dict[str, Any]) -> Any:
    """None if the rules have changed. Events that are not even of today's shape raise `UnreadableShape`."""
    played = _again(setup, state, step)
    if _plain(played.events) == step["events"] or setup.shapes.tell_the_same(stored, played.events):
        return played.state
    for event in events_of(step):
        setup.shapes.event.build(event)
    return None


def decisions_of(
    setup: Setup, batches: Sequence[StepBatch], seat: int | None
) -> list[tuple[Any, Any, Any]] | None:
    """Each action of a seat, after the view and the offers that it had. None if it cannot be replayed."""
    if not batches or batches[0].opening is None:
        return None
    state, rules, found = setup.shapes.state.read(batches[0].opening), setup.rules, []
    as_stored = (step for batch in batches for step in steps_as_stored(batch.steps))
    for (step, held), stored in zip(_steps_of(setup, batches, seat), as_stored, strict=True):
        if step["kind"] == "action" and held is not None and step["seat"] == held:
            action = setup.shapes.action.build(step["given"])
            found.append((rules.view(state, held), rules.legal_actions(state, held), action))
        if step["kind"] != "table" and (state := _state_after(setup, state, step, stored)) is None:
            return None
    return found


def replay(setup: Setup, batches: Sequence[StepBatch], seat: int | None) -> list[ReplayStep]:
    if not batches or batches[0].opening is None:
        return []
    state = setup.shapes.state.read(batches[0].opening)

    def frame(kind: str, actor: int | None, events: list[dict[str, Any]], viewer: int | None) -> ReplayStep:
        if state is None:
            return ReplayStep(kind, actor, events, None, [])
        chips = [setup.rules.chips(state, number) for number in range(setup.rules.plan.seats)]
        return ReplayStep(kind, actor, events, _plain(setup.rules.view(state, viewer)), chips)

    steps = list(_steps_of(setup, batches, seat))
    # The opening still shows the round before, so it is kept only where there would be nothing to step from.
    over_at_once = _again(setup, state, steps[0][0]).results
    frames = [frame("opening", None, [], seat)] if over_at_once else []
    as_stored = (step for batch in batches for step in steps_as_stored(batch.steps))
    for (step, held), stored in zip(steps, as_stored, strict=True):
        if step["kind"] != "table" and state is not None:
            state = _state_after(setup, state, step, stored)
        events = [event for event in _visible(step, held) if event["type"] != "chat_posted"]
        if events:
            frames.append(frame(step["kind"], step["seat"], events, held))
    return frames
