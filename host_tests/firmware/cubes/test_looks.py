"""Golden pictures, and texts that fit their boxes in every language."""

import random
from array import array

import pytest

from host_tests.firmware.cubes.positions import (
    BOARDS,
    FOUR_KEYS,
    built,
    choose,
    dealt,
    raised,
    seated,
)
from host_tests.tools.positions import EXAMPLES
from picobento.core.cubes.layout import PLACEMENT, RUMMIK, SLIP, STAR, TWISTED
from picobento.core.cubes.pieces import place_of
from picobento.firmware.language import tr
from picobento.firmware.screens.cubes import rules, seats, words
from picobento.firmware.screens.cubes.layout import DOTS
from picobento.firmware.screens.cubes.lesson import position
from picobento.tools.assets.compile import languages
from picobento.tools.replay.records import load

LANGUAGES = ("en", "ja", "fr")


def tour(switch_on, board, language):
    """The handheld on each of the game's screens, with a name for it."""
    match = built(25, "any", 6, 3, ("steady",))
    game = match.game
    game.hands[game.mover] += [STAR, RUMMIK, 0, 0, 1, 7, 4, 5]
    handheld = seated(switch_on, match, board, language)
    table = handheld.screen
    table.marks = [(game.cubes[-1], (game.mover + 1) % 6)]
    table.refresh()
    yield "hand", handheld
    moves = [move for move in game.legal() if move >= PLACEMENT]
    table.suggest(max(moves, key=lambda move: game.demand(place_of(move))[2]))
    yield "ghost", handheld
    table.act("cubes.look")
    handheld.press("y y a" if handheld.app.device.four_keys else "right right a")
    yield "above", handheld
    handheld.press("a b")
    table.suggest(
        next(move for move in moves if move & TWISTED and game.twists(place_of(move))[1:])
    )
    handheld.press("a")
    yield "twist", handheld
    handheld.press("b")
    table.suggest(raised(game)[0])
    table.place(table.ghost.move)
    yield "steady", handheld
    handheld.press("b b")
    table.suggest(game.swaps(game.mover)[0])
    handheld.press("a")
    yield "star", handheld
    handheld.press("b")
    table.act("cubes.swap")
    handheld.press("a")
    yield "swap", handheld
    handheld = seated(switch_on, position("rrrrbbbb 0 0 0", "bbbbyyyy yyyygggg"), board, language)
    handheld.press("y a" if handheld.app.device.four_keys else "right a")
    yield "misfit", handheld
    handheld.press("a")
    handheld.app.open("cubes.black", handheld.screen, 1)
    handheld.wait(600)
    handheld.screen.waiting = True
    yield "black", handheld
    match, rng = dealt(5), random.Random(1)
    while not match.game.over:
        match.play(choose(match.game, rng))
    yield "results", seated(switch_on, match, board, language)


@pytest.mark.parametrize("board", BOARDS)
def test_the_screens_look_as_they_should(switch_on, golden, board):
    for name, handheld in tour(switch_on, board, "en"):
        handheld.settle()
        golden(handheld, "cubes-" + name)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("board", [BOARDS[0], FOUR_KEYS])  # the second is 320 wide
def test_no_text_overflows_on_any_screen_or_page_of_the_rules(switch_on, board, language):
    for name, handheld in tour(switch_on, board, language):
        handheld.settle()
        assert not handheld.app.canvas.overflow, name
    handheld.app.open("play.rules", "cubes")
    for page in rules.PAGES:
        handheld.settle()
        assert not handheld.app.canvas.overflow, page
        handheld.press("a")


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("players", [2, 6])
def test_every_count_fits_its_box(switch_on, board, players):
    handheld = seated(switch_on, dealt(players), board)
    game, canvas = handheld.screen.game, handheld.app.canvas
    for count in (*range(12), 14, 24, 34, 40, 44, 51):
        game.bag, game.hands[0], game.left = bytes(count), [0] * count, count
        canvas.clip[:4] = array("H", (0, 0, canvas.width, canvas.height))
        seats.draw(handheld.screen, canvas)
        assert not canvas.overflow


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_caption_fits_one_line_with_the_longest_name(switch_on, language):
    canvas = switch_on(language=language).app.canvas
    name = max((tr(f"play.name{seat}") for seat in range(1, 7)), key=canvas.measure)
    named = "turn places passes swaps out slips fell".split()
    boxed = "sure star who which no_star rummik black".split()
    texts = languages()[language]
    for section in ("cubes", "cubes-look", "cubes-rare"):
        for key in set(texts[section]) - set(boxed):
            values = (name, 4) if key in named else (24, 24) if key == "twist" else (5, 5)
            if key == "mismatch":
                values = tr("cubes-rare.colour2"), tr("cubes-rare.colour0")
            room = 236 - DOTS * (key == "turn")
            assert canvas.measure(tr(f"{section}.{key}", *values)) <= room, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_move_has_at_most_two_lines_in_the_log(switch_on, language):
    handheld = seated(switch_on, dealt(6), language=language)
    lines = set()
    for path in EXAMPLES.glob("cubes-*.txt"):
        for game, move in load(path).steps():
            line = words.log_line(handheld.screen, game, move)
            assert 1 <= handheld.app.canvas.lines(line, 200) <= 2, line
            assert (tr("cubes-log.slips", handheld.screen.name(game.mover)) in line) == bool(
                move & SLIP
            )
            lines.add(line)
    assert len(lines) > 30


@pytest.mark.parametrize("language", LANGUAGES)
def test_any_move_can_be_hinted_with_words_and_the_cursor(switch_on, language):
    match = built(12, "flat", 2, 2)
    match.game.hands[match.game.mover] += [STAR]
    table = seated(switch_on, match, language=language).screen
    for move in match.game.legal():
        if move >= PLACEMENT or move in match.game.swaps(match.game.mover):
            table.suggest(move)
            assert table.ghost.move == (move if move >= PLACEMENT else 0)
            assert table.app.canvas.lines(words.hint_line(table, move), 236) <= 2
