"""What a table asks of a view, so that it takes no move apart and restates no rule."""

from array import array

from .contact import squares, support
from .layout import (
    CUBE,
    DONE,
    ENTRY,
    FIRST_ENTRY,
    KIND,
    LEVEL,
    PLACE_SHIFT,
    PLACEMENT,
    RUMMIK,
    SLIP,
    STAR,
)
from .pieces import HOUSE, corner, level_of, place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game


def is_placement(move: int) -> bool:
    return move >= PLACEMENT


def is_swap(move: int) -> bool:
    return DONE < move < PLACEMENT


def swapped_kind(swap: int) -> int:
    return swap & KIND


def placed(cube: int, like: int) -> int:
    """The placement of a cube on the place of another placement."""
    return place_of(like) << PLACE_SHIFT | cube & CUBE


def slipped(move: int) -> int:
    return move | SLIP


def level(move: int) -> int:
    return level_of(place_of(move))


def fitting(view: "Game", kind: int) -> "array[int]":
    """A placement for each place that a kind fits."""
    moves = _room_for_places(view)
    return moves[: view.fits(kind, moves)]


def fit_counts(view: "Game", kinds: "list[int]") -> "dict[int, int]":
    """In how many places each kind fits."""
    moves = _room_for_places(view)
    return {kind: view.fits(kind, moves) for kind in kinds}


def _room_for_places(view: "Game") -> "array[int]":
    return array("I", bytes(4 * (view.places[0] // ENTRY)))


def bonus(view: "Game", move: int) -> int:
    """The extra placements that a cube which fits there earns."""
    return max(view.demand(place_of(move))[2] - 1, 0)


def goes_out(view: "Game") -> bool:
    """Whether the mover's next placement ends the game."""
    return len(view.hands[view.mover]) == 1


def makes_draw(view: "Game", move: int) -> bool:
    """Whether a placement makes a new level that costs anyone a cube."""
    return view.raises(place_of(move)) and bool(view.bag) and not goes_out(view)


def pass_ends_game(view: "Game") -> bool:
    if view.bag:  # which spares the copy
        return False
    after = view.copy()
    after.play(DONE)
    return after.over


def twists_itself(kind: int) -> bool:
    return kind == RUMMIK


def fits_in_several_ways(view: "Game", kind: int) -> bool:
    """Whether it may, on one place. A whole face settles how a cube of the house set lies."""
    return kind == RUMMIK or kind < STAR and view.pieces is not HOUSE


def places_to_try(view: "Game") -> "array[int]":
    """For a player who finds the fit alone: a placement on every place that
    breaks no rule but that of the colours."""
    plain = view.copy()
    plain.cubes, plain.places = array("I"), array("H", (FIRST_ENTRY,))
    for cube in view.cubes:
        plain.build(cube & ~CUBE)
    return fitting(plain, STAR)


def poses_to_try(view: "Game", kind: int, move: int) -> "list[int]":
    """The ways to try a kind on a placement's place. A rummik's cube twists to fit if it can."""
    if kind == RUMMIK:
        return view.poses(kind, place_of(move)) or [placed(view.pieces.cube_of(kind), move)]
    return [placed(cube, move) for cube in view.pieces.poses_of(kind)]


def differences(view: "Game", move: int) -> "list[tuple[int, int]]":
    """For each square that meets another colour: its own, and that one."""
    met = [
        (corner(move, number), other) for _, number, other in squares(view.cubes, place_of(move))
    ]
    return [pair for pair in met if pair[0] != pair[1]]


def lacking(view: "Game", move: int) -> int:
    """A colour that a place wants on more corners than a rummik's cube has of it, or -1."""
    wanted = [colour for _, colour in {it[1:] for it in squares(view.cubes, place_of(move))}]
    return max([colour if wanted.count(colour) > 2 else -1 for colour in wanted])


def difficulty(game: "Game", move: int) -> int:
    """How hard the timed press of `option steady` is: the level plus the bottom squares in the
    air, up to 7; 0 if no press is due."""
    place = place_of(move)
    if move < PLACEMENT or place < LEVEL or "steady" not in game.options:
        return 0
    return place // LEVEL + 4 - support(game.cubes, place)
