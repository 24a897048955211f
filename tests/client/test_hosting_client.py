from tapete.client import Client


def test_a_program_hosts_without_a_seat_and_another_waits_in_line(server, client):
    table = client.host(
        "holdem", title="Contest", seated=False, seats=2, bots=0, deal_seconds=0, turn_seconds=600
    )
    assert (table.session.title, table.session.host_id) == ("Contest", client.me().id)
    first_code = table.session.invite_code
    code = table.replace_invite().invite_code
    assert code != first_code
    with Client(server.url) as ana, Client(server.url) as ben, Client(server.url) as cyd:
        for player in (ana, ben, cyd):
            player.register(bot=True)
        staying, going, waiting = ana.join(code), ben.join(code), cyd.join(code, watch=True)
        assert waiting.wait_in_line().seat is None
        waiting.say("Hurry up")
        assert table.start().round == 1
        table.adjust(settings={"big_blind": 40})
        going.wait()
        assert going.use_time_bank().raw["time_bank"] == 0
        assert going.stand().seat is None
        assert staying.wait().view["big_blind"] == 40
        staying.act("call")
        assert next(waiting.turns()).seat == 1
    assert table.end().raw["ending"]
