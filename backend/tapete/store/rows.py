"""Ordinary queries, giving rows as their models."""

from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Connection, Select, func, insert, select
from sqlmodel import SQLModel

ModelT = TypeVar("ModelT", bound=SQLModel)
Condition = ColumnElement[bool]


def fetch(connection: Connection, model: type[ModelT], query: Select[Any]) -> list[ModelT]:
    return [model(**row) for row in connection.execute(query).mappings()]


def find(connection: Connection, model: type[ModelT], *where: Condition) -> ModelT | None:
    return next(iter(fetch(connection, model, select(model).where(*where).limit(1))), None)


def count(connection: Connection, model: type[SQLModel], *where: Condition) -> int:
    return connection.execute(select(func.count()).select_from(model).where(*where)).scalar_one()


def add(connection: Connection, row: SQLModel) -> None:
    connection.execute(insert(type(row)), row.model_dump())
