"""Play goes on in a kept database, from where its release left it."""

from random import Random

from tests.ops.helpers import returning
from tests.releases.filling import play_round
from tests.releases.groups import RACE_WORDS, sign_in
from tests.services.groups.clubs.driving import SHOVE
from tests.support.players import Visitor, ok, refusal


def play_tables_on(api, players, notes):
    read = [" ".join(each["replies"]) for each in notes["players"]]  # The paths, which name their tables.
    for id in notes["live"]:
        _play_table_on(api, [player for player, paths in zip(players, read, strict=True) if id in paths], id)


def _play_table_on(api, players, session_id):
    table, here = {"id": session_id}, f"/sessions/{session_id}"
    seen = {player: reply.json() for player in players if (reply := player.get(here)).is_success}
    seated = {player: session for player, session in seen.items() if session["seat"] is not None}
    for player, session in list(seated.items()):
        if session["paused"] and session["host"] == session["seat"]:
            ok(player.patch(here, {"paused": False}))
        if session["status"] == "waiting" and len(session["seats"]) == 1:
            newcomer = api.player()
            seated[newcomer] = newcomer.join(session)
    staying = [
        player
        for player, session in seated.items()
        if not any(seat["leaving"] for seat in session["seats"] if seat["seat"] == session["seat"])
    ]
    play_round(api, staying, table, Random(1))


def play_groups_on(api, notes):
    _finish_race(api, notes["race"])
    for id, tokens in notes["competitions"].items():
        _finish_competition(api, id, [returning(api.http, None, token) for token in tokens])
    assert refusal(Visitor(api.http, notes["banned"]).get("/me")) == (403, "banned")


def _finish_race(api, race):
    """The pupils come back with the codes on their slips."""
    teacher, here = Visitor(api.http, race["host"]), f"/hangman/races/{race['id']}"
    pia, pol = (sign_in(api, code) for code in race["codes"])
    assert pia.read(race)["view"]["word"] == RACE_WORDS[1]
    for letter in RACE_WORDS[1][1:]:  # He had found the first.
        pol.act(race, "guess_letter", letter=letter)
    ok(teacher.post(f"{here}/next", {}))
    for pupil in (pol, pia):
        ended = pupil.act(race, "guess_word", word=RACE_WORDS[2])
    assert ended["status"] == "finished"
    rows = [(row["name"], row["points"]) for row in ok(teacher.get(f"{here}/results"))["entrants"]]
    assert rows == [("Pia", 1560 + 1560 + 1559), ("Pol", 1559 + 1560)]


def _finish_competition(api, id, entrants):
    """Everyone bets everything, or throws rock."""
    here = f"/competitions/{id}"
    before = ok(entrants[0].get(here))
    assert before["status"] == "playing"
    for _ in range(100):
        api.advance(1)
        api.call(api.room.competitions.runner.attend, id)
        for player in entrants:
            for session_id in (now := ok(player.get(here)))["your_sessions"]:
                if offers := player.read(table := {"id": session_id})["legal_actions"]:
                    player.act(table, **_boldest(offers))
        if now["status"] == "finished":
            break
    assert (now["status"], now["ending"]) == ("finished", "decided")
    assert [row["place"] is not None for row in now["standings"]] == [True] * len(entrants)
    if now["format"] == "tournament":
        assert now["standings"][0]["chips"] == len(entrants) * now["settings"]["stack"]
        assert now["standings"][-1] == before["standings"][-1]
    else:
        assert not any(side["forfeit"] for each in now["league"]["pairings"] for side in each["sides"])


def _boldest(offers):
    offered = {offer["type"]: offer for offer in offers}
    if "throw" in offered:
        return {"type": "throw", "choice": "rock"}
    offer = next(offered[type] for type in SHOVE if type in offered)
    return offer | ({"amount": offer["amount"]["max"]} if "amount" in offer else {})
