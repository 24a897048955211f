"""Fills a small room with one of everything that a release can store."""

from random import Random

from tests.ops.plain_play import mid_round, plain_action
from tests.releases.groups import fill_groups
from tests.support.players import ok

HOUR = 3600
DAY = 24 * HOUR
LOGIN = {"name": "Ana", "password": "an old password"}
# A bet, and the draws and plays of a casino round. A deal goes player, dealer, player, dealer.
STAGED_BLACKJACK = (
    (
        [["8s", "6d", "8h", "Td"], "3c", "Tc", "8d", "9c", "Th", "Kc"],
        ["split", "double", "split", "stand", "stand"],
    ),
    ([["Ts", "Ad", "9h", "Kd"]], ["insure"]),
    ([["Ts", "Ac", "6h", "5d"]], ["decline_insurance", "surrender"]),
    ([["As", "9d", "Kh", "7d"]], []),
    ([["9s", "Ah", "9c", "7c"], "2d"], ["insure", "split"]),  # Left on the table.
)


def fill(api, word_lists):
    """Ends with a restart at the time at which it began. Gives the players, and notes for the tests."""

    def tick(_request):  # As in a real room, no two requests come at one moment.
        api.now += 0.125

    present = api.now
    api.http.event_hooks = {"request": [tick]}
    random = Random(1)
    api.now -= 2 * DAY + HOUR
    ana, bo, cy, di, rocky = players = [
        *(api.player(name) for name in ("Ana", "Bo", "Ñandú <b>", "Di")),
        api.player("Rocky", bot=True),
    ]
    ok(ana.put("/me/password", {"password": LOGIN["password"]}))
    ok(ana.post("/me/tokens", {"label": "My bot"}))
    for _ in range(2):
        _solve_daily_word(api, ana)
        for player in (bo, rocky):
            player.leave(player.play_rounds(player.open("rps"), 2, random))
        api.now += DAY
    ana.act(ana.open("hangman", mode="daily"), "guess_letter", letter="E")

    _blackjack(api, ana)
    repeat = _solo_tables(ana, random)
    shares = _finished_tables(api, ana, bo, cy, random)
    challenges = _challenges(api, ana, bo, random)
    teacher = api.player("Teacher")
    lists = {name: _own_list(teacher, text) for name, text in word_lists.items()}
    lists = {name: ids for name, ids in lists.items() if ids}
    others, groups = fill_groups(api, random)
    clocked = _open_shared_tables(api, ana, bo, cy, di, random)
    ok(di.patch("/me", {"name": "Diana"}))
    api.http.event_hooks = {}
    api.restart(down_for=present - api.now)
    for id in groups["competitions"]:
        api.call(api.room.competitions.runner.attend, id)
    return [*players, *others, teacher], {
        "groups": groups,
        "login": LOGIN,
        "repeat": repeat,
        "shares": shares,
        "clocked": clocked,
        "challenges": [*challenges, *(each["challenge"] for each in lists.values())],
        "lists": lists,
    }


def play_round(api, players, table, random):
    """Whatever the table waits for, until one more round has ended."""
    here = f"/sessions/{table['id']}"
    before = ok(players[0].get(f"{here}/rounds", limit=1))["items"]
    for _ in range(200):
        seen = [(player, player.read(table)) for player in players]
        if movers := [(player, session) for player, session in seen if session["legal_actions"]]:
            mover, session = movers[0]
            mover.act(session, **plain_action(session, random))
        else:
            api.run_out(seen[0][1])
        if ok(players[0].get(f"{here}/rounds", limit=1))["items"] != before:
            return
    raise AssertionError(f"No round ends at {here}")


def _solve_daily_word(api, player):
    scout = api.player("Scout")
    word = scout.act(scout.open("hangman", mode="daily"), "give_up")["view"]["word"]
    assert (
        player.act(player.open("hangman", mode="daily"), "guess_word", word=word)["view"]["outcome"] == "won"
    )
    ok(scout.delete("/me"))


def _blackjack(api, player):
    table = player.open("blackjack")
    for draws, plays in STAGED_BLACKJACK:
        api.draws.extend(draws)
        table = player.act(table, "bet", amount=20)
        for play in plays:
            table = player.act(table, play)
        assert not api.draws
    coins = player.open("blackjack", preset="maverick")
    api.draws.extend([["Ts", "Td", "9h", "7d"], True, "Ac", False])
    player.act(player.act(coins, "bet", amount=10), "stand")
    broke = player.open("blackjack", preset="classic")
    for _ in range(2):
        api.draws.append(["Ts", "Td", "7h", "Kd"])
        player.act(player.act(broke, "bet", amount=500), "stand")
    player.act(broke, "rebuy")
    assert not api.draws
    for hand, play in ((["As", "7d"], "stand"), (["8s", "8d"], "split"), (["Ts", "6d"], "double")):
        ok(player.post("/blackjack/drills/answers", {"hand": hand, "upcard": "9c", "play": play}))


