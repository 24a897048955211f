"""A club from its first link to its second season, as its owner, its members and a stranger see it."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.helpers import allow, call, check_page, session_of, settled
from tests.browser.players import visit_as
from tests.services.groups.clubs.driving import Club
from tests.support.players import ok


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def catch_up(page):
    """As when a phone is woken, so that no test waits for the next poll."""
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")


def rows(page):
    return page.locator(".club-results tbody tr")


def expect_rows(page, *wanted):
    cells = page.locator(".club-results tbody :is(td, bdi)")
    expect(cells).to_have_text([cell for row in wanted for cell in row.split()])


def test_two_nights_add_up(new_page):
    ana, ben = new_page(width=1440, height=900), new_page(locale="es-ES", dark=True, width=360, height=560)
    ana.goto("")
    ana.get_by_role("link", name="Start a club or class").click()
    ana.get_by_label("What is it called?").fill("<i>Fridays</i>")
    ana.get_by_label("Your name in it").fill("Ana")
    check_page(ana)
    ana.keyboard.press("Enter")
    expect(ana.locator("h1")).to_have_text("<i>Fridays</i>")
    expect(ana.get_by_role("button", name="Add a password")).to_be_visible()
    link = ana.get_by_label("Invite link", exact=True).input_value()

    allow(ben, "status of 40[49]")  # A code is first tried as a table's.
    ben.goto(link)
    ben.get_by_label("Tu nombre en el club").fill("ana")
    ben.keyboard.press("Enter")
    expect(ben.get_by_role("alert")).to_contain_text("Ya hay un miembro con ese nombre")
    check_page(ben)
    ben.get_by_label("Tu nombre en el club").fill("Ben")
    ben.keyboard.press("Enter")
    expect(ben.get_by_text("No se está jugando nada")).to_be_visible()

    def play_a_hand():
        """The small blind folds, and the host ends the night. Gives the ledger."""
        press(ben, "Sentarme")
        settled(ben)
        ana.get_by_role("button", name="Start the game").filter(has_text="2 of 9").click()
        expect(ana.locator(".table-page")).to_have_attribute("data-status", "playing")
        path = f"sessions/{session_of(ana)['id']}"
        call(ana, "POST", f"{path}/end")
        first = ana if session_of(ana)["legal_actions"] else ben
        call(first, "POST", f"{path}/actions", {"type": "fold"})
        return {line["name"]: line["net"] for line in call(ana, "GET", f"{path}/ledger")["lines"]}

    ana.keyboard.press("n")
    ana.get_by_role("group", name="Texas Hold'em").get_by_role("button", name="Table").click()
    ana.get_by_label("Small blind", exact=True).fill("25")
    press(ana, "Open the table")
    settled(ana)
    expect(ana.get_by_label("Invite link", exact=True)).to_have_value(link)
    catch_up(ben)
    expect(ben.get_by_role("button", name="Sentarme")).to_be_in_viewport()
    first = play_a_hand()

    ana.get_by_role("link", name="Back to the club").click()
    press(ana, "Same as last time")
    settled(ana)
    ben.go_back()
    ben.get_by_role("link", name="Tapete").click()
    expect(ben.locator(".club-shelf")).to_contain_text("1 en juego")
    check_page(ben)
    second = play_a_hand()

    assert sorted(first.values()) == sorted(second.values()) == [-25, 25]
    ana.get_by_role("link", name="Club standings").click()
    for name in ("Ana", "Ben"):
        net = f"{first[name] + second[name]:+}".replace("-", "−").replace("+0", "0")
        expect(rows(ana).filter(has_text=name).locator(".numeric")).to_have_text([net, "2"])
    expect(ana.locator(".club-chart .plot")).to_have_count(2)
    check_page(ana)

    ana.get_by_role("link", name="Nights").click()
    expect(ana.locator(".club-nights li")).to_have_count(2)
    check_page(ana)
    ana.locator(".club-nights a").first.click()
    expect(ana.locator(".ledger tbody tr")).to_have_count(2)
    press(ana, "Leave out of the standings")
    expect(ana.get_by_text("so it counts in no standings")).to_be_visible()
    check_page(ana)
    ana.get_by_role("link", name="Standings").last.click()
    winner, loser = sorted(first, key=first.get, reverse=True)
    expect_rows(ana, f"1 {winner} +25 1", f"2 {loser} −25 1")


def test_an_organiser_keeps_the_seasons_and_shares_the_controls(page, server):
    club = Club(server)
    ana, ben, cyd = club.players
    club.duel(ben, cyd, throws=2)
    club.duel(ben, cyd)
    visit_as(page, ana, f"clubs/{club.id}/standings")
    expect_rows(page, "1 Ben 3 2", "2 Cyd 0 2")

    page.keyboard.press("o")
    press(page, "Season rules")
    page.get_by_label("Count only the best nights").check()
    page.get_by_label("Nights that count", exact=True).fill("1")
    press(page, "Save")
    expect_rows(page, "1 Ben 2 2", "2 Cyd 0 2")
    page.keyboard.press("o")
    press(page, "Adjust points")
    page.get_by_label("Member").select_option(label="Ben")
    page.get_by_label("Take away").check()
    page.get_by_label("Points", exact=True).fill("1.5")
    page.get_by_label("Reason").fill("<b>Late</b>")
    page.keyboard.press("Enter")
    expect_rows(page, "1 Cyd 0 0 2", "2 Ben −1.5 2 2")
    expect(page.locator(".club-adjustments")).to_contain_text("<b>Late</b>By Ana")
    page.keyboard.press("o")
    press(page, "New season")
    press(page, "Start the season")
    expect(page.get_by_text("No results yet")).to_be_visible()
    page.get_by_label("Season", exact=True).select_option("all")
    press(page, "Throws won")
    page.reload()
    expect_rows(page, "1 Ben −1.5 3 2", "2 Cyd 0 0 2")

    page.goto(f"table/{club.open(by=cyd)['id']}")
    press(page, "Host controls")
    press(page, "End the night")
    press(page, "End the night")
    expect(page.locator(".table-page")).to_have_attribute("data-status", "finished")
    table = club.open(by=ben)
    ok(cyd.post(f"/sessions/{table['id']}/seats"))
    page.goto(f"table/{table['id']}")
    press(page, "Start the game")
    expect(page.locator(".table-page")).to_have_attribute("data-status", "playing")
    press(page, "Host controls")
    press(page, "Pause the table")
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()


def test_a_table_left_open_from_last_week_does_not_stand_in_the_way(page, server):
    club = Club(server)
    old = club.table()
    club.hand(old)
    visit_as(page, club.owner, "clubs")
    check_page(page)
    page.locator(".table-list a").click()
    expect(page.get_by_role("link", name="Go back")).to_be_visible()
    expect(page.get_by_role("button", name="Same as last time")).to_have_count(0)
    page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=7, hours=1))
    page.reload()
    expect(page.locator(".club-live")).to_contain_text("Opened 7 days ago")
    press(page, "Same as last time")
    settled(page)
    assert session_of(page)["id"] != old["id"]


def test_a_latecomer_is_seated_at_the_clubs_tournament_and_then_is_handed_the_club(page, server):
    club = Club(server)
    ana, ben, cyd = club.players
    last_week = club.tournament([ana, ben])
    ok(ben.delete(f"{last_week}/entries/me"))
    while (competition := ok(ana.get(last_week)))["status"] != "finished":
        for table in competition["tables"]:
            club.hand(table, [ana])
    tonight = club.tournament([ana, ben], late_entry_levels=1)
    visit_as(page, cyd, f"clubs/{club.id}")
    expect(page.get_by_role("button", name="New night")).to_be_visible()
    assert club.get()["last_night"], "There is a night to repeat, but its like is on already"
    expect(page.get_by_role("button", name="Same as last time")).to_have_count(0)
    check_page(page)
    press(page, "Enter: ")
    settled(page)
    assert [session_of(page)["id"]] == ok(cyd.get(tonight))["your_sessions"]
    page.get_by_role("link", name="Back to the competition").click()
    expect(page.locator(".level-board")).to_be_visible()
    page.keyboard.press("i")
    expect(page.get_by_label("Invite link", exact=True)).to_have_value(club.get()["invite_url"])
    check_page(page)

    visit_as(page, ana, f"clubs/{club.id}/members")
    for name in ("Options for Cyd", "Hand the club over", "Hand the club over"):
        page.get_by_role("button", name=name).last.press("Enter")
    expect(page.locator(".club-members li")).to_contain_text(["CydOwner", "AnaYouOrganiser", "Ben"])
    page.keyboard.press("i")
    press(page, "Replace the link")
    page.get_by_role("dialog", name="Replace the link?").get_by_role("button", name="Replace").press("Enter")
    expect(page.get_by_text("This is the new link.").first).to_be_visible()
    replaced = club.get(by=cyd)
    assert (replaced["role"], replaced["invite_code"] == club.code) == ("owner", False)
    expect(page.get_by_label("Invite link", exact=True)).to_have_value(replaced["invite_url"])
    check_page(page)


def test_a_member_is_removed_let_back_and_given_their_place_on_a_new_browser(new_page, server):
    club = Club(server)
    ana, ben, cyd = club.players
    club.duel(ben, cyd)
    owner, member = new_page(), new_page()
    allow(member, "status of 40[49]")
    allow(owner, "status of 404")  # Once the club is deleted.
    table = club.open(by=cyd)
    member.goto(f"join/{table['invite_code']}")
    expect(member.get_by_text("only for the members of a club")).to_be_visible()
    visit_as(member, ben, f"table/{table['id']}")
    settled(member)

    visit_as(owner, ana, f"clubs/{club.id}/members")
    press(owner, "Options for Ben")
    press(owner, "Remove from the club")
    press(owner, "Remove from the club")
    expect(member.locator("h1")).to_have_text("You are no longer in Fridays")
    check_page(owner)
    press(owner, "Let back in: Ben")
    press(owner, "Options for Ben")
    press(owner, "make a return link")
    link = owner.get_by_role("textbox", name="Return link").input_value()

    afresh = club.join("Benny")
    club.duel(afresh, cyd)
    visit_as(member, afresh, link)
    press(member, "It is mine")
    expect(member.locator("h1")).to_have_text("Are Benny and Ben both you?")
    check_page(member)
    press(member, "Yes, join the records")
    expect_rows(member, "1 Ben 2 2", "2 Cyd 0 2")
    check_page(member)

    ok(ana.delete(club.path))
    catch_up(member)
    expect(member.locator("h1")).to_have_text("You are no longer in Fridays")
    member.goto(link)
    press(member, "It is mine")
    expect(member.locator("h1")).to_have_text("This link no longer works")
