"""A tournament in the test's application, played over the API."""

from tests.support.players import ok

SHOVE = ("raise", "bet", "call", "check")


class Night:
    def __init__(self, api, entrants, start=True, **settings):
        self.api, self.director = api, api.player("Director")
        settings = {"stack": 1000, "deal_seconds": 0, "turn_seconds": 3600} | settings
        made = ok(
            self.director.post(
                "/competitions", {"game": "holdem", "format": "tournament", "settings": settings}
            )
        )
        self.id, self.code, self.path = made["id"], made["invite_code"], f"/competitions/{made['id']}"
        self.players = [self.enter(f"Player {number}") for number in range(entrants)]
        if start:
            ok(self.director.post(f"{self.path}/start"))

    def enter(self, name):
        player = self.api.player(name)
        ok(player.post(f"{self.path}/entries", {"code": self.code}))
        return player

    def read(self, player=None):
        self.api.call(self.api.room.competitions.runner.attend, self.id)
        return ok((player or self.director).get(self.path))

    def advance(self, seconds):
        self.api.advance(seconds)
        return self.read()

    def adjust(self, **fields):
        return ok(self.director.patch(self.path, fields))

    def table_of(self, player):
        (id,) = self.read(player)["your_sessions"]
        return player.read({"id": id})

    def tables(self):
        return [self.director.read(table) for table in self.read()["tables"]]

    def at(self, table, seat):
        id = next(each["player_id"] for each in table["seats"] if each["seat"] == seat)
        return next(player for player in self.players if player.id == id)

    def standing(self, player):
        return next(row for row in self.read()["standings"] if row["player"]["id"] == player.id)

    def play_hand(self, table, all_in=()):
        """Those `all_in` bet everything, and the rest fold. Gives the table as the hand ended."""
        table = self.director.read(table)
        number = table["round"]
        while table["waiting_for"] and table["round"] == number:
            player = self.at(table, table["waiting_for"][0])
            offers = {offer["type"]: offer for offer in player.read(table)["legal_actions"]}
            type = next(each for each in SHOVE if each in offers) if player in all_in else "fold"
            amount = {"amount": offers[type]["amount"]["max"]} if "amount" in offers[type] else {}
            table = player.act(table, type, **amount)
        return table

    def play_out(self):
        while self.advance(2)["status"] != "finished":
            for table in self.tables():
                self.play_hand(table, self.players)
        return self.read()

    def knock_out(self, table, losers=1):
        """Plays hands in which so many go all in against a stack as large, until one of them is out."""
        left = self.read()["tournament"]["players_left"]
        while self.read()["tournament"]["players_left"] == left:
            table = self.director.read(table)
            self.play_hand(table, [self.at(table, seat) for seat in table["view"]["order"][: losers + 1]])
