import pytest

from tapete.engine.refusals import Malformed
from tapete.games.holdem.odds.range_text import parse_range


@pytest.mark.parametrize(
    ("short", "long", "combos"),
    [
        ("QQ+,AKs", "AA KK QQ AKs", 22),
        ("ATo+", "ATo,AJo,AQo,AKo", 48),
        ("ka", "AKs;AKo", 16),
        ("66 - 88", "88,77,66", 18),
        ("A5s–A3s", "A3s A4s A5s", 12),
        ("T9s-87s", "T9s,98s,87s", 12),
        ("a10S,\n k♦A♠ ", "ATs,AsKd", 5),
        ("any", "22+,A2+,K2+,Q2+,J2+,T2+,92+,82+,72+,62+,52+,42+,32", 1326),
        ("AA:0,QQ+", "QQ,KK", 12),
        ("AKs: 50%", {"AKs": 0.5}, 4),
    ],
)
def test_ranges_are_read_as_people_write_them(short, long, combos):
    assert parse_range(short) == parse_range(long)
    assert len(parse_range(short)) == combos


def test_the_narrower_term_gives_the_weight_in_any_order():
    hands = parse_range({"KsAs": 0.25, "AK": 2})
    assert (hands["As", "Ks"], hands["Ah", "Ks"], len(hands)) == (0.25, 2, 16)


@pytest.mark.parametrize(
    "text",
    ["AX", "QQs", "A5s-K2s", "A5s-A2o", "AA-A2", "AK:-1", "AK:x", "AK:nan", "AK:inf", "15%", "any," * 9],
)
def test_what_is_no_range_is_refused(text):
    with pytest.raises(Malformed) as refused:
        parse_range(text)
    assert refused.value.code == "bad_range"
