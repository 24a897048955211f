"""How fast Hold'em's rules play, and how often PokerKit agrees with them on random hands."""

import time
import warnings
from collections import Counter
from random import Random

import orjson

from tapete.games.holdem.histories.writing import as_phh, hand_fields
from tests.games.holdem.hand.test_against_pokerkit import compare, random_hand
from tests.games.holdem.tables import GAME, Night, random_bet

TIMED_HANDS = 300
REFEREED_HANDS = 2500


def time_moves():
    random, night = Random(0), Night([2000] * 6, house=range(1, 6))
    moves, file_bytes = [], 0
    for number in range(TIMED_HANDS):
        if not night.stacks[0]:
            night.act(0, "rebuy")
        night.deal()
        while night.state.hand_in_play:
            offers = orjson.loads(orjson.dumps(night.rules.legal_actions(night.state, night.to_act)))
            bet = random_bet(offers, random)
            moves.append((night.state, night.to_act, GAME.actions.validate_python(bet)))
            night.act(night.to_act, **bet)
        file_bytes += len(as_phh(hand_fields(night.told(0), {}, number)))

    started = time.process_time()
    for state, seat, action in moves:
        night.rules.legal_actions(state, seat)
        night.rules.view(night.rules.apply(state, seat, action).state, seat)
    each = (time.process_time() - started) / len(moves)
    stored = sum(len(orjson.dumps(state)) for state, _, _ in moves) / len(moves)
    print(f"{len(moves)} six-seat moves: {each * 1000:.3f} ms of CPU each for offers, rules and view")
    print(f"A state is {stored:.0f} bytes, and a hand {file_bytes / TIMED_HANDS:.0f} bytes of PHH")


def referee_hands():
    warnings.simplefilter("ignore", UserWarning)
    verdicts = Counter(compare(random_hand(seed), reader=seed % 2) for seed in range(REFEREED_HANDS))
    print(f"{REFEREED_HANDS} hands against PokerKit: {dict(verdicts.most_common())}")


if __name__ == "__main__":
    time_moves()
    referee_hands()
