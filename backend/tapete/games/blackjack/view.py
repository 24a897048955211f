"""What a player sees. At a solo table a spectator sees the same, for only the hole card is hidden."""

from dataclasses import dataclass
from typing import Literal

from tapete.engine.cards import Card
from tapete.engine.frozen import quick_init
from tapete.games.blackjack.grading import BlackjackGrade, grade_round
from tapete.games.blackjack.house import HouseRules
from tapete.games.blackjack.payouts import HandOutcome, hand_net, hand_outcome, insurance_net
from tapete.games.blackjack.ranks import Counts, total_of
from tapete.games.blackjack.shoe import cards_in, cut_card
from tapete.games.blackjack.state import BlackjackState, Hand, Phase
from tapete.games.blackjack.strategy import Strategy

Stage = Literal["betting", "insurance", "playing", "dealing"]

_STAGES: dict[Phase, Stage] = {"betting": "betting", "insurance": "insurance", "playing": "playing"}


@quick_init
@dataclass(frozen=True)
class BlackjackHandView:
    """One of the player's hands. `outcome` and the `net` chips are null until the round ends."""

    cards: tuple[Card, ...]
    total: int
    soft: bool
    bet: int
    doubled: bool
    outcome: HandOutcome | None
    net: int | None


@quick_init
@dataclass(frozen=True)
class DealerView:
    """The face-down card is null, and is not in the total."""

    cards: tuple[Card | None, ...]
    total: int
    soft: bool


@quick_init
@dataclass(frozen=True)
class ShoeView:
    """It is shuffled before a round once `cards` is down to `cut`.

    With `count_cards`, `seen` counts the cards shown since the shuffle, ace to ten.
    """

    cards: int
    cut: int
    seen: Counts | None


@dataclass(frozen=True)
class BlackjackSeatView:
    """A taken seat at a shared table, as everyone sees it. `net` is null until its round ends."""

    seat: int
    chips: int
    bet: int
    insurance: int
    hands: tuple[BlackjackHandView, ...]
    active_hand: int | None
    deciding: bool  # Whether the table waits for it.
    sitting_out: bool
    net: int | None


@quick_init
@dataclass(frozen=True)
class BlackjackView:
    """Between rounds it shows the finished round, with its `grades`.

    At a shared table the hands, bet, insurance and grades are the caller's own, and `seats` has everyone.
    """

    phase: Stage
    hands: tuple[BlackjackHandView, ...]
    active_hand: int | None
    dealer: DealerView
    bet: int
    insurance: int
    insurance_net: int | None
    grades: tuple[BlackjackGrade, ...]
    shoe: ShoeView
    rules: HouseRules
    house_edge: float
    seats: tuple[BlackjackSeatView, ...] = ()


def view_of(state: BlackjackState, strategy: Strategy, count_cards: bool) -> BlackjackView:
    house, settled = strategy.house, state.phase == "betting"
    return BlackjackView(
        phase=_STAGES.get(state.phase, "dealing"),
        hands=tuple(hand_view(hand, state, house) for hand in state.hands),
        active_hand=state.active if state.hole_is_hidden else None,
        dealer=_dealer_view(state),
        bet=state.bet,
        insurance=state.insurance,
        insurance_net=insurance_net(state) if settled and state.insurance else None,
        grades=grade_round(state, strategy) if settled else (),
        shoe=ShoeView(
            cards_in(state.shoe), cut_card(house), state.seen(house.decks) if count_cards else None
        ),
        rules=house,
        house_edge=strategy.house_edge,
    )


def hand_view(hand: Hand, state: BlackjackState, house: HouseRules) -> BlackjackHandView:
    total, soft = total_of(hand.cards)
    outcome = hand_outcome(hand, state) if state.phase == "betting" else None
    net = hand_net(hand, outcome, house) if outcome else None
    return BlackjackHandView(hand.cards, total, soft, hand.bet, hand.doubled, outcome, net)


def _dealer_view(state: BlackjackState) -> DealerView:
    if state.hole_is_hidden:
        return DealerView((state.dealer[0], None), *total_of(state.dealer[:1]))
    return DealerView(state.dealer, *total_of(state.dealer))
