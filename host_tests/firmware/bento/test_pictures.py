"""Golden pictures of the main screens, texts that fit in every language, and users' own sets."""

import itertools
import random

import pytest

from picobento.core.bento import sight
from picobento.core.bento.events import GAVE
from picobento.core.bento.layout import FOUL, GIVE, NEXT, PLACE, SKIP, SOY, all_cards, unpack
from picobento.core.bento.puzzles import COUNT, puzzle
from picobento.core.bento.sets import Set
from picobento.core.match import Match
from picobento.core.referee import Referee
from picobento.core.rng import Rng
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.screens.bento import pieces as measures
from picobento.firmware.screens.bento import rules, words
from picobento.firmware.screens.bento.look import NAME_X
from picobento.firmware.screens.bento.pieces import Cut, Pieces
from picobento.firmware.screens.play.seats import CHECK_ME, Seats
from picobento.tools.assets.compile import languages

BOARDS = "pico-lcd-1.3", "picopad"
LANGUAGES = list(languages())
LONG_NAME = "Wilhelmina"
PRESSES = 90

# name: the example, where to stop, and the keys; None aims the next card without laying it.
SCENES = {
    "hand": ("2-players", lambda game, _: game.box.laid == 1 and game.phase == PLACE, "down"),
    "cell": ("2-players", lambda game, move: move >> 16 == PLACE and all(game.gain(move)), None),
    "six": ("6-players", lambda game, _: game.box.laid == 20 and game.phase == PLACE, ""),
    "soy": ("3-rounds", lambda game, _: game.box.laid > 8 and game.phase == SOY, "down"),
    "next": ("6-players", lambda game, _: game.phase == NEXT and len(game.choices()) > 3, ""),
    "look": ("5-players", lambda game, _: sum(game.out) > 1 and game.phase == PLACE, "x"),
    "window": ("soso", lambda game, _: unpack(game.last)[0] == FOUL, ""),
    "gift": ("soso", lambda game, _: game.phase == GIVE, "right"),
    "first": ("2-players", lambda game, _: True, ""),
    "skip": ("6-players", lambda game, _: game.box.laid > 3 and game.phase == SKIP, ""),
    "winner": ("3-rounds", None, ""),
    "six-results": ("6-players", None, ""),
}


def extreme_set():
    """Every card has four arrows and a dish of 4, and all figures are at their limits."""
    own = Set()
    for line in ["gari 12"] + [f"points {round} 99 99 -99" for round in range(1, 6)]:
        own.read(line.split())
    for colour, number in itertools.product("rbynwg", "123456"):
        own.read(f"card {colour}{number} NESW NESW 4".split())
    own.check()
    return own


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("scene", SCENES)
def test_the_main_screens_look_as_they_did(example, sit, make, develop, golden, board, scene):
    name, stop, keys = SCENES[scene]
    match, move = example(name, stop)
    handheld = sit(match, board)
    if keys is None:
        make(handheld, move, commit=False)
    else:
        handheld.press(keys)
    develop(handheld)
    golden(handheld, "bento-" + scene)


@pytest.mark.parametrize("board", BOARDS)
def test_a_refusal_looks_as_it_did(example, sit, develop, golden, board):
    match, _ = example("2-players", lambda game, _: game.box.laid == 22 and game.phase == PLACE)
    handheld = sit(match, board, "ja", CHECK_ME)
    handheld.press("a a")
    develop(handheld)
    golden(handheld, "bento-refusal")


@pytest.mark.parametrize("width", [34, 40, 58])
def test_any_two_faces_differ_on_a_card_even_without_colour(switch_on, width):
    handheld = switch_on(whole=True)
    handheld.settle()
    canvas = handheld.app.canvas
    pieces, pictures = Pieces(canvas), set()
    faces = [(colour, 15, 0, 0) for colour in range(1, 6)]
    faces += [(0, *face) for face in itertools.product(range(1, 16), range(16), (0, 4))]
    faces += [(0, 15, 15, dish) for dish in (1, 2, 3)]
    canvas.clip[:4] = type(canvas.clip)("H", (0, 0, 64, 48))
    for face in faces:
        canvas.clear(0)
        pieces.card(face, 0, 0, Cut(width), 2)  # all on one paper
        pictures.add(bytes(canvas.buffer[: 48 * 120]))
    assert len(pictures) == len(faces)
    outlines = {bytes(pair != 0 for pair in sushi) for sushi in Cut(width).sushi}
    assert len(outlines) == 6


