"""The registry of games."""

from pathlib import Path
from typing import Any

from tapete.engine.game import Game
from tapete.games.blackjack.game import Blackjack
from tapete.games.hangman.game import Hangman
from tapete.games.holdem.game import Holdem
from tapete.games.rps.game import RockPaperScissors


def all_games(words_file: Path | None = None) -> dict[str, Game[Any]]:
    games: list[Game[Any]] = [
        Blackjack(),
        Hangman(words_file),
        RockPaperScissors(),
        Holdem(),
    ]
    return {game.id: game for game in games}
