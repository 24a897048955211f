"""Blackjack in a terminal."""

from tapete.client.models import Json, Session
from tapete.client.terminal.drawing import card_names, card_row
from tapete.client.terminal.games.teller import Teller


class Blackjack(Teller):
    def tell(self, event: Json, session: Session) -> list[str]:
        if event["type"] == "coin_flipped":
            return [self.words("blackjack.coin.hits" if event["hits"] else "blackjack.coin.stands")]
        return [self.words("blackjack.shuffled")] if event["type"] == "shoe_shuffled" else []

    def draw(self, session: Session) -> list[str]:
        view, words = session.view, self.words
        dealer, hands = view["dealer"], view["hands"]
        lines = card_row(dealer["cards"], words("blackjack.dealer"), str(dealer["total"]))
        for number, hand in enumerate(hands):
            title = words("you") if len(hands) == 1 else words("blackjack.hand", number=number + 1)
            pointer = "▶ " if len(hands) > 1 and number == view["active_hand"] else ""
            stake = (
                words(f"blackjack.outcome.{hand['outcome']}")
                if hand["outcome"]
                else words("bet", chips=hand["bet"])
            )
            lines += card_row(hand["cards"], pointer + title, self._total(hand), stake)
        if view["insurance_net"] is not None:
            lines.append("  " + words("blackjack.insurance", chips=view["insurance_net"]))
        lines += ["  " + self._mistake(grade) for grade in view["grades"] if not grade["correct"]]
        lines += [
            "  " + self._seat(seat, session) for seat in view.get("seats", ()) if seat["seat"] != session.seat
        ]
        return lines + [
            "  " + words("chips", chips=own.chips) for own in session.seats if own.seat == session.seat
        ]

    def advise(self, advice: Json) -> str:
        values = ", ".join(
            f"{self.move('blackjack', play)} {value:+.3f}" for play, value in advice["ev"].items()
        )
        return self.words("blackjack.advice", best=self.move("blackjack", advice["best"]), values=values)

    def in_round(self, session: Session) -> bool:
        view = session.view
        own = [seat for seat in view.get("seats", ()) if seat["seat"] == session.seat]
        return bool(own[0]["bet"] and own[0]["net"] is None if own else view["phase"] != "betting")

    def on_enter(self, session: Session) -> Json | None:
        """The last bet again, as far as the chips allow."""
        if (offer := session.offer("bet")) is None:
            return None
        amounts = offer["amount"]
        return {"type": "bet", "amount": min(max(session.view["bet"], amounts["min"]), amounts["max"])}

    def _seat(self, seat: Json, session: Session) -> str:
        hands = [f"{card_names(hand['cards'])} ({hand['total']})" for hand in seat["hands"]]
        return "  ".join([f"{self.name_of(seat['seat'], session)} [{seat['chips']}]", *hands])

    def _total(self, hand: Json) -> str:
        open_ace = hand["soft"] and hand["total"] < 21 and not hand["outcome"]
        return (
            self.words("blackjack.soft", low=hand["total"] - 10, high=hand["total"])
            if open_ace
            else str(hand["total"])
        )

    def _mistake(self, grade: Json) -> str:
        best, played = (self.move("blackjack", play) for play in (grade["advice"]["best"], grade["played"]))
        return self.words("blackjack.mistake", best=best, played=played)
