"""Choosing a cube, a place and a pose, with either help."""

import random
from array import array

import pytest

from host_tests.firmware.cubes.positions import (
    BOARDS,
    FOUR_KEYS,
    alone,
    built,
    intercept,
    make,
    on_top,
    placements,
    raised,
    seated,
    suggest,
    tower,
    with_help,
)
from picobento.core.cubes import questions
from picobento.core.cubes.contact import fault
from picobento.core.cubes.layout import DONE, MISMATCH, PLACEMENT, RUMMIK, SLIP, STAR
from picobento.core.cubes.lessons import position
from picobento.core.cubes.pieces import HOUSE, Pieces, place_at, place_of, read_cube
from picobento.core.cubes.turns import undoable
from picobento.firmware.gfx.layout import X_SHIFT
from picobento.firmware.screens.cubes.choice import FITS, MISFIT, POSE, SWAPS, follow
from picobento.firmware.screens.cubes.layout import LARGE
from picobento.firmware.screens.cubes.painter import icon
from picobento.firmware.screens.play.seats import CHECK_ME, SHOW_ME
from picobento.tools.scripts.cubes_keys import PAD, to_place

NOOK = "rrrrgggg 0 0 0,rrrrgggg 0 2 0,rrrrgggg 2 2 0,rrrrgggg -2 0 0"


@pytest.mark.parametrize("board, help", [(BOARDS[0], SHOW_ME), (FOUR_KEYS, CHECK_ME)])
@pytest.mark.parametrize(
    "cubes, style, turns, hand",
    [
        (2, "flat", 0, [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, STAR, STAR + 3, RUMMIK]),
        (25, "tall", 1, [0, 1, 4, 5, 6, STAR + 1]),
        (45, "any", 3, [1, 4, 8]),
    ],
)
def test_the_cursor_reaches_every_legal_move(switch_on, board, help, cubes, style, turns, hand):
    match = alone(built(cubes, style, 3))
    game = match.game
    game.hands[game.mover] = hand
    handheld = seated(switch_on, match, board)
    handheld.screen.stage.turns = turns
    chosen = intercept(with_help(handheld, help))
    others = [move for seat in range(3) if seat != game.mover for move in game.swaps(seat)]
    wanted = [move for move in game.legal() if move not in others]
    assert len(wanted) > 15
    wanted = wanted[:: 1 if help == SHOW_ME else 3]
    for move in wanted:
        make(handheld, move)
    assert chosen == wanted


def test_the_pad_joins_any_points_even_those_that_coincide():
    rng = random.Random(1)
    for _ in range(300):
        count, size = rng.randrange(1, 14), rng.choice((3, 8, 500))
        points = array(
            "I", [rng.randrange(size) << X_SHIFT | rng.randrange(size) for _ in range(count)]
        )
        reached = [rng.randrange(count)]
        for at in reached:
            reached += {follow(points, at, (), button)[0] for _, button in PAD} - set(reached)
        assert len(reached) == count


