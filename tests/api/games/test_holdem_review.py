import pytest

from tapete.api.games import holdem_review
from tapete.engine.cards import parse_cards
from tapete.store.models import Job, StepBatch
from tests.games.holdem.tables import history
from tests.support.databases import sqlite_only
from tests.support.players import ok, refusal


def play(api, draws, moves):
    """A hand between friends. The host has the big blind, and the first two cards."""
    host, guest = api.player("Ana"), api.player("Bo")
    session = host.open("holdem", seats=2, bots=0)
    guest.join(session)
    api.draws.clear()
    api.draws.extend(list(parse_cards(cards)) for cards in draws)
    ok(host.post(f"/sessions/{session['id']}/start"))
    for move in moves.split(","):
        type, *amount = move.split()
        player = host if host.read(session)["legal_actions"] else guest
        player.act(session, type, **({"amount": int(amount[0])} if amount else {}))
    return host, guest, f"/holdem/sessions/{session['id']}"


@sqlite_only  # It is slow, and the next has the same SQL.
def test_hidden_and_later_cards_change_no_grade(api):
    moves = "raise 60,call,check,bet 60,call,check,bet 1880,call"
    reviews = []
    for hidden, last in (("AsAd", "Ac"), ("3c2d", "Kd")):
        holdem_review._grades.clear()
        host, _, path = play(api, [f"KhQh {hidden}", "Ks7h2h", "9c", last], moves)
        reviews.append(ok(host.get(f"{path}/hands/1/review")))
    lost, won = reviews
    assert lost["decisions"] == won["decisions"]
    assert [each["basis"] for each in won["decisions"]] == [
        "chart",
        "estimate",
        "estimate",
        "solved",
        "solved",
    ]
    river = won["decisions"][-1]  # Its equity is the solver's, so it agrees with the price.
    price = river["situation"]["to_call"] / (river["situation"]["to_call"] + river["situation"]["pot"])
    gain = (river["equity"] - price) * (river["situation"]["to_call"] + river["situation"]["pot"]) / 20
    folding, calling = (option["cost"] for option in river["options"])
    assert folding - calling == pytest.approx(gain, abs=0.1)
    assert lost["all_in"]["luck"] < 0 < won["all_in"]["luck"]
    assert ok(
        host.post("/holdem/solve", won["decisions"][-1]["spot"] | {"accuracy": 0.1}, params={"wait": 20})
    )


def test_a_night_finds_a_mistake_and_the_drill_mends_it(api):
    host, guest, path = play(api, ["AsAd 7c2d"], "raise 2000,fold")
    assert refusal(host.get(f"{path}/hands/2/review")) == (404, "unknown_round")
    assert refusal(api.player().get(f"{path}/hands/1/review")) == (404, "unknown_session")
    night = ok(host.get(f"{path}/review", wait=20))
    assert (night["hands"], night["decisions"], night["mistakes"], night["all_ins"]) == (1, 1, 1, [])
    assert night["costliest"][0]["decision"]["best"]["type"] == "call"
    assert night["cost"] > 50

    def ask():
        return ok(host.post("/holdem/drills/questions", {"drill": "mistakes"}))["question"]

    question = ask()
    assert question["situation"]["hole_cards"] == ["As", "Ad"]
    assert [choice["type"] for choice in question["choices"]] == ["fold", "call"]
    answer = {"drill": "mistakes", "id": question["id"], "choice": 0}
    assert refusal(guest.post("/holdem/drills/answers", answer)) == (404, "unknown_question")
    assert refusal(host.post("/holdem/drills/answers", answer | {"choice": 2})) == (422, "malformed")
    assert not ok(host.post("/holdem/drills/answers", answer))["right"]
    assert ask() == question
    mark = ok(host.post("/holdem/drills/answers", answer | {"choice": 1}))
    assert (mark["right"], mark["mistakes_left"], mark["score"]) == (True, 0, {"answered": 2, "right": 1})
    ok(host.get(f"{path}/hands/1/review"))
    assert ask() is None


def test_a_night_s_review_is_not_found_among_the_solver_s_jobs(api):
    host, _, path = play(api, ["AsAd 7c2d"], "raise 2000,fold")
    ok(host.get(f"{path}/review", wait=20))
    [(job,)] = api.sql(f"SELECT id FROM {Job.__tablename__}")
    for ask in (host.get, host.delete):
        assert refusal(ask(f"/holdem/solve/{job}")) == (404, "unknown_job")


def test_a_mistake_whose_hand_is_no_longer_kept_is_forgotten(api):
    host, _, path = play(api, ["AsAd 7c2d"], "raise 2000,fold")
    ok(host.get(f"{path}/hands/1/review"))
    api.sql(f"DELETE FROM {StepBatch.__tablename__}")
    assert refusal(host.get(f"{path}/hands/1/review")) == (404, "unknown_round")
    asked = ok(host.post("/holdem/drills/questions", {"drill": "mistakes"}))
    assert (asked["question"], asked["mistakes_left"]) == (None, 0)


def test_an_uploaded_hand_is_reviewed_from_a_seat_whose_cards_are_known(calculators):
    moves = "p2 cc, p1 cc, d db AsKsQs, p1 cc, p2 cc, d db 7d, p1 cc, p2 cbr 0.5, p1 f"
    hand = history([1, 1], moves, "JsTs ????", blinds=(0.25, 0.5))
    player = calculators.player()
    assert refusal(player.post("/holdem/review", hand, params={"seat": 1})) == (422, "unknown_cards")
    last = ok(player.post("/holdem/review", hand, params={"seat": 0}))["decisions"][-1]
    assert (last["basis"], last["best"]["type"], last["cost"]) == ("solved", "call", 3)


def test_push_or_fold_is_marked_by_the_chart(calculators):
    player = calculators.player()

    def answer(id, choice):
        return player.post("/holdem/drills/answers", {"drill": "push_fold", "id": id, "choice": choice})

    question = ok(player.post("/holdem/drills/questions", {"drill": "push_fold"}))["question"]
    assert len(question["choices"]) == 2
    marks = [ok(answer(id, 1))["right"] for id in ("1.10.Kh2s", "0.10.Ah2s", "0.10.9h6s", "1.10.7h2s")]
    assert marks == [True, True, False, False]
    for id in ("1.10.KhKh", "2.10.Kh2s", "1.99.Kh2s", ""):
        assert refusal(answer(id, 0)) == (404, "unknown_question")
