"""The refusals that the readers share. Each names what is wrong, and what to do about it."""

from typing import Literal

from pydantic import ValidationError

from tapete.engine.refusals import Malformed, TooLarge
from tapete.games.holdem.histories.record import MAX_ACTIONS, printable

Feature = Literal["run_twice", "cash_out", "insurance", "cap", "added_money", "cancelled"]

_FEATURES: dict[Feature, str] = {
    "run_twice": "A double board is not supported, nor one run twice unless each is dealt in full, in turn",
    "cash_out": "This kind of cash-out is not supported",
    "insurance": "All-in insurance is not supported",
    "cap": "A cap whose amount is not told is not supported",
    "added_money": "Money that the site adds to the pot is not supported",
    "cancelled": "This hand was cancelled",
}


def unsupported(feature: Feature) -> Malformed:
    advice = "Choose another hand, or cut this one off before that point to replay its betting."
    return Malformed(f"{_FEATURES[feature]}. {advice}", "unsupported_feature", reason=feature)


def other_variant(name: str) -> Malformed:
    name = f"'{printable(name, 60)}'"
    detail = f"The variant {name} is not supported. Choose a hand of no-limit Texas hold'em, 'NT' in PHH."
    return Malformed(detail, "unsupported_variant", variant=name)


def invalid(field: str, why: str) -> Malformed:
    field = printable(field, 80)
    return Malformed(f"{field}: {why}.", "invalid_history", field=field)


def first_invalid(errors: ValidationError) -> Malformed:
    error = errors.errors()[0]
    return invalid(".".join(map(str, error["loc"])) or "hand", error["msg"].removeprefix("Value error, "))


def require_few_actions(count: int) -> None:
    if count > MAX_ACTIONS:
        raise TooLarge(f"A hand may have at most {MAX_ACTIONS} actions.")