@pytest.mark.parametrize("board, most", [(BOARDS[0], 20), (FOUR_KEYS, 12)])
def test_any_of_a_hundred_places_is_a_few_presses_away(switch_on, board, most):
    rows = [f"rrrrbbbb {x} {y} 0" for x in range(-6, 7, 2) for y in range(-4, 5, 2)]
    rows.append(rows.pop(len(rows) // 2))
    handheld = seated(switch_on, position(",".join(rows), "bbbbyyyy yyyygggg"), board)
    intercept(handheld)
    handheld.press("a")
    choice = handheld.screen.steering.choice
    places = list(map(place_of, choice.places))
    assert len(places) > 100
    for place in places[::5]:
        handheld.press("b a")
        presses = 0
        for key in to_place(handheld.app, choice, place):
            handheld.press(key)
            presses += 1
        assert place_of(choice.ghost) == place and presses <= most


def test_the_ghost_shows_its_touching_faces_its_bonus_and_a_new_level(switch_on):
    match = position(NOOK, "rrrrgggg bbbbyyyy")
    table = seated(switch_on, match).screen
    stage = table.stage
    for line, pairs, sign, status in (
        ("rrrrgggg 2 0 0", 2, "bonus", "2 sides match: 1 more go!"),
        ("ggggrrrr 0 0 1", 1, "raise", "New level: everyone takes a cube"),
    ):
        suggest(table, match.game.parse(["place", *line.split()]))
        faces = table.stage.faces
        assert len(faces.pairs) == pairs and table.stage.status == status
        assert [sign[0] for sign in faces.signs] == [icon("tick")] * pairs
        assert [tag[0] for tag in stage.scene.tags] == [icon(sign)]


def test_show_me_marks_the_places_of_this_cube_and_puts_playable_cubes_first(switch_on):
    match = position("yyyygggg 0 0 0", "rrrrbbbb *g bbbbgggg yyyygggg")
    handheld = seated(switch_on, match)
    choice, scene = handheld.screen.steering.choice, handheld.screen.stage.scene
    assert [item[3] for item in choice.items] == [FITS, FITS, FITS, MISFIT, SWAPS]
    for kind, _, _, use in choice.items:
        moves = [move for move in placements(match.game) if HOUSE.kind_of(move) == kind]
        assert len(scene.spots) == (len(moves) if use == FITS else 0)
        handheld.press("right")


def test_the_cursors_first_stop_is_no_advice(switch_on):
    handheld = seated(switch_on, position(NOOK, "rrrrgggg bbbbyyyy"))
    handheld.press("a")
    choice = handheld.screen.steering.choice
    assert any(questions.bonus(choice.view, move) for move in choice.places)
    assert not questions.bonus(choice.view, choice.ghost)


def test_check_me_gives_nothing_away_until_a_cube_is_tried(switch_on):
    match = position(NOOK, "rrrrgggg bbbbyyyy")
    handheld = with_help(seated(switch_on, match), CHECK_ME)
    scene = handheld.screen.stage.scene
    assert not scene.spots
    handheld.press("right a")
    steering = handheld.screen.steering
    for move in list(steering.choice.places):
        handheld.press(" ".join(to_place(handheld.app, steering.choice, place_of(move))))
        assert not (scene.spots or scene.tags or steering.stage.faces.signs)
        assert handheld.screen.stage.status in ("On the table", "Level 1: the highest yet")


def test_a_wrong_try_costs_nothing_and_shows_the_squares_that_differ(switch_on):
    match = position("rrrryyyy 0 0 0", "bbbbyyyy rrrrgggg")
    handheld = with_help(seated(switch_on, match), CHECK_ME)
    table, cross = handheld.screen, icon("cross")
    handheld.press("right a a a")
    faces, choice = table.stage.faces, table.steering.choice
    assert not match.moves and table.stage.status == "No: blue touches yellow"
    seen = set()
    for _ in choice.poses:
        crosses = sum(sign[0] == cross for sign in faces.signs)
        assert crosses == len(questions.differences(match.game, choice.ghost))
        seen.add(crosses)
        handheld.press("right")
    assert seen == {0, 2, 4}


def test_check_me_reaches_a_gap_that_no_cube_could_fill():
    game = position("rrrrgggg 0 0 0,*r 2 0 0,*g 0 2 0", "rrrrgggg").game
    tries = [move for move in questions.places_to_try(game) if place_of(move) == place_at(2, 2, 0)]
    assert tries and not game.demand(place_at(2, 2, 0))[2]
    for move in questions.places_to_try(game):
        assert fault(game.cubes, move)[0] in (0, MISMATCH)


def test_a_cube_that_fits_nowhere_is_shown_the_squares_that_do_not_match(switch_on):
    match = position("rrrrbbbb 0 0 0", "rrrrbbbb yyyygggg")
    handheld = seated(switch_on, match)
    handheld.press("right")
    before = handheld.picture()
    handheld.press("a")
    assert handheld.screen.stage.status == "No: yellow touches blue"
    handheld.press("a a b b")
    assert handheld.picture() == before and not match.moves


@pytest.mark.parametrize("hand, keys", [("rrrrbbbb yyyygggg", "right"), ("yyyygggg", "left")])
def test_a_alone_gets_past_a_cube_that_fits_nowhere(switch_on, hand, keys):
    match = position("rrrrbbbb 0 0 0", hand + " yyyygggg")
    handheld = seated(switch_on, match)
    handheld.press(keys + " a a a")
    assert handheld.screen.stage.status == "No: yellow touches blue"
    handheld.press("a a a")
    assert match.moves


def test_a_cube_of_an_own_set_is_stepped_through_every_pose_that_fits(switch_on):
    match = position("rrrrbbbb 0 0 0", "rrrrbbbb rrrrbbbb")
    match.game.pieces = Pieces([read_cube("bbbbbryg")], HOUSE.counts, 0)
    handheld = seated(switch_on, match)
    handheld.press("a a")
    choice, seen = handheld.screen.steering.choice, set()
    assert choice.phase == POSE
    for _ in range(5):
        handheld.press("right")
        seen.add(choice.ghost)
    assert seen == set(match.game.poses(0, place_of(choice.ghost))) and len(seen) == 4


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("style", ["wide", "tall"])
def test_the_place_in_question_stays_large_and_in_sight(switch_on, board, style):
    handheld = with_help(seated(switch_on, alone(built(40, style, 3)), board), CHECK_ME)
    intercept(handheld)
    handheld.press("a")
    scene, rng = handheld.screen.stage.scene, random.Random(1)
    for key in [key for _ in range(12) for key in [rng.choice(PAD)[0]] * 6]:
        handheld.press(key)
        (x, y), (left, top, w, h) = scene.building.locate(scene.ghost), scene.box
        painter = scene.building.painter
        assert painter.unit == LARGE
        assert left <= scene.x + x <= left + w - painter.width
        assert top <= scene.y + y <= top + h - painter.height


def test_ending_a_turn_while_a_cube_fits_is_asked_about_first(switch_on):
    handheld = seated(switch_on, position("rrrrbbbb 0 0 0", "rrrrbbbb yyyygggg"))
    chosen = intercept(handheld)
    handheld.press("b a a")
    assert not chosen
    handheld.press("a down a")
    assert chosen == [DONE]


@pytest.mark.parametrize("help", [SHOW_ME, CHECK_ME])
@pytest.mark.parametrize("idle", [0, 1])
def test_a_pass_that_ends_the_game_is_warned_of(switch_on, help, idle):
    match = position("rrrrbbbb 0 0 0", "yyyygggg", "")
    match.game.idle = idle
    handheld = with_help(seated(switch_on, match), help)
    chosen = intercept(handheld)
    handheld.press("b a")
    assert (on_top(handheld), chosen) == (("Dialog", []) if idle else ("CubesTable", [DONE]))


def test_a_cube_that_earned_a_bonus_is_taken_back_with_b(switch_on):
    for seed in range(100):
        match = alone(built(20, "flat", seed=seed))
        game = match.game
        bonuses = [m for m in placements(game) if undoable(game, m)]
        if bonuses and len(game.hands[game.mover]) > 1:
            break
    handheld, count = seated(switch_on, match), len(match.moves)
    make(handheld, bonuses[0])
    handheld.press("b")
    assert len(match.moves) == count and handheld.screen.stage.scene.ghost == bonuses[0]


def test_the_timed_press_is_narrower_higher_up_and_can_be_backed_out_of(switch_on):
    match = tower(("steady",))
    handheld = seated(switch_on, match)
    table, count, bands = handheld.screen, len(match.moves), []
    for pick in (min, max):
        suggest(table, pick(raised(match.game), key=place_of))
        handheld.press("a")
        bands.append(table.steering.needle.band)
        handheld.press("b")
    assert bands[0] > bands[1] and len(match.moves) == count and not table.instant


@pytest.mark.parametrize("board", [BOARDS[0], FOUR_KEYS])
@pytest.mark.parametrize("slip", [0, SLIP])
def test_the_timed_press_makes_its_placement_or_its_slip_in_that_very_step(switch_on, board, slip):
    match = tower(("steady",))
    handheld = seated(switch_on, match, board)
    move, count = max(raised(match.game), key=place_of), len(match.moves)
    suggest(handheld.screen, move)
    handheld.tap("a")
    handheld.tap("a")  # a double tap is no try
    needle = handheld.screen.steering.needle
    while not needle.ready or needle.holds() == bool(slip):
        handheld.wait(20)
    handheld.tap("a")
    assert match.moves[count:] == [move | slip] and move >= PLACEMENT