def _solo_tables(player, random):
    """Gives the last action sent, which must never be played twice."""
    for game, rounds, settings in (
        ("blackjack", 1, {"preset": "classic"}),
        ("blackjack", 1, {"preset": "maverick"}),
        ("blackjack", 2, {"practice": True, "count_cards": True}),
        ("blackjack", 1, {"practice": True, "seed": 7, "rules": {"decks": 1, "blackjack_pays": "6:5"}}),
        ("hangman", 2, {}),
        ("hangman", 1, {"language": "es"}),
        ("hangman", 1, {"category": "animals", "difficulty": "hard"}),
        ("hangman", 1, {"practice": True, "seed": 7}),
        ("rps", 2, {}),
        ("rps", 12, {"opponent": "adaptive"}),
        ("rps", 2, {"opponent": "adaptive", "practice": True, "seed": 7}),
        ("rps", 1, {"first_to": 5}),
        ("holdem", 2, {}),
        ("holdem", 1, {"seats": 2, "bot_level": "hard", "practice": True, "seed": 7}),
        ("holdem", 3, {"seats": 3, "bot_level": "easy", "ante": 5, "blinds_rise_every": 2}),
    ):
        table = player.open(game, **settings)
        while (table["last_result"] or {"round": 0})["round"] < rounds:
            table = player.act(table, **plain_action(table, random))
        table, action = mid_round(player, table, random)
    hinted = player.open("hangman", category="food", language="es")
    player.act(player.act(hinted, "hint"), "guess_word", word="paella")
    return {"session": table["id"], "action": action}


def _seated(host, guests, game, **settings):
    table = host.open(game, **settings)
    for guest in guests:
        guest.join(table)
    return host.act(table, "start") if game == "holdem" else table


def _finished_tables(api, ana, bo, cy, random):
    """Gives the codes of the rounds that were shared."""
    gone = api.player("Gone")
    night = _seated(ana, [bo, gone], "holdem", seats=4, bots=1)
    ok(gone.post(f"/sessions/{night['id']}/chat", {"text": "I will not stay"}))
    play_round(api, [ana, bo, gone], night, random)
    ok(gone.delete("/me"))
    api.run_out(ana.read(night))
    api.run_out(ana.read(night))  # Someone's clock.
    ok(ana.post(f"/sessions/{night['id']}/end"))
    while ana.read(night)["status"] != "finished":
        play_round(api, [ana, bo], night, random)

    final = _seated(bo, [cy], "holdem", seats=2, bots=0, stack=20, blinds_rise_every=1)
    while bo.read(final)["status"] != "finished":
        play_round(api, [bo, cy], final, random)

    match = _seated(ana, [cy], "rps", opponent="player", first_to=1)
    ana.act(match, "throw", choice="rock")
    cy.act(match, "throw", choice="paper")
    ok(cy.post(f"/sessions/{match['id']}/rematch"))  # It waits for Ana.
    conceded = _seated(bo, [cy], "rps", opponent="player", first_to=3)
    bo.leave(conceded)
    sharers = ((ana, night), (bo, final), (cy, match))
    return [ok(player.post(f"/sessions/{table['id']}/rounds/1/share"))["code"] for player, table in sharers]


def _open_shared_tables(api, ana, bo, cy, di, random):
    """Gives a table whose clock is running."""
    slow = {"turn_seconds": 600}
    paused = _seated(bo, [ana], "holdem", seats=3, bots=1, blinds_rise_every=1, **slow)
    for _ in range(2):
        play_round(api, [bo, ana], paused, random)
    api.run_out(bo.read(paused))
    ok(bo.patch(f"/sessions/{paused['id']}", {"paused": True}))

    rude = api.player("Rude")
    night = _seated(ana, [bo, cy, rude, di], "holdem", seats=7, bots=1, **slow)
    play_round(api, [ana, bo, cy, rude, di], night, random)
    ana.leave(night)  # Bo is now the host, in seat 1.
    ok(bo.delete(f"/sessions/{night['id']}/seats/3"))
    ana.join(night, watch=True)
    ok(cy.post(f"/sessions/{night['id']}/chat", {"text": "¡Suerte!"}))
    api.run_out(bo.read(night))
    mover = next(player for player in (bo, cy, di) if player.read(night)["legal_actions"])
    mover.act(night, "call")
    di.act(night, "sit_out")
    assert bo.read(night)["host"] == 1

    leaving = _seated(cy, [di, ana], "holdem", seats=3, bots=0, **slow)
    idle = [player for player in (di, ana) if not player.read(leaving)["legal_actions"]]
    idle[-1].leave(leaving)
    assert any(seat["leaving"] for seat in cy.read(leaving)["seats"])

    resting = _seated(di, [cy], "holdem", seats=2, bots=0, turn_seconds=None)
    play_round(api, [di, cy], resting, random)
    waiting = ok(cy.post("/sessions", {"game": "holdem", "settings": {"bots": 0}, "listed": True}))
    bo.join(waiting)
    sealed = _seated(ana, [bo], "rps", opponent="player", first_to=3, **slow)
    ana.act(sealed, "throw", choice="paper")
    return night["id"]


def _challenges(api, maker, entrant, random):
    settings = {"language": "es", "words": "canción;Se canta\naño\npingüino;Un ave"}
    challenge = ok(maker.post("/challenges", {"game": "hangman", "settings": settings, "title": "Tema 2"}))
    gone = api.player("Gone too")
    for player, rounds in ((entrant, 1), (maker, 3), (gone, 1)):
        player.play_rounds(ok(player.post(f"/challenges/{challenge['id']}/sessions", {})), rounds, random)
    ok(gone.delete("/me"))
    return [challenge["id"]]


def _own_list(teacher, text):
    """As a challenge and as a solo table, if the release takes it at all."""
    made = teacher.post("/challenges", {"game": "hangman", "settings": {"words": text}})
    if made.status_code == 422:
        return None
    return {"challenge": ok(made)["id"], "solo": teacher.open("hangman", words=text)["id"]}
