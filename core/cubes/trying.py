"""For a player who finds the fit alone: the places and poses to try, right and wrong."""

from array import array

from .layout import CUBE, FIRST_ENTRY, RUMMIK, STAR
from .pieces import corner, place_of
from .questions import fitting, placed
from .touching import squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game


def places(view: "Game") -> "array[int]":
    """A placement on every place that breaks no rule but that of the colours."""
    plain = view.copy()
    plain.cubes, plain.places = array("I"), array("H", (FIRST_ENTRY,))
    for cube in view.cubes:
        plain.build(cube & ~CUBE)
    return fitting(plain, STAR)


def poses(view: "Game", kind: int, move: int) -> "list[int]":
    """The ways to try a kind on a placement's place. A rummik's cube twists to fit if it can."""
    if kind == RUMMIK:
        return view.poses(kind, place_of(move)) or [placed(view.pieces.cube_of(kind), move)]
    return [placed(cube, move) for cube in view.pieces.poses_of(kind)]


def differences(view: "Game", move: int) -> "list[tuple[int, int]]":
    """For each square that meets another colour: its own, and that one."""
    met = [(corner(move, number), other) for _, number, other in squares(view, place_of(move))]
    return [pair for pair in met if pair[0] != pair[1]]
