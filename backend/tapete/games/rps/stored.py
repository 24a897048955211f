"""How Rock-Paper-Scissors reads what earlier releases stored. A changed field adds a line here."""

from tapete.engine.shapes import Upgrades

UPGRADES = Upgrades(
    settings=[],
    state=[],
    steps=[],
    memories={},
)
