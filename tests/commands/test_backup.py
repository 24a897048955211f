import os
import shutil
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from tapete.store.connect import parse_url
from tests.ops.helpers import at, opened, sql, tapete_after, timeless
from tests.support.players import ok
from tests.support.server import environment, wait_until


def file_of(url):
    return Path(parse_url(url).database)


def room_with(databases, name):
    with opened(url := databases.fresh()) as api:
        api.player(name)
    return url


def names_in(url, table="players"):
    return [name for (name,) in sql(url, f"SELECT name FROM {table}")]


@pytest.fixture
def backup(sqlite, tapete, tmp_path):
    tapete(room_with(sqlite, "Backed up"), "backup", file := tmp_path / "backup.db")
    return file


@pytest.mark.parametrize(("source", "target"), [("sqlite", "postgres"), ("postgres", "sqlite")])
def test_a_backup_made_during_play_is_whole_and_either_database_takes_it(
    request, tapete, tmp_path, source, target
):
    source, target = request.getfixturevalue(source).fresh(), request.getfixturevalue(target).empty()
    (folder := tmp_path / "safe? 100%41 #1").mkdir()
    with opened(source) as api, ThreadPoolExecutor(1) as thread:
        ana, busy, done = api.player("Ana Ñ 🂡"), api.player(), threading.Event()
        hand = ana.play_rounds(ana.open("holdem"), 1, Random(1))
        match = ana.play_rounds(ana.open("rps", opponent="adaptive"), 3, Random(1))
        rushed = busy.play_rounds(busy.open("blackjack"), 1, Random(2))

        def keep_playing(session, random):
            while not done.is_set():
                session = busy.play_rounds(session, 1, random)

        playing = thread.submit(keep_playing, rushed, Random(3))
        try:
            tapete(source, "backup", folder)
        finally:
            done.set()
        playing.result()

    (file,) = folder.iterdir()
    assert file.stat().st_mode & 0o077 == 0
    tapete(target, "restore", file)
    with opened(target) as api:
        ana = at(api, ana)
        for session in (hand, match):
            assert timeless(ana.read(session)) == timeless(session)
            ana.play_rounds(session, 1, Random(4))
        ok(ana.post("/sessions", {"game": "blackjack"}))
        assert at(api, busy).stats("blackjack")["played"] >= 1
        assert api.differences() == []


def test_restoring_refuses_a_live_database_and_keeps_what_it_replaces(databases, tapete, backup):
    url = room_with(databases, "Newer")
    with opened(url), pytest.raises(SystemExit, match="in use"):
        tapete(url, "restore", backup, "--replace")
    if url.startswith("postgres"):
        here = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
        servers = f"{here} AND application_name = 'tapete'"
        wait_until(lambda: not sql(url, servers), "PostgreSQL has seen the server go")
    with pytest.raises(SystemExit, match="--replace"):
        tapete(url, "restore", backup)
    assert names_in(url) == ["Newer"]

    kept = tapete(url, "restore", backup, "--replace").partition(". Delete")[0].split()[-1]
    assert names_in(url) == ["Backed up"]
    former = names_in(f"sqlite:///{kept}") if url.startswith("sqlite") else names_in(url, f"{kept}.players")
    assert former == ["Newer"]


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-8192])


def scribble_on(file):
    with closing(sqlite3.connect(file)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_master WHERE name = 'tokens'").fetchone()
    with file.open("rb+") as content:
        content.seek((page - 1) * 4096)
        content.write(b"\xff" * 4096)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (cut_short, "is damaged"),
        (scribble_on, "is damaged"),
        (lambda file: file.write_text("Shopping list\n" * 99), "is damaged"),
        (lambda file: file.write_bytes(b""), "holds no Tapete room"),
        (lambda file: sql(f"sqlite:///{file}", "UPDATE alembic_version SET version_num = '9999'"), "newer"),
        (Path.unlink, "does not exist"),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(sqlite, tapete, backup, spoil, cause):
    url = sqlite.fresh()
    before = file_of(url).read_bytes()
    spoil(backup)
    with pytest.raises(SystemExit, match=f"The backup .*{cause}"):
        tapete(url, "restore", backup, "--replace")
    assert file_of(url).read_bytes() == before


@pytest.mark.parametrize("closed", ["file", "folder"])
def test_a_backup_that_may_not_be_read_says_by_whom_and_the_cure(backup, closed):
    with TemporaryDirectory() as name:  # Unlike `tmp_path`, within any user's reach.
        (folder := Path(name)).chmod(0o777)
        (folder / "safe").mkdir()
        file = Path(shutil.copy(backup, folder / "safe"))
        (file if closed == "file" else file.parent).chmod(0)
        # Root may read anything. It steps down once it has loaded what only root may be able to read.
        loaded = "import os, tapete.cli, tapete.app, tapete.store.restore; tapete.cli.version = str"
        command = tapete_after(f"{loaded}; os.setuid(65534)" if os.geteuid() == 0 else "pass")
        ended = subprocess.run(
            [*command, "restore", file], env=environment(f"sqlite:///{folder}/room.db"), capture_output=True
        )
        assert f"cannot be read by this user (uid {os.geteuid() or 65534})" in ended.stderr.decode()
        assert (ended.returncode, b"chown" in ended.stderr) == (1, True)


def test_a_damaged_database_is_not_backed_up_but_can_be_replaced(sqlite, tapete, backup, tmp_path):
    url = sqlite.fresh()
    cut_short(file_of(url))
    with pytest.raises(SystemExit, match="is damaged"):
        tapete(url, "backup", tmp_path / "second.db")
    assert list(tmp_path.iterdir()) == [backup]
    tapete(url, "restore", backup, "--replace")
    assert names_in(url) == ["Backed up"]


def test_the_log_of_a_crashed_server_is_not_played_into_a_restored_file(sqlite, tapete, backup):
    crashed = sqlite.empty()
    with opened(url := sqlite.fresh()) as api:
        api.player("Only in the log")
        for ending in ("", "-wal"):
            shutil.copy(f"{file_of(url)}{ending}", f"{file_of(crashed)}{ending}")
    kept = tapete(crashed, "restore", backup, "--replace").partition(". Delete")[0].split()[-1]
    assert names_in(crashed) == ["Backed up"]
    assert names_in(f"sqlite:///{kept}") == ["Only in the log"]


def test_a_backup_overwrites_nothing_and_invents_nothing(sqlite, tapete, backup, tmp_path):
    before = backup.read_bytes()
    with pytest.raises(SystemExit, match="exists already"):
        tapete(sqlite.fresh(), "backup", backup)
    with pytest.raises(SystemExit, match="no folder"):
        tapete(sqlite.fresh(), "backup", tmp_path / "nowhere/backup.db")
    with pytest.raises(SystemExit, match="does not exist"):
        tapete(mistyped := sqlite.empty(), "backup", tmp_path / "other.db")
    assert backup.read_bytes() == before
    assert not file_of(mistyped).exists()
