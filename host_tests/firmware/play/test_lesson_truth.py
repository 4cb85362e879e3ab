"""Only the moves that a lesson asks for go on, and what it says is true."""

import random

import pytest
from PIL import ImageChops

from host_tests.firmware.shell.fixtures import each_game
from picobento.core.bento.deck import E, W
from picobento.core.bento.layout import IN_ROW, NO_BARAN, NONE, ORIGIN, PASS_MOVE, PLACE, unpack
from picobento.core.cubes import questions
from picobento.core.cubes.contact import support
from picobento.core.cubes.layout import BLACK, DONE, LEVEL, SLIP
from picobento.core.cubes.pieces import HOUSE, cube_text, is_rummik, place_of
from picobento.firmware.assets.language import tr
from picobento.firmware.games import TABLETOPS
from picobento.firmware.play.lesson import Lesson
from picobento.firmware.screens.bento.shelf import END

RED, GREEN = 0, 5


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def lays(game, move):
    return unpack(move)[0] == PLACE


def eats(game, move, colour):
    return lays(game, move) and len(game.snack(colour)) - len(after(game, move).snack(colour)) == 2


def serves_red(game, move):
    return len(after(game, move).snack(RED)) > len(game.snack(RED))


def places(game, move):
    return questions.is_placement(move) and not move & SLIP


def rests_on(game, move):
    """How many cubes lie under it."""
    place = place_of(move)
    return sum(support(game.cubes[at : at + 1], place) > 0 for at in range(len(game.cubes)))


def on_top(game, move):
    return places(game, move) and questions.level(move) > 0


def two_sides(game, move):
    return places(game, move) and game.demand(place_of(move))[2] == 2


def ends_turn(game, move):
    return move == DONE


