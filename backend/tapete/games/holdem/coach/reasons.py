"""Why the coach picks a move: one figure, set against the mark that decides."""

from dataclasses import dataclass
from typing import Literal

from tapete.games.holdem.terms import MoveKind

Measure = Literal["equity", "equity_called", "folds", "standing", "big_blinds"]
ReasonCode = Literal[
    "open",
    "limp",
    "outside_chart",
    "free_flop",
    "push",
    "no_push",
    "value",
    "bluff",
    "good_price",
    "no_raise",
    "implied_odds",
    "bad_price",
    "later_bets",
    "behind",
    "thin",
    "no_bet",
]

SENTENCES: dict[ReasonCode, str] = {
    "open": "Your hand is in the best {figure} of starting hands, and from this seat the best {mark} raise",
    "limp": "Your hand is in the best {figure}, too weak to raise but among the {mark} worth a cheap flop",
    "outside_chart": "Your hand is only in the best {figure}, and from this seat just the best {mark} play",
    "free_flop": "Your hand is only in the best {figure}, and from this seat just the best {mark} raise",
    "push": "With so few chips, all in is worth {figure} big blinds, and the other choice {mark}",
    "no_push": "With so few chips, all in is worth {figure} big blinds, and the other choice {mark}",
    "value": "Even against the hands that would stay in you have {figure} equity, and {mark} is enough",
    "bluff": "You are probably behind, but all would fold {figure} of the time and a bluff needs {mark}",
    "good_price": "You have {figure} equity against the hands their betting suggests, and need {mark}",
    "no_raise": "You have {figure} equity and need {mark}, but a raise would keep in mostly strong hands",
    "implied_odds": "You have {figure} equity, and as this hand wins more when it improves you need {mark}",
    "bad_price": "You have only {figure} equity against the hands their betting suggests, and need {mark}",
    "later_bets": "You have {figure} equity, but with the betting still to come you need {mark}",
    "behind": "You have {figure} equity against the hands their betting suggests, under an even {mark}",
    "thin": "Against the hands that would call a bet you have {figure} equity, and a bet needs {mark}",
    "no_bet": "You have {figure} equity, and nobody is left to bet against",
}


@dataclass(frozen=True)
class SuggestedMove:
    """`amount` is what a bet or a raise comes to, and null for the rest."""

    type: MoveKind
    amount: int | None


@dataclass(frozen=True)
class Reason:
    """The comparison that decides, and its `text` in English.

    `figure` and `mark` are in one `measure`: `equity` against the hands that the betting suggests;
    `equity_called` against those that would stay in after a bet; `folds`, the chance that all give up;
    `standing`, the share of starting hands that are as good, so less is better; or `big_blinds` won.
    """

    code: ReasonCode
    measure: Measure
    figure: float
    mark: float
    text: str


def reason_for(move: SuggestedMove, code: ReasonCode, measure: Measure, figure: float, mark: float) -> Reason:
    forms = ("+.2f", "+.4f") if measure == "big_blinds" else (".0%", ".1%", ".2%")
    form = next((form for form in forms if format(figure, form) != format(mark, form)), forms[0])
    facts = SENTENCES[code].format(figure=format(figure, form), mark=format(mark, form))
    amount = {"bet": f" {move.amount}", "raise": f" to {move.amount}"}.get(move.type, "")
    return Reason(code, measure, figure, mark, f"{facts}, so {move.type}{amount}.")
