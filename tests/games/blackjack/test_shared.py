"""A shared table's rules, with no service."""

from dataclasses import replace
from random import Random

import pytest

from tapete.engine.cards import DECK
from tapete.engine.loop import Loop
from tapete.engine.waits import Decision
from tapete.games.blackjack.ranks import rank_of
from tapete.games.blackjack.shoe import cards_in, full_shoe, restocked
from tests.contract.playing import Play, rules_for
from tests.games.blackjack.table import GAME


class Night(Loop):
    def __init__(self, players, seed=0, **settings):
        rules = rules_for(GAME, {"seats": 7} | settings)
        super().__init__(rules, rules.opening(), Random(seed))
        self.steps = []
        for seat in range(players):
            self.sit(seat)

    def record(self, kind, seat, given, step):
        self.steps.append(step)

    def do(self, seat, type, **fields):
        self.act(seat, GAME.actions.validate_python({"type": type, **fields}))


@pytest.mark.parametrize("preset", ["casino", "classic", "maverick"])
def test_one_seat_of_a_shared_table_plays_as_a_solo_table_does(preset):
    solo = Play(GAME, {"preset": preset}, Random(2), rounds=120)
    night = Night(1, seats=2, preset=preset)
    for played in solo.steps[1:]:
        if played.kind == "action" and played.given["type"] == "bet":
            night.deal()
        step = night.rules.apply_draw(night.state, played.given) if played.kind == "draw" else None
        if step is None:
            step = night.rules.apply(night.state, 0, GAME.actions.validate_python(played.given))
        night.state = step.state
        assert (step.events, step.results) == (played.step.events, played.step.results)
        if step.results:
            assert replace(night.rules.view(step.state, 0), seats=()) == solo.rules.view(played.step.state, 0)


def test_seven_seats_split_and_draw_from_one_deck_without_running_out():
    night, most = Night(7, stack=10**6, rules={"decks": 1, "penetration": 0.9}), 0
    for _ in range(60):
        night.deal()
        while isinstance(wait := night.play_on(), Decision):
            offers = [offer["type"] for offer in night.rules.legal_actions(night.state, wait.seats[0])]
            play = next(each for each in ("bet", "split", "hit", "insure") if each in offers)
            night.do(wait.seats[0], play, **({"amount": 10} if play == "bet" else {}))
        cards = [card for chair in night.state.chairs for hand in chair.hands for card in hand.cards]
        assert len({*cards, *night.state.dealer}) == len(cards) + len(night.state.dealer)
        most = max(most, len(cards))
    assert most > 30
    assert any(event.type == "shoe_shuffled" for s in night.steps if not s.starts_round for event in s.events)


def test_a_round_that_needs_more_cards_than_there_are_opens_a_new_deck():
    night = Night(7, rules={"decks": 1})
    night.deal()
    for seat in range(7):
        night.do(seat, "bet", amount=10)
    night.state = night.rules.apply_draw(night.state, sorted(DECK, key=rank_of)[4:20]).state
    rest = [card for card, left in zip(DECK, night.state.shoe, strict=True) if left == "1"]
    *others, last = night.state.chairs
    hoard = replace(last, hands=(replace(last.hands[0], cards=(*last.hands[0].cards, *rest)),))
    night.state = replace(night.state, shoe=full_shoe(0), chairs=(*others, hoard))
    night.do(0, "hit")
    night.play_on()
    assert cards_in(night.state.shoe) == 51
    assert cards_in(restocked(1, [*DECK[:50], *DECK[:5]])) == 2
