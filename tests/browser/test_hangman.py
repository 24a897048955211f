import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tests.browser.helpers import allow, call, check_page, guest, open_table, session_of, settled

SPANISH_LIST = "Palabra;Pista\r\ncanción;Se canta\r\nR2D2;Un robot\r\n¿Qué tal, niño?;<b>Un saludo</b>\r\n"

STRAYS = """() => {
  const stage = document.querySelector(".stage").getBoundingClientRect();
  const parts = [...document.querySelectorAll(".hm-title, .hm-rack, .hm-clue, .hm-run, .plaque")]
    .map((part) => part.getBoundingClientRect())
    .filter(({ width }) => width > 0);
  const outside = ({ left, right, top, bottom }) =>
    left < stage.left || right > stage.right || top < stage.top || bottom > stage.bottom;
  const meet = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return parts.filter((part) => outside(part) || parts.some((other) => meet(part, other))).length;
}"""


def key(page, letter):
    return page.locator(f".hm-key[data-letter='{letter}']")


def press(page, name):
    page.get_by_role("button", name=name).click()


def upload(page, data):
    page.locator("input[type=file]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": data}
    )


def expect_word(page, *tiles):
    expect(page.locator(".hm-run")).to_have_text(list(tiles))


def test_a_word_is_won_and_the_next_lost_by_keyboard_alone(new_page):
    page = new_page(motion=True)
    open_table(page, "hangman", {"words": "python"})
    page.keyboard.type("ponxz7x")
    expect(page.locator(".hm-rack .spent")).to_have_text(["X", "Z"])
    expect(page.locator(".hm-word")).to_have_attribute("aria-label", "P, blank, blank, blank, O, N")
    expect(key(page, "P")).to_be_disabled()
    expect(page.locator(".hm-hanging .chalk:not(.unseen)")).to_have_count(2)
    settled(page)
    page.keyboard.press("+")
    expect_word(page, "PYON")
    settled(page)
    page.keyboard.press("=")
    page.keyboard.type("python\n")
    expect(page.locator(".plaque.won")).to_contain_text("3 misses")
    settled(page)

    page.keyboard.press("Enter")
    expect(key(page, "P")).to_be_enabled()
    page.keyboard.type("abcdefg")  # The seventh letter comes too late, and is dropped.
    expect(page.locator(".plaque.lost")).to_be_visible()
    expect(page.locator(".hm-tile.missed")).to_have_text(list("PYTHON"))


def test_long_words_and_phrases_show_whole_on_a_small_phone_with_the_coach_and_the_flower(new_page):
    page = new_page(locale="es", width=320, height=568, dark=True)
    open_table(page, "hangman", {"language": "es", "words": "internacionalización"})
    expect(page.locator(".hm-tile")).to_have_count(20)
    press(page, "Consejos del entrenador")
    expect(page.locator(".hm-coach")).to_contain_text("Encaja 1 palabra")
    expect(page.locator(".hm-key.suggested")).to_have_text("A")
    press(page, "Una flor")
    key(page, "Ñ").click()
    expect(page.locator(".hm-rack .spent")).to_have_text(["Ñ"])
    assert page.evaluate(STRAYS) == 0
    check_page(page)

    phrase = "Más vale pájaro en mano que ciento volando, dijo el cazador;" + "Un refrán muy viejo. " * 9
    open_table(page, "hangman", {"language": "es", "words": phrase})
    expect(page.locator(".hm-picture .petal")).to_have_count(6)
    press(page, "Rendirse")
    page.get_by_role("dialog").get_by_role("button", name="Rendirse").click()
    expect(page.locator(".plaque.lost")).to_be_visible()
    assert page.evaluate(STRAYS) == 0
    page.set_viewport_size({"width": 740, "height": 360})
    assert page.evaluate(STRAYS) == 0


