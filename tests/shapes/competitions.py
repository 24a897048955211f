"""What competitions store: their shapes, and rows from a few that are played for the record."""

from tapete.games import all_games
from tapete.services.groups.competitions.state import ROSTER
from tapete.services.groups.competitions.wiring import FORMATS
from tests.services.groups.competitions.driving import Night
from tests.services.groups.competitions.league.driving import Season, calling, throwing
from tests.shapes.outlines import outline

SHAPES = {
    "roster": ROSTER,
    **{id: format.play_shape for id, format in FORMATS.items()},
    **{
        f"{game.id} {id} settings": format.settings_shape(game)
        for id, format in FORMATS.items()
        for game in all_games().values()
        if format.suits(game)
    },
}


def competition_outlines():
    return {name: outline(shape.type) for name, shape in SHAPES.items()}


def play_competitions(api):
    """Each format before its start, in play and finished."""
    Night(api, 2, start=False)
    Night(api, 2).play_out()
    night = Night(api, 4, table_size=3)
    night.knock_out(night.tables()[0])
    Season(api, "rps", 2, start=False, approval=True, closes_in=3600)
    for game, entrants, way in (("holdem", 3, calling), ("rps", 2, throwing("rock"))):
        season = Season(api, game, entrants, rounds=1)
        season.play(dict.fromkeys(season.players[:2], way))
        season.read()


def competitions_in(database):
    texts = {name: [] for name in SHAPES}
    for row in database.execute("SELECT * FROM competitions ORDER BY rowid"):
        texts["roster"].append(row["roster"])
        texts[row["format"]].append(row["play"])
        texts[f"{row['game']} {row['format']} settings"].append(row["settings"])
    return {"outlines": competition_outlines(), "texts": texts}
