"""Finding one's way: what the camera shows, where the pad leads, and what a refusal says."""

import random
from array import array

import pytest

from host_tests.firmware.cubes.positions import (
    BOARDS,
    FOUR_KEYS,
    afresh,
    alone,
    built,
    intercept,
    on_top,
    placements,
    seated,
    suggest,
    with_help,
)
from picobento.core.cubes import questions
from picobento.core.cubes.layout import RUMMIK, STAR
from picobento.core.cubes.lessons import position
from picobento.firmware.gfx.layout import AXIS, TILE_SHIFT, X_SHIFT
from picobento.firmware.input.buttons import MOVE
from picobento.firmware.screens.cubes.camera import FRAME
from picobento.firmware.screens.cubes.choice import SWAPS
from picobento.firmware.screens.cubes.scene_kernels import (
    DOWN_ARROW,
    HIDDEN_SPOT,
    LEFT_ARROW,
    OFF_THE_TABLE,
    RIGHT_ARROW,
    SPOT_TILE,
    UP_ARROW,
)
from picobento.firmware.screens.play.seats import CHECK_ME, SHOW_ME

OPPOSITES = {"left": "right", "right": "left", "up": "down", "down": "up"}
# A tower stands on the near corner, and so hides the place on top of the far cube.
TOWER = "rrrrbbbb 0 0 0,rrrrbbbb 2 0 0,rrrrbbbb 2 2 0,bbbbrrrr 2 2 1,rrrryyyy 2 2 2"


def on_screen(scene, stamp):
    return scene.x + (stamp >> X_SHIFT & AXIS), scene.y + (stamp & AXIS)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("cubes, style", [(9, "tall"), (22, "tall"), (25, "any"), (20, "flat")])
def test_until_a_cube_is_picked_all_cubes_and_places_show(switch_on, board, cubes, style):
    match = alone(built(cubes, style, 3))
    match.game.hands[match.game.mover] = [RUMMIK, 0]
    table = seated(switch_on, match, board).screen
    table.steering.choice.at = table.steering.choice.item_of(table.view.pieces.cube_of(RUMMIK))
    scene = table.stage.scene
    for _ in range(4):
        table.turn(1)
        (left, top, right, bottom), (x, y, w, h) = scene.building.bounds, scene.box
        assert x <= scene.x + left and scene.x + right <= x + w
        assert y <= scene.y + top and scene.y + bottom <= y + h
        assert len(scene.spots) > 5 and scene.marks == scene.spots


@pytest.mark.parametrize("board", BOARDS)
def test_a_building_that_is_too_tall_for_any_size_shows_its_top_and_its_last_cube(switch_on, board):
    row = [f"rrrrbbbb {at} {at} 0" for at in range(-10, 11, 2)]
    tower = [f"rrrrbbbb -10 -10 {level}" for level in range(1, 6)]
    for last in (row[2], row[-1]):
        cubes = [cube for cube in row + tower if cube != last] + [last]
        match = position(",".join(cubes), "*r *r")
        scene = seated(switch_on, match, board).screen.stage.scene
        _, top, _, h = scene.box
        y = scene.y + scene.building.locate(match.game.cubes[-1])[1]
        assert top <= y <= top + h - scene.building.painter.height
        assert (scene.y + scene.building.bounds[1] >= top) == (last == row[2])


@pytest.mark.parametrize("board", BOARDS)
def test_an_arrow_at_the_edge_points_to_each_place_that_is_off_the_screen(switch_on, board):
    match = alone(built(40, "wide", 3))
    match.game.hands[match.game.mover] = [RUMMIK, RUMMIK]
    handheld, rng, arrows = seated(switch_on, match, board), random.Random(1), set()
    handheld.press("a")
    scene = handheld.screen.stage.scene
    left, top, w, h = scene.box
    for key in [key for _ in range(8) for key in [rng.choice(list(OPPOSITES))] * 4]:
        handheld.press(key)
        for spot, mark in zip(scene.spots, scene.marks):
            x, y = on_screen(scene, spot)
            if mark not in (spot, OFF_THE_TABLE):
                beyond = {
                    LEFT_ARROW: x < left,
                    RIGHT_ARROW: x + 16 > left + w,
                    UP_ARROW: y < top,
                    DOWN_ARROW: y + 8 > top + h,
                }
                assert beyond[mark >> TILE_SHIFT]
                arrows.add(mark >> TILE_SHIFT)
                x, y = on_screen(scene, mark)
            assert mark == OFF_THE_TABLE or left - 4 <= x < left + w - 4 and top - 2 <= y < top + h
    assert len(arrows) > 1 and handheld.picture() == afresh(handheld)


