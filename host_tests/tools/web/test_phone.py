"""The site on Chromium's emulated phone, and on displays whose dots aren't CSS pixels."""

import base64
import io
import itertools
import random

import pytest
from PIL import Image

from host_tests.firmware.shell.solver import learn
from host_tests.tools.touch.toucher import Toucher
from host_tests.tools.web.conftest import PHONE, assert_same

STRIPES = """() => {
    const frame = new Uint8Array(48 + 240 * 120).fill(1, 48).fill(255, 3, 6);
    return import("./glass.js").then(({ show }) => show(frame, 240, 240));
}"""
# For a timed press: the page's clock stands still from when it shows `wanted` until the next touch.
KEEN_EYE = """
    const now = performance.now.bind(performance);
    const put = CanvasRenderingContext2D.prototype.putImageData;
    let lost = 0;
    performance.now = () => window.seenAt || now() - lost;
    CanvasRenderingContext2D.prototype.putImageData = function (image, ...at) {
        put.call(this, image, ...at);
        const seen = window.wanted?.every((byte, at) => byte === image.data[at]);
        if (seen) window.seenAt = performance.now();
    };
    addEventListener("pointerdown", () => {
        if (window.seenAt) [lost, window.seenAt, window.wanted] = [now() - seenAt, 0, null];
    });
"""


def columns(tab):
    """Paints the screen's columns black and white by turns. Returns each dot's light, across it."""
    tab.page.evaluate(STRIPES)
    shot = Image.open(io.BytesIO(tab.page.screenshot())).convert("L")
    box, dots = tab.page.locator("#screen").bounding_box(), tab.page.evaluate("devicePixelRatio")
    left, right = int((box["x"] - 1) * dots), int((box["x"] + box["width"] + 2) * dots)
    across = range(max(left, 0), min(right, shot.width))
    return [shot.getpixel((x, round((box["y"] + 20) * dots))) for x in across]


@pytest.mark.parametrize("game", ["bento", "cubes"])
def test_a_tutorial_and_a_game_by_touch_alone_with_the_buttons_put_away(game, visit, desktop):
    settings = f"welcomed 1\nanimations 0\nsetup.{game} 2 1 1 0 2"
    tab = visit(settings=settings, script=KEEN_EYE, **PHONE)
    tab.page.tap("#drawn")
    assert tab.page.is_hidden("#pad")

    def echo(start, end):
        tab.stroke(start, end)
        if not you.screen.instant:
            assert_same(tab, you.handheld)

    def watch():
        pixels = base64.b64encode(you.handheld.picture().convert("RGBA").tobytes()).decode()
        want = "(text) => { window.wanted = Uint8Array.from(atob(text), (c) => c.charCodeAt()) }"
        tab.page.evaluate(want, pixels)
        tab.page.wait_for_function("window.seenAt")

    you = Toucher(desktop(settings), echo, watch)
    you.pause = lambda ms: (you.handheld.wait(ms), tab.page.wait_for_timeout(ms))
    learn(you.pick(game, "menu.learn")).pick("lesson.later", "menu.new").choose(0)
    assert you.finish(random.Random(1)).game.finished
    assert tab.screen == game + ".results"
    tab.reload()
    assert tab.page.is_hidden("#pad")


def test_an_upright_phone_gives_the_screen_its_whole_width_and_each_column_the_same_light(visit):
    tab = visit(**PHONE)
    light = columns(tab)
    assert len(light) == 3 * 390
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
    runs = [sum(run) / 255 for lit, run in itertools.groupby(light, bool) if lit]
    assert len(runs) == 120
    assert all(abs(run - len(light) / 240) < 0.1 for run in runs)


@pytest.mark.parametrize(
    ("size", "dots"), [((1366, 610), 1), ((1229, 580), 1.25), ((1000, 700), 1.5)]
)
def test_on_a_laptop_all_columns_have_the_same_whole_number_of_dots(visit, size, dots):
    tab = visit(viewport={"width": size[0], "height": size[1]}, device_scale_factor=dots)
    runs = [(light, len(list(run))) for light, run in itertools.groupby(columns(tab))]
    pure = [run for run in runs if run[0] in (0, 255)]
    assert len(pure) == 240
    assert pure[1:-1] == [(255, 2), (0, 2)] * 119  # an emulated display may blend an outer edge
