"""What a room answers about all that it holds, for a later release to answer again."""

from tapete.games import all_games
from tests.support.players import ok


def answer(asker, path):
    response = asker.get(path)
    assert response.is_success, f"{path}: {response.status_code} {response.text}"
    return response.json() if response.headers["content-type"] == "application/json" else response.text


def lasting(reply):
    """Without what a restart changes: it gives running clocks extra time, which is a new version."""
    if isinstance(reply, list):
        return [lasting(each) for each in reply]
    if not isinstance(reply, dict):
        return reply
    passing = ("now", "version") if reply.get("deadline") else ("now",)
    return {name: lasting(value) for name, value in reply.items() if name not in passing}


def answers(asker, paths):
    return {path: lasting(answer(asker, path)) for path in paths}


def sessions_of(player):
    return ok(player.get("/sessions", limit=200))["items"]


def own_paths(player):
    yield from ("/me", "/me/tokens", "/me/export", "/me/rounds?limit=200", "/sessions?limit=200")
    yield from ("/blackjack/progress", "/rps/reading", "/challenges", f"/players/{player.id}/stats")
    yield from (f"/players/{player.id}/stats/{game}/days" for game in all_games())
    for challenge in ok(player.get("/challenges"))["items"]:
        results = f"/challenges/{challenge['id']}/results"
        yield from (results, f"/hangman{results}", f"/hangman{results}.csv")
    yield from _group_paths(player)
    for session in sessions_of(player):
        here = f"/sessions/{session['id']}"
        rounds = ok(player.get(f"{here}/rounds"))["items"]
        yield from (f"{here}?after=0&wait=0", f"{here}/rounds")
        yield from (f"{here}/rounds/{each['round']}" for each in rounds)
        if session["shared"]:
            yield from (f"{here}/chat", f"{here}/ledger", f"{here}/ledger.csv")
        if session["game"] == "holdem" and rounds:
            yield f"/holdem{here}/hands.phhs"
        if session["game"] == "hangman" and session["shared"]:
            yield from (f"/hangman/races/{session['id']}/results{ending}" for ending in ("", ".csv"))


def _group_paths(player):
    yield from ("/clubs", "/competitions", "/me/mutes", "/hangman/lists")
    for club in ok(player.get("/clubs"))["items"]:
        here = f"/clubs/{club['id']}"
        parts = ("", "/members", "/members?former=true", "/nights", "/seasons", "/adjustments")
        yield from (here + part for part in parts)
        for game in ok(player.get(here))["games"]:
            yield from (f"{here}/standings/{game}{part}" for part in ("", "?season=all", "/chart"))
        if club["kind"] == "class":
            here = f"/classes/{club['id']}"
            yield from (f"{here}/pupils", f"{here}/grid", f"{here}/grid.csv", f"/hangman{here}/hardest")
    for competition in ok(player.get("/competitions"))["items"]:
        yield from (f"/competitions/{competition['id']}{part}" for part in ("", "/standings.csv"))
    if ok(player.get("/me"))["admin"]:
        parts = ("policy", "log", "reports", "reports?closed=true", "players?only=banned")
        yield from (f"/admin/{part}" for part in parts)


def public_paths(notes):
    yield from ("/tables", "/room/policy")
    yield from (f"/replays/{code}" for code in notes["shares"])
    yield from (f"/challenges/{id}" for id in notes["challenges"])


def leaderboard_paths(api):
    for game in ok(api.get("/games"))["items"]:
        for board in game["boards"]:
            for query in ("period=all", "period=week", "period=today", "players=bots"):
                yield f"/leaderboards/{game['id']}?board={board}&{query}"


def words_dealt(api, owner, ids):
    """Gives up every word of an own list, in its challenge and then at its solo table."""

    def give_up(player, table, count):
        for number in range(count):
            view = player.act(player.act(table, "next") if number else table, "give_up")["view"]
            yield [view["word"], view["clue"]]

    entrant = api.player()
    entry = ok(entrant.post(f"/challenges/{ids['challenge']}/sessions", {}))
    count = entry["view"]["total"]
    return {
        "challenge": list(give_up(entrant, entry, count)),
        "solo": list(give_up(owner, {"id": ids["solo"]}, count)),
    }
