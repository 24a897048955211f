"""From the offers of a game session to a line of choices, and from what is typed to an action."""

import unicodedata
from dataclasses import dataclass

from tapete.client.models import Json, Session
from tapete.client.terminal.words import Words

QUIT = "/quit"
ADVICE = "/advice"


class NotUnderstood(Exception):
    """Its message says what to type instead."""


@dataclass(frozen=True)
class Choice:
    """`open_parameter` is one that is still to be typed, with its domain."""

    key: str
    label: str
    name: str
    action: Json
    open_parameter: tuple[str, Json] | None = None

    def __str__(self) -> str:
        domain = self.open_parameter[1] if self.open_parameter else {}
        bounds = "-".join(map(str, sorted({domain["min"], domain["max"]}))) if "min" in domain else ""
        return f"[{self.key}] {self.label} {bounds}".rstrip()

    def answers_to(self, word: str) -> bool:
        return any(word == _folded(name).lstrip("/") for name in (self.key, self.label, self.name))


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()


def _choice(
    words: Words, game: str, name: str, action: Json, parameter: tuple[str, Json] | None = None
) -> Choice:
    """A move's phrase is its key and then its label. One that has no phrase goes by its name in the API."""
    known = [key for key in (f"{game}.move.{name}", f"move.{name}") if key in words]
    key, label = words(known[0]).split(" ", 1) if known else (name, name)
    return Choice(key, label, name, action, parameter)


def choices_of(session: Session, offers: list[Json], words: Words) -> list[Choice]:
    choices = []
    for offer in offers:
        action = {"type": offer["type"]}
        parameter = next(((name, domain) for name, domain in offer.items() if name != "type"), None)
        if parameter and "options" in parameter[1]:
            name, domain = parameter
            choices += [
                _choice(words, session.game, each, action | {name: each}) for each in domain["options"]
            ]
        else:
            choices.append(_choice(words, session.game, offer["type"], action, parameter))
    if session.coached and session.legal_actions:
        choices.append(_choice(words, session.game, "advice", {"type": ADVICE}))
    return [*choices, _choice(words, session.game, "quit", {"type": QUIT})]


def _amount(typed: str, domain: Json, words: Words) -> int:
    allowed = range(domain["min"], domain["max"] + 1, domain["step"])
    if typed in ("min", "max") or (not typed and len(allowed) == 1):
        return allowed[-1 if typed == "max" else 0]
    if typed.isdecimal() and len(typed) < 20 and int(typed) in allowed:
        return int(typed)
    raise NotUnderstood(words("amount.steps" if domain["step"] > 1 else "amount", **domain))


def action_of(typed: str, choices: list[Choice], words: Words) -> Json:
    """A key, a label or a name in the API, then any parameter. A bare number is the amount of a bet."""
    line = " ".join(_folded(typed).lstrip("/").split())
    head, _, rest = line.partition(" ")
    for choice in choices:
        if choice.open_parameter is None:
            if choice.answers_to(line):
                return choice.action
            continue
        name, domain = choice.open_parameter
        if "min" not in domain and choice.answers_to(head):
            return choice.action | {name: typed.strip().partition(" ")[2]}
        if "min" in domain and (choice.answers_to(head) or (line.isdecimal() and choice.name != "top_up")):
            return choice.action | {name: _amount(line if line.isdecimal() else rest, domain, words)}
    raise NotUnderstood(words("not_understood", keys=", ".join(choice.key for choice in choices)))
