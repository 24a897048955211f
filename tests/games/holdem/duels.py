"""Duels through the real rules: one player against a table of another, on duplicate deals."""

from dataclasses import replace
from functools import partial
from random import Random

from tapete.engine.cards import DECK
from tapete.engine.offers import find_offer, require_offered
from tapete.games.holdem import bots
from tapete.games.holdem.actions import Call, Check, Fold, HoldemBet, Raise
from tapete.games.holdem.bots.starting_hands import starting_hand
from tapete.games.holdem.hand.dealing import cards_due, undealt
from tapete.games.holdem.hand.evaluator import strength
from tapete.games.holdem.hand.pots import gathered_pots
from tapete.games.holdem.rules import HoldemRules
from tapete.games.holdem.settings import HoldemSettings

RUN_OUTS = 60


def always_call(view, offers, random):
    return Call() if view.to_call else Check()


def wager(view, offers, amount):
    """Bet or raise as near to an amount as is allowed, or else call."""
    offered = find_offer(offers, "bet") or find_offer(offers, "raise")
    if offered is None:
        return always_call(view, offers, None)
    kind = HoldemBet if offered["type"] == "bet" else Raise
    return kind(amount=min(max(amount, offered["amount"].min), offered["amount"].max))


def always_raise(view, offers, random):
    return wager(view, offers, 0)


def all_in(view, offers, random):
    return wager(view, offers, 10**12)


def best_tenth(view, offers, random):
    if starting_hand(view.hole_cards).standing < 0.1:
        return all_in(view, offers, random)
    return Fold() if view.to_call else Check()


def bet_the_pot(view, offers, random):
    """Bets or raises the pot once on each street, and calls if that is raised."""
    if any(move.seat == view.seat and move.street == view.street for move in view.moves):
        return always_call(view, offers, random)
    return wager(view, offers, max(seat.bet for seat in view.seats) + view.pot + view.to_call)


def at_random(view, offers, random):
    """Any kind of action but a needless fold, and any legal amount."""
    skipped = ("showdown",) if view.to_call else ("showdown", "fold")
    offered = random.choice([offer for offer in offers if offer["type"] not in skipped])
    if "amount" in offered:
        return wager(view, offers, random.randint(offered["amount"].min, offered["amount"].max))
    return Fold() if offered["type"] == "fold" else always_call(view, offers, random)


PLAYERS = {
    **{level: partial(bots.choose, level) for level in ("hard", "medium", "easy")},
    "always-call": always_call,
    "always-raise": always_raise,
    "random": at_random,
    "all-in": all_in,
    "best-tenth": best_tenth,
    "bet-the-pot": bet_the_pot,
}


class Table:
    """Plays on from hand to hand, so that habits build up, but with the stacks put back each time."""

    def __init__(self, players, **settings):
        self.players = players
        self.rules = HoldemRules(HoldemSettings(seats=len(players), **settings))
        self.state = self.rules.opening()
        for seat in range(len(players)):
            self.state = self.rules.sit(self.state, seat, False).state

    def play(self, deal, stacks=None):
        """Each seat's net chips on the deal that a string names. An all-in counts at its expected value."""
        rules = self.rules
        stacks = stacks or [rules.settings.stack] * len(self.players)
        deck = Random(deal).sample(DECK, 2 * len(stacks) + 5)
        chairs = tuple(replace(chair, stack=stacks[chair.seat]) for chair in self.state.chairs)
        state = rules.deal(replace(self.state, chairs=chairs)).state
        # A position mixes its play in the same way at every table that gets this deal.
        randoms = [Random(f"{deal} {seat}") for seat in range(len(stacks))]
        expected = None
        while hand := state.hand_in_play:
            if hand.phase == "betting":
                seat = hand.to_act
                offers = rules.legal_actions(state, seat)
                action = self.players[seat](rules.view(state, seat), offers, randoms[seat])
                require_offered(action, offers)
                state = rules.apply(state, seat, action).state
                continue
            if hand.betting_is_over and expected is None:
                expected = _expected_stacks(hand, Random(f"{deal} run-outs"))
            due = cards_due(hand)
            state, deck = rules.apply_draw(state, deck[:due]).state, deck[due:]
        self.state = state
        after = expected or {chair.seat: chair.stack for chair in state.chairs}
        return [after[seat] - stack for seat, stack in enumerate(stacks)]


def _expected_stacks(hand, random):
    stacks = {player.seat: player.stack for player in hand.players}
    pots, deck = gathered_pots(hand.players), list(undealt(hand))
    for _ in range(RUN_OUTS):
        board = (*hand.board, *random.sample(deck, 5 - len(hand.board)))
        strengths = {player.seat: strength(player.cards + board) for player in hand.contenders}
        for pot in pots:
            best = max(strengths[seat] for seat in pot.seats)
            winners = [seat for seat in pot.seats if strengths[seat] == best]
            for seat in winners:
                stacks[seat] += pot.chips / len(winners) / RUN_OUTS
    return stacks


def duel(hero, rival, seats, deals, seed, **settings):
    """The hero's big blinds per hand on each deal, which it plays once from every seat."""
    tables = [
        Table([hero if seat == own else rival for seat in range(seats)], **settings) for own in range(seats)
    ]
    big_blind = tables[0].rules.settings.big_blind
    return [
        sum(table.play(f"{seed} {deal}")[own] for own, table in enumerate(tables)) / seats / big_blind
        for deal in range(deals)
    ]
