"""The box and its walls, the events at the table, the rivals' moods, and the ending."""

import pytest

from picobento.core.bento import sight
from picobento.core.bento.layout import PLACE, SKIP, SOY, unpack
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.screens.bento.board import GILDED
from picobento.firmware.screens.bento.lacquer import ACROSS, DOWN, LEFT, RIGHT
from picobento.firmware.screens.bento.table import BEAT_MS, PATIENCE
from picobento.firmware.screens.play.mood import CALM, GLOATING, THINKING, WINCING

BOARDS = "pico-lcd-1.3", "picopad"
GOLD, RED = (0xFF, 0xCF, 0x26), (0xE5, 0x33, 0x2F)


def is_near(pixel, colour):
    """The panel keeps only five or six bits of each channel."""
    return all(abs(got - wanted) < 8 for got, wanted in zip(pixel, colour))


def film(handheld, look, ms=20_000):
    """What `look` finds at each step, until the table is at rest."""
    seen = []
    for _ in range(0, ms, 10):
        handheld.wait(10)
        seen.append(look())
        if handheld.at_rest():
            break
    return seen


def lay(handheld, make, move):
    make(handheld, move, commit=False)
    handheld.app.animated = True
    handheld.tap("a")


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("laid", [0, 3, 8, 13, 24])
def test_a_wall_is_in_sight_and_is_golden_just_when_it_is_fixed(example, sit, develop, board, laid):
    match, _ = example("2-players", lambda game, _: game.box.laid == laid and game.phase == PLACE)
    handheld = sit(match, board)
    handheld.screen.scene.tell("")
    x, y, w, h = handheld.screen.scene.board.lacquer.outside
    picture, (west, east, north, south) = develop(handheld), sight.span(match.game.box)
    for spots, lines in (
        (((x + 1, y + 12), (x + w - 2, y + 12)), east - west + 1),
        (((x + 12, y + 1), (x + 12, y + h - 2)), south - north + 1),
    ):
        assert all(is_near(picture.getpixel(spot), GOLD if lines == 6 else RED) for spot in spots)


@pytest.mark.parametrize("walls, words", [(ACROSS, "Six across"), (DOWN, "Six down")])
def test_the_walls_close_in_with_the_sixth_line(example, sit, make, walls, words):
    def sixth(game, move):
        after, at = game.copy(), 0 if walls == ACROSS else 2
        after.play(move)
        old, new = sight.span(game.box), sight.span(after.box)
        return old[at + 1] - old[at] < new[at + 1] - new[at] == 5

    match, move = example("2-players", sixth)
    handheld = sit(match)
    scene = handheld.screen.scene
    edges = scene.board.lacquer.edges
    lay(handheld, make, move)
    seen = film(
        handheld, lambda: (scene.note, edges[RIGHT + (walls & DOWN)] - edges[LEFT + (walls & DOWN)])
    )
    sizes = {size for note, size in seen if note.startswith(words)}
    assert len(sizes) > 4 and max(sizes) == seen[-1][1] and scene.board.fixed & walls


def test_a_full_line_turns_to_gold_card_by_card_and_is_said(example, sit, make):
    match, move = example(
        "2-players", lambda game, move: move >> 16 == PLACE and game.gain(move)[1]
    )
    (line,) = sight.full_lines(match.game.box, move)
    handheld = sit(match)
    scene = handheld.screen.scene
    lay(handheld, make, move)

    def gilded():
        return tuple(cell for cell, marks in enumerate(scene.board.marks) if marks & GILDED)

    seen = film(handheld, lambda: (scene.note, gilded()))
    assert {cells for note, cells in seen if note == "A full line!"} >= {
        tuple(line[: count + 1]) for count in range(6)
    }
    assert all(match.game.box.cells[cell] for cell in line) and not gilded()


