"""Statements compiled once and run on the driver itself, at a fraction of the cost of the usual way."""

from collections.abc import Callable, Mapping, Sequence
from importlib import import_module
from operator import itemgetter
from typing import Any

from sqlalchemy import ClauseElement, Connection, Dialect, bindparam, insert
from sqlmodel import SQLModel

from tapete.store.connect import driver

Values = Mapping[str, Any]
Arrange = Callable[[Values], object]  # Puts values as the driver takes them.


class Prepared:
    """Every value in the statement must be a named `bindparam`."""

    def __init__(self, build: Callable[[Dialect], ClauseElement]) -> None:
        self._build = build
        self._compiled: dict[str, tuple[str, Arrange]] = {}

    def rows(self, connection: Connection, values: Values) -> list[tuple[Any, ...]]:
        sql, arrange = self._compiled.get(connection.dialect.name) or self._compile(connection.dialect)
        rows: list[tuple[Any, ...]] = driver(connection).execute(sql, arrange(values)).fetchall()
        return rows

    def run(self, connection: Connection, values: Values) -> int:
        """Returns the number of rows changed."""
        sql, arrange = self._compiled.get(connection.dialect.name) or self._compile(connection.dialect)
        changed: int = driver(connection).execute(sql, arrange(values)).rowcount
        return changed

    def run_each(self, connection: Connection, rows: Sequence[Values]) -> None:
        if len(rows) == 1:
            self.run(connection, rows[0])
        elif rows:
            sql, arrange = self._compiled.get(connection.dialect.name) or self._compile(connection.dialect)
            driver(connection).cursor().executemany(sql, map(arrange, rows))

    def _compile(self, dialect: Dialect) -> tuple[str, Arrange]:
        compiled = self._build(dialect).compile(dialect=dialect)
        order: list[str] | None = getattr(compiled, "positiontup", None)
        self._compiled[dialect.name] = str(compiled), dict if order is None else _in_order(order)
        return self._compiled[dialect.name]


def _in_order(names: list[str]) -> Arrange:
    """SQLite binds by place in less time than by name. `itemgetter` makes a tuple only of two or more."""
    if len(names) == 1:
        return lambda values: (values[names[0]],)
    return itemgetter(*names) if names else lambda _: ()


def binds(*names: str) -> dict[str, Any]:
    return {name: bindparam(name) for name in names}


def _given_columns(model: type[SQLModel]) -> list[str]:
    """All but a serial id, which the database fills."""
    return [name for name, field in model.model_fields.items() if (name, field.annotation) != ("id", int)]


def inserting(model: type[SQLModel]) -> Prepared:
    return Prepared(lambda _: insert(model).values(binds(*_given_columns(model))).inline())


def upserting(model: type[SQLModel], key: Sequence[str], keep: Sequence[str] = ()) -> Prepared:
    """Insert a row, or else update the one with that `key`, but for the columns to `keep`."""

    def build(dialect: Dialect) -> ClauseElement:
        columns = _given_columns(model)
        new = (
            import_module(f"sqlalchemy.dialects.{dialect.name}")
            .insert(model)
            .values(binds(*columns))
            .inline()
        )
        changes = {name: new.excluded[name] for name in columns if name not in (*key, *keep)}
        statement: ClauseElement = (
            new.on_conflict_do_update(index_elements=key, set_=changes)
            if changes
            else new.on_conflict_do_nothing(index_elements=key)
        )
        return statement

    return Prepared(build)
