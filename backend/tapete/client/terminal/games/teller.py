"""What the terminal needs of a game."""

import json

from tapete.client.models import Json, Session
from tapete.client.terminal.menu import Choice, action_of, choices_of
from tapete.client.terminal.words import Words


class Teller:
    """Words and draws one game. As it stands it suits any game, plainly."""

    def __init__(self, words: Words) -> None:
        self.words = words

    def usual_settings(self) -> Json:
        return {}

    def tell(self, event: Json, session: Session) -> list[str]:
        """The lines for an event, if it needs any."""
        return []

    def draw(self, session: Session) -> list[str]:
        return json.dumps(session.view, indent=2, ensure_ascii=False).splitlines()

    def advise(self, advice: Json) -> str:
        return json.dumps(advice, ensure_ascii=False)

    def in_round(self, session: Session) -> bool:
        """Whether leaving now would give up a round."""
        return session.round > (session.last_result.round if session.last_result else 0)

    def choices(self, session: Session) -> list[Choice]:
        return choices_of(session, session.legal_actions + session.side_actions, self.words)

    def on_enter(self, session: Session) -> Json | None:
        """What an empty line plays."""
        return {"type": "next"} if session.offer("next") else None

    def read(self, typed: str, session: Session) -> Json:
        return action_of(typed, self.choices(session), self.words)

    def name_of(self, seat: int, session: Session) -> str:
        name = next((taken.name for taken in session.seats if taken.seat == seat), "")
        return name or self.words("seat", number=seat + 1)

    def move(self, game: str, name: str) -> str:
        """A move's label, without its key."""
        return self.words(f"{game}.move.{name}").partition(" ")[2]
