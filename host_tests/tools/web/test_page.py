"""The page among a browser's habits: its keys, frames, clock and languages."""

import pytest

from host_tests.tools.web.conftest import Tab

HOUR_MS = 3_600_000


def test_a_key_whose_release_cmd_hides_is_not_held(visit):
    tab = visit()
    tab.page.keyboard.down("ArrowDown")
    assert tab.page.query_selector("[data-button=down].down")
    tab.page.keyboard.down("Meta")
    assert not tab.page.query_selector(".down")
    tab.settle()


def test_a_click_on_the_pad_takes_the_keyboard_into_an_iframe(visit, site):
    page = visit().page
    around = '<link rel=icon href=icon.svg><input><iframe src="." width=1200 height=650></iframe>'
    page.route("**/around", lambda route: route.fulfill(content_type="text/html", body=around))
    page.goto(site + "around")
    inner = Tab(page.frames[1])
    inner.settle()
    page.click("input")
    inner.page.click("[data-button=down]")
    inner.settle()
    before = inner.screen
    page.keyboard.press("a")
    inner.settle()
    assert page.input_value("input") == ""
    assert inner.screen != before


@pytest.mark.parametrize("step", [-HOUR_MS, HOUR_MS])
def test_a_step_of_the_time_of_day_changes_nothing(visit, step):
    tab = visit(script="window.step = 0; const now = Date.now; Date.now = () => now() + step;")
    tab.page.evaluate(f"step = {step}")
    tab.page.wait_for_timeout(1200)  # the idle timer looks twice a second
    assert tab.light == 1
    assert tab.page.is_hidden("#notice")


def test_the_address_chooses_a_language_once(visit, site):
    tab = visit("?lang=ja")
    assert tab.page.get_attribute("html", "lang") == "ja"
    chosen = tab.stored("settings.txt").replace("\nlanguage ja", "\nlanguage fr")
    tab = visit("?lang=ja", settings=chosen.partition("\n")[2].strip())
    for query, language in ("?lang=ja", "fr"), ("?lang=en", "en"), ("", "en"):
        tab.page.goto(site + query)
        tab.settle()
        assert tab.page.get_attribute("html", "lang") == language


def test_a_screen_reader_gets_every_label_in_the_language_of_the_page(visit):
    def labels(code):
        page = visit(f"?lang={code}").page
        return page.eval_on_selector_all("[aria-label]", "all => all.map((one) => one.ariaLabel)")

    for in_each in zip(*map(labels, ("en", "fr", "ja")), strict=True):
        assert len(set(in_each)) == 3
    assert "Gauche" in labels("fr")
