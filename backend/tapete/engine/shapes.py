"""Every stored shape has a version and one way up to today's.

A shape lists its upgrades, oldest first, and each makes the next version. Data is upgraded when it is read,
so no migration rewrites it. Version 1 is stored unmarked; later ones carry their number under `MARK`.

An upgrade names a field by its path, such as `hand.players.stack`, which passes through lists and nulls.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field, fields, is_dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

import orjson
from pydantic import BaseModel, TypeAdapter, ValidationError

T = TypeVar("T")
Json = dict[str, Any]

MARK = "@"  # No field can have this name.


class UnreadableShape(ValueError):
    """Stored data that today's code cannot read. It names fields and never values, which may be secret."""


@dataclass(frozen=True)
class Upgrade:
    """From one version to the next. The functions below make them."""

    path: str
    edit: Callable[[Json, str], object]  # Given each object that holds the field, and the field's name.
    adds: bool = False
    moves: bool = False  # It renames or removes the field, whatever its value.
    within: Callable[[Json], Sequence[Any]] = lambda data: (data,)
    part: str = ""  # Of a step: `event <type>`, `action <type>` or `draw`.

    def apply(self, data: Json) -> None:
        *parents, name = self.path.split(".")
        for holder in _objects(list(self.within(data)), parents):
            self.edit(holder, name)


def added(path: str, value: Any) -> Upgrade:
    """A new field. Older data gets this JSON value or, given a function, its answer for the holder."""

    def edit(holder: Json, name: str) -> None:
        holder[name] = value(holder) if callable(value) else deepcopy(value)

    return Upgrade(path, edit, adds=True)


def renamed(path: str, to: str) -> Upgrade:
    return Upgrade(path, lambda holder, name: holder.update({to: holder.pop(name)}), moves=True)


def removed(path: str) -> Upgrade:
    return Upgrade(path, lambda holder, name: holder.pop(name), moves=True)


def converted(path: str, convert: Callable[[Any], Any]) -> Upgrade:
    """The field has another type or meaning."""
    return Upgrade(path, lambda holder, name: holder.update({name: convert(holder[name])}))


def rewritten(path: str, rewrite: Callable[[Json], object]) -> Upgrade:
    """For what depends on other fields: `rewrite` changes, in place, each object that holds this one."""
    return Upgrade(path, lambda holder, _: rewrite(holder))


def in_event(type: str, upgrade: Upgrade) -> Upgrade:
    """An upgrade of steps, for their events of one type."""
    return replace(
        upgrade,
        part=f"event {type}",
        within=lambda step: [event for event in events_of(step) if event["type"] == type],
    )


def in_action(type: str, upgrade: Upgrade) -> Upgrade:
    """An upgrade of steps, for their actions of one type."""

    def within(step: Json) -> Sequence[Any]:
        return [step["given"]] if step["kind"] == "action" and step["given"]["type"] == type else []

    return replace(upgrade, part=f"action {type}", within=within)


def in_draw(upgrade: Upgrade) -> Upgrade:
    """An upgrade of steps, for the draws that are objects."""
    return replace(upgrade, part="draw", within=lambda step: [step["given"]] * (step["kind"] == "draw"))


def new_event(type: str) -> Upgrade:
    """An upgrade of steps: the rules now tell this event where older rounds have none."""
    return Upgrade("", lambda holder, name: None, adds=True, within=lambda step: (), part=f"event {type}")


def events_of(step: Json) -> list[Json]:
    """A stored step's events, whoever may see them."""
    return [event if "type" in event else event["event"] for event in step["events"]]


@dataclass(frozen=True)
class Upgrades:
    """The history of what one game stores. Once released, a list only grows at its end."""

    settings: Sequence[Upgrade] = ()
    state: Sequence[Upgrade] = ()
    steps: Sequence[Upgrade] = ()
    list: Sequence[Upgrade] = ()  # See `Game.list_type`.
    memories: Mapping[str, Sequence[Callable[[bytes], bytes]]] = field(default_factory=dict)  # By name.


