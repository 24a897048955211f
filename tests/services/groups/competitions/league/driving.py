"""A league in the test's application, played over the API."""

from datetime import UTC, datetime

from tests.support.players import ok


def throwing(choice):
    return lambda table: {"type": "throw", "choice": choice}


def folding(table):
    return {"type": "fold"}


def calling(table):
    return table["legal_actions"][1]


def raising(table):
    offer = table["legal_actions"][2]
    return {"type": offer["type"], "amount": offer["amount"]["min"]} if "amount" in offer else calling(table)


class Season:
    def __init__(self, api, game, entrants, start=True, bots=True, closes_in=None, **settings):
        self.api, self.director = api, api.player("Director")
        asked = {"game": game, "format": "league", "settings": {"rounds": 4} | settings}
        if closes_in:
            asked["closes_at"] = datetime.fromtimestamp(api.now + closes_in, UTC).isoformat()
        made = ok(self.director.post("/competitions", asked))
        self.id, self.code, self.path = made["id"], made["invite_code"], f"/competitions/{made['id']}"
        self.players = [api.player(f"Player {number}", bots) for number in range(entrants)]
        for player in self.players:
            ok(player.post(f"{self.path}/entries", {"code": self.code}))
        if start:
            self.start()

    def start(self):
        return ok(self.director.post(f"{self.path}/start"))

    def read(self, player=None):
        """A player who reads it is present."""
        self.api.call(self.api.room.competitions.runner.attend, self.id)
        return ok((player or self.director).get(self.path))

    def advance(self, seconds, present=()):
        self.api.advance(seconds)
        for player in present:
            ok(player.get(self.path))
        return self.read()

    def standing(self, player):
        return next(row for row in self.read()["standings"] if row["player"]["id"] == player.id)

    def pairing(self, first, second):
        """With its `sides` in that order, and its table's `id`."""
        league = self.read()
        for pairing in league["league"]["pairings"]:
            sides = {league["standings"][each["standing"]]["player"]["id"]: each for each in pairing["sides"]}
            if sides.keys() == {first.id, second.id}:
                return pairing | {"id": pairing["session_id"], "sides": [sides[first.id], sides[second.id]]}
        raise AssertionError("They are not paired.")

    def outcome(self, first, second):
        return [(side["score"], side["forfeit"]) for side in self.pairing(first, second)["sides"]]

    def play(self, ways, rounds=None):
        """Two players, each in their own way, to the end or until that round is over."""
        table, moved = self.pairing(*ways), True
        while moved:
            moved = False
            for player, way in ways.items():
                seen = player.read(table)
                if seen["legal_actions"] and (seen["last_result"] or {}).get("round", 0) != rounds:
                    moved = player.act(seen, **way(seen))
        return table
