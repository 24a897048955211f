"""The OpenAPI document describes real play. `fuzzing/` holds every route to it."""

from random import Random

import jsonschema_rs
import pytest

from tapete.games import all_games
from tests.support.players import ok, random_action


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
