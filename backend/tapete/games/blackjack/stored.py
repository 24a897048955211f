"""How Blackjack reads what earlier releases stored. A changed field adds a line here."""

from tapete.engine.shapes import Upgrades, added, in_event

UPGRADES = Upgrades(
    settings=[
        added("rounds", None),
        added("seats", 1),
        added("turn_seconds", None),
        added("deal_seconds", None),
        added("stack", 1000),
        added("reset_stacks", False),
    ],
    state=[added("choices.seen", None), added("chairs", [])],
    steps=[
        in_event("bet_placed", added("seat", 0)),
        in_event("card_dealt", added("seat", lambda event: None if event["hand"] is None else 0)),
        in_event("play_made", added("seat", 0)),
        in_event("bets_settled", added("seat", 0)),
        in_event("rebought", added("seat", 0)),
    ],
    memories={},
)
