"""Puzzles, in which seat 1 has a goal: small positions, some from seeded rounds, then endless ones.

"take"    take `target` neta cubes with one card
"line"    complete `target` full lines with one card
"feast"   take `target` neta cubes before the rival lays a card, which needs skips
"out"     lay all `target` cards of the hand before the rival lays one
"""

from ..endless import FIRST, LAST, ONWARD, Maker
from ..game import HUMAN, LEVELS
from ..match import Match
from ..rng import Rng
from .box import Box
from .deck import HOUSE
from .layout import (
    BYTE,
    CARD_SHIFT,
    COLOUR_SHIFT,
    COLOURS,
    EACH_COLOUR,
    KIND_SHIFT,
    NEXT,
    NONE,
    NUMBER,
    PASS_MOVE,
    PLACE,
    SKIP,
    all_cards,
    unpack,
)
from .scenes import empty_table, rows_from, scene
from .sight import choosing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from .. import lesson
    from .game import Game

SOLVER, RIVAL = 0, 1
SOLVED, FAILED, GO_ON = 1, -1, 0
CHAINS = ("feast", "out")
DROP_OUT = 8  # cards laid

# Easiest first: goal, target, the seed and the cards laid.
TABLE = """
take 1 9 2
take 2 10 4
line 1 19 10
take 3 23 8
line 1 25 14
take 4 47 17
take 5 520 26
line 2 723 20
out 2 732 18
feast 2 754 15
feast 3 759 16
feast 4 766 12
feast 5 767 19
out 3 784 16
feast 4 808 13
feast 5 850 12
feast 6 917 12
out 3 941 16
out 4 986 15
feast 5 1078 13
feast 6 2723 12
out 4 2824 15
out 5 3022 13
out 5 4013 13
"""
# The first puzzles have a few cards only: goal, target, then the parts of a `scene`.
SMALL = (
    ("take", 1, "r4 0 0", "b1 y3", "y"),
    ("take", 2, "y6 0 0", "r2 b1 g3", "grg"),
    ("line", 1, "r1 0 0,b3 1 0,y1 2 0,n3 3 0,w1 4 0", "b2 g2", ""),
    ("take", 3, "b6 0 0,y5' 1 0", "r3 w4 g2", "wrwgw"),
    ("out", 2, "y1 0 0,b4 1 0", "g5 r2", ""),
    ("feast", 3, "w6 0 0,y1 -1 0", "r2 n2 b5", "bnb"),
)
RIVALS_HAND = ",n5 n6 g6"
COUNT = len(SMALL) + TABLE.count("\n") - 1
# Each puzzle's digit among the stars that are kept: see `firmware/players/progress.py`.
MARKS = tuple(range(COUNT - len(SMALL), COUNT)) + tuple(range(COUNT - len(SMALL)))

# Two kinds of endless puzzle for each level: see `core/endless.py`.
# fmt: off
RECIPES = (
    ("take", 1, 2, 4),   ("take", 1, 3, 4),
    ("take", 1, 4, 7),   ("out", 2, 2, 4),
    ("line", 1, 3, 12),  ("out", 2, 2, 9),
    ("feast", 2, 3, 8),  ("take", 1, 5, 14),
    ("line", 1, 5, 17),  ("feast", 2, 4, 11),
    ("out", 3, 3, 9),    ("out", 3, 3, 13),
    ("feast", 3, 4, 13), ("out", 3, 3, 16),
    ("feast", 3, 5, 16), ("feast", 3, 4, 17),
    ("out", 4, 4, 13),   ("feast", 4, 4, 14),
)
# fmt: on
PATIENCE = 1500
RIVALS_CARDS, MOST_SERVED = 3, 13


class Puzzle:
    """The goal counts from the position in which `match` stands now."""

    def __init__(self, match: Match, goal: str, target: int, answer: "Sequence[int]" = ()) -> None:
        self.match, self.goal, self.target, self.answer = match, goal, target, answer
        self.tip = "arrows" if goal in CHAINS else goal
        game: Game = match.game  # type: ignore[assignment]
        self.start = game.box.laid, game.neta[SOLVER], game.gari[SOLVER]

    def outcome(self) -> int:
        return self.verdict(self.match.game)  # type: ignore[arg-type]

    def verdict(self, game: "Game") -> int:
        """SOLVED, FAILED or GO_ON, after each move."""
        laid, neta, gari = self.start
        if self.goal == "out":
            reached = game.box.laid - laid
        elif self.goal == "line":
            reached = game.gari[SOLVER] + game.gari_due - gari
        else:
            reached = game.neta[SOLVER] - neta
        if reached >= self.target:
            return SOLVED
        if game.over or (game.box.laid > laid and self.goal not in CHAINS):
            return FAILED
        if game.mover == RIVAL:
            return GO_ON if game.phase == NEXT else FAILED
        return GO_ON if game.phase == PLACE or game.arrows or game.skips[RIVAL] else FAILED


