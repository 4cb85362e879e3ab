"""The tutorial: tiny positions of the house set, as `core/lesson.py` describes them."""

from ..game import LEVELS
from ..lesson import Step
from ..match import Match
from . import questions
from .layout import BLACK, SLIP
from .pieces import HOUSE, coordinates, is_star, place_of, read_cube

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from .game import Game

RIVAL = "rrrryyyy bbbbgggg rrrrgggg"
BAG = "rrrryyyy bbbbgggg rrrrbbbb yyyygggg bbbbyyyy"


def _kinds(cubes: str) -> "list[int]":
    return [BLACK if word == "k" else HOUSE.kind_of(read_cube(word)) for word in cubes.split()]


def position(
    building: str, hand: str, bag: str = BAG, mover: int = 0, options: "tuple[str, ...]" = ()
) -> Match:
    """`building` is placements as a record writes them, with commas between them."""
    match = Match("cubes", 2, 1, options)
    match.skills[1] = LEVELS[0]
    game: Game = match.game  # type: ignore[assignment]
    for cube in building.split(","):
        game.build(game.parse(("place " + cube).split()))
    game.hands = [_kinds(hand), _kinds(RIVAL)]
    game.bag, game.over, game.round, game.mover = bytes(_kinds(bag)), False, 1, mover
    return match


def _scene(
    building: str, hand: str, bag: str = BAG, mover: int = 0, options: "tuple[str, ...]" = ()
) -> "Callable[[], Match]":
    return lambda: position(building, hand, bag, mover, options)


def _at(x: int, y: int, level: int) -> "Callable[[object, int], bool]":
    return lambda game, move: move < SLIP and coordinates(place_of(move)) == (x, y, level)


def _on_the_table(game: object, move: int) -> bool:
    return questions.is_placement(move) and not questions.level(move)


def _on_top(game: object, move: int) -> bool:
    return move < SLIP and questions.level(move) > 0


def _a_star(game: object, move: int) -> bool:
    return is_star(move)


_ONE, _TWO = "rrrrbbbb 0 0 0", "rrrrbbbb 0 0 0,rrrrbbbb 2 0 0"
_LEDGE = "rrrrbbbb 2 1 0,rrrrbbbb 0 0 0,bbbbyyyy 0 0 1"
_NOOK = "rrrrgggg 0 0 0,rrrrgggg 0 2 0,rrrrgggg 2 0 0"
_MIXED_NOOK = "bbbbrrrr 0 0 0,bbbbrrrr 2 0 0,bbggrryy 0 2 0"
_ROW = "rrrrbbbb -2 0 0," + _TWO


def steps() -> "tuple[Step, ...]":
    return (
        Step("place", "place", _scene(_ONE, "rrrrbbbb yyyygggg"), marked=True),
        Step("turn", "place", _scene("rrrryyyy 0 0 0", "bbbbyyyy bbbbyyyy")),
        Step("across", _at(1, 0, 1), _scene(_TWO, "bbbbyyyy yyyygggg"), marked=True),
        Step("overhang", _at(2, 0, 1), _scene(_LEDGE, "bbbbyyyy rrrrgggg"), marked=True),
        Step("bonus", _at(2, 2, 0), _scene(_NOOK, "rrrrgggg yyyygggg bbbbyyyy"), marked=True),
        Step("every", _at(2, 2, 0), _scene(_MIXED_NOOK, "rrrrbbbb bbggrryy rrrrbbbb")),
        Step("again", "place", marked=True),
        Step("four", _on_the_table, _scene(_ROW, "rrrrbbbb bbbbyyyy"), marked=True),
        Step("level", _on_top, before="done", marked=True),
        Step("pass", "done", _scene(_ONE, "yyyygggg", "rrrrbbbb yyyygggg k " + BAG), marked=True),
        Step("black", "done", before="done", marked=True),
        Step(
            "steady", _on_top, _scene(_ONE, "bbbbyyyy yyyygggg", options=("steady",)), marked=True
        ),
        Step("stall", "done", _scene(_ONE, "yyyygggg", "", 1), "done", True),
        Step("star", _a_star, _scene("bbbbrrrr 0 0 0", "*r *g", ""), marked=True),
        Step("aside", "swap", moral=True),
        Step("out", "place", before="done", marked=True),
    )
