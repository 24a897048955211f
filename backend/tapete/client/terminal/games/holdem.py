"""Hold'em in a terminal."""

from tapete.client.models import Json, Session
from tapete.client.terminal.drawing import card_names, card_row
from tapete.client.terminal.games.teller import Teller
from tapete.client.terminal.screen import printable

_NAME_WIDTH = 16


class Holdem(Teller):
    def tell(self, event: Json, session: Session) -> list[str]:
        words, kind = self.words, event["type"]
        facts = event | {"cards": card_names(event.get("cards", ()))}
        if "seat" in event:
            facts["name"] = self.name_of(event["seat"], session)
        match kind:
            case "acted":
                return [
                    words(f"holdem.acted.{event['kind']}", **facts)
                    + (words("holdem.all_in") * event["all_in"])
                ]
            case "board_dealt":
                return [f"{words('holdem.street.' + event['street'])}: {facts['cards']}"]
            case "pot_awarded":
                made = self._made(event["hand"])
                return [
                    words("holdem.wins", name=self.name_of(seat, session), chips=chips)
                    + (f" ({made})" if made else "")
                    for seat, chips in zip(event["winners"], event["shares"], strict=True)
                ]
        return [words(f"holdem.event.{kind}", **facts)] if f"holdem.event.{kind}" in words else []

    def draw(self, session: Session) -> list[str]:
        view, words = session.view, self.words
        lines = [self._seat_line(seat, session) for seat in view["seats"]]
        lines += card_row(view["board"], words("holdem.board"))
        pot = words("holdem.pot", **view) if view["street"] else ""
        to_call = words("holdem.to_call", **view) if view["to_call"] else ""
        stakes = " · ".join(filter(None, (pot, to_call)))
        return lines + card_row(view["hole_cards"], words("you"), self._made(view["hand"]), stakes)

    def advise(self, advice: Json) -> str:
        action = advice["action"]
        move = f"{self.move('holdem', action['type'])} {action['amount'] or ''}".rstrip()
        shares = {name: self.words.percent(advice[name]) for name in ("equity", "pot_odds")}
        return self.words("holdem.advice.call" if advice["to_call"] else "holdem.advice", move=move, **shares)

    def in_round(self, session: Session) -> bool:
        return session.view["street"] is not None

    def _made(self, hand: Json | None) -> str:
        return self.words(f"holdem.category.{hand['category']}") if hand else ""

    def _seat_line(self, seat: Json, session: Session) -> str:
        view, number = session.view, seat["seat"]
        notes = (
            self.words("bet", chips=seat["bet"]) if seat["bet"] else "",
            self.words(f"holdem.status.{seat['status']}") if seat["status"] != "playing" else "",
            card_names(seat["cards"]),
            self._made(seat["hand"]),
        )
        pointer = "▶" if number == session.seat else " "
        button = "(D)" if number == view["button"] else ""
        name = printable(self.name_of(number, session))[:_NAME_WIDTH]
        remarks = "  ".join(filter(None, notes))
        return f"  {pointer} {name:<{_NAME_WIDTH}} {button:3} {seat['stack']:>7}  {remarks}"
