"""The page through reloads, sleep and careless servers."""

import pytest

from host_tests.tools.positions import example_start
from picobento.tools.replay import records

# Stands still from the end of the slice in which a file changes, as if reloaded just then.
FREEZE = """
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
        if (window.frozen) throw new Error("the page has gone");
        setItem.call(this, key, text);
        window.stateThen ??= document.getElementById("screen").dataset.state;
        queueMicrotask(() => (window.frozen = true));
    };
"""


def press_and_reload(tab, key):
    """Returns the page's state at the moment when the press was stored."""
    tab.page.evaluate(f"() => {{ {FREEZE} }}")
    tab.page.keyboard.press(key)
    tab.page.wait_for_function("window.frozen")
    state = tab.page.evaluate("window.stateThen")
    tab.reload()
    return state


def test_a_setting_is_stored_by_the_press_that_changes_it(visit):
    tab = visit()
    tab.press("up a down")
    assert press_and_reload(tab, "ArrowRight") == "busy"
    assert "volume 75" in tab.stored("settings.txt")


def test_a_move_is_stored_before_it_is_shown(visit, tmp_path):
    record = example_start("bento-2-players", tmp_path).read_text()
    record = record.replace("seat 2 human", "seat 2 computer 1").split("place")[0]
    tab = visit()
    tab.open(record.encode())
    tab.page.evaluate(f"() => {{ {FREEZE} }}")
    for _ in range(4):
        if not tab.page.evaluate("window.frozen"):
            tab.press("a")
    assert tab.page.evaluate("window.stateThen") == "busy"
    tab.reload()
    assert records.parse(tab.stored("bento.txt")).moves


def test_sleep_says_so_over_the_picture_and_a_press_only_ends_it(visit):
    hasten = "const now = performance.now.bind(performance); performance.now = () => now() + ahead;"
    tab = visit("?lang=fr", "welcomed 1\nsleep 1", hasten + "window.ahead = 0;")
    for _ in range(2):
        tab.page.evaluate("ahead += 50_000")
        tab.page.wait_for_timeout(700)
    tab.page.wait_for_selector("#notice.asleep")
    assert "En veille" in tab.page.text_content("#notice")
    assert 0.5 < tab.light < 1
    tab.press("a")
    assert tab.screen == "shell.title" and not tab.page.is_visible("#notice")


@pytest.mark.parametrize("headers", [{}, {"x-content-type-options": "nosniff"}], ids=len)
def test_the_game_starts_from_a_server_that_sends_scripts_as_plain_text(visit, headers):
    def as_text(route):
        route.fulfill(response=route.fetch(), headers={"content-type": "text/plain", **headers})

    tab = visit()
    tab.press("up a down right")
    tab.page.route("**/*.js", as_text)
    tab.reload()
    tab.press("up a down right")
    assert "volume 100" in tab.stored("settings.txt")


def test_a_script_that_is_missing_is_named(chromium, site):
    page = chromium.new_page()
    page.route("**/main.js", lambda route: route.fulfill(status=404))
    page.goto(site)
    page.wait_for_selector("#screen[data-state=failed]")
    assert "main.js: 404" in page.text_content("#notice")
    page.close()
