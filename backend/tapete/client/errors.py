"""What a call can raise."""

from collections.abc import Mapping
from typing import Any


class ClientError(Exception):
    """The base of the others."""


class Unreachable(ClientError):
    """No Tapete server answered. The request may or may not have been carried out."""


class Refused(ClientError):
    """The server answered with an error. `code` is stable, and `problem` is the whole reply."""

    def __init__(self, problem: Mapping[str, Any]) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status: int = problem["status"]
        self.code: str = problem["code"]
        self.detail: str = problem["detail"]

    def __str__(self) -> str:
        return f"{self.status} {self.code}: {self.detail}"


class StaleTurn(Refused):
    """The decision had passed, as when the clock ran out. The table has been read again."""
