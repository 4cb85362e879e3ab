"""Makes a puzzle from a number, for any game, and proves that it has one best answer.

A table is grown at random. A run of moves is planted on it, whose pieces go into the hand with some
others. Then every way to play that hand is tried, and the draft is kept if one run of that length
does better than every other. Otherwise the table grows by a piece, for the next draft.

Effort is counted in steps and never timed, so a number gives the same puzzle everywhere. Players
pass numbers on, and any change to what is drawn or counted here would change their puzzles.
"""

from .rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol, TypeVar

    from .lesson import Puzzle

    Self = TypeVar("Self")

    # The goal, the moves of the answer, the pieces in the hand, and the fewest on the table.
    Recipe = tuple[str, int, int, int]

    class Draft(Protocol):
        """A table without hands, in the middle of the solver's turn."""

        def pieces(self) -> list[int]:
            """All that the game is played with."""

        def moves(self, piece: int, need: int) -> Sequence[int]:
            """A piece's placements: at least all that meet the `need`, and for ONWARD no others."""

        def spot(self, move: int) -> int:
            """The same for two placements of one piece that differ only in how it is turned."""

        def gain(self, move: int) -> int:
            """Towards the goal."""

        def goes_on(self, move: int) -> bool:
            """Whether the solver may place another piece afterwards."""

        def grow(self, move: int, rng: Rng) -> None:
            """Add a piece before the solver's turn."""

        def after(self: Self, move: int) -> Self:
            """A copy, in which the solver has made that move."""

        def puzzle(
            self, hand: list[int], spare: list[int], target: int, answer: list[int]
        ) -> Puzzle: ...


LEVELS, EACH_LEVEL = 9, 10000  # a number's first digit is its level
FIRST, LAST = EACH_LEVEL, (LEVELS + 1) * EACH_LEVEL - 1
ANY, TELLING, ONWARD = range(3)  # a placement that fits; gains or goes on; goes on
GROWTH = 5  # the pieces that a table may gain, before it is cleared
MOST_POSITIONS = 24  # a draft that takes more to prove is dropped
COPY_STEPS = 4  # a step lists one piece's moves
EASIER = 6  # the recipes to go down by, when patience runs out


def level_of(number: int) -> int:
    return number // EACH_LEVEL


def numbered(level: int, serial: int) -> int:
    return level * EACH_LEVEL + serial % EACH_LEVEL


def of_the_day(day: int) -> int:
    """`day` counts from Thursday, 1 January 1970. Monday has level 1, and Sunday level 7."""
    return numbered((day + 3) % 7 + 1, -day)


class Maker:
    """It makes one game's puzzles.

    recipes   two for each level, easiest first
    blank     gives an empty table for a goal
    patience  the steps after which an easier recipe is taken, which gets a quarter as many
    """

    def __init__(
        self, recipes: "Sequence[Recipe]", blank: "Callable[[str], Draft]", patience: int
    ) -> None:
        self.recipes, self.blank, self.patience = recipes, blank, patience

    def make(self, number: int) -> "Puzzle":
        self.rng, self.steps = Rng(number), 0
        self.at, limit = 2 * (level_of(number) - 1) + number % 2, self.patience
        while not (puzzle := self._try(self.recipes[self.at], limit)):
            if self.steps >= limit:
                self.at, limit = max(self.at - EASIER, 0), self.steps + self.patience // 4
        return puzzle

    def _try(self, recipe: "Recipe", limit: int) -> "Puzzle | None":
        """On one table, at each size that the recipe allows."""
        goal, length, held, fewest = recipe
        draft = self.blank(goal)
        spare = draft.pieces()
        for size in range(1, fewest + GROWTH):
            if self.steps >= limit or not self._grow(draft, spare):
                break
            if size < fewest:
                continue
            rest = spare[:]
            hand = self._plant(draft, rest, length)
            while 0 < len(hand) < held:
                hand.append(rest.pop(self.rng.below(len(rest))))
            target, answer = self._solve(draft, hand)
            if len(answer) == length and self._offers_a_choice(draft, hand):
                return draft.puzzle(sorted(hand), rest, target, answer)
        return None

    def _moves(self, draft: "Draft", piece: int, need: int) -> "Sequence[int]":
        moves = draft.moves(piece, need)
        self.steps += 1 + (len(moves) // 4 if need else 0)
        return moves

    def _in_turn(self, spare: "list[int]") -> "list[int]":
        """Each kind of piece once, beginning anywhere."""
        start, kinds = self.rng.below(len(spare)), []
        for piece in spare[start:] + spare[:start]:
            if piece not in kinds:
                kinds.append(piece)
        return kinds

    def _grow(self, draft: "Draft", spare: "list[int]") -> bool:
        for _ in spare:
            piece = spare[self.rng.below(len(spare))]
            moves = self._moves(draft, piece, ANY)
            if moves:
                self.steps += COPY_STEPS
                spare.remove(piece)
                draft.grow(moves[self.rng.below(len(moves))], self.rng)
                return True
        return False

    def _plant(self, draft: "Draft", spare: "list[int]", length: int) -> "list[int]":
        """Take from `spare` the pieces of a run in which each move prepares the next, if any."""
        hand: list[int] = []
        before = draft
        for due in range(length, 0, -1):
            for piece in self._in_turn(spare):
                if due > 1:
                    moves = self._moves(draft, piece, ONWARD)
                else:
                    moves = self._finishes(draft, piece)
                early = self._moves(before, piece, ONWARD) if moves and hand else ()
                moves = [move for move in moves if move not in early]
                if moves:
                    break
            else:
                return []
            hand.append(piece)
            spare.remove(piece)
            if due > 1:
                self.steps += COPY_STEPS
                before, draft = draft, draft.after(moves[self.rng.below(len(moves))])
        return hand

    def _finishes(self, draft: "Draft", piece: int) -> "list[int]":
        """The placements that gain, unless they lie on more than one spot."""
        moves: list[int] = []
        for move in self._moves(draft, piece, TELLING):
            if draft.gain(move):
                if moves and draft.spot(move) != draft.spot(moves[0]):
                    return []
                moves.append(move)
        return moves

    def _solve(self, draft: "Draft", hand: "list[int]") -> "tuple[int, list[int]]":
        """The most that the hand can gain, and the moves that do, unless there are two ways."""
        best, alone, positions = 0, False, 1
        answer: list[int] = []
        best_way: list[int] = []
        # A position waits as the one before it and a move, since a copy takes a kilobyte.
        stack: list[tuple[Draft, list[int], int, list[int], list[int]]] = [(draft, hand, 0, [], [])]
        while stack:
            draft, hand, gained, moves, spots = stack.pop()
            draft = draft.after(moves[-1]) if moves else draft
            for at, piece in enumerate(hand):
                for move in () if piece in hand[:at] else self._moves(draft, piece, TELLING):
                    total, way = gained + draft.gain(move), spots + [piece, draft.spot(move)]
                    if total > best:
                        best, answer, best_way, alone = total, moves + [move], way, True
                    elif total == best > gained and way != best_way:
                        alone = False
                    if len(hand) > 1 and draft.goes_on(move):
                        positions += 1
                        if positions > MOST_POSITIONS:
                            return 0, []
                        self.steps += COPY_STEPS
                        rest = hand[:at] + hand[at + 1 :]
                        stack.append((draft, rest, total, moves + [move], way))
        return best, answer if alone else []

    def _offers_a_choice(self, draft: "Draft", hand: "list[int]") -> bool:
        return len([piece for piece in hand if self._moves(draft, piece, ANY)]) > 1
