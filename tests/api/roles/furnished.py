"""A room in which one club, or one class, has one of everything, and each role has its player."""

import shutil
from collections import defaultdict

from tapete.store.connect import parse_url
from tapete.store.models import Player
from tests.services.admin.operating import ban, operator, say
from tests.services.groups.clubs.driving import Club, begin_try
from tests.support.players import Visitor, ok

SPOT = {"board": "2c3d7h9sKd", "ranges": ["AA", "QQ"], "pot": 2, "stack": 0, "bet_sizes": []}
WORDS = {"words": "zeppelin\nairship"}


class Furnished:
    """The owner made it all. What is done to a player is done to Zoe, who has no role in the walk."""

    def __init__(self, api, kind, databases):
        self.api, self._databases = api, databases
        club = Club(api, ["Ana", "Zoe", "Mia", "Rex", "Bob", "Oli"], kind)
        ana, zoe, mia, rex, bob, oli = club.players
        ok(ana.patch(club.path, {"name": "Just the Fridays"}))
        ok(club.change(oli, role="organiser"))
        playing, pupils = club.players[:5], []
        if kind == "class":
            pupils = ok(ana.post(f"/classes/{club.id}/pupils", {"names": ["Pia", "Pol"]}))["items"][-2:]
            pia, _ = (_signed_in(api, pupil) for pupil in pupils)
            playing.append(pia)

        table = club.table(playing, seats=9)
        club.hand(table, playing)
        ok(ana.patch(f"/sessions/{table['id']}", {"chat": True}))
        line = say(ana, table, "just between us")
        race = club.open("hangman", settings=WORDS | {"seats": 9}, seated=False)
        challenge = club.challenge(**WORDS)
        watcher = club.join("Wen")
        watcher.join(table, watch=True)
        for player in playing[1:]:
            ok(player.post(f"/sessions/{race['id']}/seats"))
        ok(ana.post(f"/sessions/{race['id']}/start"))
        tries = [begin_try(player, challenge) for player in playing[1:]]
        league = ok(ana.post("/competitions", {"game": "holdem", "format": "league", "club": club.id}))
        for player in playing[:5]:
            ok(player.post(f"/competitions/{league['id']}/entries"))
        ok(ana.post(f"/competitions/{league['id']}/start"))
        award = {"member": zoe.id, "game": "holdem", "points": 1, "reason": "Brought the cake"}
        adjustment = ok(ana.post(f"{club.path}/adjustments", award))
        ok(ana.post("/reports", {"player_id": zoe.id}))
        ok(ana.post("/holdem/solve?wait=20", SPOT))
        share = ok(ana.post(f"/sessions/{table['id']}/rounds/1/share"))
        olga = operator(api)
        ok(club.remove(rex))
        ban(olga, bob)

        people = {"pupil": pia, "linked_pupil": mia} if pupils else {"member": mia}
        people |= {"stranger": api.player(), "removed": rex, "organiser": oli}
        people |= {"banned": bob, "operator": olga, "owner": ana}
        self.tokens = {role: player.token for role, player in people.items()}
        self.values = {
            "club_id": club.id,
            "session_id": table["id"],
            "night_id": table["id"],
            "competition_id": league["id"],
            "challenge_id": challenge["id"],
            "try_id": tries[0]["id"],
            "adjustment_id": adjustment["id"],
            "player_id": zoe.id,
            "report_id": ok(olga.get("/admin/reports"))["items"][0]["id"],
            "job_id": api.sql("SELECT id FROM jobs")[0][0],
            "list_id": ok(ana.post("/hangman/lists", WORDS | {"title": "Flying"}))["id"],
            "token_id": ok(ana.post("/me/tokens"))["id"],
            "member_id": pupils and pupils[1]["member_id"],
            "version": line["version"],
            "number": 1,
            "seat": 1,
            "game": "holdem",
            "category": ok(api.get("/hangman/categories"))["items"][0]["id"],
        }
        self._below = {
            "/hangman/races/": {"session_id": race["id"]},
            "/sessions/{session_id}/spectators/": {"player_id": watcher.id},
            "/invites/": {"code": table["invite_code"]},
            "/clubs/invites/": {"code": club.code},
            "/competitions/invites/": {"code": league["invite_code"]},
            "/replays/": {"code": share["code"]},
        }
        self.bodies = _bodies(club, table, award)
        self.names = [club.id, "Just the Fridays", *(each["id"] for each in (table, race, league, challenge))]
        self.secrets = [
            *(each["invite_code"] for each in (table, race, league)),
            *(pupil["code"] for pupil in pupils),
            *(club.code, self.values["token_id"], "just between us", "Brought the cake", "airship"),
        ]
        api.close()
        self._kept = parse_url(api.settings.database_url).database
        self._reopen()

    def values_for(self, path):
        return self.values | next((more for at, more in self._below.items() if path.startswith(at)), {})

    def send(self, role, route, made_up=False):
        """With `made_up`, every id in the path is one that nothing has. A role of None has no token."""
        method, path = route.split()
        values = self.values_for(path)
        if made_up:
            values = {name: "x" if name.endswith("_id") else value for name, value in values.items()}
        path = path.format_map(defaultdict(lambda: "x", values))
        return self.visitor(role).request(method, path, json=self.bodies.get(route))

    def visitor(self, role):
        return Visitor(self.api.http, self.tokens.get(role))

    def everything(self):
        tables = Player.metadata.tables

        def read(connection):
            return {name: connection.execute(each.select()).all() for name, each in tables.items()}

        return self.api.call(self.api.room.database.read, read)

    def undo(self):
        self.api.close()
        self._reopen()

    def _reopen(self):
        url = self._databases.empty()
        shutil.copy(self._kept, parse_url(url).database)
        room = self.api.start_afresh(url).room
        # What a server does as it starts must not pass for the work of a request.
        self.api.call(room.clocks.grant_extra_time)
        self.api.call(room.competitions.runner.attend, self.values["competition_id"])


