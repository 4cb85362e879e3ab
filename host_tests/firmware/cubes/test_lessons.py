"""The tutorial teaches every rule, and only by having it done."""

import pytest

from host_tests.firmware.cubes.positions import BOARDS, FOUR_KEYS, game_of, make, on_top
from picobento.core.cubes import questions
from picobento.core.cubes.contact import contacts, support
from picobento.core.cubes.events import DREW, DREW_BLACK, PLACED, RAISED, STOPPED, SWAPPED
from picobento.core.cubes.layout import DONE, SLIP
from picobento.core.cubes.lessons import steps
from picobento.core.cubes.pieces import is_rummik, is_star, place_of
from picobento.core.cubes.questions import difficulty
from picobento.firmware import flows
from picobento.firmware.players import progress
from picobento.firmware.screens.cubes.painter import icon
from picobento.firmware.screens.cubes.pictures import LESSON_PICTURES as PICTURES
from picobento.firmware.screens.cubes.rules import PAGES
from picobento.firmware.screens.cubes.tabletop import CUBES

STEPS = steps()


def touched(game, move):
    return len(contacts(game.cubes, move))


def did(kind):
    return lambda game, move, events, after: kind in [event[0] for event in events]


# For each page of the rules: its lessons, and what must be so when the pupil passes each.
TAUGHT = {
    "goal": {"out": lambda g, m, e, after: after.over and not after.hands[0], "pass": did(DREW)},
    "cubes": {"turn": lambda g, m, e, a: m & 0xFFFF != g.pieces.cube_of(g.pieces.kind_of(m))},
    "contact": {"place": did(PLACED), "every": lambda g, m, e, a: touched(g, m) == 2},
    "places": {
        "across": lambda g, m, e, a: questions.level(m) == 1 and support(g.cubes, place_of(m)) == 4,
        "overhang": lambda g, m, e, a: support(g.cubes, place_of(m)) == 2,
    },
    "bonus": {"bonus": lambda g, m, e, a: a.mover == 0, "again": lambda g, m, e, a: g.placed},
    "level": {"four": lambda g, m, e, a: (g.base, a.base) == (3, 4), "level": did(RAISED)},
    "black": {"black": did(DREW_BLACK)},
    "star": {
        "star": lambda g, m, e, a: is_star(m),
        "aside": lambda g, m, e, a: e[0][0] == SWAPPED and g.mover == 1,
        "out": lambda g, m, e, a: is_rummik(m),
    },
    "steady": {"steady": lambda g, m, e, a: difficulty(g, m)},
    "end": {"stall": lambda g, m, e, a: e[0][0] == STOPPED and a.over and a.winners() == [0]},
    "marks": {"bonus": lambda g, m, e, a: questions.bonus(g, m)},
}


def pupil(switch_on, board=BOARDS[0], language="en"):
    handheld = switch_on(board, language)
    handheld.app.animated = False
    handheld.app.restart(flows.learn(handheld.app, CUBES))
    handheld.settle()
    return handheld


def steps(handheld):
    """Each step as it is reached; the caller passes it."""
    table = handheld.app.stack[0]
    for at, step in enumerate(STEPS):
        while on_top(handheld) != "CubesTable":
            handheld.press("a")
        assert table.director.at == at
        yield table, step


def wanted(step, game):
    return next(move for move in game.legal() if step.wants(game, move))


def do(handheld, step):
    if handheld.screen.director.interjecting:
        handheld.press("b a")
    else:
        make(handheld, wanted(step, game_of(handheld)))


def test_every_page_of_the_rules_is_taught_by_a_lesson_that_has_it_done(switch_on):
    assert set(TAUGHT) == {stem for stem, _ in PAGES}
    assert {stem for page in TAUGHT.values() for stem in page} == set(PICTURES)
    handheld, checked = pupil(switch_on), set()
    for table, step in steps(handheld):
        referee = table.director.referee
        game, told = referee.match.game.copy(), len(referee.log)
        move, after = wanted(step, game), game.copy()
        after.play(move)
        do(handheld, step)
        for page in TAUGHT.values():
            if step.stem in page:
                assert page[step.stem](game, move, referee.log[told:], after), step.stem
                checked.add(step.stem)
    assert checked == set(PICTURES)


@pytest.mark.parametrize(
    "board, language", [(BOARDS[0], "fr"), (BOARDS[0], "ja"), (FOUR_KEYS, "en")]
)
def test_the_tutorial_is_played_to_its_end_with_two_lines_and_a_picture_a_step(
    switch_on, board, language
):
    handheld = pupil(switch_on, board, language)
    for table, step in steps(handheld):
        assert 1 <= handheld.app.canvas.lines(table.message, 236) <= 2, table.message
        assert table.stage.picture == PICTURES[step.stem]
        do(handheld, step)
    handheld.press("a")
    assert progress.has_learnt(handheld.app.settings, "cubes")
    assert not handheld.app.canvas.overflow


def test_a_alone_does_not_finish_the_tutorial(switch_on):
    handheld, stuck = pupil(switch_on), []
    for table, step in steps(handheld):
        at = table.director.at
        for _ in range(8):
            if table.director.at == at:
                handheld.press("a")
        if table.director.at == at:
            stuck.append(step.stem)
            if table.steering and table.steering.needle:
                handheld.press("b")
            do(handheld, step)
    assert {"turn", "across", "bonus", "every", "black", "aside"} <= set(stuck)


def test_a_wrong_try_is_answered_and_after_two_the_right_move_is_marked(switch_on):
    handheld = pupil(switch_on)
    for table, step in steps(handheld):
        game, line = game_of(handheld), table.message
        wrong = [move for move in game.legal() if not step.wants(game, move)]
        if step.stem == "steady":
            wrong = [wanted(step, game) | SLIP]
        if table.steering and wrong and (wrong[0] != DONE or not game.placed):
            for _ in range(2):
                make(handheld, wrong[0])
            assert table.message != line and step.wants(game, table.steering.choice.pointed)
            if table.stage.scene.ghost == wrong[0]:
                assert icon("cross") in [tag[0] for tag in table.stage.scene.tags]
        do(handheld, step)
    assert not handheld.app.canvas.overflow
