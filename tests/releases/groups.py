"""Fills a room with what stands above a table: a club, a class, competitions and an operator's work."""

from tests.ops.helpers import returning
from tests.ops.plain_play import plain_action
from tests.services.admin.operating import ban, operator, say
from tests.services.groups.clubs.driving import Club, begin_try, solve
from tests.services.groups.competitions.driving import Night
from tests.services.groups.competitions.league.driving import Season, throwing
from tests.support.players import ok

SLOW = {"turn_seconds": 3600}
RACE_WORDS = ["PENGUIN", "WALRUS", "QUOKKA"]


def fill_groups(api, random):
    """Gives the players whose replies are kept, and notes for `play_groups_on`."""
    club = _club(api, random)
    school, race, pupils = _class(api)
    night, season = _tournament(api), _league(api)
    olga, banned = _disorder(api, *club.players[1:])
    notes = {
        "race": {"id": race["id"], "host": school.owner.token, "codes": [each["code"] for each in pupils]},
        "competitions": {each.id: [player.token for player in each.players] for each in (night, season)},
        "banned": banned.token,
    }
    return [*club.players[:2], school.owner, night.director, night.players[0], season.director, olga], notes


def _club(api, random):
    """A finished season, and a second in which a hand of Blackjack is on the table."""
    club = Club(api, ("Eva", "Fer", "Gus", "Hal"))
    eva, fer, gus, hal = club.players
    ok(club.change(fer, role="organiser"))
    cash = club.table()
    club.hand(cash)
    ok(eva.post(f"/sessions/{cash['id']}/end"))
    club.hand(cash)
    club.play_out(club.tournament([eva, hal]), [eva, hal])
    ok(club.remove(club.players.pop()))
    ok(eva.post(f"{club.path}/seasons", {"name": "Spring", "best_nights": 5}))
    club.duel(fer, gus)
    award = {"member": gus.id, "game": "holdem", "points": 5, "reason": "Brought the cake"}
    ok(eva.post(f"{club.path}/adjustments", award))
    ok(club.return_link(gus))

    shoe = club.open("blackjack", settings={"seats": 3, **SLOW})
    ok(fer.post(f"/sessions/{shoe['id']}/seats"))
    ok(eva.post(f"/sessions/{shoe['id']}/start"))
    api.draws.append(["9s", "5h", "Td", "7c", "6d", "8h"])
    for player in (eva, fer):
        player.act(shoe, **plain_action(player.read(shoe), random))
    assert not api.draws
    return club


def _class(api):
    """The race is in its second word, which one pupil has solved and the other begun."""
    school = Club(api, ("Ms Ortiz",), "class")
    teacher = school.owner
    pupils = ok(teacher.post(f"/classes/{school.id}/pupils", {"names": ["Pia", "Pol", "Absent"]}))["items"]
    pia, pol = (sign_in(api, pupil["code"]) for pupil in pupils[:2])
    ok(teacher.post("/hangman/lists", {"title": "Pets", "words": "cat\ndog"}))
    solve(pia, begin_try(pia, school.challenge()), "CAT")

    settings = {"seats": 30, "words": "\n".join(RACE_WORDS), "auto_deal": False, **SLOW}
    race = school.open("hangman", settings=settings, seated=False)
    for pupil in (pia, pol):
        ok(pupil.post(f"/sessions/{race['id']}/seats"))
    ok(teacher.post(f"/sessions/{race['id']}/start"))
    pia.act(race, "guess_word", word=RACE_WORDS[0])
    pol.act(race, "give_up")
    ok(teacher.post(f"/hangman/races/{race['id']}/next", {}))
    pia.act(race, "guess_word", word=RACE_WORDS[1])
    pol.act(race, "guess_letter", letter="W")
    return school, race, pupils[:2]


def _tournament(api):
    """One is out, and the rest are in mid-hand at two tables."""
    night = Night(api, 5, table_size=3)
    night.knock_out(max(night.tables(), key=lambda table: len(table["seats"])))
    assert [bool(table["waiting_for"]) for table in night.tables()] == [True, True]
    return night


def _league(api):
    """One pairing is over, one is half played, and one has no throw yet."""
    season = Season(api, "rps", 3, rounds=2, **SLOW)
    first, second, third = season.players
    season.play({first: throwing("rock"), second: throwing("paper")})
    season.play({first: throwing("rock"), third: throwing("scissors")}, rounds=1)
    return season


def _disorder(api, muter, reporter):
    """A ban, a report that it closed, one that waits, a mute and a notice."""
    olga, troll, loud = operator(api), api.player("Troll"), api.player("Loud")
    table = troll.open("rps", opponent="player", **SLOW)
    reporter.join(table)
    line = say(troll, table, "Rude words")
    ok(reporter.post("/reports", {"session_id": table["id"], "version": line["version"], "reason": "Unkind"}))
    ban(olga, troll, "Abuse")
    ok(reporter.post("/reports", {"player_id": loud.id}))
    ok(muter.put(f"/me/mutes/{loud.id}", None))
    ok(olga.patch("/admin/policy", {"notice": "We stop at ten.", "guests_chat_at_listed": False}))
    return olga, troll


def sign_in(api, code):
    pupil = ok(api.post("/classes/sign-in", {"code": code}))
    return returning(api.http, pupil["id"], pupil["token"])
