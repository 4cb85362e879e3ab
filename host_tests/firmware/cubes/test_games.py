"""Whole games, the tutorial, and what the table tells and hides on the way."""

from pathlib import Path

import pytest
from PIL import ImageChops

from host_tests.firmware.cubes import whole_game
from host_tests.firmware.cubes.positions import (
    BOARDS,
    FOUR_KEYS,
    built,
    dealt,
    make,
    on_top,
    raised,
    seated,
)
from picobento.core.cubes.layout import DONE, PLACEMENT, RUMMIK, SLIP, STAR
from picobento.core.cubes.pieces import BAG, place_of
from picobento.core.match import Match
from picobento.firmware.screens.cubes.lesson import STEPS
from picobento.firmware.screens.play.start import learn
from picobento.firmware.screens.play.table import NOBODY
from picobento.tools.assets import cache
from picobento.tools.builder import compiler


@pytest.mark.parametrize(
    "board, language, levels, options",
    [
        (BOARDS[0], "fr", (0, 0, 0, 0, 0, 1), ("raise-others",)),
        (FOUR_KEYS, "ja", (0, 1, 1, 1), ("steady",)),
    ],
)
def test_a_whole_game_is_played_through_the_buttons(switch_on, board, language, levels, options):
    match = dealt(len(levels), 3, options, levels)
    handheld = switch_on(board, language)
    handheld.app.animated = False

    def watch():
        table = handheld.app.stack[0]
        assert table.viewer in (NOBODY, match.game.mover) or levels.count(0) == 1
        assert (table.viewer == NOBODY) == (not table.tray.items) or match.game.over

    whole_game.play(handheld, match, watch)
    assert match.game.finished and handheld.screen.winners == match.game.winners()
    assert any(move & SLIP for move in match.moves) == ("steady" in options)
    assert not handheld.app.canvas.overflow
    handheld.press("a")
    assert "shell" in type(handheld.screen).__module__


def test_micropython_plays_a_whole_game_with_the_same_pictures(viper_firmware, tmp_path, capsys):
    driver = compiler.compile_layers(("tools.scripts.cubes_keys",), None)
    compiler.write_tree(driver, viper_firmware.folder)
    (tmp_path / "c").mkdir()
    (tmp_path / "u").mkdir()
    game = "pico_lcd_1_3", "0111", "steady"
    whole_game.main(str(cache.folder()), str(tmp_path / "c"), *game)
    script = Path(whole_game.__file__)
    said = viper_firmware.run(script, str(cache.folder()), str(tmp_path / "u"), *game)
    assert said.splitlines() == capsys.readouterr().out.splitlines()
    assert said.count("place") > 30


@pytest.mark.parametrize(
    "board, language", [(BOARDS[0], "en"), (BOARDS[0], "fr"), (BOARDS[0], "ja"), (FOUR_KEYS, "en")]
)
def test_the_tutorial_is_played_to_its_end_in_three_lines_a_step(switch_on, board, language):
    handheld = switch_on(board, language)
    handheld.app.animated = False
    learn(handheld.app, "cubes")
    handheld.press("a" if board == FOUR_KEYS else "")  # four keys are explained first
    table = handheld.screen
    for at, (_, _, wanted) in enumerate(STEPS):
        assert table.director.at == at
        assert handheld.app.canvas.lines(table.message, 236) <= 3
        if wanted:
            make(handheld, next(filter(table.director.wants, table.game.legal())))
        else:
            handheld.press("a")
    assert table.game.finished and handheld.app.settings.get("learnt.cubes", 0)
    assert not handheld.app.canvas.overflow


def pictures(handheld, keys):
    """Every picture that goes by."""
    seen, app = [], handheld.app
    paint = app.paint

    def record():
        paint()
        seen.append(bytes(handheld.hardware.panel.memory))

    app.paint = record
    for key in keys.split():
        if key == "swap":
            app.stack[0].act("cubes.swap")
            handheld.settle()
        else:
            handheld.press(key)
    return seen


RED_BLUE, YELLOW_GREEN, QUARTER = "rrrrbbbb ", "yyyygggg ", "bbggrryy "


