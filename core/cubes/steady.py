"""`option steady`: how hard a place's timed press is."""

from .contact import support
from .layout import LEVEL, PLACEMENT
from .pieces import place_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game


def difficulty(game: "Game", move: int) -> int:
    """The level plus the bottom squares in the air, up to 7; 0 if no press is due."""
    place = place_of(move)
    if move < PLACEMENT or place < LEVEL or "steady" not in game.options:
        return 0
    return place // LEVEL + 4 - support(game, place)
