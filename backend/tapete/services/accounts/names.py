"""What players and house bots are called."""

import secrets

from tapete.services.common.text import clean_line

MAX_NAME_LENGTH = 32

# The same in English and in Spanish.
HOUSE_NAMES = ("Puma", "Koala", "Cobra", "Panda", "Iguana", "Orca", "Llama", "Jaguar", "Dingo")
_GUEST_NAMES = (
    "Mango Kiwi Papaya Banana Cacao Tango Samba Salsa Rumba Mambo Bolero Polka Piano Banjo Tuba Bongo "
    "Coral Jade Aurora Nova Eclipse Delta Sierra Oasis Safari Karate Judo Origami Pixel Radar Tornado Zigzag"
)


def made_up_name() -> str:
    return f"{secrets.choice(_GUEST_NAMES.split())} {100 + secrets.randbelow(900)}"


def clean_name(text: str) -> str:
    return clean_line(text, "name", MAX_NAME_LENGTH)


def tag_of(player_id: str) -> str:
    """Tells apart players of one name."""
    return player_id.replace("_", "")[:4].upper()
