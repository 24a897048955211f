"""Duels through the real rules: one player against a table of another, on duplicate deals."""

from dataclasses import dataclass, replace
from itertools import product
from random import Random
from statistics import mean, stdev
from typing import NamedTuple

import numpy as np

from tapete.engine.cards import DECK
from tapete.engine.offers import find_offer, require_offered
from tapete.games.holdem import bots
from tapete.games.holdem.actions import Call, Check, Fold, HoldemBet, Raise
from tapete.games.holdem.bots.combos import COMBOS, FIRST, SECOND, grades_on, place_of, without
from tapete.games.holdem.bots.options import options
from tapete.games.holdem.bots.starting_hands import starting_hand
from tapete.games.holdem.hand.dealing import cards_due, undealt
from tapete.games.holdem.hand.evaluator import strength
from tapete.games.holdem.hand.pots import gathered_pots
from tapete.games.holdem.odds.strengths import places
from tapete.games.holdem.rules import HoldemRules
from tapete.games.holdem.settings import HoldemSettings

RUN_OUTS = 60
RUN_OUTS_FOR_A_RANGE = 24
BLIND_HANDS = 16  # A hero who never looks is given this many hands at a showdown.


@dataclass(frozen=True)
class House:
    level: str

    def __call__(self, view, offers, random):
        return bots.choose(self.level, view, offers, random)

    def options(self, view, offers):
        return options(self.level, replace(view, hole_cards=(), hand=None), offers)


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
    **{level: House(level) for level in ("hard", "medium", "easy")},
    "always-call": always_call,
    "always-raise": always_raise,
    "random": at_random,
    "all-in": all_in,
    "best-tenth": best_tenth,
    "bet-the-pot": bet_the_pot,
}


class Turn(NamedTuple):
    hand: object  # Before the action.
    view: object
    offers: object
    action: object


class Table:
    """Plays on from hand to hand, so that habits build up, but with the stacks put back each time."""

    def __init__(self, players, **settings):
        self.players = players
        self.rules = HoldemRules(HoldemSettings(seats=len(players), **settings))
        self.state = self.rules.opening()
        self.turns = []  # Those of the latest hand.
        for seat in range(len(players)):
            self.state = self.rules.sit(self.state, seat, False).state

    def play(self, deal, stacks=None):
        """Each seat's net chips on the deal that a string names. An all-in counts at its expected value."""
        stacks = stacks or [self.rules.settings.stack] * len(self.players)
        return self._net(deal, stacks, self._play(deal, stacks))

    def result_of(self, hero, deal):
        """The same for one seat, with less luck in it.

        Against one last house bot, the hand counts at its mean over all the cards with which the bot would
        have played so, and over its call and its fold when nothing else was left. That adds no bias.
        """
        stacks = [self.rules.settings.stack] * len(self.players)
        all_in = self._play(deal, stacks)
        hand, view, offers, action = self.turns[-1]
        left = {player.seat for player in hand.contenders}
        rival = next(iter(left - {hero}))
        if len(left) > 2 or hero not in left or not isinstance(self.players[rival], House):
            return self._net(deal, stacks, all_in)[hero]
        both_ways = view.seat == rival and view.to_call and not find_offer(offers, "raise")
        if action.type == "fold" and not both_ways:
            return self._net(deal, stacks, all_in)[hero]

        dead = [card for player in hand.players if player.folded for card in player.cards]
        random, holes = Random(f"{deal} run-outs"), [hand.player(hero).cards]
        if getattr(self.players[hero], "blind", False):
            unseen = [card for card in DECK if card not in (*dead, *hand.board)]
            holes = [random.sample(unseen, 2) for _ in range(BLIND_HANDS)]
        won, met = showdowns(holes, hand.board, dead, random)
        staked, pot = hand.player(hero).total + (view.seat == hero) * view.to_call, view.pot + view.to_call
        weights = self.range_of(rival, self.turns[:-1] if both_ways else self.turns)
        calls = self.players[rival].options(view, offers)[0].chances if both_ways else 1
        return float(weights @ (calls * won * pot + (1 - calls) * met * view.pot) / (weights @ met)) - staked

    def range_of(self, seat, turns):
        """How likely a house bot was to play these turns as it did, with each combo."""
        weights = np.ones(len(COMBOS))
        for _, view, offers, action in turns:
            if view.seat == seat:
                found = self.players[seat].options(view, offers)
                weights *= next(option.chances for option in found if option.action == action)
        return weights

    def decide(self, state, view, offers, random):
        return self.players[view.seat](view, offers, random)

    def start(self, deal, stacks):
        """The next hand before its cards, and those cards."""
        chairs = tuple(replace(chair, stack=stacks[chair.seat]) for chair in self.state.chairs)
        state = self.rules.deal(replace(self.state, chairs=chairs)).state
        return state, Random(deal).sample(DECK, 2 * len(stacks) + 5)

    def _play(self, deal, stacks):
        """Gives the hand as its betting ended, if that was before the river."""
        rules = self.rules
        state, deck = self.start(deal, stacks)
        # A position mixes its play in the same way at every table that gets this deal.
        randoms = [Random(f"{deal} {seat}") for seat in range(len(stacks))]
        all_in, self.turns = None, []
        while hand := state.hand_in_play:
            if hand.phase == "betting":
                seat = hand.to_act
                view, offers = rules.view(state, seat), rules.legal_actions(state, seat)
                action = self.decide(state, view, offers, randoms[seat])
                require_offered(action, offers)
                self.turns.append(Turn(hand, view, offers, action))
                state = rules.apply(state, seat, action).state
                continue
            if hand.betting_is_over:
                all_in = all_in or hand
            due = cards_due(hand)
            state, deck = rules.apply_draw(state, deck[:due]).state, deck[due:]
        self.state = state
        return all_in

    def _net(self, deal, stacks, all_in):
        after = {chair.seat: chair.stack for chair in self.state.chairs}
        if all_in:
            after = _expected_stacks(all_in, Random(f"{deal} run-outs"))
        return [after[seat] - stack for seat, stack in enumerate(stacks)]