# What each line asks for, worked out from its words and not from the lesson's own test.
ASKS = {
    "Lay your card on a dot.": lays,
    "Join the green grass.": lays,
    "Turn your card to join the grass.": lambda g, m: lays(g, m) and unpack(m)[2],
    "One joined side is enough.": lays,
    "No sushi twice in a line.": lays,
    "Not even with a gap between.": lays,
    "Eat the two green cubes!": lambda g, m: eats(g, m, GREEN),
    "Lay the card with the soy dish.": lambda g, m: after(g, m).soy_due,
    "Take a red cube from a row's end.": serves_red,
    "The dish takes 2: one more red.": lambda g, m: serves_red(g, m) and g.soy_due == 1,
    "Anyone may eat them. Be first!": lambda g, m: eats(g, m, RED),
    "Make a line of six for a gari.": lambda g, m: after(g, m).gari[0],
    "Six across at most. Stay inside!": lays,
    "Make two arrows meet.": lambda g, m: after(g, m).arrows,
    "Now make your rival skip a turn.": lambda g, m: after(g, m).skips[1],
    "Most cards goes next. Choose!": lambda g, m: g.sizes[after(g, m).mover] == max(g.sizes),
    "Nothing fits? Then pass.": lambda g, m: m == PASS_MOVE and not g.placements(),
    "You may pass any time. Try it!": lambda g, m: m == PASS_MOVE,
    "Lay your last card: the round ends.": lambda g, m: lays(g, m) and after(g, m).over,
    "Round 3 counts 3 times. Eat!": lambda g, m: eats(g, m, GREEN) and g.round == 3,
    "No gari is left: give a card away.": lambda g, m: unpack(m)[3] != NONE and not g.stock,
    "Match a whole side, colour to colour.": places,
    "Aim at the top and press A. Then turn the cube with the pad.": on_top,
    "Lay a cube across two others.": lambda g, m: on_top(g, m) and rests_on(g, m) == 2,
    "A cube may overhang by half. Make one stick out!": (
        lambda g, m: on_top(g, m) and support(g.cubes, place_of(m)) == 2
    ),
    "Match two sides: one more go!": two_sides,
    "Fill the gap. Every square that touches must match.": two_sides,
    "Now use your extra go.": lambda g, m: places(g, m) and g.placed,
    "With 4 on the table, a new level makes all draw. Add the fourth.": (
        lambda g, m: after(g, m).base == 4 and after(g, m).raises(LEVEL) and not g.raises(LEVEL)
    ),
    "Now build higher than all the rest. Everyone takes a cube!": (
        lambda g, m: after(g, m).top > g.top and after(g, m).sizes()[1] > g.sizes()[1]
    ),
    "Nothing fits? End your turn. Every turn, you take a cube.": (
        lambda g, m: list(g.legal()) == [m] and after(g, m).sizes()[0] > g.sizes()[0]
    ),
    "You may always pass. Try it: a black cube is lucky!": (
        lambda g, m: ends_turn(g, m) and g.bag[0] == BLACK
    ),
    "With Steady hand, build on top, then stop the needle.": on_top,
    "The bag is empty. If all pass, the fewest cubes win. Pass!": (
        lambda g, m: ends_turn(g, m) and not g.bag and after(g, m).winners() == [0]
    ),
    "A star is one colour all over. Place it like any cube.": (
        lambda g, m: places(g, m) and cube_text(m)[0] == "*"
    ),
    "A rummik's cube twists to fit. Place your last cube and win!": (
        lambda g, m: is_rummik(m) and after(g, m).over
    ),
}
# The lines that wait for B, and the state of things that each describes.
CLAIMS = {
    'A wrong card! Call "Soso!"': lambda g: g.box.fault(g.last) == IN_ROW,
    "Wrong again! Call it.": lambda g: g.box.fault(g.last) == NO_BARAN,
    "This one is right. Call, and see!": lambda g: g.fresh,
    "Swap a star at any time, even in a rival's turn. Press B!": lambda g: g.mover and g.swaps(0),
}
# The refusals that state a fact, of the refused move or of the position. The others only ask.
FACTS = {
    "Only green eats green cubes.": lambda g, m: not eats(g, m, GREEN),
    "The dish is the round 2.": lambda g, m: 2 in [g.deck.dishes[card] for card in g.hand(0)],
    "That cube isn't red.": lambda g, m: not serves_red(g, m),
    "Only red eats red cubes.": lambda g, m: not eats(g, m, RED),
    "There is room above and below.": lambda g, m: len({p >> 4 & 15 for p in g.placements()}) == 2,
    "A card that is left costs points.": lambda g, m: after(g, m).scores()[0] < 0,
    "It fits on top, yellow on yellow. Turn it with the pad.": lambda g, m: m == DONE,
    "The four-colour cube goes in the gap.": lambda g, m: all(
        len(set(cube_text(HOUSE.cube_of(HOUSE.kind_of(other))))) == 4
        for other in g.legal()
        if two_sides(g, other)
    ),
    "You may give it up, but try it now.": ends_turn,
    "You may build on top any time. But now, add one to the table.": (
        lambda g, m: any(on_top(g, other) for other in g.legal())
    ),
    "Place it, and you have no cubes left.": lambda g, m: len(g.hands[0]) == 1,
}


def sit(player, name, at=0, board="pico-lcd-1.3"):
    you, game = player(board), TABLETOPS[name]
    you.app.paint = lambda: setattr(you.app.damage, "count", 0)
    lesson = Lesson(you.app, game, game.lessons(), at)
    you.app.restart(iter([lesson.table]))
    return you.press(), lesson


def back_to_the_table(you, lesson):
    """Read what has come up, and say no to any question."""
    while you.screen is not lesson.table and lesson.at < len(lesson.steps):
        you.press("b" if you.where in ("shell.dialog", "cubes.aside") else "a")


def pass_step(you, lesson, rng):
    if lesson.interjecting:
        you.press("b" if lesson.referee.on_trial else "b a")
    else:
        you.play(rng.choice([m for m in you.game.legal() if lesson.step.wants(you.game, m)]))
    back_to_the_table(you, lesson)


