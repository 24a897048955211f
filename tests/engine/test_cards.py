import pytest

from tapete.engine.cards import parse_card, parse_cards
from tapete.engine.refusals import Malformed


@pytest.mark.parametrize("typed", ["Td", "10d", "10♦", "TD", "td", " t♢ ", "10♦\ufe0f"])
def test_a_card_is_read_as_people_type_it(typed):
    assert parse_card(typed) == "Td"


@pytest.mark.parametrize("typed", ["", "T", "1d", "11d", "Tx", "dT", "TdAs"])
def test_anything_else_is_refused_by_name(typed):
    with pytest.raises(Malformed) as refused:
        parse_card(typed)
    assert repr(typed) in refused.value.detail


def test_a_run_of_cards_may_be_packed_or_spaced():
    assert parse_cards("as10♥7C") == parse_cards("As, Th 7c") == ("As", "Th", "7c")
