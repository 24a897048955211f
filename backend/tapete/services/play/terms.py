"""Checks the settings that a host wants to change at a table."""

from collections.abc import Mapping
from typing import Any

import pydantic_core

from tapete.engine.refusals import Malformed
from tapete.services.common.validation import validating
from tapete.services.tables.table import Table


def checked_terms(table: Table, asked: Mapping[str, Any]) -> dict[str, Any]:
    """Those that differ from what the table has. They pass the same checks as a new table's settings."""
    settings_type = table.setup.game.settings_type
    changeable = [
        name for name in (*table.rules.plan.terms, "turn_seconds") if name in settings_type.model_fields
    ]
    for name in asked:
        if name not in changeable:
            those = ", ".join(changeable) or "none"
            raise Malformed(f"settings.{name[:40]}: cannot change at a table. Those that can: {those}.")
    present = table.setup.settings.model_dump(mode="json") | table.progress.terms
    with validating("settings"):
        wanted = settings_type.model_validate_json(pydantic_core.to_json(present | dict(asked)))
    terms = {name: value for name in asked if (value := getattr(wanted, name)) != present[name]}
    table.rules.require_playable(table.state, terms)
    return terms
