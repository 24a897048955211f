"""A race through the API, as a teacher and a class would play it."""

from datetime import datetime

import pytest

from tapete.games.hangman.race.points import points_for
from tapete.games.hangman.race.state import MAX_RACERS
from tests.support.databases import sqlite_only
from tests.support.players import ok, refusal

WORDS = "penguin;A bird in a suit\nwalrus;Has tusks\nquokka"
WRONG = "BCDFHJ"


class Classroom:
    def __init__(self, api, names=("Ana", "Ben", "Cy"), start=True, **settings):
        self.teacher = api.player("Teacher")
        asked = {"game": "hangman", "seated": False, "settings": {"seats": 60, "words": WORDS} | settings}
        self.race = ok(self.teacher.post("/sessions", asked))
        self.path = f"/sessions/{self.race['id']}"
        self.own_path = f"/hangman/races/{self.race['id']}"
        self.pupils = [api.player(name) for name in names]
        for pupil in self.pupils:
            pupil.join(self.race)
        if start:
            ok(self.teacher.post(f"{self.path}/start"))

    def guess(self, pupil, letters):
        return [pupil.act(self.race, "guess_letter", letter=letter) for letter in letters][-1]

    def say(self, pupil, word):
        return pupil.act(self.race, "guess_word", word=word)

    def host(self, what, **body):
        return ok(self.teacher.post(f"{self.own_path}/{what}", body))

    def screen(self):
        return self.teacher.read(self.race)

    def results(self):
        rows = ok(self.teacher.get(f"{self.own_path}/results"))["entrants"]
        return [(row["name"], row["marks"], row["points"], row["place"]) for row in rows]


def standings(session):
    return [(each["seat"], each["place"], each["points"]) for each in session["view"]["race"]["racers"]]


def seconds_left(session):
    deadline, now = (datetime.fromisoformat(session[name]) for name in ("deadline", "now"))
    return round((deadline - now).total_seconds())


def test_points_go_by_solving_then_misses_then_speed():
    in_order = [points_for(misses, before) for misses in range(6) for before in range(MAX_RACERS)]
    assert in_order == sorted(set(in_order), reverse=True)
    assert (in_order[0], in_order[-1]) == (1560, 1001)


def test_a_class_races_to_the_podium_and_the_teacher_marks_it(api):
    room = Classroom(api)
    ana, ben, cy = room.pupils
    first = ana.read(room.race)
    assert (first["ranked"], first["chat"], first["view"]["clue"]) == (False, False, "A bird in a suit")
    room.guess(ben, "NZ")
    assert ana.read(room.race)["turn"] == first["turn"]
    room.say(ben, "penguin")
    ana.act(room.race, "guess_word", word="penguin", turn=first["turn"])
    ended = room.guess(cy, WRONG)
    assert (ended["view"]["word"], ended["view"]["race"]["ending"]) == ("PENGUIN", "all_finished")
    assert standings(ended) == [(0, 1, 1559), (1, 2, 1460), (2, 3, 0)]

    api.run_out(ended)
    room.say(cy, "walrus")
    room.guess(ana, "Z")
    api.run_out(room.screen())
    assert room.screen()["view"]["race"]["ending"] == "time_up"
    assert room.host("next", round=2)["round"] == room.host("next", round=2)["round"] == 3
    assert room.host("skip", round=2)["view"]["race"]["open"]
    room.say(ben, "quokka")
    podium = room.host("skip", round=3)
    assert (podium["status"], standings(podium)) == ("finished", [(1, 1, 3020), (2, 2, 1560), (0, 3, 1559)])

    assert room.results() == [("Ben", "160", 3020, 1), ("Cy", "60-", 1560, 2), ("Ana", "06-", 1559, 3)]
    assert room.teacher.get(f"{room.own_path}/results.csv", language="es").text.splitlines()[:3] == [
        "\ufeffnombre;terminado;jugadas;aciertos;fallos;ayudas;PENGUIN;WALRUS;QUOKKA;puntos;puesto",
        "Ben;sí;3;2;7;0;1;6;0;3020;1",
        "Cy;no;2;1;6;0;6;0;;1560;2",
    ]
    for what in ("results", "results.csv"):
        assert refusal(ana.get(f"{room.own_path}/{what}")) == (403, "not_host")
    for number in (1, 2, 3):
        assert all(step["view"] for step in ok(ben.get(f"{room.path}/rounds/{number}"))["steps"])
    assert api.differences() == []


