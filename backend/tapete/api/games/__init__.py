"""Routes that belong to one game: calculators, drills, exports. A game needs none to be played."""

from fastapi import APIRouter

from tapete.api.games import hangman, holdem, holdem_equity, rps

ROUTERS: dict[str, list[APIRouter]] = {
    "blackjack": [],
    "hangman": [hangman.router],
    "holdem": [holdem.router, holdem_equity.router],
    "rps": [rps.router],
}