class Shape(Generic[T]):
    """A dataclass or a Pydantic model as it is stored."""

    def __init__(self, name: str, type: type[T], upgrades: Sequence[Upgrade] = ()) -> None:
        self.name = name
        self.type = type
        self.upgrades = upgrades
        self.version = 1 + len(upgrades)
        self._dump: Callable[[Any], bytes] = orjson.dumps if is_dataclass(type) else _dump

    def write(self, value: T) -> str:
        text = self._dump(value).decode()
        if not self.upgrades:
            return text
        return f'{{"{MARK}":{self.version}{"," if text != "{}" else ""}{text[1:]}'

    def read(self, text: str) -> T:
        return self.build(self.load(text))

    def read_flat(self, text: str) -> T:
        """Quicker, for a dataclass of plain JSON values. It checks the fields but not their types."""
        data = self.load(text)
        if data.keys() != self._field_names:
            self._require_same_fields(data, dict.fromkeys(self._field_names))
        value = object.__new__(self.type)
        object.__setattr__(value, "__dict__", data)
        return value

    def load(self, text: str) -> Json:
        """The stored JSON, at today's version."""
        try:
            data = orjson.loads(text)
        except orjson.JSONDecodeError:
            data = None
        if not isinstance(data, dict):
            raise UnreadableShape(f"unreadable {self.name}: it is not a JSON object")
        return self.upgrade(data) if self.upgrades or MARK in data else data

    def upgrade(self, data: Json) -> Json:
        """In place."""
        for upgrade in pending(self.name, self.upgrades, data.pop(MARK, 1)):
            with upgrading(f"{self.name} at {upgrade.path}"):
                upgrade.apply(data)
        return data

    def build(self, data: Any) -> T:
        """From JSON at today's version, which must have every field and no other."""
        text = orjson.dumps(data)
        try:
            value = self.adapter.validate_json(text)
        except ValidationError as error:
            # The error itself quotes the data, and so would put hidden cards in the log.
            faults = [f"{'.'.join(map(str, fault['loc']))}: {fault['type']}" for fault in error.errors()[:5]]
            raise UnreadableShape(f"unreadable {self.name}: {'; '.join(faults)}") from None
        # Validation fills in defaults and drops strangers, and either shows when the value is written again.
        if (again := _dump(value)) != text:
            self._require_same_fields(data, orjson.loads(again))
        return value

    @cached_property
    def adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self.type)

    @cached_property
    def _field_names(self) -> set[str]:
        return {each.name for each in fields(self.type)}  # type: ignore[arg-type]

    def _require_same_fields(self, stored: Any, wanted: Any) -> None:
        if faults := list(dict.fromkeys(_differences(stored, wanted, ""))):
            raise UnreadableShape(f"unreadable {self.name}: {'; '.join(faults[:5])}")


def upgraded_memory(data: bytes, version: int, upgrades: Sequence[Callable[[bytes], bytes]]) -> bytes:
    """A memory is bytes of its game's own, so its version is stored beside it."""
    for upgrade in pending("memory", upgrades, version):
        with upgrading("memory"):
            data = upgrade(data)
    return data


def pending(name: str, upgrades: Sequence[T], version: object) -> Sequence[T]:
    """The upgrades that data stored at a version has yet to pass."""
    if not isinstance(version, int) or not 1 <= version <= 1 + len(upgrades):
        raise UnreadableShape(f"unreadable {name}: this release reads versions 1 to {1 + len(upgrades)}")
    return upgrades[version - 1 :]


@contextmanager
def upgrading(name: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Its own words may quote the data.
        raise UnreadableShape(f"unreadable {name}: its upgrade raised {type(error).__name__}") from None


def _dump(value: Any) -> bytes:
    return value.model_dump_json().encode() if isinstance(value, BaseModel) else orjson.dumps(value)


def _objects(data: Any, path: Sequence[str]) -> Iterator[Json]:
    if isinstance(data, list):
        for item in data:
            yield from _objects(item, path)
    elif isinstance(data, dict):
        yield from _objects(data[path[0]], path[1:]) if path else (data,)


def _differences(stored: Any, wanted: Any, path: str) -> Iterator[str]:
    if isinstance(stored, dict) and isinstance(wanted, dict):
        for name in sorted(stored.keys() | wanted.keys()):
            if name in stored and name in wanted:
                yield from _differences(stored[name], wanted[name], f"{path}{name}.")
            else:
                yield f"{path}{name}: {'unknown' if name in stored else 'missing'} field"
    elif isinstance(stored, list) and isinstance(wanted, list):
        for pair in zip(stored, wanted, strict=False):
            yield from _differences(*pair, path)
