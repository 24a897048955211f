"""A kept database, put back in its own format, and compared with what its release answered."""

import json
from contextlib import closing

from sqlalchemy import MetaData, create_engine, select

from tapete.store.connect import make_engine, parse_url
from tapete.store.migrate import migrate
from tests.ops.helpers import returning, sql
from tests.releases import files
from tests.releases.replies import answer
from tests.support.players import Visitor


def put_back(name, databases, folder):
    """Gives the URL of a database that no later migration has touched."""
    file = folder / "kept.db"
    file.write_bytes(files.read(f"{name}.sqlite3"))
    kept = f"sqlite:///{file}"
    if (url := databases.empty()).startswith("sqlite"):
        return kept
    migrate(engine := make_engine(url), format_of(kept))
    engine.dispose()
    _copy_rows(create_engine(kept), create_engine(parse_url(url)))
    return url


def format_of(url):
    return sql(url, "SELECT version_num FROM alembic_version")[0][0]


def _copy_rows(source, target):
    (tables := MetaData()).reflect(target)
    with closing(source.connect()) as reading, target.begin() as writing:
        for table in tables.sorted_tables:
            if table.name != "alembic_version" and (rows := reading.execute(select(table)).mappings().all()):
                writing.execute(table.insert(), rows)
            if (serial := table.autoincrement_column) is not None:
                sequence = f"pg_get_serial_sequence('{table.name}', '{serial.name}')"
                writing.exec_driver_sql(f"SELECT setval({sequence}, max({serial.name})) FROM {table.name}")
    source.dispose()
    target.dispose()


def players_of(api, notes):
    return [returning(api.http, each["id"], each["token"]) for each in notes["players"]]


def kept_replies(api, notes):
    """Who asked, the path, and the reply. Leaderboards are left to a test of their own."""
    askers = [*players_of(api, notes), Visitor(api.http)]
    kept = [*(each["replies"] for each in notes["players"]), notes["public"]]
    for asker, replies in zip(askers, kept, strict=True):
        yield from ((asker, path, then) for path, then in replies.items() if "/leaderboards/" not in path)


def changes(place, then, now):
    """Where `now` lacks or alters a value of `then`. It may have more fields."""
    if place.endswith("side_actions"):  # A later release may offer more.
        now = [offer for offer in now if offer["type"] in {each["type"] for each in then}]
    if place.startswith("/me/export challenges") and isinstance(now, str) and place.endswith("settings"):
        then, now = json.loads(then), json.loads(now)
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            here = f"{place} {name}"
            yield from changes(here, value, now[name]) if name in now else [f"{here} is gone"]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, both in enumerate(zip(then, now, strict=True)):
            yield from changes(f"{place} {index}", *both)
    elif then != now:
        yield f"{place}: {then!r:.300} is now {now!r:.300}"


def _in_one_order(export, like):
    """An export's rows come in no stated order. They are sorted by the plain fields that `like` has."""

    def ordered(rows, model):
        names = [name for name, value in model.items() if not isinstance(value, dict | list)]
        return sorted(rows, key=lambda row: [str(row.get(name)) for name in names])

    parts = [name for name, rows in like.items() if rows and isinstance(rows, list) and name in export]
    return export | {name: ordered(export[name], like[name][0]) for name in parts}


def _corrected(then):
    """Release 1.0.0 counted Ana among the pupils of her own challenge, "Tema 1"."""
    if isinstance(then, list):
        return list(map(_corrected, then))
    if isinstance(then, str):
        return then.replace("\r\nAna,yes,3,", "\r\nAna (maker),yes,3,")
    if not isinstance(then, dict):
        return then
    if (then.get("title"), then.get("entrants")) == ("Tema 1", 2):
        return then | {"entrants": 1}
    if "hardest" in then and [each["name"] for each in then["entrants"]] == ["Bo", "Ana"]:
        return then | {"hardest": [then["hardest"][0] | {"played": 1}]}
    return {name: _corrected(value) for name, value in then.items()}


def assert_unchanged(replies):
    found = []
    for asker, path, then in replies:
        now = answer(asker, path)
        if path == "/me/export":
            then, now = _in_one_order(then, then), _in_one_order(now, then)
        found += changes(path, _corrected(then) if "/challenges" in path else then, now)
    assert not found, "\n".join(found[:30])
