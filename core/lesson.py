"""One step of a tutorial. A game's `lessons.steps()` lists them. The pupil is seat 1."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from .game import Game
    from .match import Match

    class Puzzle(Protocol):
        """A position and a goal. Its text is `NAME-puzzles.goal_GOAL`, which takes `target`.

        `NAME-puzzles.tip_TIP` follows a miss.
        """

        match: Match
        goal: str
        tip: str
        target: int
        answer: Sequence[int]  # an endless puzzle's moves, but for those that leave no choice

        def outcome(self) -> int:
            """After each move: above 0 if it is solved, below if it has failed."""


class Step:
    """A step goes on only when the pupil has made a move that it wants.

    stem     Names its picture, its line `NAME-lesson.STEM`, and the answer to a legal move that
             it doesn't want, `NAME-lesson.STEM_no`.
    wanted   The first words of record lines, with commas between the lines ("place r5,soy"), or a
             function of the game and a move. A card may be turned. If another seat is due, the
             move is one out of turn, or a call.
    scene    Builds a new position; without it, the step goes on as things lie.
    before   Record lines, with commas between them, that the others play first.
    marked   Whether the table marks where things fit. If not, it lets the pupil try anywhere.
    moral    Whether `NAME-lesson.moral_STEM` follows the move, and stays until it has been read.
    """

    def __init__(
        self,
        stem: str,
        wanted: "str | Callable[[Game, int], bool]",
        scene: "Callable[[], Match] | None" = None,
        before: str = "",
        marked: bool = False,
        moral: bool = False,
    ) -> None:
        self.stem, self.wanted, self.scene = stem, wanted, scene
        self.before, self.marked, self.moral = before, marked, moral

    def wants(self, game: "Game", move: int) -> bool:
        if not isinstance(self.wanted, str):
            return self.wanted(game, move)
        line = game.text(move).replace("'", "") + " "
        return any(line.startswith(start + " ") for start in self.wanted.split(","))