@sqlite_only
def test_nobody_else_learns_a_letter_or_the_word_until_it_is_over_for_all(api):
    room = Classroom(api, ("Ana", "Ben", "Cy", "Di"))
    ana, ben, cy, _ = room.pupils
    room.guess(ana, "GX")
    room.say(ana, "pelican")
    assert room.say(ana, "penguin")["view"]["word"] == "PENGUIN"
    out = room.guess(ben, WRONG)
    assert (out["view"]["outcome"], out["view"]["word"], out["legal_actions"]) == ("lost", None, [])
    ben.leave(room.race)
    assert ben.join(room.race)["legal_actions"] == []
    second_name, watcher = api.player("Ben again"), api.player()
    second_name.join(room.race)
    second_name.act(room.race, "give_up")
    watcher.join(room.race, watch=True)
    ok(room.teacher.delete(f"{room.path}/seats/0"))
    heir = api.player("Heir")
    assert heir.join(room.race)["seat"] == 0

    for reader in (ben, cy, second_name, watcher, heir, room.teacher):
        replies = [
            reader.get(room.path, after=0),
            reader.get("/sessions"),
            reader.get(f"{room.path}/rounds"),
            reader.get(f"{room.path}/rounds/1"),
            reader.post(f"{room.path}/rounds/1/share"),
            reader.get(f"{room.path}/advice"),
            reader.get(f"{room.own_path}/results"),
            reader.get(f"/invites/{room.race['invite_code']}"),
            reader.get("/me/export"),
        ]
        assert replies[-1].is_success
        seen = "".join(reply.text for reply in replies)
        assert not any(secret in seen for secret in ("PENGUIN", "PELICAN", "WALRUS", '"letter":"G"'))
        assert ("penguin" in seen) == (reader is room.teacher)
        assert reader.read(room.race)["view"]["pattern"] == [None] * 7

    room.say(heir, "penguin")
    ended = ok(room.teacher.post(f"{room.path}/end"))
    replay = heir.get(f"{room.path}/rounds/1")
    assert "PELICAN" not in replay.text
    assert replay.json()["steps"][-1]["view"]["outcome"] == "won"
    assert (ended["status"], ended["view"]["word"]) == ("finished", "PENGUIN")
    assert refusal(cy.post(f"{room.path}/rematch")) == (403, "not_host")
    ok(room.teacher.post(f"{room.path}/rematch"))
    assert "words" not in ok(cy.post(f"{room.path}/rematch"))["settings"]


def test_one_clock_runs_through_guesses_is_held_by_a_pause_and_outlives_a_restart(api):
    room = Classroom(api, turn_seconds=60)
    ana = room.pupils[0]
    api.advance(20)
    assert seconds_left(room.guess(ana, "N")) == 40
    assert seconds_left(api.player("Late").join(room.race)) == 40
    assert ok(room.teacher.patch(room.path, {"paused": True}))["deadline"] is None
    assert refusal(ana.send(room.race, "guess_letter", letter="E")) == (409, "not_your_turn")
    api.advance(600)
    assert seconds_left(ok(room.teacher.patch(room.path, {"paused": False}))) == 40
    api.restart(down_for=300)
    back = ana.read(room.race)
    assert (back["view"]["guessed"], seconds_left(back)) == (["N"], 70)
    ok(room.teacher.patch(room.path, {"settings": {"turn_seconds": 15, "top_five": True}}))
    api.run_out(back)
    assert seconds_left(room.host("next")) == 15
    assert ana.read(room.race)["settings"]["top_five"]


@sqlite_only
def test_leaving_loses_no_points_gains_no_misses_and_holds_nobody_up(api):
    room = Classroom(api, ("Ana", "Ben"), auto_deal=False)
    ana, ben = room.pupils
    room.guess(ana, "Z")
    ana.leave(room.race)
    assert ana.join(room.race)["view"]["misses_left"] == 5
    room.say(ana, "penguin")
    ana.leave(room.race)
    assert room.say(ben, "penguin")["deadline"] is None
    room.host("next")
    assert room.say(ben, "walrus")["view"]["race"]["ending"] == "all_finished"
    assert standings(ana.join(room.race)) == [(1, 1, 3119), (0, 2, 1460)]
    room.host("next")
    room.host("skip")
    assert room.results() == [("Ben", "00-", 3119, 1), ("Ana", "1--", 1460, 2)]


def test_only_the_host_renames_a_racer_and_a_removed_one_has_no_place(api):
    room = Classroom(api, rounds=2)
    ana, ben, cy = room.pupils
    for pupil in (cy, ana, ben):
        room.say(pupil, "penguin")
    ok(ana.patch("/me", {"name": "Rude"}))
    assert refusal(ben.patch(f"{room.own_path}/racers/1", {"name": "King"})) == (403, "not_host")
    assert refusal(room.teacher.patch(f"{room.own_path}/racers/1", {"name": "ana"})) == (409, "name_taken")
    ok(room.teacher.patch(f"{room.own_path}/racers/1", {"name": "Benjamin"}))
    room.host("next")
    assert refusal(room.teacher.post(f"{room.own_path}/next")) == (409, "illegal_action")
    room.say(ana, "walrus")
    room.say(ben, "walrus")
    ok(room.teacher.delete(f"{room.path}/seats/2"))
    assert standings(room.screen()) == [(0, 1, 3119), (1, 2, 3117)]
    assert room.results() == [("Ana", "00", 3119, 1), ("Benjamin", "00", 3117, 2), ("Cy", "0-", 1560, None)]
    ok(ana.delete("/me"))
    assert room.results()[0] == ("", "00", 3119, 1)


