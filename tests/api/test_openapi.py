"""Schemathesis, over the whole document, against a real server that has something to find."""

import os
import subprocess
import sys
from random import Random

import jsonschema_rs
import pytest

from tapete.games import all_games
from tests.support.players import ok, random_action
from tests.support.server import Server
from tests.support.tables import play_out

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
EXAMPLES = os.environ.get("TAPETE_FUZZ_EXAMPLES", "5")
# These end the token in use, so each gets a player of its own.
PARTING = ("log_out", "delete_me")


def config(parameters, parting_tokens):
    lines = ["[parameters]", *(f'"path.{name}" = "{value}"' for name, value in parameters.items())]
    lines.append('"query.wait" = 0')  # Or a long poll would rightly take its time.
    for name, token in zip(PARTING, parting_tokens, strict=True):
        lines += [
            "[[operations]]",
            f'include-operation-id = "{name}"',
            f'headers = {{ Authorization = "Bearer {token}" }}',
        ]
    return "\n".join(lines)


def test_no_request_gets_a_500_or_a_reply_outside_its_schema(sqlite, tmp_path):
    with Server(sqlite.fresh()) as server:
        ana, ben = server.player("Ana"), server.player("Ben")
        ben.join(session := ana.open("holdem", bots=1, turn_seconds=None))
        play_out(ana.act(session, "start"), [ana, ben])
        challenge = ok(ana.post("/challenges", {"game": "hangman", "settings": {"words": "cat\ndog"}}))
        known = {
            "session_id": session["id"],
            "challenge_id": challenge["id"],
            "player_id": ana.id,
            "game": "holdem",
        }
        settings = f'headers = {{ Authorization = "Bearer {ana.token}" }}\n'
        settings += config(known | {"number": 1}, [server.player().token for _ in PARTING])
        (tmp_path / "schemathesis.toml").write_text(settings)
        options = f"--checks {CHECKS} --phases examples,fuzzing --max-examples {EXAMPLES} --seed 1 --no-color"
        options += " --generation-database none --suppress-health-check all"
        command = [
            sys.executable,
            "-m",
            "schemathesis.cli",
            "run",
            f"{server.url}/openapi.json",
            *options.split(),
        ]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert run.returncode == 0, run.stdout + run.stderr
        assert "Traceback" not in server.log()
        ok(ana.get("/me"))


@pytest.fixture(scope="module")
def document(calculators):
    return ok(calculators.http.get("/openapi.json"))


def validator(document, name):
    return jsonschema_rs.validator_for(
        {"$ref": f"#/components/schemas/{name}", "components": document["components"]}
    )


@pytest.mark.parametrize("game", list(all_games()))
def test_sessions_actions_and_advice_in_real_play_fit_their_schemas(calculators, document, game):
    sessions, actions, advice = (validator(document, name) for name in ("GameSession", "Action", "Advice"))
    ana, random = calculators.player(), Random(1)
    session = ana.open(game, practice=True)
    for move in range(40):
        sessions.validate(session)
        if move < 6 and (reply := ana.get(f"/sessions/{session['id']}/advice")).is_success:
            advice.validate(reply.json())
        action = random_action(session["legal_actions"], random) | {"turn": session["turn"]}
        actions.validate(action)
        session = ana.act(session, **action)
    assert not sessions.is_valid(session | {"view": {}})
    assert set(session) == set(document["components"]["schemas"][f"{game.title()}Session"]["properties"])


def test_every_action_has_an_example_that_the_game_accepts(document):
    body = document["paths"]["/api/v1/sessions/{session_id}/actions"]["post"]["requestBody"]
    examples = body["content"]["application/json"]["examples"]
    for game in all_games().values():
        mine = [example for name, example in examples.items() if name.startswith(f"{game.id}.")]
        assert all(example["summary"] for example in mine)
        accepted = {type(game.actions.validate_python(example["value"])) for example in mine}
        assert accepted == set(game.action_type.__args__)
