"""The links that people share."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Links:
    base: str  # With the sub-path, and no closing slash.

    def invite(self, code: str) -> str:
        return f"{self.base}/join/{code}"

    def room_invite(self, code: str) -> str:
        return f"{self.base}/?invite={code}"

    def challenge(self, id: str) -> str:
        return f"{self.base}/challenge/{id}"

    def seat(self, competition_id: str, code: str) -> str:
        return f"{self.base}/competitions/{competition_id}/seat#{code}"

    def membership(self, club_id: str, code: str) -> str:
        return f"{self.base}/clubs/{club_id}/return#{code}"

    def replay(self, code: str) -> str:
        return f"{self.base}/replay/{code}"

    def device(self, code: str) -> str:
        return f"{self.base}/move#{code}"  # A fragment reaches no log, and no chat's link preview.