@pytest.mark.parametrize("help", [SHOW_ME, CHECK_ME])
@pytest.mark.parametrize("style", ["any", "tall", "flat"])
def test_the_opposite_presses_lead_back_the_way_that_one_came(switch_on, help, style):
    match = alone(built(30, style, 3))
    match.game.hands[match.game.mover] = [RUMMIK, RUMMIK]
    handheld, rng = with_help(seated(switch_on, match), help), random.Random(1)
    intercept(handheld)
    handheld.press("a")
    choice = handheld.screen.steering.choice
    for _ in range(40):
        handheld.press(rng.choice(list(OPPOSITES)))
        way = []
        for key in rng.choices(list(OPPOSITES), k=rng.randint(1, 4)):
            way.append((choice.place, key))
            handheld.press(key)
            assert choice.place != way[-1][0]
        for place, key in reversed(way):
            handheld.press(OPPOSITES[key])
            assert choice.place == place


@pytest.mark.parametrize("animated", [False, True])
def test_a_computers_hidden_cube_is_seen_as_it_lands_and_is_outlined_after(switch_on, animated):
    match = position(TOWER, "yyyygggg yyyygggg", mover=1)
    match.game.hands[1] += [3]
    match.skills = [0, 0]
    move = match.game.parse("place bbbbyyyy 0 0 1".split())
    handheld = seated(switch_on, match)
    handheld.app.animated = animated
    table, scene = handheld.screen, handheld.screen.stage.scene
    referee = table.director.referee
    events = referee.commit(1, move)
    pauses = table.follow(events, referee.view(0), 0)
    assert sum(ms for ms in pauses if scene.ghost == move and scene.building.glass) >= 800
    table.show(referee.view(0), 0, events)
    assert scene.outlines == [scene.building.locate(move)]
    assert scene.tags == [scene.tag_on(move, table.seats.face(1))]


@pytest.mark.parametrize("help", [SHOW_ME, CHECK_ME])
def test_the_hand_shows_each_cube_once_and_one_button_for_its_stars(switch_on, help):
    match = position("rrrrbbbb 0 0 0", "*r *g *g rrrrbbbb")
    handheld = with_help(seated(switch_on, match), help)
    items = handheld.screen.stage.hand.items
    assert [item[3] == SWAPS for item in items] == [False, False, False, True]
    assert sorted(kind for kind, _, count, _ in items[:-1] for _ in range(count)) == sorted(
        match.game.hands[0]
    )
    handheld.press("left left a")
    assert on_top(handheld) == "Aside"
    handheld.press("b")
    assert not match.moves
    handheld.press("a right 700 a")
    assert sorted(match.game.hands[0]) == [0, STAR, STAR + 3, RUMMIK]


@pytest.mark.parametrize("board", [BOARDS[0], FOUR_KEYS])
@pytest.mark.parametrize("first", ["placing", "black", "stuck", "button"])
def test_no_two_stray_presses_swap_a_star(switch_on, board, first):
    """After a cube is placed, on a black cube's card, and with the cursor on the swap."""
    for strays in ("a", "b", "b b", "b a", "a a"):
        for gap in (60, 250, 500):
            hand = "*g yyyygggg" if first in ("stuck", "button") else "rrrrbbbb *g"
            match = position("rrrrbbbb 0 0 0", hand, "k " * (first == "black") + "rrrryyyy " * 4)
            handheld = seated(switch_on, alone(match), board)
            if first == "placing":
                handheld.press("a")
            elif first == "stuck":
                handheld.press("b a")  # on to the question whether to end the turn
            elif first == "black":
                handheld.press("a a")
                assert on_top(handheld) == "Black"
            handheld.tap("b" if first in ("black", "stuck") else "a")
            for key in strays.split():
                handheld.wait(gap)
                handheld.tap(key)
            assert RUMMIK not in match.game.hands[0], (strays, gap)


