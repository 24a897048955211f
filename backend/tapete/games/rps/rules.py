"""What the rules against the house and the rules between two players have in common."""

from collections.abc import Sequence

from tapete.engine.offers import Offer, Options, offer
from tapete.engine.rules import Luck, Plan, Rules
from tapete.games.rps.actions import Concede, RpsAction, Throw
from tapete.games.rps.choices import CHOICES
from tapete.games.rps.state import Match
from tapete.games.rps.view import RpsView, view_of

THROW_OFFERS = (offer("throw", choice=Options(CHOICES)),)
THROWS = {choice: Throw(choice=choice) for choice in CHOICES}


class RpsRules(Rules[Match, RpsAction, RpsView]):
    def __init__(self, plan: Plan, first_to: int | None) -> None:
        self.plan = plan
        self.first_to = first_to

    def opening(self) -> Match:
        return Match()

    def view(self, state: Match, seat: int | None) -> RpsView:
        return view_of(state, seat)

    def forfeit_action(self, state: Match, seat: int) -> RpsAction:
        return Concede()

    def house_action(self, view: RpsView, offers: Sequence[Offer], luck: Luck) -> RpsAction:
        return THROWS[luck.random.choice(CHOICES)]
