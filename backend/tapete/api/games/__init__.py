"""Routes that belong to one game: calculators, drills, exports. A game needs none to be played."""

from tapete.api.games import (
    blackjack,
    blackjack_drills,
    hangman,
    hangman_classes,
    hangman_lists,
    hangman_race,
    hangman_results,
    holdem,
    holdem_drills,
    holdem_equity,
    holdem_leagues,
    holdem_review,
    holdem_solver,
    rps,
)
from tapete.api.routing import Router

ROUTERS: dict[str, list[Router]] = {
    "blackjack": [blackjack.router, blackjack_drills.router],
    "hangman": [
        hangman.router,
        hangman_lists.router,
        hangman_race.router,
        hangman_results.router,
        hangman_classes.router,
    ],
    "holdem": [
        holdem.router,
        holdem_equity.router,
        holdem_solver.router,
        holdem_review.router,
        holdem_drills.router,
        holdem_leagues.router,
    ],
    "rps": [rps.router],
}
