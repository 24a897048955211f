"""The proof that the house chose first: a hash published before the player throws, and opened after."""

from dataclasses import dataclass
from hashlib import sha256
from random import Random

from tapete.engine.frozen import quick_init
from tapete.games.rps.choices import Choice


@quick_init
@dataclass(frozen=True)
class OpenedCommitment:
    """`commitment` is the SHA-256, in hex, of the text `choice:salt`."""

    choice: Choice
    salt: str
    commitment: str


def draw_salt(random: Random) -> str:
    return f"{random.getrandbits(128):032x}"


def commit(choice: Choice, salt: str) -> str:
    return sha256(f"{choice}:{salt}".encode()).hexdigest()
