"""Puzzles, in which seat 1 has a goal for one turn: some from seeded games, then endless ones.

"bonus"   earn `target` more placements with one cube
"chain"   earn `target` more placements in this turn
"place"   place `target` cubes in this turn
"out"     place all `target` cubes of the hand in this turn
"""

from array import array

from ..endless import ANY, FIRST, LAST, TELLING, Maker
from ..game import HUMAN, LEVELS
from ..match import Match
from ..rng import Rng
from .game import Game
from .layout import DONE, ENTRY, MIDDLE, PLACE_SHIFT, STAR
from .pieces import HOUSE, place_of
from .questions import bonus

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .. import lesson

SOLVER, RIVAL = 0, 1
SOLVED, FAILED, GO_ON = 1, -1, 0

# Easiest first: goal, target, the seed, the moves made and, if not all, the cubes of the hand that
# are kept.
TABLE = """
bonus 1 1002 2 2
bonus 1 1009 2 3
out 2 1049 2 2
place 2 1028 2 3
out 2 1018 4 2
out 3 1124 4 3
bonus 1 7 2
bonus 1 0 6
place 2 1 8
out 2 66 10
bonus 1 2 4
bonus 2 363 6
place 3 23 8
out 3 70 8
bonus 2 51 18
place 3 10 14
out 2 74 15
place 3 14 15
out 3 13 19
place 4 28 18
out 4 56 18
bonus 2 3 37
out 3 62 32
place 4 19 21
out 4 40 28
out 4 68 39
place 5 156 18
out 5 185 26
out 5 85 31
out 6 112 18
"""
COUNT = TABLE.count("\n") - 1
SMALL = 6  # the first puzzles, which have only two or three cubes in the hand
# Each puzzle's digit in the settings, which never changes: see `firmware/players/progress.py`.
MARKS = tuple(range(COUNT - SMALL, COUNT)) + tuple(range(COUNT - SMALL))

# Two kinds of endless puzzle for each level: see `core/endless.py`.
# fmt: off
RECIPES = (
    ("bonus", 1, 2, 3), ("bonus", 1, 3, 3),
    ("bonus", 1, 4, 5), ("out", 2, 2, 3),
    ("bonus", 1, 4, 9), ("out", 2, 2, 6),
    ("chain", 2, 3, 5), ("chain", 2, 3, 9),
    ("out", 3, 3, 5),   ("chain", 2, 4, 8),
    ("chain", 2, 4, 12), ("out", 3, 3, 9),
    ("chain", 3, 4, 8), ("out", 3, 3, 13),
    ("out", 4, 4, 9),   ("chain", 3, 5, 12),
    ("chain", 4, 5, 12), ("out", 4, 4, 14),
)
# fmt: on
PATIENCE = 800
RIVALS_CUBES = 4
DRAFT_PLACES = 8 * 24  # a cube opens at most eight, and no recipe gets to 24 cubes


class Puzzle:
    """The goal counts from the position in which `match` stands now."""

    tip = "bonus"

    def __init__(self, match: Match, goal: str, target: int, answer: "Sequence[int]" = ()) -> None:
        self.match, self.goal, self.target, self.answer = match, goal, target, answer
        game: Game = match.game  # type: ignore[assignment]
        self.start = len(game.cubes)

    def outcome(self) -> int:
        return self.verdict(self.match.game)  # type: ignore[arg-type]

    def verdict(self, game: "Game") -> int:
        """SOLVED, FAILED or GO_ON, after each move."""
        placed = len(game.cubes) - self.start
        going_on = game.mover == SOLVER and not game.over
        if self.goal in ("bonus", "chain"):
            if game.mover == SOLVER and game.left + placed > self.target:
                return SOLVED
            going_on = going_on and not (placed and self.goal == "bonus")
        elif placed >= self.target:
            return SOLVED
        return GO_ON if going_on else FAILED


class Draft:
    """For `core/endless.py`. It has no star to swap, and no bag to draw from."""

    def __init__(self, goal: str, other: "Draft | None" = None) -> None:
        self.goal = goal
        self.game: Game = other.game.copy() if other else Game(2)
        self.scratch: array[int] = other.scratch if other else array("I", bytes(4 * DRAFT_PLACES))

    def pieces(self) -> "list[int]":
        return [kind for kind in range(STAR) for _ in range(HOUSE.counts[kind])]

    def moves(self, piece: int, need: int) -> "Sequence[int]":
        """One for each place, since a whole face settles how a cube of the house set lies."""
        game = self.game
        if not game.cubes:
            return [MIDDLE << PLACE_SHIFT | cube for cube in HOUSE.poses_of(piece)]
        any_fit = need == ANY or game.left > 1 or need == TELLING and self.goal == "out"
        count = game.fits(piece, self.scratch, 1 if any_fit else 2)
        return list(self.scratch[:count]) if count else ()

    def spot(self, move: int) -> int:
        return place_of(move)

    def gain(self, move: int) -> int:
        return 1 if self.goal == "out" else bonus(self.game, move)

    def goes_on(self, move: int) -> bool:
        return self.goal != "bonus" and self.game.left + bonus(self.game, move) > 1

    def grow(self, move: int, rng: Rng) -> None:
        self.game.build(move)

    def after(self, move: int) -> "Draft":
        draft = Draft(self.goal, self)
        draft.game.left += bonus(self.game, move) - 1
        draft.game.build(move)
        return draft

    def puzzle(
        self, hand: "list[int]", spare: "list[int]", target: int, answer: "list[int]"
    ) -> Puzzle:
        match, game = Match("cubes", 2), self.game
        match.game, match.skills[RIVAL] = game, LEVELS[0]
        game.hands, game.over, game.round = [hand, spare[:RIVALS_CUBES]], False, 1
        return Puzzle(match, self.goal, target, answer)


def dealt(rng: Rng) -> Match:
    match = Match("cubes", 2)
    match.skills = [HUMAN, LEVELS[2]]
    match.deal(rng, SOLVER)
    return match


def play_on(match: Match, rng: Rng) -> None:
    """One careless move, so that bonuses are left lying: a random cube on a random place."""
    game: Game = match.game  # type: ignore[assignment]
    hand = game.hands[game.mover]
    moves = array("I", range(game.places[0] // ENTRY))
    start = rng.below(len(hand))
    for kind in hand[start:] + hand[:start]:
        count = game.fits(kind, moves)
        if count:
            match.play(moves[rng.below(count)])
            return
    match.play(DONE)


def keep(match: Match, count: int) -> None:
    """Leave the solver only the oldest cubes of the hand."""
    game: Game = match.game  # type: ignore[assignment]
    del game.hands[SOLVER][count:]


def puzzle(number: int) -> "lesson.Puzzle":
    """`number` runs from 0 to `COUNT` - 1, or is that of an endless puzzle."""
    if FIRST <= number <= LAST:
        return Maker(RECIPES, Draft, PATIENCE).make(number)
    if not 0 <= number < COUNT:
        raise IndexError("there is no puzzle %d" % number)
    goal, target, seed, moves, *kept = TABLE.split("\n")[number + 1].split()
    rng = Rng(int(seed))
    match = dealt(rng)
    for _ in range(int(moves)):
        play_on(match, rng)
    if kept:
        keep(match, int(kept[0]))
    return Puzzle(match, goal, int(target))
