from tapete.games.rps.choices import BEATER
from tapete.games.rps.commitment import draw_salt

SETTINGS = [
    {},
    {"opponent": "adaptive"},
    {"opponent": "adaptive", "practice": True, "first_to": 3},
    {"opponent": "player", "first_to": 5},
]
EXEMPT = {"commitment"}


def twin(play, index, seat, random):
    played = play.steps[index]
    if played.kind == "draw":
        return draw_salt(random)
    if played.seat != seat:
        return played.given | {"choice": BEATER[played.given["choice"]]}
    return None


def reveals(event, step, seat):
    return event["type"] == "throws_shown"
