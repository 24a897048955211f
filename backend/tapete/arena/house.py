"""The house's bots as entrants. They get a view and offers, and chance of their own that moves no deal."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from tapete.engine.chance import Luck
from tapete.engine.offers import Action, Offer
from tapete.engine.rules import Rules
from tapete.games.blackjack.actions import BlackjackBet
from tapete.games.blackjack.game import Blackjack
from tapete.games.blackjack.house import MIN_BET
from tapete.games.hangman.actions import GiveUp, GuessLetter
from tapete.games.rps.adaptive.memory import Memory
from tapete.games.rps.adaptive.rules import learn
from tapete.games.rps.choices import CHOICES
from tapete.games.rps.view import RpsView

AnyRules = Rules[Any, Any, Any]
HouseBot = Callable[[Any, Sequence[Offer]], Action]


def plain(rules: AnyRules, random: Random) -> HouseBot:
    luck = Luck(random)
    return lambda view, offers: rules.house_action(view, offers, luck)


def learning(rules: AnyRules, random: Random) -> HouseBot:
    """The adaptive thrower, which here takes either seat, and so learns from its view."""
    memory = Memory.load(None)

    def throw(view: RpsView, offers: Sequence[Offer]) -> Action:
        nonlocal memory
        if view.history and (last := view.history[0]).opponent in CHOICES and last.you:
            memory = learn(memory, last.opponent, last.you)
        action: Action = rules.house_action(view, offers, Luck(random, memory.dump()))
        return action

    return throw


def blackjack_coach(rules: AnyRules) -> HouseBot:
    actions = Blackjack().actions

    def play(view: Any, offers: Sequence[Offer]) -> Action:
        if offers[0]["type"] == "bet":
            return BlackjackBet(amount=MIN_BET)
        return actions.validate_python({"type": rules.advice(view, offers).best})

    return play


def hangman_coach(rules: AnyRules) -> HouseBot:
    def guess(view: Any, offers: Sequence[Offer]) -> Action:
        letters = rules.advice(view, offers).letters
        return GuessLetter(letter=letters[0].letter) if letters else GiveUp()

    return guess