def _signed_in(api, pupil):
    player = api.player()
    Visitor.__init__(player, api.http, ok(api.post("/classes/sign-in", {"code": pupil["code"]}))["token"])
    return player


def _bodies(club, table, award):
    ours = {"club": club.id}
    return {
        "POST /sessions": ours | {"game": "rps"},
        "POST /challenges": ours | {"game": "hangman", "settings": WORDS},
        "POST /competitions": ours | {"game": "rps", "format": "league"},
        "POST /classes/challenges": {"classes": [club.id], "game": "hangman", "settings": WORDS},
        "POST /classes/{club_id}/roster/check": {"text": "Mine"},
        "POST /classes/{club_id}/pupils": {"names": ["Mine"]},
        "POST /join": {"code": table["invite_code"]},
        "POST /reports": {"session_id": table["id"], "player_id": award["member"]},
        "PATCH /challenges/{challenge_id}": {"closed": True},
        "PATCH /challenges/{challenge_id}/tries/{try_id}": {"struck": True},
        "PUT /hangman/lists/{list_id}": {"title": "Mine", "words": "cat"},
        "PATCH /hangman/races/{session_id}/racers/{seat}": {"name": "Mine"},
        "POST /sessions/{session_id}/actions": {"type": "fold"},
        "POST /sessions/{session_id}/chat": {"text": "hello"},
        "PATCH /sessions/{session_id}": {"paused": True},
        "PATCH /competitions/{competition_id}": {"title": "Mine"},
        "POST /competitions/{competition_id}/seat-link": {"code": "x"},
        "POST /competitions/{competition_id}/seat-link.svg": {"code": "x"},
        "PATCH /clubs/{club_id}": {"name": "Mine"},
        "POST /clubs/{club_id}/members": {"code": club.code},
        "PATCH /clubs/{club_id}/members/{player_id}": {"name": "Mine"},
        "POST /clubs/{club_id}/return-link": {"code": "x"},
        "POST /clubs/{club_id}/return-link.svg": {"code": "x"},
        "POST /clubs/{club_id}/nights": {"like": table["id"]},
        "PATCH /clubs/{club_id}/nights/{night_id}": {"left_out": True},
        "PATCH /clubs/{club_id}/seasons/{number}": {"name": "Mine"},
        "POST /clubs/{club_id}/adjustments": award,
    }
