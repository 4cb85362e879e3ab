"""The tutorial covers every rule, and goes on only when the pupil has done the thing."""

import pytest

from picobento.core.bento import sight
from picobento.core.bento.layout import IN_ROW, NO_BARAN, OUTSIDE_BOX, PLACE, unpack, xy
from picobento.core.bento.lessons import steps
from picobento.firmware import flows
from picobento.firmware.assets.language import tr
from picobento.firmware.games import TABLETOPS
from picobento.firmware.players import progress
from picobento.firmware.screens.bento import pictures, rules
from picobento.tools.assets.compile import languages

STEPS = steps()

TAUGHT_BY = {
    "goal": ["lay", "end"],
    "join": ["join", "turn", "edge"],
    "twice": ["twice", "gap"],
    "box": ["box"],
    "snack": ["snack"],
    "soy": ["dish", "red", "red_again", "eat"],
    "line": ["line"],
    "skip": ["arrows", "skip"],
    "next": ["next"],
    "pass": ["pass", "rest", "end"],
    "score": ["end", "rounds"],
    "soso": ["soso", "no_gari", "give"],
    "call": ["call"],
}
STEMS = [step.stem for step in STEPS]


def opening(stem):
    """A lesson's position, and the moves that it wants."""
    step = STEPS[STEMS.index(stem)]
    game = step.scene().game
    return game, [move for move in game.legal() if step.wants(game, move)]


@pytest.fixture
def pupil(switch_on, make):
    """Starts the tutorial. Returns the handheld, and what gets past the lesson in hand."""

    def begin(board="pico-lcd-1.3", language="en"):
        handheld = switch_on(board, language)
        handheld.app.animated = False
        handheld.app.paint = lambda: setattr(handheld.app.damage, "count", 0)
        handheld.app.restart(flows.learn(handheld.app, TABLETOPS["bento"]))
        handheld.settle()
        table = handheld.app.stack[0]
        lesson = table.director

        def close_others():
            while handheld.screen is not table and lesson.at < len(STEPS):
                handheld.press("a")

        def do(choice=0):
            game, step = lesson.referee.match.game, STEPS[lesson.at]
            if lesson.interjecting:
                handheld.press("b")
            else:
                right = [move for move in game.legal() if step.wants(game, move)]
                make(handheld, right[choice % len(right)])
            close_others()

        close_others()
        return handheld, do

    return begin


def test_every_rules_page_has_a_lesson_and_every_lesson_a_picture():
    assert [stem for stem, _ in rules.PAGES] == list(TAUGHT_BY)
    assert {stem for stems in TAUGHT_BY.values() for stem in stems} == set(STEMS)
    assert set(STEMS) == set(pictures.PICTURES)


def test_each_position_needs_the_rule_that_it_teaches():
    game, moves = opening("turn")
    assert moves and all(unpack(move)[2] for move in moves)
    game, (move,) = opening("edge")
    beside = [cell for cell in range(256) if game.box.cells[cell]]
    assert sum(abs(cell - unpack(move)[3]) in (1, 16) for cell in beside) == 2
    assert sight.face(game.deck, unpack(move)[1])[1] == 0b1010  # north and south, so not west
    game, moves = opening("box")
    tries = [game.deck.laying(game.hand(0)[0], 0, cell) for cell in game.box.border()]
    assert OUTSIDE_BOX in map(game.box.fault, tries)
    assert not opening("pass")[0].placements() and opening("rest")[0].placements()
    game, moves = opening("next")
    assert len(moves) == 2 < len(game.playing()) - 1
    points = []
    for stem in "end", "rounds":
        game, moves = opening(stem)
        game.play(moves[0])
        points.append(game.scores()[0])
        assert game.over
    assert points == [2, 6]


@pytest.mark.parametrize("stem, fault", [("join", NO_BARAN), ("twice", None), ("gap", IN_ROW)])
def test_the_first_try_is_wrong_and_the_table_shows_why(pupil, stem, fault):
    handheld, do = pupil()
    for _ in range(STEMS.index(stem)):
        do()
    handheld.press("a a")
    board = handheld.screen.scene.board
    assert handheld.screen.picture == stem and board.culprits and handheld.screen.scene.alert
    assert board.fault == (fault or board.fault)
    if stem == "gap":
        assert abs(xy(board.culprits[0])[0] - xy(board.cursor)[0]) == 2


def test_a_alone_does_not_finish_the_tutorial(pupil):
    handheld, do = pupil()
    lesson, stuck = handheld.screen.director, []
    while lesson.at < len(STEPS):
        at = lesson.at
        for _ in range(6):
            if lesson.at == at:
                handheld.press("a")
        while type(handheld.screen).__name__ == "Results":
            handheld.press("a")
        if lesson.at == at:
            stuck.append(STEMS[at])
            do()
    assert stuck[0] == "join" and len(stuck) > len(STEPS) // 2


def test_a_legal_move_that_misses_the_point_is_answered_and_then_the_way_is_shown(pupil):
    handheld, do = pupil()
    for _ in range(STEMS.index("snack")):
        do()
    table, scene = handheld.screen, handheld.screen.scene
    handheld.press("a a")
    assert table.message == "Only green eats green cubes." and scene.board.fault
    assert table.view.phase == PLACE and not scene.board.pointer
    handheld.press("a")
    assert sight.colour_of(scene.tray.items[scene.tray.pointer]) == 5 and scene.board.pointer


@pytest.mark.parametrize(
    "board, choice", [("pico-lcd-1.3", 0), ("picopad", 1), ("display-pack-2", 2), ("picopad", -1)]
)
def test_the_tutorial_ends_whichever_right_moves_are_made(pupil, board, choice):
    handheld, do = pupil(board)
    table = handheld.screen
    for stem in STEMS:
        assert not progress.has_learnt(handheld.app.settings, "bento")
        assert table.picture == stem and table.message == tr("bento-lesson." + stem)
        do(choice)
    assert progress.has_learnt(handheld.app.settings, "bento")


@pytest.mark.parametrize("language", list(languages()))
def test_a_lesson_is_one_line(switch_on, language):
    canvas = switch_on(language=language).app.canvas
    texts = [tr("bento-lesson." + stem + end) for stem in STEMS for end in ("", "_no")]
    assert [text for text in texts if canvas.lines(text, 232) > 1] == []


@pytest.mark.parametrize("board", ["pico-lcd-1.3", "display-pack-2"])
def test_a_lesson_looks_as_it_did(pupil, develop, golden, board):
    handheld, do = pupil(board)
    do()
    handheld.press("a a")
    develop(handheld)
    golden(handheld, "bento-lesson")


def test_a_pupil_who_keeps_trying_a_wrong_place_is_shown_the_dots(pupil):
    handheld, do = pupil()
    do()
    board = handheld.screen.scene.board
    handheld.press("a a a")
    assert board.fault and not board.dots
    handheld.press("a")
    assert set(board.dots) == {sight.cell_of(move) for move in opening("join")[1]}
    assert board.fault and handheld.screen.message and not handheld.screen.scene.alert
