"""The benchmark's tour of the menus and both games at their fullest. Only it knows screens."""

from collections.abc import Callable, Iterator
from typing import Any

from picobento.core import baselines
from picobento.core.cubes.layout import PLACEMENT
from picobento.core.cubes.questions import difficulty
from picobento.core.rng import Rng
from picobento.firmware.input.buttons import DOWN, LEFT, RIGHT, UP, A, B, X, Y
from picobento.tools.bench.stock import stock as stock
from picobento.tools.bench.tour import Tour
from picobento.tools.bench.trace import (
    CURSOR,
    FIRST_CURTAIN,
    LAST_CURTAIN,
    OTHER,
    RESUME,
    REVIEW,
    TURN,
)
from picobento.tools.scripts import bento_keys, cubes_keys

ONCE_ROUND = 8  # moves
CALL_MS, NEEDLE_MS = 500, 500


def pause(tour: Tour) -> None:
    while tour.screen == "Black":
        tour.press(A)
    if tour.screen != "Pause":
        tour.press(Y)


def home(tour: Tour) -> None:
    while tour.screen != "Title":
        tour.press(B)


def leave(tour: Tour) -> None:
    """From a table to the title."""
    pause(tour)
    tour.pick("pause.leave")
    home(tour)


def keys(tour: Tour) -> Iterator[str]:
    """Those of a plain player's move, at a table that is asking for one."""
    table = tour.handheld.screen
    name = table.director.game.name
    move = baselines.BASELINES[name].greedy(table.view, Rng(len(tour.presses)))
    if name == "bento":
        return bento_keys.keys(table, move)
    if "steady" in table.view.options:  # the trickiest, so that the needle comes soon
        placements = [other for other in table.view.legal() if other >= PLACEMENT]
        move = max(placements, key=lambda other: difficulty(table.view, other), default=move)
    return cubes_keys.keys(tour.handheld.app, move)


def press(tour: Tour, button: int) -> None:
    """A cursor move that turns the building at Cubes has the budget of a turn."""
    stage = getattr(tour.handheld.app.stack[0], "stage", None)
    turns = stage and stage.turns
    tour.press(button)
    if stage and stage.turns != turns and tour.presses[-1].kind == CURSOR:
        tour.count_as(TURN)


def make_move(tour: Tour) -> None:
    """It stops short at the steady hand's needle."""
    for key in keys(tour):
        if key == cubes_keys.WAIT:
            return
        press(tour, tour.button_of(key))


def play(tour: Tour, done: Callable[[], object], curtains: str = "") -> None:
    """Make moves and lift curtains until `done`. Each curtain is measured as `curtains`."""
    while not done():
        if getattr(tour.handheld.screen, "asking", False):
            make_move(tour)
        else:
            tour.press(A)
        if curtains and tour.screen == "Curtain":
            tour.count_as(curtains)


def menus(tour: Tour) -> None:
    tour.pick("menu.resume")
    tour.press(DOWN, B)
    tour.pick("menu.me")
    tour.press(DOWN, B)
    tour.pick("pause.settings", "settings.about")
    home(tour)
    for game in ("bento", "cubes"):
        tour.pick(game, "menu.new")
        tour.press(DOWN, DOWN, A, RIGHT, B, DOWN)  # by way of a seat's faces
        home(tour)


def lessons(tour: Tour) -> None:
    """A replay, and each game's tutorial and first puzzle."""
    tour.pick("cubes", "menu.records", "0001-cubes")
    tour.press(A)
    leave(tour)
    for game in ("bento", "cubes"):
        tour.pick(game, "menu.learn")
        tour.press(A, RIGHT)
        leave(tour)
        tour.pick(game, "menu.puzzles")
        tour.press(A, A)
        leave(tour)


def rivals(tour: Tour) -> None:
    """Each game's map and first rival, and the first turn of a kept game's review."""
    for game in ("bento", "cubes"):
        tour.pick(game, "menu.tour")
        tour.press(A, B, B)
        tour.pick("menu.records")
        tour.press(X, kind=REVIEW)
        tour.press(A, X, B)
        home(tour)


def _pause_menu(tour: Tour) -> None:
    """Its screens, then a hint, and the cursor move that puts it away."""
    for item, presses in (("pause.log", (B,)), ("pause.rules", (A, B)), ("pause.hint", ())):
        pause(tour)
        tour.pick(item)
        tour.press(*presses)
    tour.press(RIGHT)


def to_the_end(tour: Tour, curtains: str = "") -> None:
    play(tour, lambda: tour.screen == "Results", curtains)
    while tour.screen == "Results":
        tour.press(X if "tour.again" in tour.handheld.screen.hints() else A)
    home(tour)


def bento(tour: Tour) -> None:
    tour.pick("bento", "menu.resume", kind=RESUME)
    tour.press(A, RIGHT, LEFT, X, B)  # through the curtain, along the hand, and Look
    tour.press(A, RIGHT, DOWN, X, X, B)  # over the box
    _pause_menu(tour)
    to_the_end(tour, LAST_CURTAIN)


def cubes(tour: Tour) -> None:
    tour.pick("cubes", "menu.resume", kind=RESUME)
    tour.press(A, X)
    tour.press(RIGHT, RIGHT, RIGHT, RIGHT, kind=TURN)
    tour.press(B, DOWN, UP, A, RIGHT, DOWN, RIGHT, B)
    _pause_menu(tour)
    to_the_end(tour)


def start(tour: Tour) -> Any:
    """From the set-up. Returns the table."""
    tour.pick("start")
    return tour.handheld.app.stack[0]


def first_round(tour: Tour) -> None:
    """Seats like the longest game's, once round the table."""
    tour.pick("bento", "menu.new")
    moves = start(tour).director.referee.match.moves
    play(tour, lambda: len(moves) >= ONCE_ROUND and tour.screen == "Curtain", FIRST_CURTAIN)
    leave(tour)


def soso(tour: Tour) -> None:
    """One person, who calls the second card that a computer lays."""
    tour.pick("bento", "menu.new")
    tour.move_to("seat3")
    tour.press(LEFT, kind=OTHER)
    tour.pick("option0")
    director = start(tour).director
    for button in (A, B):
        play(tour, lambda: director.trial and director.trial.callers)
        tour.press(button, after_ms=CALL_MS)
    leave(tour)


def steady(tour: Tour) -> None:
    """Up to the first needle. Whether or not it is stopped in time, the table asks again."""
    tour.pick("cubes", "menu.new")
    table = start(tour)
    play(tour, lambda: table.steering and table.steering.needle)
    tour.press(A, after_ms=NEEDLE_MS)
    leave(tour)


# Sosō comes last: its calls race a clock, so the deals after it would depend on a board's speed.
LEGS = menus, lessons, rivals, bento, cubes, first_round, steady, soso


def everywhere(tour: Tour) -> None:
    for leg in LEGS:
        leg(tour)
