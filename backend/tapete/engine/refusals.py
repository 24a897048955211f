"""The ways to say no. Each has a stable `code`, and a `detail` that names the cause and holds no secret."""

from typing import Any


class Refusal(Exception):
    """A request that is turned down and changes nothing."""

    default_code = "refused"

    def __init__(self, detail: str, code: str | None = None, **facts: Any) -> None:
        super().__init__(detail, code)
        self.detail = detail
        self.code = code or self.default_code
        self.facts = facts  # Extra members of the error, from which a page words it in its own language.


class Malformed(Refusal):
    """Wrong at any time: an unknown card, a setting out of range."""

    default_code = "malformed"


class NotNow(Refusal):
    """Well formed, but not allowed as things stand."""

    default_code = "illegal_action"


class TooLarge(Refusal):
    """Past a stated limit of size."""

    default_code = "too_large"
