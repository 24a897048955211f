"""Seeded random hands written and read back, and damaged files."""

import os
import re
from datetime import UTC, datetime
from decimal import Decimal
from pathlib import Path
from random import Random

import pytest
from pokerkit import HandHistory

from tapete.engine.refusals import Refusal
from tapete.games.holdem.histories.playing import play_through
from tapete.games.holdem.histories.pokerstars_writing import as_pokerstars
from tapete.games.holdem.histories.reading import open_file
from tapete.games.holdem.histories.replay import replay_file
from tests.games.holdem.tables import Night

SAMPLES = [path.read_text("utf-8") for path in sorted(Path(__file__).with_name("files").iterdir())]
NAMES = dict(enumerate(["Ana", "Ana", "a: folds", "Bo [x] (2)", "Peña\n", "Seat 1", "", "7", "=1+1 🂡"]))
ODD_WORDS = [
    "0",
    "-1",
    "1e999999",
    "9" * 40,
    "0.001",
    "inf",
    "nan",
    "null",
    "[]",
    "{}",
    '""',
    "true",
    "p11",
    "??",
]
ROUNDS = int(os.environ.get("TAPETE_FUZZ_ROUNDS", "1000"))


def exported(seed, least_stack, antes, names):
    """A random hand as its first seat would download it, and each player's stack after it."""
    random = Random(seed)
    stacks = [
        random.randint(least_stack, random.choice([40, 400, 4000])) for _ in range(random.randint(2, 9))
    ]
    night = Night(stacks, seed=seed, small_blind=5, ante=random.choice(antes)).deal()
    while night.state.hand_in_play:
        night.play_at_random(random)
    text = as_pokerstars(night.told(0), names, seed, "table", 9, datetime(2026, 1, 2, tzinfo=UTC))
    return text, night.state.hand


def test_exported_text_reads_back_the_same_in_chips_and_in_cents():
    def in_dollars(line):
        return re.sub(r"(?<=[ (/])\d+(?=[ )/.]|$)", lambda chips: f"${Decimal(chips[0]) / 100}", line)

    for seed in range(150):
        text, hand = exported(seed, 1, [0, 0, 3], NAMES)
        assert play_through(open_file(text.encode()).record(1)).net == tuple(
            player.won - player.total for player in hand.players
        ), text
        text, _ = exported(seed, 1, [0, 0, 3], dict(enumerate("abcdefghi")))
        dollars = "\n".join(map(in_dollars, text.split("\n")))
        assert play_through(open_file(dollars.encode()).record(1)).net == tuple(
            (player.won - player.total) / 100 for player in hand.players
        ), dollars


@pytest.mark.filterwarnings("ignore::UserWarning:pokerkit")
def test_pokerkit_loads_exported_text():
    """Its parser reads no antes, and gives all odd chips to one winner."""
    hands = [exported(seed, 30, [0], {}) for seed in range(25)]
    loaded = HandHistory.from_pokerstars("".join(text for text, _ in hands), error_status=True)
    for (text, hand), theirs in zip(hands, loaded, strict=True):
        odd = sum(len(award.winners) - 1 for award in hand.awards)
        assert list(theirs)[-1].stacks == pytest.approx([each.stack for each in hand.players], abs=odd), text


def damaged(text, random):
    parts = re.split(random.choice([r"(\n)", r"([\w.]+)", r"(, )"]), text)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(parts))
        other = random.choice(parts)
        parts[at] = random.choice(["", other, parts[at] + other, random.choice(ODD_WORDS)])
    return "".join(parts)


def test_a_damaged_file_is_refused_or_pays_out_no_more_than_went_in():
    paid = 0
    for seed in range(ROUNDS):
        random = Random(seed)
        try:
            hand = replay_file(damaged(random.choice(SAMPLES), random).encode())
        except Refusal:
            continue
        if hand.net:
            paid += 1
            assert hand.rake >= 0, seed
            assert sum(Decimal(str(amount)) for amount in (*hand.net, hand.rake)) == 0, seed
    assert paid > ROUNDS / 10
