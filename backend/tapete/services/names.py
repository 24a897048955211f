"""Names, lines of users' text, ids and invite codes."""

import re
import secrets
import unicodedata

from tapete.engine.refusals import Malformed

MAX_NAME_LENGTH = 32

# The same in English and in Spanish.
HOUSE_NAMES = ("Puma", "Koala", "Cobra", "Panda", "Iguana", "Orca", "Llama", "Jaguar", "Dingo")
_GUEST_NAMES = (
    "Mango Kiwi Papaya Banana Cacao Tango Samba Salsa Rumba Mambo Bolero Polka Piano Banjo Tuba Bongo "
    "Coral Jade Aurora Nova Eclipse Delta Sierra Oasis Safari Karate Judo Origami Pixel Radar Tornado Zigzag"
)
_CODE_WORDS = (
    "ACE ANT ARK ART AXE BAG BAT BAY BED BEE BOW BOX BUD BUG BUN BUS CAB CAP CAR CAT COD COW CUB CUP DAY DEN "
    "DEW DOG DOT EAR EEL EGG ELF ELK ELM EMU EYE FAN FIG FIN FIR FLY FOG FOX FUN GEM GUM HAM HAT HAY HEN HUB "
    "HUT ICE INK INN IVY JAM JAR JAY JET JOY KEY KID KIT LAB LEG LID LOG MAP MAT MIX MOP MUD MUG NAP NET NUT "
    "OAK OAR OAT OWL PAD PAN PAW PEA PEN PET PIE PIN POD POT PUP RAM RAY RED RIB ROD RUG RYE SEA SKI SKY SOY "
    "SPA SUN TAG TAP TEA TEN TIN TOE TOP TOY TUB VAN WAX WEB WIG WOK YAK YAM ZEN ZIP ZOO"
)
_JOINERS = "\u200c\u200d"  # Emoji and several scripts are spelled with these.
_BLANKS = dict.fromkeys(map(ord, "\u115f\u1160\u2800\u3164\uffa0"))  # Letters that draw nothing.


def new_id() -> str:
    # Hexadecimal would be longer; a leading hyphen would read as a flag on a command line.
    return secrets.token_urlsafe(12).replace("-", "x")


def made_up_name() -> str:
    return f"{secrets.choice(_GUEST_NAMES.split())} {100 + secrets.randbelow(900)}"


def clean_line(text: str, what: str, max_length: int) -> str:
    """One line of visible text, with its spaces tidied."""
    # Normalising a heap of accents takes quadratic time, and a text this long cannot shrink enough anyway.
    line = " ".join(text.split())[: 10 * max_length]
    line = unicodedata.normalize("NFC", line)
    code = f"bad_{what}"
    if any(unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in _JOINERS for c in line):
        raise Malformed(f"The {what} holds a control character.", code)
    if not fold(line):
        raise Malformed(f"The {what} is empty.", code)
    if len(line) > max_length:
        raise Malformed(f"The {what} is longer than {max_length} characters.", code, limit=max_length)
    return line


def clean_name(text: str) -> str:
    return clean_line(text, "name", MAX_NAME_LENGTH)


def fold(name: str) -> str:
    """What two names share when they differ only in case, Unicode form or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold()).translate(_BLANKS)
    return " ".join(re.sub("[\u034f\u200c\u200d\ufe00-\ufe0f]", "", folded).split())


def tag_of(player_id: str) -> str:
    """Tells apart players of one name."""
    return player_id.replace("_", "")[:4].upper()


def new_invite_code() -> str:
    words = _CODE_WORDS.split()
    return f"{secrets.choice(words)}-{secrets.choice(words)}-{secrets.randbelow(10_000):04}"


def tidy_invite_code(typed: str) -> str:
    """Forgive case, spaces, missing hyphens, and a whole link pasted in."""
    code = re.sub("[^A-Z0-9]", "", typed.strip().rstrip("/").rpartition("/")[2].upper())
    return f"{code[:3]}-{code[3:6]}-{code[6:]}"