def test_the_daily_word_has_one_try_and_a_result_to_share_without_spoilers(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto("hangman/daily?language=es")
    check_page(page)
    press(page, "Play")
    settled(page)
    page.keyboard.press("+")
    expect(page.locator(".hm-rack .spent")).to_have_count(1)
    settled(page)
    page.keyboard.press("-")
    page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(page.locator(".plaque.lost")).to_be_visible()
    page.reload()
    press(page, "Share the result")
    expect(page.locator(".toast")).to_be_visible()
    title, marks, result, link = page.evaluate("() => navigator.clipboard.readText()").split("\n")
    assert re.fullmatch(r"Tapete Hangman · \w+ \d+ · Spanish", title)
    assert (marks, result) == ("◐", "Not solved")
    assert link.endswith("/hangman/daily?language=es")
    expect(page.locator(".hm-key:enabled")).to_have_count(0)


def test_the_set_up_chooses_language_category_and_difficulty(page):
    open_table(page, "hangman")
    press(page, "Table menu")
    press(page, "Set up another table")
    for choice in ("Spanish", "Animals", "Hard"):
        page.get_by_role("radio", name=choice).check()
    check_page(page)
    page.locator(".sheet-actions .primary").click()
    expect(page.locator(".hm-title")).to_have_text("Animals")
    settings = session_of(page)["settings"]
    assert (settings["language"], settings["category"], settings["difficulty"]) == ("es", "animals", "hard")


def test_an_empty_list_or_one_past_the_limit_is_refused_with_the_cause(new_page):
    page = new_page(locale="es")
    allow(page, "status of 422")
    page.goto("hangman/words")
    press(page, "Practicar con ellas")
    expect(page.get_by_role("alert")).to_contain_text("La lista está vacía")
    upload(page, b"gato\n" * 2001)
    expect(page.locator(".hm-findings")).to_contain_text("como máximo 2000 palabras")


def test_two_pupils_play_a_spanish_list_through_a_challenge_link(new_page):
    teacher = new_page(locale="es")
    teacher.goto("hangman/words")
    upload(teacher, SPANISH_LIST.encode("cp1252"))
    expect(teacher.locator(".hm-entries b")).to_have_text(["CANCIÓN", "¿QUÉ TAL, NIÑO?"])
    expect(teacher.locator(".hm-doubts")).to_contain_text("guárdalo como UTF-8")
    expect(teacher.locator(".hm-rejected")).to_contain_text("Línea 3 R2D2;Un robot tiene un número")
    check_page(teacher)
    teacher.get_by_label("Título").fill("Tema 3")
    press(teacher, "Crear el enlace")
    link = teacher.get_by_role("textbox", name="El enlace para compartir").input_value()

    def pupil(name):
        page = new_page(locale="es", width=360, height=740)
        page.goto(link)
        expect(page.get_by_role("heading", name="Tema 3")).to_be_visible()
        expect(page.locator("body")).not_to_contain_text(re.compile("Blackjack|Hold|CANCIÓN"))
        expect(page.locator("a[href='./']")).to_have_count(0)
        page.get_by_label("Tu nombre").fill(name)
        press(page, "Empezar")
        expect(page.locator(".hm-clue")).to_have_text("Se canta")
        return page

    ana, sly = pupil("Ana"), pupil("<img src=x>")
    ana.keyboard.type("canio")
    expect_word(ana, "CANCIÓN")
    press(ana, "Otra palabra")
    expect_word(ana, "¿", ",", "?")
    expect(ana.locator(".hm-clue")).to_have_text("<b>Un saludo</b>")
    ana.keyboard.type("quetalnioxz")
    expect_word(ana, "¿QUÉ", "TAL,", "NIO?")
    key(ana, "Ñ").click()
    expect(ana.locator(".plaque.won")).to_contain_text("Acertadas: 2 de 2")
    sly.keyboard.type("bdefgh")
    expect(sly.locator(".plaque.lost")).to_be_visible()

    rows = teacher.locator(".hm-entrants tbody tr")
    expect(rows.nth(0).locator("th, td")).to_have_text(["<img src=x>", "1 de 2", "0", "6", ""])
    expect(rows.nth(1).locator("th, td")).to_have_text(["Ana", "Terminó", "2", "2", "02"])
    expect(teacher.locator(".hm-hardest b")).to_have_text(["CANCIÓN", "¿QUÉ TAL, NIÑO?"])
    check_page(teacher)
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="Descargar en CSV").click()
    assert "Ana;sí;2;2;2;0;0;2" in download.value.path().read_text("utf-8-sig")
    expect(teacher.get_by_role("link", name="Añade una contraseña")).to_have_attribute("href", "account")
    teacher.get_by_role("link", name="Tus retos").click()
    expect(teacher.locator(".hm-challenges")).to_contain_text("2 participantes")

    ana.goto(link)
    expect(ana.get_by_role("heading", name="¡Has terminado, Ana!")).to_be_visible()
    check_page(ana)
    press(ana, "Siguiente alumno")
    ana.get_by_role("dialog").get_by_role("button", name="Siguiente alumno").click()
    expect(ana.get_by_label("Tu nombre")).to_have_value("")
    check_page(ana)
    assert call(ana, "GET", "room")["player"] is None


