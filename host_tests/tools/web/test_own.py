"""A site with a user's own set and language, and such files opened in the page."""

import pytest

from host_tests.tools.positions import example_start
from host_tests.tools.web.conftest import FOLDER, assert_same, serving
from picobento.tools import cli
from picobento.tools.assets.own import NOTHING, with_kept
from picobento.tools.replay import records


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    (root / "deck.txt").write_text("picobento-set 1\ngame bento\ngari 9\n")
    (root / "de.txt").write_text("[language]\nname = Deutsch\n")
    own = "--set", str(root / "deck.txt"), "--lang", str(root / "de.txt")
    assert cli.main(["web", *own, "--out", str(root / "games" / "pico bento")]) == 0
    with serving(root) as address:
        yield address + FOLDER


def test_a_first_visit_offers_ones_own_language_and_set(visit):
    tab = visit("?seed=5", "welcomed 1")
    assert tab.screen == "shell.languages"
    tab.press("a a")
    for _ in range(3):  # down the game's menu, to a new game
        tab.press("a")
        if tab.screen == "shell.setup":
            break
        tab.press("b down")
    tab.press("a")
    assert "\nlanguage de\n" in tab.stored("settings.txt")
    assert "\ngari 9\n" in tab.stored("bento.txt")


SET = b"> picobento-set 1\n> game cubes\n> rummiks 1\n"
POLISH = """picobento-language 1
code pl
[language]
name = Polski, żółć
[games]
cubes = Kości
[cubes-hand]
fits = {0} miejsce | {0} miejsca | {0} miejsc
"""


def test_a_set_that_is_opened_in_the_page_deals_new_games_until_it_is_removed(visit):
    tab = visit(settings="welcomed 1\nlearnt.cubes 1")
    assert "line 3" in tab.open(SET.replace(b"rummiks 1", b"rummiks 9"), "mine.txt")
    assert tab.open(SET, "mine.txt") == ""
    tab.reload()
    tab.press("down a")
    while tab.screen != "shell.setup":
        tab.press("b down a" if tab.screen != "shell.game" else "a")
    tab.press("a")
    assert "\nrummiks 1\n" in tab.stored("cubes.txt")
    tab.page.click("[data-own=cubes] button")
    tab.settle()
    tab.reload()
    assert not tab.page.query_selector("[data-own]")


def test_a_language_that_is_opened_in_the_page_shows_as_on_a_pc(visit, desktop, tmp_path):
    tab = visit()
    refusal = tab.open(POLISH.replace("Kości", "🍣").encode(), "polski.txt")
    assert "line 6" in refusal and "no glyph" in refusal
    assert tab.open(POLISH.encode("utf-16"), "polski.txt") == ""
    tab.reload()
    assert "Polski, żółć" in tab.page.text_content("[data-own=language]")

    twin = desktop(language="pl", own=with_kept(NOTHING, tab.stored("own.txt").encode(), ()))
    assert twin.screen.items[1][2] == "Kości"
    assert_same(tab, twin)
    record = example_start("cubes-2-players", tmp_path)
    tab.open(record.read_bytes())
    twin.open(records.load(record))
    twin.settle()
    assert_same(tab, twin)
