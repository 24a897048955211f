"""Refusals that concern who asks and how much, beside those of the rules."""

from tapete.engine.refusals import Refusal


class Unauthenticated(Refusal):
    default_code = "unauthenticated"


class Forbidden(Refusal):
    default_code = "forbidden"


class NotFound(Refusal):
    """Unknown, or private to others: the two are never told apart."""

    default_code = "not_found"


class RateLimited(Refusal):
    """Give `retry_after`, in whole seconds."""

    default_code = "rate_limited"


class Overloaded(Refusal):
    default_code = "overloaded"
