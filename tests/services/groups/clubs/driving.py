"""A club in the test's application, run over the API."""

from tests.support.players import ok
from tests.support.tables import to_act

CASH = {"seats": 6, "bots": 0, "turn_seconds": None, "deal_seconds": 0}
SHOVE = ("raise", "bet", "call", "check")


class Club:
    """`players[0]` owns it."""

    def __init__(self, api, names=("Ana", "Ben", "Cyd"), kind="club"):
        self.api, self.owner = api, api.player(names[0])
        made = ok(self.owner.post("/clubs", {"name": "Fridays", "kind": kind}))
        self.id, self.code, self.path = made["id"], made["invite_code"], f"/clubs/{made['id']}"
        self.players = [self.owner, *map(self.join, names[1:])]

    def join(self, name, **options):
        player = self.api.player(name)
        ok(player.post(f"{self.path}/members", {"code": self.code, **options}))
        return player

    def get(self, path="", by=None, **params):
        return ok((by or self.owner).get(self.path + path, **params))

    def change(self, player, by=None, **fields):
        return (by or self.owner).patch(f"{self.path}/members/{player.id}", fields)

    def remove(self, player, by=None):
        return (by or self.owner).delete(f"{self.path}/members/{player.id}")

    def return_link(self, player, by=None):
        return (by or self.owner).post(f"{self.path}/members/{player.id}/return-link")

    def figures(self, figure, game="holdem", by=None, **params):
        """By name, in the order of the standings."""
        rows = self.get(f"/standings/{game}", by, **params)["items"]
        return {row["player"]["name"]: row[figure] for row in rows}

    def open(self, game="holdem", by=None, settings=CASH, **fields):
        return ok(
            (by or self.owner).post(
                "/sessions", {"game": game, "club": self.id, "settings": settings} | fields
            )
        )

    def table(self, players=None, **settings):
        """A started game of poker."""
        host, *others = players or self.players
        table = self.open(by=host, settings=CASH | settings)
        for player in others:
            ok(player.post(f"/sessions/{table['id']}/seats"))
        return host.act(table, "start")

    def hand(self, table, players=None, all_in=False):
        """Everyone folds, or bets everything. Gives the table as the hand ended."""
        players = players or self.players
        number = players[0].read(table)["round"]
        while True:
            player, seen = to_act(table, players)
            if player is None or seen["round"] != number:
                return seen
            offers = {offer["type"]: offer for offer in seen["legal_actions"]}
            type = next(each for each in SHOVE if each in offers) if all_in else "fold"
            player.act(
                table, type, **({"amount": offers[type]["amount"]["max"]} if "amount" in offers[type] else {})
            )

    def duel(self, winner, loser, throws=1):
        """A finished night of Rock-Paper-Scissors."""
        table = self.open("rps", winner, {"opponent": "player", "rounds": throws, "deal_seconds": 0})
        ok(loser.post(f"/sessions/{table['id']}/seats"))
        for _ in range(throws):
            winner.act(table, "throw", choice="paper")
            loser.act(table, "throw", choice="rock")
        return table

    def challenge(self, by=None, words="cat\ndog"):
        made = (by or self.owner).post(
            "/challenges", {"game": "hangman", "settings": {"words": words}, "club": self.id}
        )
        return ok(made)

    def tournament(self, players=None, start=True, **settings):
        settings = {"stack": 1000, "deal_seconds": 0, "turn_seconds": 3600} | settings
        asked = {"game": "holdem", "format": "tournament", "club": self.id, "settings": settings}
        path = f"/competitions/{ok(self.owner.post('/competitions', asked))['id']}"
        for player in players or self.players:
            ok(player.post(f"{path}/entries"))
        if start:
            ok(self.owner.post(f"{path}/start"))
        return path

    def attend(self, path):
        self.api.call(self.api.room.competitions.runner.attend, path.rpartition("/")[2])
        return ok(self.owner.get(path))

    def play_out(self, path, players=None):
        while (competition := self.attend(path))["status"] != "finished":
            self.hand(competition["tables"][0], players, all_in=True)
        return competition


def solve(player, session, *words):
    for word in words:
        if {"type": "next"} in player.read(session)["legal_actions"]:
            player.act(session, "next")
        for letter in dict.fromkeys(word):
            player.act(session, "guess_letter", letter=letter)


def begin_try(player, challenge):
    return ok(player.post(f"/challenges/{challenge['id']}/sessions"))


def nets(player, table):
    return {line["name"]: line["net"] for line in ok(player.get(f"/sessions/{table['id']}/ledger"))["lines"]}
