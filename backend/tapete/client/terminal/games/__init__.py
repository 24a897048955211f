"""How each game looks in a terminal. One that is not here is still played, from its bare view."""

from tapete.client.terminal.games.blackjack import Blackjack
from tapete.client.terminal.games.hangman import Hangman
from tapete.client.terminal.games.holdem import Holdem
from tapete.client.terminal.games.rps import Rps
from tapete.client.terminal.games.teller import Teller

TELLERS: dict[str, type[Teller]] = {"blackjack": Blackjack, "hangman": Hangman, "rps": Rps, "holdem": Holdem}
