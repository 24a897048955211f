"""How Hangman reads what earlier releases stored. A changed field adds a line here."""

from tapete.engine.shapes import Upgrades, added

UPGRADES = Upgrades(
    settings=[
        added("hints", True),
        added("shuffle", False),
        added("seats", 1),
        added("rounds", None),
        added("turn_seconds", 90),
        added("deal_seconds", None),
        added("auto_deal", True),
        added("top_five", False),
    ],
    state=[added("race", None)],
    steps=[],
    memories={},
)
