"""The computer players: one search, with more care at each skill.

A weak one overlooks a bonus that lies far from the last cube or needs its own cube turned, and
tries so few places that it leaves bonuses open. It still places a cube whenever one fits.
"""

from .layout import CUBE, DONE
from .pieces import coordinates, place_of
from .search import FEWEST_TRIES, SLICE, Search, swap_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..rng import Rng
    from .game import Game

# For each skill:
#   sight       a bonus is overlooked `_strain` times in so many; 0 for never
#   tries       the most placements without a bonus that it looks at
#   foresight   of 1,024: its trust that a bonus which it prepares will wait for it
#   steps       if any: half are its tries, and the rest play its best moves to the turn's end
SKILLS = (
    (4, 1, 0, 0),
    (10, 1, 0, 0),
    (16, 1, 0, 0),
    (22, 1, 0, 0),
    (42, 1, 0, 0),
    (0, 2, 0, 0),
    (0, 7, 0, 0),
    (0, 3, 700, 0),
    (0, 7, 700, 0),
    (0, 0, 700, 200),
)
TURNED = 4  # to turn a cube in one's head is as hard as to look so many half cubes further


class Bot:
    def __init__(self, skill: int, effort: int = 100) -> None:
        self.skill, self.effort = skill, effort

    def think(self, view: "Game", rng: "Rng") -> "Iterator[int]":
        sight, tries, foresight, steps = SKILLS[self.skill - 1]
        if foresight and _wins_by_passing(view):
            yield DONE
            return
        if steps:
            # Each later decision gets half the work of the one before, so a whole turn is bounded
            # with no memory between decisions.
            steps = steps * self.effort // 100 >> view.acts
            tries = max(steps >> 1, FEWEST_TRIES)
        elif not foresight:
            tries = 1 + rng.below(tries)
        search = Search(view, foresight, rng.below(0x1000), steps)
        search.slice = SLICE * self.effort // 100 or 1
        if sight:
            search.notices = lambda move: rng.below(sight) >= _strain(view, move)
        move, _ = yield from search.choose(tries)
        yield swap_first(view, move)


def _wins_by_passing(view: "Game") -> bool:
    """Whether `done` ends the game with the mover alone ahead: in the series, at its last game."""
    scores = view.scores() if view.round == view.rounds else view.sizes()
    own = scores.pop(view.mover)
    return view.idle == view.players - 1 and not view.bag and own < min(scores)


def _strain(view: "Game", move: int) -> int:
    """How hard a placement is to see, for eyes that rest on the last cube placed."""
    x, y, level = coordinates(place_of(move))
    last_x, last_y, last_level = coordinates(place_of(view.cubes[-1]))
    turned = move & CUBE != view.pieces.cube_of(view.pieces.kind_of(move))
    return abs(x - last_x) + abs(y - last_y) + 2 * abs(level - last_level) + TURNED * turned
