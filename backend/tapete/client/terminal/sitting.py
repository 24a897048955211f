"""One sitting at a table: show, ask, play, until the game or the player stops."""

from collections import Counter

from tapete.client import Refused, Session, StaleTurn, Table
from tapete.client.models import Json
from tapete.client.table import POLL_SECONDS
from tapete.client.terminal.games.teller import Teller
from tapete.client.terminal.menu import ADVICE, QUIT, NotUnderstood
from tapete.client.terminal.screen import Screen
from tapete.client.terminal.words import Words


def refusal_text(refused: Refused, words: Words) -> str:
    """The server's own words are the most exact, but they are English."""
    key = f"error.{refused.code}"
    return words(key) if key in words else words("refused", detail=refused.detail)


class Sitting:
    """`outcomes` counts the rounds that ended during it."""

    def __init__(self, table: Table, teller: Teller, screen: Screen) -> None:
        self.outcomes: Counter[str] = Counter()
        self._table = table
        self._teller = teller
        self._words = teller.words
        self._screen = screen
        self._counted = table.session.last_result

    def play(self) -> None:
        self._show(self._table.session, first=True)
        while (session := self._table.session).status != "finished" and session.seat is not None:
            if session.legal_actions or session.offer("come_back"):
                action = self._ask(session)
                if action["type"] == QUIT:
                    return
                self._send(action)
            else:
                self._table.refresh(POLL_SECONDS)
            if self._table.session.version != session.version:
                self._show(self._table.session)
        self._screen.say(self._words("finished"))

    def count_result(self) -> None:
        result = self._table.session.last_result
        if result is None or result == self._counted:
            return
        self._counted = result
        self.outcomes[result.outcome] += 1
        chips = f" ({result.chips:+})" if result.chips else ""
        self._screen.say("", f"*** {self._words('outcome.' + result.outcome)}{chips} ***")

    def _show(self, session: Session, *, first: bool = False) -> None:
        told = [line for event in session.events for line in self._tell(event, session)]
        self._screen.say(*([""] if told and not session.shared else []), *told)
        if session.status == "waiting":
            if first and session.invite_url:
                self._screen.say(self._words("invite", code=session.invite_code), f"  {session.invite_url}")
        elif first or session.legal_actions or session.last_result != self._counted:
            self._screen.say("", *self._teller.draw(session))
        self.count_result()
        if first and not session.legal_actions and session.status != "finished":
            self._screen.say(self._words("waiting"))

    def _tell(self, event: Json, session: Session) -> list[str]:
        key = f"event.{event['type']}"
        if key not in self._words:
            return self._teller.tell(event, session)
        name = self._teller.name_of(event["seat"], session) if "seat" in event else ""
        return [self._words(key, name=name)] if session.shared else []

    def _ask(self, session: Session) -> Json:
        usual = self._teller.on_enter(session)
        choices = [str(choice) for choice in self._teller.choices(session) if choice.action != usual]
        if usual:
            choices.insert(0, self._words("enter.amount" if "amount" in usual else "enter", **usual))
        self._screen.say("")
        self._screen.flow(choices)
        while True:
            typed = self._screen.ask()
            try:
                return usual if usual and not typed.strip() else self._teller.read(typed, session)
            except NotUnderstood as mistake:
                self._screen.say(str(mistake))

    def _send(self, action: Json) -> None:
        parameters = {name: value for name, value in action.items() if name != "type"}
        try:
            if action["type"] == ADVICE:
                self._screen.say(self._teller.advise(self._table.advice()))
            else:
                self._table.act(action["type"], **parameters)
        except Refused as refused:
            if refused.status not in (409, 413, 422):
                raise
            self._screen.say(refusal_text(refused, self._words))
            if not isinstance(refused, StaleTurn):
                self._table.refresh()
