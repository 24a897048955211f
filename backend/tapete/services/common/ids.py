"""Ids and invite codes."""

import re
import secrets

_CODE_WORDS = (
    "ACE ANT ARK ART AXE BAG BAT BAY BED BEE BOW BOX BUD BUG BUN BUS CAB CAP CAR CAT COD COW CUB CUP DAY DEN "
    "DEW DOG DOT EAR EEL EGG ELF ELK ELM EMU EYE FAN FIG FIN FIR FLY FOG FOX FUN GEM GUM HAM HAT HAY HEN HUB "
    "HUT ICE INK INN IVY JAM JAR JAY JET JOY KEY KID KIT LAB LEG LID LOG MAP MAT MIX MOP MUD MUG NAP NET NUT "
    "OAK OAR OAT OWL PAD PAN PAW PEA PEN PET PIE PIN POD POT PUP RAM RAY RED RIB ROD RUG RYE SEA SKI SKY SOY "
    "SPA SUN TAG TAP TEA TEN TIN TOE TOP TOY TUB VAN WAX WEB WIG WOK YAK YAM ZEN ZIP ZOO"
)


def new_id() -> str:
    # Hexadecimal would be longer; a leading hyphen would read as a flag on a command line.
    return secrets.token_urlsafe(12).replace("-", "x")


def new_invite_code() -> str:
    words = _CODE_WORDS.split()
    return f"{secrets.choice(words)}-{secrets.choice(words)}-{secrets.randbelow(10_000):04}"


def tidy_invite_code(typed: str) -> str:
    """Forgive case, spaces, missing hyphens, and a whole link pasted in."""
    code = re.sub("[^A-Z0-9]", "", typed.strip().rstrip("/").rpartition("/")[2].upper())
    return f"{code[:3]}-{code[3:6]}-{code[6:]}"
