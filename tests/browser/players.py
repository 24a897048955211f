"""Players who have a past, made over the API since that is quicker than clicking."""

from random import Random

from tapete.api.auth import COOKIE


def visit_as(page, player, path):
    page.context.add_cookies([{"name": COOKIE, "value": player.token, "url": page.context.base_url}])
    page.goto(path)


def played(player, game, rounds, **settings):
    return player.play_rounds(player.open(game, **settings), rounds, Random(1))
