"""The site in real Chromium, beside the desktop's simulator."""

import json
from pathlib import Path

import pytest

from host_tests.tools.positions import EXAMPLES, example_start
from host_tests.tools.web.conftest import assert_same
from picobento.tools.replay import records
from picobento.tools.scripts import replay

LONGEST_GAME = 600  # presses


def press_both(keys, tab, twin):
    for key in keys.split():
        tab.press(key)
        twin.press(key)
        assert_same(tab, twin)


@pytest.mark.parametrize(("game", "choice"), [("bento", ""), ("cubes", "down")])
def test_a_whole_game_by_keys_with_a_reload_has_the_desktops_pixels(
    game, choice, visit, desktop, tmp_path
):
    settings = f"welcomed 1\nanimations 0\nlearnt.{game} 1\nsetup.{game} 2 1 1 0 2"
    tab, twin = visit(settings=settings), desktop(settings)
    finished = tmp_path / "desktop" / "finished" / f"0001-{game}.txt"
    press_both(f"{choice} a down a a", tab, twin)
    for count in range(LONGEST_GAME):
        if count == 14:
            assert records.parse(saved := tab.download(f"{game}.txt")).moves
            tab.reload()
            twin = desktop()
            assert tab.download(f"{game}.txt") == saved
        press_both("down a" if tab.screen == "shell.dialog" and count % 2 else "a", tab, twin)
        if finished.exists():
            break
    assert count > 14
    tab.reload()
    assert tab.download(f"finished/{finished.name}") == finished.read_text()
    assert records.load(finished).game.finished
    assert not tab.page.query_selector(f"[data-file='{game}.txt']")


def test_a_first_visit_asks_for_the_language_and_the_page_follows(visit, desktop):
    tab, twin = visit("?seed=5", ""), desktop("", "")
    assert tab.screen == "shell.languages"
    press_both("down down a", tab, twin)
    assert tab.page.get_attribute("html", "lang") == twin.app.settings.get("language", "") != "en"
    tab.reload()
    assert tab.screen != "shell.languages"


def test_nonsense_in_the_address_is_ignored(visit):
    assert visit("?seed=--1x&lang=../art").screen == "shell.languages"


def test_keys_pressed_faster_than_the_frames_all_count(visit, desktop):
    tab, twin = visit(), desktop()
    for key in "ArrowDown ArrowDown ArrowUp Enter Escape Space".split():
        tab.page.keyboard.press(key)
    tab.settle()
    twin.press("down down up a b a")
    assert_same(tab, twin)


@pytest.mark.parametrize("size", [(320, 568), (740, 340)])
def test_a_phone_shows_all_the_buttons_and_each_answers_a_touch(size, visit, desktop, tmp_path):
    width, height = size
    tab = visit(viewport={"width": width, "height": height}, is_mobile=True, has_touch=True)
    twin = desktop()
    record = example_start("cubes-2-players", tmp_path)
    tab.open(record.read_bytes())
    twin.open(records.load(record))
    assert tab.page.evaluate("document.documentElement.scrollWidth") <= width
    for name in "right left up down a b x b y".split():
        box = tab.page.locator(f"[data-button={name}]").bounding_box()
        assert 0 <= box["x"] <= width - box["width"]
        assert 0 <= box["y"] <= height - box["height"]
        tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        tab.settle()
        twin.press(name)
        assert_same(tab, twin)


def test_a_press_sounds_a_note_that_ends(visit):
    spy = """
        window.heard = [];
        for (const name of ["setValueAtTime", "setTargetAtTime"]) {
            const real = AudioParam.prototype[name];
            AudioParam.prototype[name] = function (...args) {
                heard.push(args[0]);
                return real.apply(this, args);
            };
        }"""
    tab = visit(script=spy)
    tab.press("down")
    tab.page.wait_for_function("heard.at(-1) === 0")
    hertz, volume = tab.page.evaluate("heard")[:2]
    assert 200 < hertz < 5000
    assert 0 < volume < 0.2


def test_the_example_records_match_line_by_line_on_32_bits(visit):
    script = (Path(__file__).parent / "summaries.py").read_text()
    page = visit().page
    # A page holds only one interpreter, so the game has to make way.
    page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    page.reload()
    bits = page.evaluate(
        """async (sources) => {
            window.python = await (await import("./python.js")).startPython();
            sources.forEach(python.runPython);
            return python.globals.get("BITS");
        }""",
        [Path(replay.__file__).read_text().replace('"__main__"', '""'), script],
    )
    assert bits == 32
    paths = sorted(EXAMPLES.glob("*.jsonl"))
    assert len(paths) >= 16
    for path in paths:
        expected = [json.loads(line) for line in path.read_text().splitlines()]
        found = page.evaluate(
            """(lines) => {
                python.runPython("reader = Reader()");
                return lines.map((line) => JSON.parse(python.globals.get("after")(line)));
            }""",
            path.with_suffix(".txt").read_text(encoding="utf-8").splitlines(),
        )
        for summary in expected:
            line = summary.pop("line")
            assert {key: found[line - 1][key] for key in summary} == summary, (path.name, line)