def reach(player, name, stem):
    steps = TABLETOPS[name].lessons()
    at = [step.stem for step in steps].index(stem)
    you, lesson = sit(player, name, max(n for n in range(at + 1) if steps[n].scene))
    while lesson.at < at:
        pass_step(you, lesson, random.Random(0))
    return you, lesson


@each_game
@pytest.mark.parametrize("seed", range(4))
def test_just_the_moves_that_the_words_ask_for_go_on_and_each_refusal_is_true(player, name, seed):
    (you, lesson), rng = sit(player, name), random.Random(seed)
    for at, step in enumerate(lesson.steps):
        game, line, refusal = you.game, lesson.table.message, lesson.text("_no")
        assert lesson.at == at
        if lesson.interjecting:
            assert CLAIMS[line](game), line
        for move in () if lesson.interjecting else game.legal():
            wanted = step.wants(game, move)
            assert wanted == bool(ASKS[line](game, move)), (line, game.text(move))
            if not wanted and refusal in FACTS:
                assert FACTS[refusal](game, move), (refusal, game.text(move))
        pass_step(you, lesson, rng)


def test_every_sentence_that_is_checked_is_one_that_a_lesson_says(player):
    player()
    said = {
        tr(f"{name}-lesson.{step.stem}{end}", tr("lesson.pad"))
        for name in ("bento", "cubes")
        for step in TABLETOPS[name].lessons()
        for end in ("", "_no")
    }
    assert {*ASKS, *CLAIMS, *FACTS} <= said


@each_game
@pytest.mark.parametrize("seed", range(3))
def test_whatever_is_pressed_a_refusal_goes_when_the_cursor_moves(player, name, seed):
    (you, lesson), rng, refusals = sit(player, name), random.Random(seed), 0
    table, offer, offered = lesson.table, lesson.table.offer, []
    table.offer = lambda move: (offered.append((you.game.copy(), move)), offer(move))
    while lesson.at < len(lesson.steps):
        at, line = lesson.at, table.message
        for key in rng.choices(["a", "left", "right", "up", "down", "b"], [6, 1, 2, 1, 1, 1], k=14):
            waited_for_b = lesson.interjecting
            you.press(key)
            back_to_the_table(you, lesson)
            if lesson.at > at:
                assert key == "b" if waited_for_b else ASKS[line](*offered[-1]), line
                break
            if table.message != line:
                assert key == "a" or waited_for_b, (line, table.message)
                refusals += 1
        else:
            if getattr(table, "steering", None) and table.steering.needle:
                you.press("b")
            pass_step(you, lesson, rng)
    assert refusals > 5


def test_a_word_of_a_wanted_line_is_matched_whole(player):
    you, lesson = reach(player, "bento", "give")
    at = lesson.at
    you.play(you.game.parse(["give", "none"]))
    assert (lesson.at, lesson.table.message) == (at, "Choose one of your cards.")


@pytest.mark.parametrize(
    "name, stem, words",
    [("bento", "pass", "card left in your hand costs"), ("cubes", "aside", "two corners of each")],
)
def test_a_moral_stays_until_it_has_been_read(player, name, stem, words):
    you, lesson = reach(player, name, stem)
    you.press("b a" if lesson.interjecting else "prior a")
    assert words in you.press("60000").screen.text
    assert you.press("a").screen is lesson.table and lesson.step.stem != stem


def test_the_lesson_asks_before_a_swap_as_a_real_game_does(player):
    you, lesson = reach(player, "cubes", "aside")
    assert you.press("b").where == "cubes.aside"
    assert you.press("b").screen is lesson.table and lesson.interjecting
    stars = lesson.asides()
    assert you.press("b a").match.moves[-1:] == stars


