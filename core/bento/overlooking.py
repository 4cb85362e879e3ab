"""What the lower skills fail to see. They play as well as they can with the rest."""

from .layout import BYTE, COLOURS, POSES, Y_SHIFT
from .playout_layout import LYING, OPEN, OPEN_COUNT, STOCK, WRAP_SHIFT, WRAP_X

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rng import Rng


def overlook(state: bytearray, tables: bytearray, last: int, care: int, rng: "Rng") -> None:
    """Take out of a state and its tables what is missed; each thing is seen `care` times in 100.

    The eye rests on the `last` card laid, so the cells round it are always seen.
    """
    x, y = last & WRAP_X, (last & BYTE) >> Y_SHIFT
    seen = 0
    for cell in state[OPEN : OPEN + state[OPEN_COUNT]]:
        near = cell - x + 1 & WRAP_X <= 2 and (cell >> WRAP_SHIFT) - y + 1 & WRAP_X <= 2
        if near or rng.below(100) < care:
            state[OPEN + seen] = cell
            seen += 1
    state[OPEN_COUNT] = seen
    if rng.below(100) >= care:  # that a card may be turned
        for pose in range(0, POSES, 2):
            tables[pose + 1] = tables[pose]
    if rng.below(100) >= care:  # that a line is nearly full
        state[STOCK] = 0
    for colour in range(COLOURS):
        if state[LYING + colour] and rng.below(100) >= care:
            state[LYING + colour] = 0
