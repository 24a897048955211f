"""An honest, average player of each game, a losing one, and the results that they get by the real rules."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import cache
from random import Random

from tapete.engine.game import Occasion
from tapete.engine.loop import Loop
from tapete.engine.offers import find_offer
from tapete.games import all_games
from tapete.games.holdem import bots

GAMES = all_games()
BY_FREQUENCY = "EARIOTNSLCUDPMHGBFYWKVXZJQ"


def between_rounds(offers):
    if find_offer(offers, "bet") and not find_offer(offers, "fold"):
        return {"type": "bet", "amount": 10}
    return next(({"type": kind} for kind in ("next", "rebuy") if find_offer(offers, kind)), None)


def like_the_dealer(view, offers, random):
    if find_offer(offers, "insure"):
        return {"type": "decline_insurance"}
    return {"type": "hit" if view.hands[view.active_hand].total < 17 else "stand"}


def always_stand(view, offers, random):
    return {"type": "decline_insurance" if find_offer(offers, "insure") else "stand"}


def common_letters(view, offers, random):
    return {"type": "guess_letter", "letter": next(key for key in BY_FREQUENCY if key not in view.guessed)}


def every_hint(view, offers, random):
    return {"type": "hint"} if find_offer(offers, "hint") else common_letters(view, offers, random)


def like_the_house(view, offers, random):
    return vars(bots.choose("medium", view, offers, random))


def always_fold(view, offers, random):
    return {"type": "check" if find_offer(offers, "check") else "fold"}


def any_throw(view, offers, random):
    return {"type": "throw", "choice": random.choice(["rock", "paper", "scissors"])}


def always_rock(view, offers, random):
    return {"type": "throw", "choice": "rock"}


@dataclass(frozen=True)
class Cast:
    average: Callable
    losing: Callable
    rounds: int  # How many are played by the rules, for samples to be drawn from.


CASTS = {
    "blackjack": Cast(like_the_dealer, always_stand, 600),
    "hangman": Cast(common_letters, every_hint, 200),
    "holdem": Cast(like_the_house, always_fold, 120),
    "rps": Cast(any_throw, always_rock, 300),
}


class _Scorer(Loop):
    def record(self, kind, seat, given, step):
        self.rounds += [step.results] if step.results else []


@cache
def _rules(game_id):
    game = GAMES[game_id]
    settings = game.settings_type(**{"opponent": "adaptive"} if game_id == "rps" else {})
    return game.rules(settings, Occasion(date(2030, 1, 16)))


@cache
def results_of(game_id, style):
    """As a board takes them. Where all seats play alike all count, which makes the player exactly even."""
    game, rules, random = GAMES[game_id], _rules(game_id), Random(1)
    loop = _Scorer(rules, rules.opening(), random)
    loop.rounds = []
    for seat in range(rules.plan.seats):
        loop.sit(seat, house=seat > 0)
    loop.play_on()
    while len(loop.rounds) < CASTS[game_id].rounds:
        offers = rules.legal_actions(loop.state, 0)
        action = between_rounds(offers) or style(rules.view(loop.state, 0), offers, random)
        loop.act(0, game.actions.validate_python(action))
        loop.play_on()
    alike = style in (like_the_house, any_throw)
    return [game.ranking.on_board(each) for round in loop.rounds for each in round if alike or each.seat == 0]
