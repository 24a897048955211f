"""An operator in the test's application."""

from tapete.services.admin.moderation.operator_log import Warrant
from tests.support.players import ok


def operator(api, name="Olga"):
    player = api.player(name)
    api.call(api.room.admin.players.set_admin, player.id, True, Warrant(api.now, None, shell_user="root"))
    return player


def ban(operator, player, reason=None):
    return ok(operator.put(f"/admin/players/{player.id}/ban", reason and {"reason": reason}))


def unban(operator, player):
    return ok(operator.delete(f"/admin/players/{player.id}/ban"))


def listed_table(host, title=None, game="holdem", **settings):
    settings = settings or {"seats": 6, "bots": 0}
    return ok(host.post("/sessions", {"game": game, "settings": settings, "listed": True, "title": title}))


def say(player, session, text):
    return ok(player.post(f"/sessions/{session['id']}/chat", {"text": text}))


def chat(player, session):
    return [line["text"] for line in ok(player.get(f"/sessions/{session['id']}/chat"))["items"]]


def items(visitor, path, field=None, **params):
    found = ok(visitor.get(path, **params))["items"]
    return [each[field] for each in found] if field else found