class Draft:
    """For `core/endless.py`. Its dishes are filled from the upper row, and nobody has eaten."""

    def __init__(self, goal: str, other: "Draft | None" = None) -> None:
        self.goal = goal
        self.box: Box = Box(HOUSE.faces, other.box if other else None)
        self.lying: bytearray = bytearray(other.lying if other else COLOURS)  # cubes, by colour
        self.served: list[tuple[int, int]] = []  # each cube's index in `spots`, and its cell

    def pieces(self) -> "list[int]":
        return all_cards()

    def moves(self, piece: int, need: int) -> "Sequence[int]":
        if need == ONWARD and HOUSE.dishes[piece]:  # it has no arrows
            return ()
        hand = bytearray(COLOURS)
        hand[piece >> COLOUR_SHIFT] = 1 << (piece & NUMBER)
        moves = self.box.placements(hand, 0)
        return list(filter(self.box.arrows, moves)) if need == ONWARD else moves

    def spot(self, move: int) -> int:
        return move & BYTE

    def gain(self, move: int) -> int:
        if self.goal == "line":
            return (self.box.lines(move) + 1) // 2
        return 1 if self.goal == "out" else self.lying[move >> CARD_SHIFT + COLOUR_SHIFT]

    def goes_on(self, move: int) -> bool:
        return self.goal in CHAINS and self.box.arrows(move) != 0

    def grow(self, move: int, rng: Rng) -> None:
        self.box.put(move)
        for _ in range(HOUSE.dishes[move >> CARD_SHIFT] if self.goal in ("take", "feast") else 0):
            colour = rng.below(COLOURS)
            if self.lying[colour] < EACH_COLOUR and len(self.served) < MOST_SERVED:
                self.served.append((colour * EACH_COLOUR + self.lying[colour], move & BYTE))
                self.lying[colour] += 1

    def after(self, move: int) -> "Draft":
        draft = Draft(self.goal, self)
        draft.box.put(move)
        draft.lying[move >> CARD_SHIFT + COLOUR_SHIFT] = 0
        return draft

    def puzzle(
        self, hand: "list[int]", spare: "list[int]", target: int, answer: "list[int]"
    ) -> Puzzle:
        match = empty_table(2)
        game: Game = match.game  # type: ignore[assignment]
        game.box, game.ends[0] = self.box, len(self.served)
        game.rows = rows_from([cube // EACH_COLOUR for cube, _ in self.served])
        for cube, cell in self.served:
            game.spots[cube] = cell
        for seat, cards in (SOLVER, hand), (RIVAL, spare[:RIVALS_CARDS]):
            for card in cards:
                game.shift(seat, card, 1)
        moves = [move for card in answer for move in (choosing(SKIP, RIVAL), card)]
        return Puzzle(match, self.goal, target, moves[1:])


def dealt(rng: Rng, goal: str) -> Match:
    match = Match("bento", 4 if goal in CHAINS else 2)
    match.skills = [HUMAN] + [LEVELS[2]] * (match.game.players - 1)
    match.deal(rng)
    return match


def play_on(match: Match, rng: Rng, laid: int) -> None:
    """Play at random, skipping nobody, until `laid` cards lie and the next is due.

    With four players the solver saves its arrows for a chain of skips, and all but one rival
    drop out early, so that a skip brings the turn back.
    """
    game: Game = match.game  # type: ignore[assignment]
    while not game.over and (game.box.laid < laid or game.phase != PLACE):
        if game.phase != PLACE:
            choices = [NONE] if game.phase == SKIP else game.choices()
            moves = [game.phase << KIND_SHIFT | choice for choice in choices]
        elif game.mover > RIVAL and game.box.laid >= DROP_OUT:
            moves = []
        else:
            moves = list(game.placements())
            if game.players > 2 and game.mover == SOLVER:
                moves = [move for move in moves if not game.deck.edges(unpack(move)[1])[1]] or moves
        match.play(moves[rng.below(len(moves))] if moves else PASS_MOVE)


def puzzle(number: int) -> "lesson.Puzzle":
    """`number` runs from 0 to `COUNT` - 1, or is that of an endless puzzle."""
    if FIRST <= number <= LAST:
        return Maker(RECIPES, Draft, PATIENCE).make(number)
    if not 0 <= number < COUNT:
        raise IndexError("there is no puzzle %d" % number)
    if number < len(SMALL):
        goal, count, box, hand, cubes = SMALL[number]
        return Puzzle(scene(box, hand + RIVALS_HAND, cubes), goal, count)
    goal, target, seed, laid = TABLE.split("\n")[number - len(SMALL) + 1].split()
    rng = Rng(int(seed))
    match = dealt(rng, goal)
    play_on(match, rng, int(laid))
    return Puzzle(match, goal, int(target))
