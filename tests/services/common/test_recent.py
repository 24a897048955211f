from tapete.services.common.recent import Recent


def test_the_value_used_longest_ago_makes_way_and_heavy_ones_take_more_room():
    cache = Recent(3)
    for key in "aabc":
        cache.put(key, key.upper())
    cache.get("a")
    cache.put("d", "D", weight=2)
    assert [cache.get(key) for key in "abcd"] == ["A", None, None, "D"]
