"""Whole games, and what the table tells and hides on the way."""

from pathlib import Path

import pytest

from host_tests.firmware.cubes import whole_game
from host_tests.firmware.cubes.positions import (
    BOARDS,
    FOUR_KEYS,
    afresh,
    alone,
    built,
    dealt,
    make,
    on_top,
    raised,
    seated,
    suggest,
)
from picobento.core.cubes.layout import BLACK, DONE, PLACEMENT, RUMMIK, SLIP, STAR
from picobento.core.cubes.pieces import HOUSE, cube_text, place_of, read_cube
from picobento.core.game import NOBODY
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.tools.assets import cache

RED_BLUE, YELLOW_GREEN, QUARTER = "rrrrbbbb ", "yyyygggg ", "bbggrryy "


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
        if on_top(handheld) == "CubesTable":
            assert table.viewer == match.game.mover
        if (hand := table.stage.hand) is table.stage.tray:
            assert (table.viewer == NOBODY) == (not hand.items) or match.game.over
        else:
            assert table.viewer == match.game.mover or match.game.over

    whole_game.play(handheld, match, watch)
    assert match.game.finished and handheld.screen.winners == match.game.winners()
    assert any(move & SLIP for move in match.moves) == ("steady" in options)
    assert not handheld.app.canvas.overflow
    handheld.press("b")
    assert "cubes" not in type(handheld.app.stack[0]).__module__


def test_a_alone_plays_a_series_with_its_standings_between_the_games(switch_on):
    match = Match("cubes", 3, 2)
    match.skills = [0, 1, 1]
    match.deal(Rng(3), 0)
    handheld, titles = switch_on(), []
    handheld.app.animated = False
    handheld.app.paint = lambda: setattr(handheld.app.damage, "count", 0)
    handheld.open(match)
    handheld.settle()
    while len(titles) < 2:
        if on_top(handheld) == "Results":
            titles.append(handheld.screen.title)
            assert handheld.screen.scores == match.game.scores()
        handheld.press("a")
    assert titles[0] == "Game 1 of 2" and "win" in titles[1]


def test_micropython_plays_a_whole_game_with_the_same_pictures(viper_firmware, tmp_path, capsys):
    (tmp_path / "c").mkdir()
    (tmp_path / "u").mkdir()
    game = "pico_lcd_1_3", "0111", "steady"
    whole_game.main(str(cache.folder()), str(tmp_path / "c"), *game)
    script = Path(whole_game.__file__)
    said = viper_firmware.run(script, str(cache.folder()), str(tmp_path / "u"), *game)
    assert said.splitlines() == capsys.readouterr().out.splitlines()
    assert said.count("place") > 15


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
            app.stack[0].director.act("cubes.swap")
            handheld.settle()
        else:
            handheld.press(key)
    return seen


def two_humans(mine, theirs, drawn=""):
    """A real deal with these hands, a red and blue cube in the middle, and then those `drawn`."""
    first = f"{mine} {theirs} {RED_BLUE} {drawn}".split()
    rest = [kind for kind in HOUSE.kinds() for _ in range(HOUSE.counts[kind])]
    for word in first:
        rest.remove(BLACK if word == "k" else HOUSE.kind_of(read_cube(word)))
    match = Match("cubes", 2)
    match.read(["bag", *first, *("k" if k == BLACK else cube_text(HOUSE.cube_of(k)) for k in rest)])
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
        (YELLOW_GREEN * 4, "*b " + RED_BLUE + QUARTER * 2),
    ):
        match = two_humans(mine, theirs)
        handheld = seated(switch_on, match)
        runs.append(pictures(handheld, "swap right a a a"))
        assert RUMMIK in match.game.hands[1] and match.game.mover == 0
        assert on_top(handheld) == "Curtain"
    assert runs[0] == runs[1]


def test_a_seat_without_a_star_is_told_so_and_the_curtain_drops(switch_on):
    match = two_humans(RED_BLUE * 4, YELLOW_GREEN * 4)
    handheld = seated(switch_on, match)
    pictures(handheld, "swap right a a")
    assert on_top(handheld) == "Aside" and not handheld.screen.moves
    handheld.press("a")
    assert on_top(handheld) == "Curtain" and not match.moves
    handheld.press("a a a")
    assert match.moves[0] >= PLACEMENT


def watching(switch_on, hand, delay):
    """So long into the turns of three computers."""
    match = built(6, levels=(0, 1, 1, 1), players=4)
    while match.game.mover != 1:
        match.play(DONE)
    match.game.hands[0] = hand
    match.game.bag = match.game.bag.replace(bytes((BLACK,)), b"")
    handheld = switch_on()
    handheld.open(match)
    handheld.wait(delay)
    assert not handheld.screen.asking
    return match, handheld


