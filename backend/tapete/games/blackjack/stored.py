"""How Blackjack reads what earlier releases stored. A changed field adds a line here."""

from tapete.engine.shapes import Upgrades, added

UPGRADES = Upgrades(
    settings=[],
    state=[added("choices.seen", None)],
    steps=[],
    memories={},
)