def test_a_pupil_can_race_under_a_name_that_an_account_has_reserved(api):
    ok(api.player("Ana").put("/me/password", {"password": "a long password"}))
    room, pupil = Classroom(api, (), start=False), api.player("Guest")
    assert pupil.join(room.race, name="Ana")["seats"][0]["name"] == "Ana"
    assert ok(pupil.get("/me"))["name"] == "Guest"
    ok(room.teacher.patch(room.path, {"chat": True}))
    ok(pupil.post(f"{room.path}/chat", {"text": "hello"}))
    assert ok(pupil.get(f"{room.path}/chat"))["items"][0]["name"] == "Ana"
    ok(room.teacher.post(f"{room.path}/end"))
    ok(room.teacher.post(f"{room.path}/rematch"))
    assert ok(pupil.post(f"{room.path}/rematch"))["seats"][0]["name"] == "Ana"


@sqlite_only
def test_friends_race_on_built_in_words_with_the_host_playing(api):
    ana, ben = api.player("Ana"), api.player("Ben")
    race = ana.open("hangman", seats=2, language="es", rounds=2, deal_seconds=0)
    assert (race["status"], race["view"]["total"]) == ("waiting", 2)
    assert refusal(ana.post(f"/sessions/{race['id']}/bots")) == (409, "illegal_action")
    ben.join(race)
    ana.act(race, "start")
    for _ in range(2):
        assert ana.act(race, "give_up")["view"]["word"] is None
        last = ben.act(race, "give_up")
    assert (last["status"], standings(last)) == ("finished", [(0, 1, 0), (1, 1, 0)])


@sqlite_only
def test_a_crowd_gets_every_event_once_however_they_are_gathered(api):
    room = Classroom(api, [f"Pupil {number}" for number in range(12)])
    ana = room.pupils[0]
    with api.http.websocket_connect(f"/api/v1{room.path}/live", headers=ana.headers) as socket:
        socket.receive_json()
        for pupil in room.pupils:
            last = room.say(pupil, "penguin")
        events, version = [], 0
        while version < last["version"]:
            message = socket.receive_json()
            events, version = events + message["events"], message["version"]
    assert [event["seat"] for event in events if event["type"] == "racer_finished"] == list(range(12))
    assert [event["type"] for event in events].count("word_guessed") == 1


@pytest.mark.parametrize(
    "settings",
    [{"seats": 61}, {"seats": 2, "mode": "daily"}, {"seats": 2, "practice": True, "seed": 1}, {"rounds": 3}],
)
@sqlite_only
def test_what_cannot_be_raced_is_refused(api, settings):
    asked = {"game": "hangman", "settings": settings}
    assert refusal(api.player().post("/sessions", asked)) == (422, "malformed")


@pytest.mark.parametrize("ending", ["skipped", "ended"])
@sqlite_only
def test_whoever_takes_over_a_seat_and_never_guesses_replays_none_of_its_earlier_letters(api, ending):
    room = Classroom(api, ("Ana", "Ben"))
    room.guess(room.pupils[0], "PZ")
    ok(room.teacher.delete(f"{room.path}/seats/0"))
    dee = api.player("Dee")
    assert dee.join(room.race)["seat"] == 0
    ok(room.teacher.post(f"{room.path}/end" if ending == "ended" else f"{room.own_path}/skip"))
    steps = ok(dee.get(f"{room.path}/rounds/1"))["steps"]
    events = [event for step in steps for event in step["events"]]
    events += ok(dee.get(f"{room.path}?after=0"))["events"]
    assert "word_ended" in [event["type"] for event in events]
    assert [event for event in events if "letter" in event] == []
    assert not any(step["view"]["guessed"] for step in steps)


def test_a_seat_that_changes_hands_after_the_word_leaves_its_replay_to_who_played_it(api):
    room = Classroom(api, ("Ana", "Ben"))
    ana = room.pupils[0]
    room.guess(ana, WRONG)
    room.host("skip")
    ana.leave(room.race)
    dee = api.player("Dee")
    assert dee.join(room.race)["seat"] == 0
    own, other = (ok(each.get(f"{room.path}/rounds/1"))["steps"] for each in (ana, dee))
    assert [max(len(step["view"]["guessed"]) for step in steps) for steps in (own, other)] == [6, 0]
