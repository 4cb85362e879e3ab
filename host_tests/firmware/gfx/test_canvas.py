import random
import runpy
from array import array
from pathlib import Path

import pytest

from picobento.firmware.gfx.canvas import Canvas
from picobento.firmware.gfx.colours import CLEAR
from picobento.firmware.gfx.damage import MOST_PATCHES, Damage
from picobento.tools.assets import art, cache, fonts

GLYPHS = fonts.glyphs()


@pytest.fixture
def canvas(switch_on):
    canvas = switch_on(language="ja", whole=True).app.canvas
    canvas.clear(0)
    return canvas


def painted(canvas):
    return {
        ((2 * at + half) % canvas.width, 2 * at // canvas.width): colour
        for at, byte in enumerate(canvas.buffer)
        if byte
        for half, colour in enumerate(divmod(byte, 16))
        if colour
    }


def clip_to(canvas, pixels, left, top, right, bottom):
    canvas.clip[:4] = array("H", (0, 0, canvas.width, canvas.height))
    canvas.clear(0)
    canvas.clip[:4] = array("H", (left, top, right, bottom))
    return {(x, y): c for (x, y), c in pixels.items() if left <= x < right and top <= y < bottom}


def test_a_sprite_lands_in_its_inks_and_only_inside_the_clip(canvas):
    rng = random.Random(1)
    for _ in range(100):
        w, h, x, y = (
            rng.randint(1, 30),
            rng.randint(1, 30),
            rng.randint(-9, 40),
            rng.randint(-9, 40),
        )
        picture = [[rng.randrange(16) for _ in range(w)] for _ in range(h)]
        inks = bytes([CLEAR] + [rng.randint(1, CLEAR) for _ in range(15)])
        pixels = {
            (x + across, y + down): inks[value]
            for down, row in enumerate(picture)
            for across, value in enumerate(row)
            if inks[value] != CLEAR
        }
        expected = clip_to(canvas, pixels, rng.choice((0, 8)), rng.randrange(9), 32, 35)
        canvas.tint(art.pack_sprite(picture), x, y, inks)
        assert painted(canvas) == expected


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize("clip", [(0, 0, 240, 240), (8, 9, 40, 15)])
def test_text_is_the_fonts_own_pixels(canvas, size, clip):
    columns = [column for character in "gç日語" for column in GLYPHS[character]]
    pixels = {
        (3 + x, 5 + y): 7
        for x in range(len(columns) * size)
        for y in range(14 * size)
        if columns[x // size] >> y // size & 1
    }
    expected = clip_to(canvas, pixels, *clip)
    canvas.text("gç日語", 3, 5, 200, 7, size=size)
    assert painted(canvas) == expected


def test_a_character_without_a_glyph_shows_as_a_question_mark(canvas):
    assert canvas.measure("🍣Ж\t") == canvas.measure("???")


@pytest.mark.parametrize(
    ("text", "lines"),
    [("", 0), ("one two", 1), ("one two one", 2), ("a\n\nb", 3), ("日本語日本語日本語", 3)],
)
def test_lines_break_at_spaces_newlines_and_the_edge(canvas, text, lines):
    assert canvas.lines(text, min(canvas.measure("one two"), 59)) == lines


def test_a_text_too_long_for_its_box_is_cut_and_reported(canvas):
    width = canvas.measure("snack")
    canvas.text("snack", 0, 0, width)
    assert canvas.overflow == ""
    canvas.text("snacks", 0, 20, width)
    assert canvas.overflow == "snacks"
    assert max(x for x, _ in painted(canvas)) < width


@pytest.mark.parametrize(
    ("text", "lines", "shown"),
    [
        ("one two three", 1, "one two\u2026"),
        ("one\ntwo", 1, "one\u2026"),
        ("one two one two three", 2, "one two\none two\u2026"),
    ],
    ids=["wide", "broken", "deep"],
)
def test_a_text_that_is_cut_short_ends_in_an_ellipsis(canvas, text, lines, shown):
    width = canvas.measure("one two\u2026")
    canvas.paragraph(text, 0, 0, width, 14 * lines)
    assert canvas.overflow == text
    cut = painted(canvas)
    canvas.clear(0)
    canvas.paragraph(shown, 0, 0, width, 14 * lines)
    assert cut == painted(canvas)


def test_damage_covers_all_that_was_added():
    rng = random.Random(2)
    for _ in range(100):
        damage, wanted = Damage(320, 240), set()
        for _ in range(rng.randint(1, 12)):
            x, y = rng.randint(-9, 325), rng.randint(-9, 245)
            damage.add(x, y, 11, 7)
            wanted |= {(x + a, y + b) for a in (0, 10) for b in (0, 6)}
        assert damage.count <= MOST_PATCHES
        wanted = {(x, y) for x, y in wanted if 0 <= x < 320 and 0 <= y < 240}
        canvas = Canvas(320, 240)
        canvas.rows = 20
        while damage.count:
            damage.take(canvas)
            left, top, right, bottom, _ = canvas.clip
            assert canvas.origin <= top < bottom <= canvas.origin + canvas.rows
            assert left % 8 == right % 8 == 0 and right <= 320 and bottom <= 240
            wanted = {(x, y) for x, y in wanted if not (left <= x < right and top <= y < bottom)}
        assert not wanted


def test_viper_and_framebuf_draw_what_plain_python_draws(
    canvas, viper_firmware, capsys, monkeypatch
):
    script = Path(__file__).with_name("scribble.py")
    monkeypatch.setattr("sys.argv", ["", str(cache.folder())])
    runpy.run_path(str(script))
    plain = capsys.readouterr().out
    assert len(set(plain.split())) > 50
    assert viper_firmware.run(script, str(cache.folder())) == plain


def test_a_text_can_be_drawn_only_if_the_font_has_all_of_it(canvas):
    assert all(map(canvas.can_draw, ["", "Ami", "Who?", "ゲーム"]))
    assert not any(map(canvas.can_draw, ["鬱", "Ami 🍣", "\x1b[2J", "?鬱", "a\nb", "a" * 300]))