@pytest.mark.parametrize("board", BOARDS)
def test_a_set_at_its_limits_is_drawn_and_fits(sit, develop, golden, board):
    match, rng = Match("bento", 6, 5, (), extreme_set()), Rng(2)
    referee = Referee(match)
    while not (match.game.round == 5 and match.game.box.laid == 6 and match.game.phase == PLACE):
        if referee.over():
            referee.deal(rng)
        else:
            referee.commit(referee.due(), next(match.game.legal()))
    assert max(map(len, sight.cubes(match.game).values())) == 4 and max(match.game.scores()) > 999
    handheld = sit(match, board)
    develop(handheld)
    golden(handheld, "bento-own-set")
    handheld.press("x")
    develop(handheld)
    handheld.press("b y x")
    for _ in rules.PAGES:
        handheld.press("right")
        develop(handheld)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_widest_results_fit(example, sit, develop, language):
    match, _ = example("6-players")
    game = match.game
    game.round = game.rounds = 5
    game.deck, game.neta[0], game.gari[0], game.sizes[1] = extreme_set(), 30, 12, len(all_cards())
    game.past = (bytes(game.neta + game.gari + game.sizes),) * 4
    match.names = [LONG_NAME] * 6
    handheld = sit(match, language=language)
    assert type(handheld.screen).__name__ == "Results"
    develop(handheld)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_note_fits_in_two_lines(switch_on, language):
    canvas = switch_on(language=language).app.canvas
    for section in "bento", "bento-hints":
        for name in set(languages()["en"][section]) - {"ask_pass"}:
            text = tr(f"{section}.{name}", LONG_NAME, LONG_NAME)
            assert canvas.lines(text, 232) <= (1 if name.startswith("fault0") else 2), text
    for number in range(COUNT):
        goal = puzzle(number)
        text = tr("bento-puzzles.goal_" + goal.goal, goal.target)
        assert canvas.lines(tr("puzzles.numbered", number + 1, text), 232) <= 2, text


@pytest.mark.parametrize("language", LANGUAGES)
def test_log_lines_fit_name_colours_and_never_name_a_gift(example, switch_on, language):
    record, _ = example("soso")
    canvas, lines = switch_on(language=language).app.canvas, []
    seats, referee = Seats(record.skills, [LONG_NAME] * 6), Referee(record.blank())
    colours = [tr("bento-words.colour%d" % colour) for colour in range(6)]
    names = colours + [tr("bento.sushi%d" % colour) for colour in range(6)]
    for game, move in record.steps():
        for event in referee.turns.play(game.copy(), move):
            lines.append(words.log_line(seats, game, event))
            assert canvas.lines(lines[-1], 200) <= 2, lines[-1]
            assert event[0] != GAVE or not any(name in lines[-1] for name in names)
    assert all(any(colour in line for line in lines) for colour in colours)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rules_page_fits(example, sit, develop, language):
    handheld = sit(example("2-players")[0], language=language)
    handheld.app.push(rules.rule_book(handheld.app, None))
    for _ in rules.PAGES:
        handheld.press("right")
        develop(handheld)


def test_a_hinted_move_leaves_no_stale_pixels_as_it_is_played(example, sit, develop):
    match, _ = example("2-players", lambda game, _: game.box.laid == 24 and game.phase == PLACE)
    handheld = sit(match, paint=True)
    table = handheld.screen
    handheld.press("y down a")
    assert table.message
    handheld.tap("a")
    patched = handheld.picture()
    assert not table.message and patched == develop(handheld)


@pytest.mark.parametrize(
    "board, name, laid, help",
    [("pico-lcd-1.3", "2-players", 21, CHECK_ME), ("picopad", "6-players", 3, None)],
)
def test_no_run_of_presses_leaves_stale_pixels(example, sit, develop, board, name, laid, help):
    match, _ = example(name, lambda game, _: game.box.laid == laid and game.phase == PLACE)
    match.skills = [int(seat != match.game.mover) for seat in range(match.game.players)]
    handheld, luck = sit(match, board, help=help, paint=True), random.Random(laid)
    for press in range(PRESSES):
        handheld.app.animated = press % 8 == 3
        handheld.press(luck.choice("a a a a a b up down left right".split()))
        assert handheld.picture() == develop(handheld), press


@pytest.mark.parametrize("score", [-99, -48, 100, 888])
def test_three_figures_leave_room_for_six_faces(example, sit, develop, score):
    handheld = sit(example("6-players", lambda game, _: game.box.laid == 1)[0])
    bar, canvas, drawn = handheld.screen.scene.bar, handheld.app.canvas, []
    view, faces = handheld.screen.view, handheld.screen.scene.faces
    view.scores, canvas.blit = lambda: [score] * 6, lambda sprite, *_: drawn.append(sprite)
    bar.show(view, faces)
    develop(handheld)
    assert all(face in drawn for face in faces)


def test_the_measures_of_a_card_are_those_of_its_art(switch_on):
    switch_on()
    small = sheets.sprites("bento")
    for sheet, cubes, cube, _, *sizes in measures.SMALL_ART, measures.BIG_ART:
        art = sheets.sprites(sheet)
        assert [small[cubes][0][0], *art["sushi"][0][:2], *art["arrow"][0][:2]] == [cube, *sizes]
    assert tuple(small["corner"][0][:2]) == (measures.CORNER_WIDTH, measures.CORNER_HEIGHT)
    assert tuple(small["tuft"][0][:2]) == (measures.TUFT_BREADTH, measures.TUFT)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_tiles_word_and_a_head_of_look_keep_clear_of_their_neighbours(example, sit, language):
    handheld = sit(example("6-players", lambda *_: True)[0], language=language)
    canvas, tile = handheld.app.canvas, handheld.screen.scene.tray.cut.w - 1
    assert all(canvas.measure(tr("bento." + key)) < tile - 2 for key in ("pass", "keep", "nobody"))
    handheld.press("x")
    look = handheld.screen
    assert all(w - canvas.measure(word) > 4 for word, _, _, w in look.columns)
    assert all(canvas.measure(look.seats.name(seat)) <= look.left - NAME_X for seat in range(6))
