"""What a hand offers, in the order that it is shown."""

from picobento.core.cubes import questions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.cubes.game import Game

    # A kind; its cube, or the move that swaps it; how many are held; and which of the uses below.
    Item = tuple[int, int, int, int]

PLAIN, FITS, MISFIT, SWAPS = range(4)
NOWHERE = -1  # for a cursor


def items_of(view: "Game", seat: int, asked: bool = False, marked: bool = False) -> "list[Item]":
    """Like cubes share an item. Those that are `marked` as fitting come first, then the swaps."""
    held = view.hands[seat] if seat >= 0 else []
    kinds = sorted(set(held))
    first = questions.fitting_kinds(view, kinds) if marked else kinds
    cubes = {kind: (kind, view.pieces.cube_of(kind), held.count(kind)) for kind in kinds}
    items = [cubes[kind] + (FITS if marked else PLAIN,) for kind in first]
    for swap in view.swaps(seat) if asked else ():
        items.append((questions.swapped_kind(swap), swap, 1, SWAPS))
    return items + [cubes[kind] + (MISFIT,) for kind in kinds if kind not in first]