def test_a_doubtful_list_is_corrected_kept_over_a_reload_saved_and_found_again(new_page):
    page = new_page(width=360, height=560)
    page.goto("hangman/words")
    upload(page, b"unit,spanish,english\n3,ventana,window\n3,puerta,door\n")
    expect(page.locator(".hm-doubt").last).to_contain_text("more columns")
    page.get_by_label("Column of words").select_option("3")
    expect(page.locator(".hm-entries li")).to_have_text(["WINDOW ventana", "DOOR puerta"])
    check_page(page)
    page.get_by_label("Title").fill("The house")
    page.get_by_role("radio", name="Spanish").check()
    page.reload()
    expect(page.locator(".hm-entries b")).to_have_text(["WINDOW", "DOOR"])
    expect(page.get_by_role("radio", name="Spanish")).to_be_checked()
    press(page, "Save the list")
    expect(page.get_by_role("heading", name="The house")).to_be_visible()

    page.get_by_label("Your list", exact=True).fill("ventana (window)\npuerta (door)\ntecho (roof)")
    press(page, "Use it as the clue")
    expect(page.locator(".hm-entries li").first).to_have_text("VENTANA window")
    press(page, "Save the list")
    expect(page.locator(".hm-saved")).to_contain_text("3 words")
    page.get_by_text("Settings", exact=True).click()
    page.get_by_label("Allow hints").uncheck()
    page.get_by_label("Closing time").fill(f"{datetime.now(UTC).year + 2}-01-01T09:00")
    press(page, "Make the link")
    expect(page.locator(".page-head")).to_contain_text("Open until Jan 1")
    settings = call(page, "GET", "challenges")["items"][0]["settings"]
    assert (settings["hints"], settings["words"].split()[:2]) == (False, ["VENTANA", "window"])
    page.goto("./")
    expect(page.get_by_role("link", name="The house")).to_be_visible()
    page.goto("account")
    press(page, "Delete me")
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_text(["The house"] * 2)
    expect(page.get_by_role("link", name="Add a password and keep them")).to_be_visible()


def test_pupils_share_a_computer_and_their_teacher_corrects_and_closes_on_a_phone(new_page):
    teacher, shared = new_page(width=360, height=560), new_page()
    guest(teacher)
    first, second = (
        call(teacher, "POST", "challenges", {"game": "hangman", "settings": {"words": words}})["id"]
        for words in ("cat; A pet\nox; Pulls a cart", "owl")
    )

    def start(challenge, name):
        shared.goto(f"challenge/{challenge}")
        shared.get_by_label("Your name").fill(name)
        press(shared, "Start")

    start(first, "ana")
    settled(shared)
    shared.keyboard.type("zcat")
    expect(shared.locator(".plaque.won")).to_be_visible()
    ana, session = guest(shared), session_of(shared)
    call(shared, "DELETE", f"sessions/{session['id']}/seats/me")
    shared.goto(f"challenge/{first}")
    press(shared, "Carry on")
    settled(shared)
    for move in ("next", "give_up"):
        call(shared, "POST", f"sessions/{session['id']}/actions", {"type": move})
    shared.goto(f"challenge/{first}")
    expect(shared.locator(".hm-rounds span")).to_have_text(["A pet", "Pulls a cart"])
    press(shared, "Practise the ones I missed")
    expect(shared.locator(".hm-clue")).to_have_text("Pulls a cart")
    expect(shared.locator("a[href]:not([href^='challenge/'])").locator("visible=true")).to_have_count(0)
    start(second, "Ben")
    press(shared, "I am someone else")
    settled(shared)
    assert guest(shared)["id"] != ana["id"]

    teacher.goto(f"hangman/challenges/{first}")
    expect(teacher.get_by_role("img", name="CAT: 1 miss")).to_be_visible()
    check_page(teacher)

    def correct():
        teacher.locator(".hm-entrants button").click()
        teacher.get_by_text("Correct, strike out").click()

    correct()
    teacher.get_by_role("dialog").get_by_label("Name").fill("Ana Ruiz")
    teacher.keyboard.press("Enter")
    expect(teacher.locator(".hm-entrants tbody th")).to_have_text("Ana Ruiz")
    correct()
    press(teacher, "Strike out")
    expect(teacher.locator(".hm-entrants .struck")).to_be_visible()
    press(teacher, "Close the challenge")
    expect(teacher.get_by_role("button", name="Reopen")).to_be_visible()
    teacher.emulate_media(media="print")
    expect(teacher.locator(".button:visible")).to_have_count(0)
    expect(teacher.locator(".hm-paper")).to_be_visible()
    shared.goto(f"challenge/{first}")
    expect(shared.locator(".notice")).to_contain_text("closed")
