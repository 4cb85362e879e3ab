"""The tutorial: a few small positions, one idea each. The form is in `play/lesson.py`."""

from picobento.core.bento.layout import (
    BYTE,
    EACH_COLOUR,
    KIND_SHIFT,
    LETTERS,
    PLACE,
    POSE_SHIFT,
    SOY,
)
from picobento.core.bento.reading import read_card
from picobento.core.match import Match
from picobento.core.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picobento.core.bento.game import Game

RED = 0


def _scene(laid: str, hand: str, cubes: str = "", rival: str = "y4 n5 w6") -> "Callable[[], Match]":
    """The cards `laid` lie in the box, and the upper row starts with `cubes`, which fill dishes."""

    def build() -> Match:
        match = Match("bento", 2)
        match.skills[1] = 1
        match.deal(Rng(0), 0)
        game: Game = match.game  # type: ignore[assignment]
        rest = list(LETTERS * EACH_COLOUR)
        for letter in cubes:
            rest.remove(letter)
        game.clear()
        game.rows = bytes([LETTERS.find(letter) for letter in list(cubes) + rest])
        moves = [game.parse(["place"] + line.split()) for line in laid.split(",")]
        own = [move >> POSE_SHIFT + 1 for move in moves] + [read_card(n) for n in hand.split()]
        for card in own:
            game.shift(0, card, 1)
        for name in rival.split():
            game.shift(1, read_card(name), 1)
        for move in moves:
            game.play(move)
            while game.phase == SOY:
                game.play(SOY << KIND_SHIFT)
        game.phase, game.arrows = PLACE, 0
        return match

    return build


def _takes_red(game: "Game", move: int) -> bool:
    return game.row((move & BYTE) >> 1)[1][-(move & 1)] == RED


def _fills_line(game: "Game", move: int) -> bool:
    return move >> KIND_SHIFT == PLACE and game.box.lines(move) != 0


def _meets_arrow(game: "Game", move: int) -> bool:
    return move >> KIND_SHIFT == PLACE and game.box.arrows(move) != 0


STEPS = (
    (_scene("y1 0 0", "r3"), "bento-lesson.first", "place"),
    ("", "bento-lesson.baran", ""),
    (_scene("r3 0 0", "r1 r2 b2"), "bento-lesson.twice", "place"),
    (_scene("y6 0 0,b2 -1 0,w3 -1 1", "r2 n2 g1", "grg"), "bento-lesson.snack", "place g"),
    ("", "bento-lesson.points", ""),
    (_scene("w1 0 0,n3 1 0", "w5 r2", "rrb", "b3 y4 n5"), "bento-lesson.dish", "place w5"),
    ("", "bento-lesson.red", _takes_red),
    ("", "bento-lesson.red_again", _takes_red),
    ("place b3 -1 0", "bento-lesson.eat", "place r"),
    (_scene("r1 0 0,b3 1 0,y1 2 0,n3 3 0,w1 4 0", "g3"), "bento-lesson.line", _fills_line),
    ("", "bento-lesson.box", ""),
    (_scene("y1 0 0", "r2 g5"), "bento-lesson.arrows", _meets_arrow),
    ("", "bento-lesson.skip", "skip 2"),
    (_scene("b3 0 0", "b1 b5"), "bento-lesson.pass", "pass"),
    ("", "bento-lesson.win", ""),
)
