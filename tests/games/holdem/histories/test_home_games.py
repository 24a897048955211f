import json
import os
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest

from tapete.engine.refusals import Malformed
from tapete.games.holdem.histories.playing import play_through
from tapete.games.holdem.histories.reading import open_file, read_hand


@pytest.mark.skipif("TAPETE_REFERENCE_DIR" not in os.environ, reason="TAPETE_REFERENCE_DIR is not set")
def test_the_engine_alone_pays_real_home_games_within_a_cent_of_what_was_paid():
    file = open_file(Path(os.environ["TAPETE_REFERENCE_DIR"], "holdem_home_games.ohh").read_bytes())
    outcomes = Counter()
    for number, text in enumerate(file.hands, start=1):
        hand = json.loads(text, parse_float=Decimal)["ohh"]
        names = {player["id"]: player["name"] for player in hand["players"]}
        paid = Counter()
        for win in (win for pot in hand["pots"] for win in pot["player_wins"]):
            paid[names[win["player_id"]]] += round(win["win_amount"] * 100)
        try:
            told, untold = play_through(file.record(number)), play_through(read_hand(hand | {"pots": []}))
        except Malformed as refusal:
            outcomes[refusal.facts.get("reason", refusal.code)] += 1
            continue
        outcomes["paid"] += 1
        for played, cents in ((told, 0), (untold, 1)):
            won = [played.record.money(player.won) * 100 for player in played.hand.players]
            assert won == pytest.approx([paid[name] for name in played.record.names], abs=cents + 0.01), (
                number
            )
    assert outcomes == {"paid": 230, "unsupported_variant": 6}
