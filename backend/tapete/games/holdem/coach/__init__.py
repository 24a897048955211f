"""Advice at a practice table: equity, outs, pot odds, a suggested move and the reason for it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb, sqrt
from random import Random

from tapete.engine.cards import DECK, Card
from tapete.engine.offers import Offer
from tapete.games.holdem.coach.reasons import Reason, SuggestedMove
from tapete.games.holdem.hand.evaluator import CATEGORIES, Category, category_of, strength
from tapete.games.holdem.odds.outs import outs_of
from tapete.games.holdem.odds.pot_odds import pot_odds, rivals_of, winnable_pot
from tapete.games.holdem.view import HoldemView

SAMPLES = 10_000

Cards = Sequence[Card]
Deal = tuple[Cards, Cards]  # The rest of the board, and the rivals' cards two by two.


@dataclass(frozen=True)
class HoldemDraw:
    """The outs that make one category of hand."""

    category: Category
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class HoldemAdvice:
    """The figures behind a decision. Shares and chances run from 0 to 1.

    `equity` is the hand's share of the pot at a showdown, if each opponent held any two unseen cards; when
    it is sampled, `margin` is half its 95% interval. On the flop and the turn, `outs` are the cards that lift
    the hand to a higher category, `draws` groups them strongest first, and `outs_chance` is that of one
    coming by the river. `pot` is what a call can win, and `pot_odds` the equity at which it breaks even.

    `range_equity` is the share against the hands that the betting suggests, for the `range_opponents` who
    have matched the bet or are all in. `needed_equity` is `pot_odds` once the bets and the players still to
    come are allowed for. `reason` leads from the figures to `action`.
    """

    equity: float
    exact: bool
    margin: float
    opponents: int
    outs: tuple[Card, ...]
    draws: tuple[HoldemDraw, ...]
    outs_chance: float
    to_call: int
    pot: int
    pot_odds: float
    action: SuggestedMove
    range_equity: float
    range_opponents: int
    needed_equity: float
    reason: Reason


def advise(view: HoldemView, offers: Sequence[Offer]) -> HoldemAdvice:
    from tapete.games.holdem.coach.judgement import Judgement  # NumPy would slow the server's start.

    judgement = Judgement(view, offers)
    # Seeded by what the player sees, so that asking twice gives one answer.
    random = Random("".join(view.hole_cards + view.board))
    opponents = len(rivals_of(view))
    unseen = [card for card in DECK if card not in view.hole_cards + view.board]
    to_come = 5 - len(view.board)

    exact = opponents == 1 and to_come <= 1
    deals = _every_deal(unseen, to_come) if exact else _some_deals(unseen, to_come, opponents, random)
    shares = list(_shares(view.hole_cards, view.board, deals))
    equity = sum(shares) / len(shares)
    variance = sum((share - equity) ** 2 for share in shares) / len(shares)

    outs = outs_of(view.hole_cards, view.board)
    return HoldemAdvice(
        equity=equity,
        exact=exact,
        margin=0.0 if exact else 1.96 * sqrt(variance / len(shares)),
        opponents=opponents,
        outs=tuple(outs),
        draws=_draws(outs),
        outs_chance=1 - comb(len(unseen) - len(outs), to_come) / comb(len(unseen), to_come),
        to_call=view.to_call,
        pot=winnable_pot(view),
        pot_odds=pot_odds(view),
        action=judgement.move,
        range_equity=judgement.estimates.equity,
        range_opponents=len(judgement.estimates.rivals),
        needed_equity=judgement.estimates.needed,
        reason=judgement.reason,
    )


def _every_deal(unseen: Cards, to_come: int) -> Iterator[Deal]:
    for run in combinations(unseen, to_come):
        for hand in combinations([card for card in unseen if card not in run], 2):
            yield run, hand


def _some_deals(unseen: Cards, to_come: int, opponents: int, random: Random) -> Iterator[Deal]:
    for _ in range(SAMPLES):
        cards = random.sample(unseen, to_come + 2 * opponents)
        yield cards[:to_come], cards[to_come:]


def _shares(hole: Cards, board: Cards, deals: Iterable[Deal]) -> Iterator[float]:
    for run, theirs in deals:
        full = (*board, *run)
        mine = strength((*hole, *full))
        others = [strength((theirs[at], theirs[at + 1], *full)) for at in range(0, len(theirs), 2)]
        yield 0 if max(others) > mine else 1 / (1 + others.count(mine))


def _draws(outs: dict[Card, int]) -> tuple[HoldemDraw, ...]:
    categories = sorted({category_of(value) for value in outs.values()}, reverse=True)
    return tuple(
        HoldemDraw(
            CATEGORIES[made], tuple(card for card, value in outs.items() if category_of(value) == made)
        )
        for made in categories
    )
