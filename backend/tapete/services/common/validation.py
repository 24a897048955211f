"""Pydantic's findings, as one sentence that names each field and never repeats its value."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from pydantic import ValidationError

from tapete.engine.refusals import Malformed

MAX_FINDINGS = 5


def explain(findings: Sequence[Mapping[str, Any]], within: str = "") -> str:
    return "; ".join(_finding(finding, within) for finding in findings[:MAX_FINDINGS]) + "."


def _finding(finding: Mapping[str, Any], within: str) -> str:
    place = ".".join(str(part)[:40] for part in (within, *finding["loc"]) if part != "")
    match finding["type"]:
        case "extra_forbidden":
            cause = "unknown key"
        case "union_tag_invalid":
            place, cause = "type", f"must be one of {finding['ctx']['expected_tags']}"
        case "union_tag_not_found":
            place, cause = "type", "is required"
        case _:
            cause = finding["msg"].removeprefix("Value error, ").rstrip(".")
    return f"{place}: {cause}" if place else cause


def malformed(error: ValidationError, within: str = "", tagged: bool = False) -> Malformed:
    """In a `tagged` union each place begins with the tag, which would read as a key of the request."""
    findings = [{**finding, "loc": finding["loc"][tagged:]} for finding in error.errors()]
    return Malformed(explain(findings, within))


@contextmanager
def validating(within: str = "", tagged: bool = False) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise malformed(error, within, tagged) from None
