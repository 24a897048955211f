"""Refusals that concern who asks and how much, beside those of the rules."""

from tapete.engine.refusals import Refusal


class Unauthenticated(Refusal):
    default_code = "unauthenticated"


class Forbidden(Refusal):
    default_code = "forbidden"


class Banned(Forbidden):
    default_code = "banned"

    def __init__(self, reason: str | None = None) -> None:
        why = f" The reason given: {reason}" if reason else ""
        super().__init__(f"An operator has banned this player from the room.{why}", reason=reason)
        self.reason = reason


class ClassOnly(Forbidden):
    default_code = "class_only"

    def __init__(self) -> None:
        super().__init__("A pupil's code opens only their class.")


class NotFound(Refusal):
    """Unknown, or private to others: the two are never told apart."""

    default_code = "not_found"


class RateLimited(Refusal):
    """Give `retry_after`, in whole seconds."""

    default_code = "rate_limited"


class Overloaded(Refusal):
    default_code = "overloaded"
