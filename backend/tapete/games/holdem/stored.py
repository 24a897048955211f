"""How Hold'em reads what earlier releases stored. A changed field adds a line here."""

from tapete.engine.shapes import Upgrades, added

UPGRADES = Upgrades(
    settings=[
        added("deal_seconds", None),
        added("rounds", None),
        added("reset_stacks", False),
        added("big_blind_ante", False),
    ],
    state=[
        added("stakes", None),
        added("chairs.top_up", 0),
        added("chairs.habits.small_bets", 0),
        added("chairs.habits.large_bets", 0),
    ],
    steps=[],
    memories={},
)