@pytest.mark.parametrize(
    "building, place, reason",
    [
        ("rrrrbbbb 0 0 0", "0 0 1", "No: it has only 2 blue corners"),
        (
            "rrrrgggg 0 0 0,rrrrgggg 2 0 0,rrrrgggg 0 2 0",
            "2 2 0",
            "No: it has only 2 green corners",
        ),
        ("rrrrbbbb 0 0 0,rrrrbbbb 2 0 0,yyyygggg 0 2 0", "2 2 0", "No cube can fit here"),
    ],
)
def test_a_rummiks_cube_is_refused_for_its_own_reason(switch_on, building, place, reason):
    match = position(building, "@rrbbyygg yyyygggg")
    handheld = with_help(seated(switch_on, match), CHECK_ME)
    table = handheld.screen
    table.say("A lesson's words")
    suggest(table, match.game.parse(f"place @rrbbyygg {place}".split()))
    handheld.press("a")
    assert table.stage.caption.text == reason and not match.moves
    handheld.press("right")
    assert table.stage.caption.text == "A lesson's words"


def test_the_hints_say_that_the_pad_turns_a_cube(switch_on):
    handheld = with_help(seated(switch_on, position("rrrryyyy 0 0 0", "bbbbyyyy *r")), CHECK_ME)
    handheld.press("a a")
    before = handheld.screen.steering.choice.ghost
    assert handheld.app.bar.hints[:2] == (MOVE, "cubes-look.turn")
    handheld.press("up")
    after = handheld.screen.steering.choice.ghost
    assert after != before and questions.placed(before, after) == before


def test_a_press_that_the_hints_call_place_does_place_the_cube(switch_on):
    match = alone(built(15, "any", 3))
    match.game.hands[match.game.mover] = [*range(9), STAR, RUMMIK]
    handheld = seated(switch_on, match)
    chosen, words = intercept(handheld), set()
    for move in placements(match.game)[::3]:
        suggest(handheld.screen, move)
        word, chosen[:] = handheld.screen.hints()[3], []
        handheld.press("a")
        assert chosen == [move] or word == "cubes.here"
        words.add(word)
    assert words == {"cubes.here", "cubes.place"}


def test_spots_that_overlap_are_repainted_when_only_their_order_changes(switch_on):
    handheld = seated(switch_on, position(TOWER, "rrrrbbbb rrrrbbbb"))
    scene = handheld.screen.stage.scene
    point = scene.spots[0] & (1 << TILE_SHIFT) - 1
    for tiles in (SPOT_TILE, HIDDEN_SPOT), (HIDDEN_SPOT, SPOT_TILE):
        scene.show_spots(array("I", [tile << TILE_SHIFT | point for tile in tiles]))
        handheld.app.paint()
        assert handheld.picture() == afresh(handheld)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("style", ["any", "tall"])
def test_close_up_a_tower_keeps_its_top_whenever_the_place_fits_too(switch_on, board, style):
    match = alone(built(25, style, 3))
    match.game.hands[match.game.mover] = [RUMMIK]
    handheld = with_help(seated(switch_on, match, board), CHECK_ME)
    scene, rng, kept = handheld.screen.stage.scene, random.Random(1), 0
    for key in ["a"] + rng.choices(("up", "down", "left", "right"), k=40):
        handheld.press(key)
        building, (_, bar, _, room) = scene.building, scene.box
        foot = building.locate(scene.ghost)[1] + building.painter.height + FRAME
        if foot - building.bounds[1] <= room:
            assert scene.y + building.bounds[1] >= bar
            kept += 1
    assert kept
