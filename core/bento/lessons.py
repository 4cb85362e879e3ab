"""The tutorial: tiny positions, one rule each. The form is in `core/lesson.py`."""

from ..lesson import Step
from .layout import NEXT, PLACE, SOY, unpack
from .scenes import scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ..match import Match
    from .game import Game

RED = 0
RIVAL = ",y3 n5 w6"  # a rival's hand that plays no part
FIVE = "r1 0 0,b3 1 0,y1 2 0,n3 3 0,w1 4 0"


def _at(laid: str, hands: str, cubes: str = "") -> "Callable[[], Match]":
    return lambda: scene(laid, hands, cubes)


def _tie() -> "Match":
    match = scene("y1 0 0", "r2,b1 b2 b3,g1 g2 g3,w1")
    game: Game = match.game  # type: ignore[assignment]
    game.phase = NEXT
    return match


def _last_card(round: int) -> "Match":
    match = scene("b6 0 0", "g1,out y3 n5", "ggr", round)
    match.game.rounds = 3
    return match


def _rival_lays(laid: str, hands: str, stock: int) -> "Match":
    match = scene(laid, hands, options=("soso",))
    game: Game = match.game  # type: ignore[assignment]
    game.mover, game.stock = 1, stock
    return match


def _takes_red(position: object, move: int) -> bool:
    game: Game = position  # type: ignore[assignment]
    kind, _, _, end = unpack(move)
    return kind == SOY and game.cube_at(end) == RED


def _fills_line(position: object, move: int) -> bool:
    game: Game = position  # type: ignore[assignment]
    return unpack(move)[0] == PLACE and game.box.lines(move) != 0


def _meets_arrow(position: object, move: int) -> bool:
    game: Game = position  # type: ignore[assignment]
    return unpack(move)[0] == PLACE and game.box.arrows(move) != 0


def steps() -> "tuple[Step, ...]":
    return (
        Step("lay", "place", _at("y1 0 0", "r3" + RIVAL), marked=True),
        Step("join", "place", _at("b4 0 0", "r3" + RIVAL)),
        Step("turn", "place", _at("y5 0 0", "r5" + RIVAL)),
        Step("edge", "place", _at("b5' 0 0,w5 0 1,y5' 1 0", "r4" + RIVAL)),
        Step("twice", "place", _at("b1 0 0,r3 1 0", "r1" + RIVAL)),
        Step("gap", "place", _at("r4 0 0,y5 0 1,b4 1 1,n1 2 1", "r1" + RIVAL)),
        Step("snack", "place g1", _at("y6 0 0,b2 -1 0", "r2 n2 g1" + RIVAL, "grg"), marked=True),
        Step("dish", "place w5", _at("n3 0 0", "r2 w5,b3 y4 n5", "bynwgbynwgbynrr"), marked=True),
        Step("red", _takes_red),
        Step("red_again", _takes_red),
        Step("eat", "place r2", _at("n3 0 0,w5 -1 0", "b2 r2" + RIVAL, "rr"), marked=True),
        Step("line", _fills_line, _at(FIVE, "g3" + RIVAL), marked=True),
        Step("box", "place", _at(FIVE + ",g3 5 0", "b2" + RIVAL)),
        Step("arrows", _meets_arrow, _at("y1 0 0", "r2 g5" + RIVAL), marked=True),
        Step("skip", "skip 2"),
        Step("next", "next 2,next 3", _tie),
        Step("pass", "pass", _at("b3 0 0", "b1 b5" + RIVAL), moral=True),
        Step("rest", "pass", _at("b3 0 0", "y6" + RIVAL), marked=True),
        Step("end", "place", lambda: _last_card(1), marked=True),
        Step("rounds", "place", lambda: _last_card(3), marked=True),
        Step("soso", "call", lambda: _rival_lays("r1 0 0,b3 1 0", "g5,r3 y2", 6), "place r3 2 0"),
        Step("no_gari", "call", lambda: _rival_lays("b4 0 0", "g5 n2,y4 y2", 0), "place y4 1 0"),
        Step("give", "give g5,give n2"),
        Step("call", "miscall", lambda: _rival_lays("y1 0 0", "g5,b3 y2", 6), "place b3 1 0"),
    )