def test_each_players_first_turn_says_what_to_do_and_no_later_one(example, sit, make):
    whole, said = example("2-players")[0], []
    match, _ = example("2-players", lambda game, _: True)
    handheld = sit(match)
    while match.game.box.laid < 4:
        said.append((match.game.box.laid, match.game.phase, handheld.screen.scene.note))
        make(handheld, whole.moves[len(match.moves)])
    assert said[0] == (0, PLACE, "Pick a card to start the box.")
    assert (1, SOY, "Pick a cube for your soy dish.") in said
    assert (1, PLACE, "Pick a card, and join the grass.") in said
    assert not any(note for laid, phase, note in said if laid >= 2 and phase == PLACE)


def test_an_empty_box_says_what_to_do_in_a_later_round_too(example, sit):
    match, _ = example("3-rounds", lambda game, _: game.round == 2)
    assert sit(match).screen.scene.note == "Pick a card to start the box."


def test_the_arrows_that_have_met_stay_in_sight_while_the_skip_is_chosen(example, sit):
    match, _ = example("6-players", lambda game, _: game.phase == SKIP)
    met, cell = sit(match).screen.scene.board.met, unpack(match.game.last)[3]
    assert met.pop(cell) == match.game.arrows and met
    for other, edge in met.items():
        assert edge == {-16: 2, 1: 1, 16: 8, -1: 4}[other - cell]


@pytest.mark.parametrize("animated", [False, True])
def test_a_rival_thinks_and_only_with_animations_gloats_and_winces(sit, animated):
    match, felt = Match("bento", 2), set()
    match.skills[1] = 4
    match.deal(Rng(1), 0)
    handheld = sit(match)
    table, handheld.app.animated, handheld.app.device.effort = handheld.screen, animated, 20

    def watch():
        handheld.app.damage.count = 0
        felt.add(table.mood.mood)
        assert table.mood.mood == CALM or table.mood.seat == 1 and not table.asking

    handheld.app.paint = watch
    while not match.game.over:
        handheld.press("a")
    assert felt == {CALM, THINKING} | ({GLOATING, WINCING} if animated else set())


@pytest.mark.parametrize("animated", [False, True])
def test_a_waiting_table_moves_a_little_and_a_press_stills_it(example, sit, develop, animated):
    match, _ = example("2-players", lambda game, _: game.box.laid == 8 and game.phase == PLACE)
    handheld = sit(match, paint=True)
    handheld.app.animated = animated
    handheld.press("right")
    still, sent = handheld.picture(), [handheld.hardware.sent]
    for _ in range(0, 2 * PATIENCE * BEAT_MS, 50):
        handheld.wait(50)
        sent.append(handheld.hardware.sent)
    frames = [after - before for before, after in zip(sent, sent[1:])]
    assert any(frames) == animated and max(frames) < 4000 and not any(frames[:30])
    handheld.press("left right 50")
    assert handheld.picture() == still


@pytest.mark.parametrize("board, name", [("pico-lcd-1.3", "3-rounds"), ("picopad", "6-players")])
def test_the_ending_leaves_no_stale_pixels_and_ends_as_it_does_without_animations(
    example, switch_on, board, name
):
    handheld = switch_on(board, whole=True)
    app, handheld.app.canvas.show = handheld.app, lambda: None
    handheld.open(example(name)[0])
    handheld.wait(10)
    results, lids = handheld.screen, set()
    while results.task:
        handheld.wait(450 if results.counted or not results.packing else 190)
        lids.add(results.packing and results.packing.y)
        patched = bytes(app.canvas.buffer)
        app.repaint()
        app.paint()
        assert patched == app.canvas.buffer
    app.animated = False
    handheld.open(example(name)[0])
    handheld.settle()
    assert patched == app.canvas.buffer and len(lids) > 4


@pytest.mark.parametrize("ms", [300, 1000, 2500])
def test_a_press_skips_to_the_verdict_and_a_hammered_one_does_not_pass_it(example, switch_on, ms):
    handheld = switch_on()
    handheld.app.paint = lambda: setattr(handheld.app.damage, "count", 0)
    handheld.open(example("2-players")[0])
    handheld.wait(ms)
    results = handheld.screen
    for _ in range(5):
        assert handheld.screen is results
        handheld.tap("a")
        handheld.wait(200)
        assert results.title == "Dog wins!"
    handheld.press("a")
    assert handheld.screen is not results
