"""The bot guide and docs/bots.md run as printed, but for the address, the code and the length."""

import re
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tapete.cli import main
from tapete.client import Client
from tests.support.server import wait_until

DOCS = Path(__file__).parents[2] / "docs"
MANUAL = "".join((DOCS / page).read_text(encoding="utf-8") for page in ("guides/write-a-bot.md", "bots.md"))


def printed(language):
    return re.findall(f"```{language}\n(.*?)```", re.sub(r"(rounds[ =])\d+", r"\g<1>4", MANUAL), re.DOTALL)


def test_from_an_empty_folder_to_a_league(server, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TAPETE_TOKEN", raising=False)
    for variable in ("HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    for module in ("arena.contest", "client.bots.seat"):
        monkeypatch.setattr(f"tapete.{module}.TURN_SECONDS", 600)

    def run(line):
        program, *arguments = shlex.split(line.replace("http://127.0.0.1:8000", server.url))
        if program == "cp":
            shutil.copy(*arguments)
        else:
            assert program == "tapete"
            main([*arguments, *(["--jobs", "1"] if arguments[0] == "arena" else [])])

    *commands, entry = "".join(printed("sh")).splitlines()
    for line in commands:
        run(line)
    bot, program = printed("python")
    Path("rival.py").write_text(bot)
    exec(program, {})
    output, warnings = capsys.readouterr()
    assert re.search(r"house:easy +\S+ +\S+ to \S+ +8 +0\n", output)
    assert "In all: 4 played" in output
    assert "mine.py 0.0 0.0 0.0\n" in output
    assert Path("hands.phhs").read_text().count("variant") == 4
    assert Path("score.svg").exists()

    with Client(server.url) as director, ThreadPoolExecutor(3) as pool:
        director.register()
        league = director.direct("holdem", "league", rounds=4, turn_seconds=600)
        entry = entry.replace("FIG-OWL-4821", league.state.invite_code)
        bots = [pool.submit(run, entry.replace("mine", name)) for name in ("mine", "old", "rival")]
        try:
            wait_until(lambda: len(league.refresh(1).standings) == 3, "all have entered")
            league.start()
            wait_until(lambda: league.refresh(1).status == "finished", "the league is over")
        finally:
            if league.state.status != "finished":
                league.end()
        for each in bots:
            each.result()
    output, more_warnings = capsys.readouterr()
    assert len(re.findall(r"Finished in place \d of 3, with a score of \S+ bb/100", output)) == 3
    assert len(re.findall(r"Against (mine|old|rival): \S+ bb/100\.\n", output)) == 6
    assert Path("rival.phhs").read_text().count("variant") == 8
    assert output.count("Rounds: 4. Forfeits: 0.") == 6
    assert warnings + more_warnings == ""
