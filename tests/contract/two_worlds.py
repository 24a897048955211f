"""The same public play under different secrets must look the same to a seat, until a rightful reveal."""

from tapete.engine.offers import require_offered
from tapete.engine.refusals import Refusal
from tapete.engine.steps import Private
from tapete.engine.waits import Draw
from tests.contract.playing import plain
from tests.contract.promises import example_actions


def _events(step, seat):
    told = [each for each in step.events if not isinstance(each, Private) or each.seat == seat]
    return plain([each.event if isinstance(each, Private) else each for each in told])


def _answer(attempt, *arguments):
    try:
        return attempt(*arguments)
    except Refusal as refusal:
        return [refusal.code, refusal.detail]


def _seen(play, step, seat):
    rules, state = play.rules, step.state
    seen = {"events": _events(step, seat), "view": rules.view(state, seat)}
    seen["results"] = [each if each.seat == seat else (each.outcome, each.chips) for each in step.results]
    seen["chips"] = [rules.chips(state, other) for other in play.seats]
    if seat is not None and not isinstance(rules.waits_for(state), Draw):
        offers = seen["offers"] = rules.legal_actions(state, seat)
        seen["side_offers"] = rules.side_actions(state, seat)
        seen["errors"] = [_answer(require_offered, action, offers) for action in example_actions(play.game)]
        if offers and rules.plan.coached:
            seen["advice"] = _answer(rules.advice, seen["view"], offers)
    return plain(seen)


def _without(value, exempt):
    if isinstance(value, dict):
        return {key: _without(part, exempt) for key, part in value.items() if key not in exempt}
    return [_without(part, exempt) for part in value] if isinstance(value, list) else value


def _compare(play, world, index, given, seat):
    """Gives the number of steps through which a different secret stayed hidden."""
    swapped = play.steps[index]
    state, hidden_for = swapped.before, 0
    for played in play.steps[index:]:
        other = play.apply(state, played.kind, played.seat, given if played is swapped else played.given)
        if any(
            world.reveals(event, swapped, seat)
            for step in (played.step, other)
            for event in _events(step, seat)
        ):
            break
        assert _without(_seen(play, other, seat), world.EXEMPT) == _without(
            _seen(play, played.step, seat), world.EXEMPT
        )
        state = other.state
        hidden_for += state != played.step.state
        if played.step.results:
            break
    return hidden_for


def compare_worlds(play, world, random):
    """For the first seat, and for a spectator. Gives the number of steps compared."""
    compared = 0
    for index, played in enumerate(play.steps):
        for seat in (0, None) if played.kind in ("draw", "action") else ():
            given = world.twin(play, index, seat, random)
            if given is not None:
                compared += _compare(play, world, index, given, seat)
    return compared
