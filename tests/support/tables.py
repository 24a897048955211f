"""Short ways to bring a table to a known point."""

from datetime import datetime

from tests.support.players import ok

SIXTEEN_AGAINST_TEN = ["Ts", "Kd", "6h", "9c"]  # In dealing order: player, dealer, player, dealer.
ELEVEN_AGAINST_SIX = ["5s", "6d", "6h", "Tc"]


def blackjack_hand(api, player, cards, **settings):
    session = player.open("blackjack", **settings)
    api.draws.append(cards)
    return player.act(session, "bet", amount=10)


def throw(api, player, session, outcome):
    """One throw against the random house, with the outcome that the test wants."""
    table = api.call(api.room.tables.read, session["id"])
    house = next(choice for choice in table.state.throws if choice)
    choices = ["rock", "paper", "scissors"]
    choice = choices[(choices.index(house) + {"drawn": 0, "won": 1, "lost": 2}[outcome]) % 3]
    session = player.act(session, "throw", choice=choice)
    assert session["last_result"]["outcome"] == outcome
    return session


def throws(api, player, outcomes, **settings):
    """`outcomes` is a string of w, l and d."""
    session = player.open("rps", **settings)
    for letter in outcomes:
        session = throw(api, player, session, {"w": "won", "l": "lost", "d": "drawn"}[letter])
    return session


def poker_night(api, names=("Ana", "Ben", "Cyd"), **settings):
    """A started table. Gives it as its host sees it, and the players in order of seat."""
    players = [api.player(name) for name in names]
    session = players[0].open("holdem", **{"seats": 6, "bots": 0} | settings)
    for player in players[1:]:
        player.join(session)
    return players[0].act(session, "start"), players


def to_act(session, players):
    """The player whom the table waits for, and the table as they see it."""
    for player in players:
        seen = player.read(session)
        if seen["seat"] in seen["waiting_for"]:
            return player, seen
    return None, seen


def play_out(session, players):
    """Everyone checks or calls until the hand is over."""
    while True:
        player, seen = to_act(session, players)
        if player is None:
            return seen
        player.act(seen, "check" if {"type": "check"} in seen["legal_actions"] else "call")


def ledger(player, session):
    return ok(player.get(f"/sessions/{session['id']}/ledger"))


def seconds_left(session):
    return (
        datetime.fromisoformat(session["deadline"]) - datetime.fromisoformat(session["now"])
    ).total_seconds()


def event_types(session):
    return [event["type"] for event in session["events"]]