@pytest.mark.parametrize("delay", range(400, 2400, 400))
def test_a_star_is_swapped_at_any_moment_of_a_computers_turn(switch_on, delay):
    match, handheld = watching(switch_on, [0, STAR + 2], delay)
    table = handheld.screen
    handheld.tap("b")
    assert RUMMIK not in match.game.hands[0]
    handheld.press("700 a")
    assert RUMMIK in match.game.hands[0] and table.asking
    assert not (table.stage.flying or table.stage.scene.ghost)


def test_the_hand_scrolls_and_look_opens_while_others_move(switch_on):
    _, handheld = watching(switch_on, list(range(8)), 700)
    table = handheld.screen
    handheld.tap("right")
    assert table.stage.hand.first == 1 and not table.hurried
    handheld.tap("x")
    assert on_top(handheld) == "Look"
    handheld.press("right b")
    assert table.asking and handheld.picture() == afresh(handheld)


def test_the_others_last_cubes_are_marked_when_the_turn_comes_back(switch_on):
    match = dealt(3, 1, levels=(0, 1, 1))
    handheld = seated(switch_on, match)
    handheld.app.animated, marked = False, 0
    for _ in range(3):
        count = len(match.moves)
        make(handheld, DONE)
        while on_top(handheld) == "Black":
            handheld.press("a")
        scene, face = handheld.screen.stage.scene, handheld.screen.seats.face(1)
        placed = [m for m in match.moves[count:] if m >= PLACEMENT]
        assert [tag[1:] for tag in scene.tags] == [scene.tag_on(m, face)[1:] for m in placed]
        marked += len(placed)
    assert marked


@pytest.mark.parametrize("hurried", [False, True])
def test_a_persons_black_cube_stays_on_show_until_it_is_dismissed(switch_on, hurried):
    handheld = seated(switch_on, two_humans(YELLOW_GREEN * 4, RED_BLUE * 4, "k"))
    handheld.tap("a")
    if hurried:
        handheld.screen.hurry()
    handheld.wait(20_000)
    assert on_top(handheld) == "Black"
    handheld.press("a")
    assert on_top(handheld) == "Curtain"


def test_a_black_cube_of_the_deal_is_shown_too(switch_on):
    handheld = seated(switch_on, two_humans(YELLOW_GREEN * 3 + "k", RED_BLUE * 4))
    assert on_top(handheld) == "Black"


def test_a_computers_black_cube_goes_by_itself_after_time_to_read_it(switch_on):
    shown = 0
    match = two_humans(YELLOW_GREEN * 4, YELLOW_GREEN * 3 + QUARTER, RED_BLUE + "k")
    match.skills[1] = 1
    handheld = seated(switch_on, match)
    handheld.tap("a")
    for _ in range(80):
        handheld.wait(100)
        shown += on_top(handheld) == "Black"
    assert shown >= 30 and handheld.screen.asking


@pytest.mark.parametrize("board, slip", [(BOARDS[0], SLIP), (BOARDS[1], 0)])
def test_an_animation_leaves_nothing_behind_in_any_picture(switch_on, board, slip):
    match = built(9, "tall", 3, options=("steady",))
    match.game.bag = match.game.bag.replace(bytes((BLACK,)), b"")
    handheld = seated(switch_on, match, board)
    handheld.screen.offer(max(raised(match.game), key=place_of) | slip)
    while on_top(handheld) != "Curtain":
        handheld.hardware.now += max(handheld.screen.pause, 1)
        handheld.step()
        assert handheld.picture() == afresh(handheld)


@pytest.mark.parametrize("slip", [0, SLIP])
def test_an_animation_cut_at_any_frame_ends_in_the_same_picture(switch_on, slip):
    ends = set()
    for frames in range(0, 32, 3):
        match = alone(built(20, "tall", 3, options=("steady",)))
        handheld = seated(switch_on, match)
        table, move = handheld.screen, max(raised(match.game), key=place_of)
        suggest(table, move)
        referee = table.director.referee
        events = referee.commit(table.viewer, move | slip)
        task = table.follow(events, referee.view(table.viewer), table.viewer)
        for _ in range(frames):
            next(task, None)
        if on_top(handheld) == "Black":
            handheld.app.close()
        table.director.show()
        handheld.app.paint()
        ends.add(handheld.picture().tobytes())
    assert len(ends) == 1
