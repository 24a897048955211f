"""How Rock-Paper-Scissors reads what earlier releases stored. A changed field adds a line here."""

from tapete.engine.shapes import Upgrades, added

UPGRADES = Upgrades(
    settings=[added("rounds", None), added("deal_seconds", None)],
    state=[added("resting", False)],
    steps=[],
    memories={},
)
