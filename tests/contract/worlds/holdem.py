"""A rival's hole cards are secret until they are shown."""

from tapete.engine.cards import DECK

SETTINGS = [
    {},
    {"seats": 2, "practice": True, "stack": 60},
    {"seats": 9, "bots": 2, "ante": 5, "stack": 300, "bot_level": "easy"},
    {"seats": 3, "bots": 0, "blinds_rise_every": 2},
]
EXEMPT = frozenset()


def _deals_hole_cards(played):
    return played.kind == "draw" and played.before.hand.phase == "hole_cards"


def _rival(played, seat):
    """The one whose cards are swapped: the first from the button's left."""
    return next(other for other in played.before.hand.order if other != seat)


def twin(play, index, seat, random):
    played = play.steps[index]
    if not _deals_hole_cards(played):
        return None
    used = set(played.given)
    for later in play.steps[index + 1 :]:
        if _deals_hole_cards(later):
            break
        used.update(later.given if later.kind == "draw" else ())
    place = 2 * played.before.hand.order.index(_rival(played, seat))
    others = random.sample([card for card in DECK if card not in used], 2)
    return [*played.given[:place], *others, *played.given[place + 2 :]]


def reveals(event, step, seat):
    return event["type"] == "cards_shown" and event["seat"] == _rival(step, seat)
