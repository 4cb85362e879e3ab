"""The building's picture, against a slow and obvious one that follows each pixel's ray."""

from array import array

import pytest

from host_tests.firmware.cubes.positions import (
    BOARDS,
    afresh,
    alone,
    built,
    placements,
    seated,
    suggest,
    with_help,
)
from picobento.core.cubes import questions
from picobento.core.cubes.contact import contacts, squares
from picobento.core.cubes.layout import COLOUR, MET_SHIFT, RUMMIK, STAR, TOUCHES
from picobento.core.cubes.pieces import coordinates, corner, is_star, place_of
from picobento.firmware.gfx.circuit_canvas import BitmapCanvas
from picobento.firmware.gfx.colours import RED
from picobento.firmware.gfx.layout import FIRST_ROW, HEIGHT, LARGEST_TILE, WIDTH
from picobento.firmware.screens.cubes.layout import LARGE, MEDIUM, SLOTS, SMALL
from picobento.firmware.screens.cubes.painter import Painter
from picobento.firmware.screens.cubes.scene_kernels import turned
from picobento.firmware.screens.cubes.stage import MOST_TO_GLIDE
from picobento.firmware.screens.play.seats import CHECK_ME, SHOW_ME

TOP, LEFT, RIGHT = range(3)


def blocks(game, turns):
    """Each corner's colour by x, y and height, in half cubes from the table's far corner."""
    found = {}
    for cube in game.cubes:
        x, y, level = coordinates(place_of(cube))
        for number in range(8):
            i, j = x + 10 + number % 2, y + 10 + number // 2 % 2
            for _ in range(turns):
                i, j = 21 - j, i
            found[i, j, 2 * level + number // 4] = corner(cube, number)
    return found


def traced(scene, solid):
    """For each pixel that shows a square: the depth, face and colour of the nearest."""
    unit, half = scene.building.painter.unit, scene.building.painter.rise // 2
    nearest = {}
    for (i, j, k), colour in solid.items():
        left = scene.x + (i - j + 21) * unit
        top = scene.y + (i + j) * unit // 2 + (11 - k) * half
        for x in range(2 * unit):
            slope = abs((x | 1) - unit) / 2  # edges step two pixels at a time
            for y in range(unit + half):
                if slope <= y + 0.5 < unit + half - slope:
                    below = max(0, y + 0.6 - (unit - slope))
                    face = TOP if not below else LEFT if x < unit else RIGHT
                    depth = k + 1 - below / half  # along a ray, what is higher is nearer
                    hit = depth, face, colour
                    nearest[left + x, top + y] = max(hit, nearest.get((left + x, top + y), hit))
    return nearest


def pixel(canvas, x, y):
    return canvas.buffer[(y * canvas.width + x) // 2] >> 4 * (1 - x % 2) & 15


def inside(box, x, y):
    return box[0] <= x < box[0] + box[2] and box[1] <= y < box[1] + box[3]


@pytest.mark.parametrize("cubes, style", [(5, "any"), (25, "tall"), (45, "any")])
def test_every_pixel_shows_the_nearest_square_from_every_side(switch_on, cubes, style):
    match = alone(built(cubes, style, 3))
    handheld = seated(switch_on, match, "picopad")
    handheld.press("x")
    scene, canvas = handheld.screen.scene, handheld.app.canvas
    for turns in range(4):
        assert scene.building.turns == turns
        rays = traced(scene, blocks(match.game, turns))
        shown = {at: pixel(canvas, *at) for at in rays if inside(scene.box, *at)}
        assert all(shown.values()), "the table shows through"
        coloured = {at: shade % 4 for at, shade in shown.items() if shade >= RED}
        for (x, y), colour in coloured.items():  # an edge may lie a pixel lower
            assert colour in (rays[x, y][2], rays.get((x, y - 1), rays[x, y])[2]), (turns, x, y)
        assert len(coloured) > 2000
        handheld.press("right")


def test_peeling_takes_off_one_level_at_a_time_and_then_puts_all_back(switch_on):
    match = alone(built(25, "tall", 3))
    handheld = seated(switch_on, match)
    levels = [coordinates(place_of(cube))[2] for cube in match.game.cubes]
    handheld.press("x")
    for highest in [*range(max(levels) - 1, -1, -1), max(levels)]:
        handheld.press("a")
        assert len(handheld.screen.scene.building.cubes) == sum(n <= highest for n in levels)
    handheld.press("a b")
    assert len(handheld.screen.stage.scene.building.cubes) == len(levels)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("style", ["any", "tall", "wide"])
def test_look_shows_the_middle_of_every_cube_and_the_table_keeps_its_turn(switch_on, board, style):
    match = alone(built(40, style, 3))
    handheld = seated(switch_on, match, board)
    handheld.press("x")
    scene = handheld.screen.scene
    for _ in range(3):
        handheld.press("right")
        for cube in match.game.cubes:
            (x, y), half = scene.building.locate(cube), scene.building.painter.width // 2
            assert inside(scene.box, scene.x + x + half, scene.y + y + half)
    handheld.press("b")
    assert handheld.screen.stage.scene.building.turns == 3


@pytest.mark.parametrize("style", ["any", "tall", "wide"])
def test_no_cube_hides_the_top_of_the_ghost(switch_on, style):
    match = alone(built(40, style, 3))
    match.game.hands[match.game.mover] += [0, 1, 2, 3, 4, 5]
    handheld = seated(switch_on, match)
    table, canvas = handheld.screen, handheld.app.canvas
    scene = table.stage.scene
    for move in [move for move in placements(match.game) if not is_star(move)][::3][:12]:
        suggest(table, move)
        handheld.settle()
        x, y = scene.building.locate(move)
        for number, dx, dy in ((4, 4, 1), (5, 6, 2), (6, 2, 2), (7, 4, 3)):
            left, top = scene.x + x + dx * LARGE // 2, scene.y + y + dy * LARGE // 2
            shades = {pixel(canvas, left + aside, top) for aside in range(-7, 8)}
            assert {shade % 4 for shade in shades if shade >= RED} == {corner(move, number)}


def test_a_turned_cube_keeps_its_colours_and_its_star():
    for move in built(30).game.cubes:
        assert is_star(turned(move, 1)) == is_star(move)
        assert corner(turned(move, 1), 5) == corner(move, 4)


def test_the_faces_side_by_side_hold_every_square_that_touches():
    game = built(30).game
    for move in questions.fitting(game, RUMMIK):
        pairs = [
            (face, square & COLOUR, square >> MET_SHIFT & COLOUR)
            for face, four in contacts(game.cubes, move)
            for square in four
            if square & TOUCHES
        ]
        touching = squares(game.cubes, place_of(move))
        assert sorted(pairs) == sorted((f, corner(move, n), met) for f, n, met in touching)


@pytest.mark.parametrize("unit", [LARGE, MEDIUM, SMALL])
def test_each_colour_has_a_pattern_of_its_own_on_every_square(switch_on, unit):
    switch_on()
    tiles = Painter(unit).tiles()
    for square in range(0, 20, 4):
        assert (
            len({bytes(pair & 0xCC for pair in tile) for tile in tiles[square : square + 4]}) == 4
        )


@pytest.mark.parametrize("unit", [LARGE, MEDIUM, SMALL])
def test_every_tile_can_be_copied_a_byte_at_a_time(switch_on, unit):
    switch_on()
    for tile in Painter(unit).tiles():
        assert not tile[WIDTH] % 2 and max(tile[WIDTH], tile[HEIGHT]) <= LARGEST_TILE
        assert all(bool(pair >> 4) == bool(pair & 15) for pair in tile[FIRST_ROW:])


def test_a_canvas_that_can_only_blit_draws_the_same_building(switch_on):
    handheld = seated(switch_on, alone(built(25)))
    handheld.press("a right")
    quick, canvas = afresh(handheld), handheld.app.canvas
    canvas.stamp = lambda *given: BitmapCanvas.stamp(canvas, *given)
    assert afresh(handheld) == quick


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("help", [SHOW_ME, CHECK_ME])
def test_a_cursor_move_repaints_all_that_it_changes(switch_on, board, help):
    match = alone(built(35, "any", 3, seed=2))
    match.game.hands[match.game.mover] = [0, 1, 2, 3, 3, 7, STAR]
    handheld = with_help(seated(switch_on, match, board), help)
    along = "right" if board == BOARDS[0] else "down"
    keys = f"{along} " * 9 + "a up up left up right right down down left y b b b up left"
    for key in keys.split():
        handheld.press(key)
        assert handheld.picture() == afresh(handheld), key


@pytest.mark.parametrize("board", BOARDS)
def test_a_large_hand_scrolls_and_a_long_caption_leaves_it_alone(switch_on, board):
    match = alone(built(12))
    match.game.hands[match.game.mover] = [*range(9), *range(9), STAR, RUMMIK]
    handheld = seated(switch_on, match, board)
    table, hand = handheld.screen, handheld.screen.stage.hand
    for at in range(len(hand.items)):
        assert hand.first <= hand.at == at < hand.first + SLOTS
        handheld.press("right" if board == BOARDS[0] else "down")
    x, y, w, h = table.stage.layout.tray
    before = handheld.picture().crop((x, y, x + w, y + h))
    table.say("A word that takes several lines. " * 3)
    assert afresh(handheld).crop((x, y, x + w, y + h)) == before


def test_one_cube_is_drawn_with_nothing_but_a_canvas(switch_on):
    canvas = switch_on(whole=True).app.canvas
    canvas.clip[:4] = array("H", (0, 0, canvas.width, canvas.height))
    canvas.clear(0)
    cube = built(5).game.cubes[-1]
    Painter(LARGE).draw(canvas, cube, 10, 10)
    assert pixel(canvas, 10 + 2 * LARGE, 12) % 4 == corner(cube, 4)


def test_a_large_building_shrinks_behind_the_hand(switch_on):
    handheld = seated(switch_on, alone(built(40, "any", 3)))
    assert handheld.screen.stage.scene.building.painter.unit < LARGE


@pytest.mark.parametrize("cubes, glides", [(MOST_TO_GLIDE, True), (MOST_TO_GLIDE + 1, False)])
def test_the_camera_glides_over_a_small_building_and_cuts_over_a_large(switch_on, cubes, glides):
    table = seated(switch_on, alone(built(cubes))).screen
    scene = table.stage.scene
    goal = scene.x + 100, scene.y
    between = [scene.x for _ in table.stage.glide(*goal)]
    assert bool(between) == glides and (scene.x, scene.y) == goal


def test_the_camera_is_at_rest_before_a_rivals_cube_lands(switch_on):
    match = alone(built(30, "wide"))
    stage, cubes = seated(switch_on, match).screen.stage, match.game.cubes
    for count in range(1, len(cubes)):
        stage.build(cubes[:count], cubes[: count + 1])
        before = stage.scene.centred_on(cubes[count])
        stage.build(cubes[: count + 1], cubes[: count + 1])
        assert stage.scene.centred_on(cubes[count]) == before
