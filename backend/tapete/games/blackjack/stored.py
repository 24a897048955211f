"""How Blackjack reads what earlier releases stored. A changed field adds a line here."""

from tapete.engine.shapes import Upgrades, added

UPGRADES = Upgrades(
    settings=[added("rounds", None)],
    state=[added("choices.seen", None)],
    steps=[],
    memories={},
)
