"""What every game promises. Each check takes one random `Play`."""

import pickle
from typing import get_args

import orjson
import pytest
from pydantic import TypeAdapter

from tapete.engine.offers import Amounts, require_offered
from tapete.engine.refusals import NotNow
from tapete.engine.steps import Private
from tapete.engine.waits import Decision, Draw
from tests.contract.playing import plain


def resting_states(play):
    """Those in which a player can find the table."""
    states = [played.step.state for played in play.steps[play.started - 1 :]]
    return [state for state in states if not isinstance(play.rules.waits_for(state), Draw)]


def example_actions(game):
    kinds = get_args(game.action_type) or (game.action_type,)
    return [
        kind(**{name: field.examples[0] for name, field in kind.model_fields.items() if name != "type"})
        for kind in kinds
    ]


def _extremes(offer):
    """The first and the last of what an offer allows."""
    for end in (0, -1):
        action = {"type": offer["type"]}
        for name, domain in plain(offer).items():
            if name != "type":
                amounts = [domain["min"], domain["max"]] if "min" in domain else ["guess"]
                action[name] = domain.get("options", amounts)[end]
        yield action


def offered_actions_succeed_and_others_are_refused(play):
    rules, examples = play.rules, example_actions(play.game)
    for state in resting_states(play):
        wait = rules.waits_for(state)
        for seat in play.seats:
            offers = [*rules.legal_actions(state, seat), *rules.side_actions(state, seat)]
            if isinstance(wait, Decision) and seat in wait.seats:
                assert rules.legal_actions(state, seat)
            for offer in offers:
                for given in _extremes(offer):
                    action = play.game.actions.validate_python(given)
                    require_offered(action, offers)
                    assert rules.apply(state, seat, action).state != state
                for name, domain in offer.items():
                    for beyond in (domain.min - 1, domain.max + 1) if isinstance(domain, Amounts) else ():
                        with pytest.raises(NotNow):
                            require_offered(action.model_copy(update={name: beyond}), offers)
            for action in examples:
                if action.type not in {offer["type"] for offer in offers}:
                    with pytest.raises(NotNow):
                        require_offered(action, offers)


def a_leaver_always_has_a_legal_move(play):
    rules = play.rules
    for state in resting_states(play):
        wait = rules.waits_for(state)
        for seat in wait.seats if isinstance(wait, Decision) else ():
            if rules.in_round(state, seat):
                offers = [*rules.legal_actions(state, seat), *rules.side_actions(state, seat)]
                require_offered(rules.forfeit_action(state, seat), offers)


def state_survives_json(play):
    for played in play.steps:
        assert play.game.states.validate_json(orjson.dumps(played.step.state)) == played.step.state


def views_and_events_have_their_declared_types(play):
    views, events = TypeAdapter(play.game.view_type), TypeAdapter(play.game.event_type)
    for played in play.steps:
        for seat in (0, None):
            view = play.rules.view(played.step.state, seat)
            assert views.validate_json(orjson.dumps(view)) == view
        for told in played.step.events:
            event = told.event if isinstance(told, Private) else told
            assert events.validate_json(orjson.dumps(event)) == event


def steps_repeat_exactly(play):
    rules = pickle.loads(pickle.dumps(play.rules))  # As a worker process gets them.
    assert rules.plan == play.rules.plan
    for played in play.steps:
        assert play.apply(played.before, played.kind, played.seat, played.given) == played.step


def chips_are_conserved(play):
    due = 0
    for played in play.steps:
        state = played.step.state
        due += sum(buy_in.chips for buy_in in played.step.buy_ins)
        due += sum(result.chips for result in played.step.results)
        stacks = [play.rules.chips(state, seat) or 0 for seat in play.seats]
        assert min(stacks) >= 0
        assert sum(stacks) + sum(play.rules.staked(state, seat) for seat in play.seats) == due


def each_round_starts_once_and_ends_once(play):
    in_play = False
    for played in play.steps:
        if played.step.starts_round:
            assert not in_play
            in_play = True
        if played.step.results:
            assert in_play
            in_play = False
    assert any(played.step.results for played in play.steps)


PROMISES = [
    offered_actions_succeed_and_others_are_refused,
    a_leaver_always_has_a_legal_move,
    state_survives_json,
    views_and_events_have_their_declared_types,
    steps_repeat_exactly,
    chips_are_conserved,
    each_round_starts_once_and_ends_once,
]
