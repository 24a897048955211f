"""Hangman in a terminal. Whatever is typed is a guess, so commands start with a slash."""

import unicodedata
from dataclasses import replace

from tapete.client.models import Json, Session
from tapete.client.terminal.drawing import beside
from tapete.client.terminal.games.teller import Teller
from tapete.client.terminal.menu import Choice, NotUnderstood, choices_of

# A digit is the miss at which that part appears.
_GALLOWS = ("  ┌───┐", "  │   │", "  │   1", "  │  324", "  │  5 6", "══┴═════")
_PARTS = "O|/\\/\\"
_GUESSES = ("guess_letter", "guess_word")
_MAX_TYPED = 1000


def gallows(misses: int) -> list[str]:
    parts = {str(miss): part if miss <= misses else " " for miss, part in enumerate(_PARTS, 1)}
    return ["".join(parts.get(c, c) for c in line) for line in _GALLOWS]


class Hangman(Teller):
    def usual_settings(self) -> Json:
        return {"language": self.words.language}

    def tell(self, event: Json, session: Session) -> list[str]:
        match event["type"]:
            case "letter_guessed" | "hint_given":
                return [self.words("hangman.hit" if event["positions"] else "hangman.miss", **event)]
            case "word_guessed" if not event["right"]:
                return [self.words("hangman.wrong_word", **event)]
            case "word_replaced":
                return [self.words("hangman.replaced")]
        return []

    def draw(self, session: Session) -> list[str]:
        view, words = session.view, self.words
        wrong = view["wrong_letters"] + view["wrong_words"]
        text = [
            words("hangman.clue", **view) if view["clue"] else "",
            " ".join(letter or "_" for letter in view["pattern"]),
            "",
            words("hangman.wrong", tried=" ".join(wrong)) if wrong else "",
            words("hangman.word" if view["word"] else "hangman.misses_left", **view),
            words("hangman.how") if not view["marks"] and not view["word"] else "",
        ]
        return beside(gallows(len(_PARTS) - view["misses_left"]), text)

    def advise(self, advice: Json) -> str:
        letters = ", ".join(odds["letter"] for odds in advice["letters"]) or "-"
        return self.words("hangman.advice", count=advice["words_possible"], letters=letters)

    def in_round(self, session: Session) -> bool:
        return session.view["outcome"] is None and bool(session.view["marks"])

    def choices(self, session: Session) -> list[Choice]:
        if not session.offer("guess_letter"):
            return super().choices(session)
        commands = [offer for offer in session.legal_actions if offer["type"] not in _GUESSES]
        return [replace(choice, key=f"/{choice.key}") for choice in choices_of(session, commands, self.words)]

    def read(self, typed: str, session: Session) -> Json:
        offer = session.offer("guess_letter")
        guess = unicodedata.normalize("NFC", typed.strip()[:_MAX_TYPED]).upper()
        if offer is None or guess.startswith(("/", "?")):
            return super().read(typed, session)
        if not any(map(str.isalpha, guess)) or any(map(str.isdigit, guess)):
            raise NotUnderstood(self.words("hangman.how"))
        if len(guess) > 1:
            return {"type": "guess_word", "word": guess}
        key = guess if guess in session.view["keys"] else unicodedata.normalize("NFD", guess)[0]
        if key not in offer["letter"]["options"]:
            tried = key in session.view["guessed"]
            raise NotUnderstood(self.words("hangman.tried" if tried else "hangman.no_key", letter=key))
        return {"type": "guess_letter", "letter": key}