def two_humans(mine, theirs, drawn=""):
    """A real deal with these hands, a red and blue cube in the middle, and then those `drawn`."""
    rest = [line.split()[1] for line in BAG.split(",") for _ in range(int(line.split()[0]))]
    first = f"{mine} {theirs} {RED_BLUE} {drawn}".split()
    for word in first:
        rest.remove(word)
    match = Match("cubes", 2)
    match.read(["bag", *first, *rest])
    match.read(["first", "1"])
    return match


def test_no_picture_up_to_the_curtain_depends_on_the_next_players_hand(switch_on):
    runs = []
    for theirs in (RED_BLUE * 3 + "*r", YELLOW_GREEN * 3 + QUARTER):
        handheld = seated(switch_on, two_humans(RED_BLUE + YELLOW_GREEN * 3, theirs, "rrrrgggg"))
        runs.append(pictures(handheld, "y b x b a a"))
        assert on_top(handheld) == "Curtain"
    assert runs[0] == runs[1]


def test_a_swap_out_of_turn_shows_neither_hand_and_ends_behind_the_curtain(switch_on):
    runs = []
    for mine, theirs in (
        (RED_BLUE * 3 + "*g", YELLOW_GREEN * 3 + "*b"),
        (YELLOW_GREEN * 4, "*b *r " + QUARTER * 2),
    ):
        match = two_humans(mine, theirs)
        handheld = seated(switch_on, match)
        runs.append(pictures(handheld, "swap right a right a"))
        assert RUMMIK in match.game.hands[1] and match.game.mover == 0
        assert on_top(handheld) == "Curtain"
    assert runs[0] == runs[1]


def test_a_star_that_is_not_held_is_refused_and_backing_out_drops_the_curtain(switch_on):
    match = two_humans(RED_BLUE * 4, YELLOW_GREEN * 4)
    handheld = seated(switch_on, match)
    pictures(handheld, "swap right a a")
    assert handheld.screen.refusal == "Dog doesn't hold that star." and not match.moves
    handheld.press("b")
    assert on_top(handheld) == "Curtain"
    handheld.press("a a a")
    assert match.moves[0] >= PLACEMENT


@pytest.mark.parametrize("delay", range(0, 2000, 400))
def test_a_star_is_swapped_at_any_moment_of_a_computers_turn(switch_on, delay):
    match = built(6, levels=(0, 1, 1, 1), players=4)
    while match.game.mover != 1:
        match.play(DONE)
    match.game.hands[0] = [0, STAR + 2]
    handheld = switch_on()
    handheld.open(match)
    handheld.wait(delay + 4)
    table = handheld.app.stack[0]
    while handheld.screen is not table:
        handheld.wait(4)
    table.act("cubes.swap")
    handheld.press("a")
    assert RUMMIK in match.game.hands[0] and table.asking
    assert not (table.flying or table.ghost.move or table.note)


def test_the_others_last_cubes_are_marked_when_the_turn_comes_back(switch_on):
    match = dealt(3, 1, levels=(0, 1, 1))
    handheld = seated(switch_on, match)
    handheld.app.animated = False
    for _ in range(3):
        count = len(match.moves)
        make(handheld, DONE)
        placed = [move for move in match.moves[count:] if move >= PLACEMENT]
        assert [mark[0] for mark in handheld.screen.marks] == placed
    assert placed


def test_drawing_a_black_cube_is_announced_once(switch_on):
    match = two_humans(YELLOW_GREEN * 4, RED_BLUE * 4, "k")
    handheld = seated(switch_on, match)
    opened, open_screen = [], handheld.app.open
    handheld.app.open = lambda name, *args: (opened.append(name), open_screen(name, *args))
    handheld.press("a a")
    assert opened == ["cubes.black", "play.curtain"]


@pytest.mark.parametrize("board, slip", [(BOARDS[0], SLIP), (BOARDS[1], 0)])
def test_an_animation_leaves_nothing_behind_in_any_picture(switch_on, board, slip):
    match = built(9, "tall", 3, options=("steady",))
    handheld = seated(switch_on, match, board)
    table, app = handheld.screen, handheld.app
    table.play(max(raised(match.game), key=place_of) | slip)
    while on_top(handheld) != "Curtain":
        handheld.hardware.now += max(handheld.screen.pause, 1)
        handheld.step()
        patched = handheld.picture()
        app.repaint()
        app.paint()
        assert not ImageChops.difference(patched, handheld.picture()).getbbox()
