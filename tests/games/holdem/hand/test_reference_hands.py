import json
from dataclasses import asdict

import pytest

from tapete.games.holdem.histories import replay
from tapete.games.holdem.histories.reading import read_hand
from tests.support.reference import reference_file


@pytest.mark.parametrize("name", ["pluribus", "wsop", "side_pots", "odd_chips"])
def test_reference_hands_reach_their_stacks_with_the_same_legal_bets(name):
    lines = reference_file(f"holdem_{name}.jsonl").read_text().splitlines()
    assert lines
    for hand in map(json.loads, lines):
        played = replay.replay(read_hand(hand))
        stacks = hand.get("finishing_stacks_whole_chips", hand["finishing_stacks"])
        assert list(played.finishing_stacks) == stacks, hand["source"]
        legal = hand.get("legal", [None] * len(played.decisions))
        for decision, expected in zip(played.decisions, legal, strict=True):
            assert expected in (None, asdict(decision)), hand["source"]
