"""Rock-Paper-Scissors in a terminal."""

from tapete.client.models import Json, Session
from tapete.client.terminal.games.teller import Teller

_PICTURES = {
    "rock": ("   .--.   ", "  /  . \\  ", " ( .    ) ", "  `----'  "),
    "paper": (" .-----.  ", " | --- |  ", " | --- |  ", " '-----'  "),
    "scissors": ("  \\   /   ", "   \\ /    ", "    X     ", "  () ()   "),
    None: (" " * 10,) * 4,
}
_THROWS_LISTED = 5


class Rps(Teller):
    def tell(self, event: Json, session: Session) -> list[str]:
        if event["type"] == "match_ended" and event["winner"] is not None:
            return [self.words("rps.match", name=self.name_of(event["winner"], session))]
        if event["type"] != "throws_shown":
            return []
        seat = session.seat or 0
        throws = event["throws"][seat], event["throws"][1 - seat]
        rows = [*zip(*(_PICTURES[throw] for throw in throws), strict=True), tuple(map(self._label, throws))]
        return [f"  {yours:^10}    {theirs:^10}" for yours, theirs in rows]

    def draw(self, session: Session) -> list[str]:
        view = session.view
        name = self.name_of(1 - (session.seat or 0), session)
        past = [f"{self._label(each['you'])}/{self._label(each['opponent'])}" for each in view["history"]]
        lines = [self.words("rps.score", name=name, ties=view["ties"], **view["score"])]
        if len(past) > 1:
            lines.append(" · ".join(past[:_THROWS_LISTED]))
        return [f"  {line}" for line in lines]

    def advise(self, advice: Json) -> str:
        best = ", ".join(map(self._label, advice["best"]))
        return self.words(f"rps.advice.{advice['reason']}", best=best)

    def in_round(self, session: Session) -> bool:
        return False

    def _label(self, throw: str | None) -> str:
        return self.move("rps", throw) if throw else "-"
