"""How Hangman reads what earlier releases stored. A changed field adds a line here."""

from tapete.engine.shapes import Upgrades, added

UPGRADES = Upgrades(
    settings=[added("hints", True), added("shuffle", False)],
    state=[],
    steps=[],
    memories={},
)