@pytest.mark.parametrize("board, keys", [("pico-lcd-1.3", "the pad"), ("pico-lcd-2", "X and Y")])
def test_the_pupil_is_told_which_keys_turn_a_cube(player, board, keys):
    you, lesson = sit(player, "cubes", 1, board)
    back_to_the_table(you, lesson)
    assert lesson.table.message.endswith(f"turn the cube with {keys}.")


def test_wrong_colours_count_as_wrong_tries(player):
    you, lesson = reach(player, "cubes", "every")
    choice = lesson.table.steering.choice
    you.press("a a")
    while not you.game.why_not(choice.ghost):
        you.press("right")
    assert not you.press("a").table.steering.choice.pointed
    assert lesson.step.wants(you.game, you.press("a").table.steering.choice.pointed)


def test_a_pupil_who_keeps_trying_cards_that_do_not_fit_is_shown_the_flag(player):
    you, lesson = reach(player, "bento", "pass")
    tray = you.press("a a a").table.scene.tray
    assert tray.pointer >= 0 and tray.items[tray.pointer] == NONE


def test_the_mark_on_a_wanted_cube_is_at_that_cube_and_no_other(player):
    you = player()
    you.app.settings.set("lesson.bento", 8)
    lesson = you.pick("bento", "Learn to play").press("a").table.director
    for _ in range(2):
        pass_step(you, lesson, random.Random(0))
    shelf = lesson.table.scene.shelf
    assert lesson.step.stem == "red_again" and you.game.cube_at(shelf.at) != RED
    before = you.press("a").handheld.picture()
    change = ImageChops.difference(before, you.press("a").handheld.picture())
    left, _, right, _ = change.crop((0, 0, 240, 20)).getbbox()
    x, _ = shelf.place(shelf.pointer)
    assert you.game.cube_at(shelf.pointer) == RED and abs(left + right - 2 * x - END) <= 2


def test_the_arrows_that_have_met_are_there_while_the_skip_is_chosen(player):
    you = player()
    you.app.settings.set("lesson.bento", 13)
    lesson = you.pick("bento", "Learn to play").press("a").table.director
    pass_step(you, lesson, random.Random(0))
    assert lesson.step.stem == "skip" and you.game.arrows in (E, W)
    met, board = you.handheld.picture(), lesson.table.scene.board
    you.game.arrows = 0
    lesson.reword()
    you.app.repaint()
    left, _, right, _ = ImageChops.difference(met, you.press().handheld.picture()).getbbox()
    assert left < board.place(max(ORIGIN, unpack(you.game.last)[3]))[0] < right


@each_game
def test_each_player_s_place_is_shown_and_kept(player, name):
    you = player().pick(name, "Learn to play")
    lesson, count = you.table.director, len(TABLETOPS[name].lessons())
    for done in range(3):
        assert lesson.table.progress == (done, count)
        pass_step(you, lesson, random.Random(0))
    picture = you.handheld.picture()
    you = player().pick(name, "Learn to play")
    assert you.screen.text == f"You are at lesson 4 of {count}."
    assert you.press("a").handheld.picture() == picture
    assert player().pick(name, "Learn to play").press("b").where == "shell.game"
    assert player().pick(name, "Learn to play").press("on a").table.director.at == 0
    you = player()
    you.app.settings.set("player", 2)
    assert you.pick(name, "Learn to play").table.director.at == 0


@each_game
def test_a_kept_place_of_any_value_opens_at_a_lesson_that_sets_its_own_table(player, name):
    steps = TABLETOPS[name].lessons()
    for done in [*range(len(steps) + 1), -3, 999, "soon"]:
        you = player()
        you.app.paint = lambda damage=you.app.damage: setattr(damage, "count", 0)
        you.app.settings.set("lesson." + name, done)
        you.pick(name, "Learn to play")
        at = (you.press("a") if you.where == "shell.dialog" else you).table.director.at
        if done in range(len(steps)):
            assert [step for step in steps[at : done + 1] if step.scene] == [steps[at]]
        else:
            assert at == 0