def showdowns(holes, board, dead, random):
    """For each combo, the pots that these hands win from it and the times that they meet.

    It is exact from the turn on. Before that the run-outs are sampled.
    """
    unseen = [card for card in DECK if card not in (*board, *dead, *(holes[0] if len(holes) == 1 else ()))]
    if len(board) >= 4:
        runs = [()] if len(board) == 5 else [(card,) for card in unseen]
    else:
        runs = [random.sample(unseen, 5 - len(board)) for _ in range(RUN_OUTS_FOR_A_RANGE)]
    strengths = grades_on(board, places(runs))
    free = np.array([[card not in run for card in DECK] for run in runs])
    live = free[:, FIRST] & free[:, SECOND] & without((*board, *dead))
    won, met = np.zeros((2, len(COMBOS)))
    for hole in holes:
        rows = live[:, place_of(hole)]
        theirs, both = strengths[rows], live[rows] & without(hole)
        mine = theirs[:, [place_of(hole)]]
        met += both.sum(axis=0)
        won += ((both & (mine > theirs)).sum(axis=0) + (both & (mine >= theirs)).sum(axis=0)) / 2
    return won, met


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


class Match:
    """A hero at one table for each seat, among copies of a rival."""

    def __init__(self, hero, rival, seats, table=Table, **settings):
        self.tables = [
            table([hero if seat == own else rival for seat in range(seats)], **settings)
            for own in range(seats)
        ]
        self.won = []  # The hero's big blinds a hand, on each deal.

    def play(self, deal):
        chips = mean(table.result_of(own, deal) for own, table in enumerate(self.tables))
        self.won.append(chips / self.tables[0].rules.settings.big_blind)


def duels(heroes, rival, seats, deals, seed, **settings):
    """Each hero's big blinds per hand on each deal, which it plays once from every seat."""
    matches = [Match(hero, rival, seats, **settings) for hero in heroes]
    for deal, match in product(range(deals), matches):  # Deal by deal, so that bots work out a board once.
        match.play(f"{seed} {deal}")
    return [match.won for match in matches]


def duel(hero, rival, seats, deals, seed, **settings):
    return duels([hero], rival, seats, deals, seed, **settings)[0]


def per_100(won):
    """Big blinds per 100 hands, with the 95% interval."""
    rate, margin = 100 * mean(won), 196 * stdev(won) / len(won) ** 0.5
    return f"{rate:+.1f} ({rate - margin:+.1f} to {rate + margin:+.1f})"
