"""A game as the handheld offers it: one object that names its rules, its screens and its words."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    from picobento.core.game import Event, Game, Own, Reason, Rules
    from picobento.core.lesson import Puzzle, Step
    from picobento.firmware.app import App, Screen
    from picobento.firmware.players.plan import Stage
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.screens.play.table import Table
    from picobento.firmware.screens.play.verdict import Verdict

    class Puzzles(Protocol):
        """A game's `puzzles.py`."""

        @property
        def MARKS(self) -> Sequence[int]:
            """For each puzzle, its digit in a player's progress."""

        def puzzle(self, number: int) -> Puzzle: ...


class Tabletop:
    """The first five are all that a game needs. The menus leave out whatever else it lacks.

    log_line   An event in words, or "". The view is a later one, to look pieces up in.
    hint_line  Why a move is a good one.
    explain    A review's reason, as a table's `picture` and in words.
    rule_book  Its illustrated rules. The view is None outside a game.
    aside      Lets a seat pick one of its moves out of turn, and answers with that move.
    aside_keys The text keys for that move, and for asking who wants it.
    stages     What each rival of the tour asks for.
    """

    def __init__(
        self,
        rules: "Rules",
        table: "Callable[[App, Seats], Table]",
        results: "Callable[[App, Seats, Own], Verdict]",
        log_line: "Callable[[Seats, Own, Event], str]",
        hint_line: "Callable[[Seats, Own, int], str]",
        explain: "Callable[[Seats, Own, Reason], tuple[str, str]] | None" = None,
        rule_book: "Callable[[App, Own | None], Screen] | None" = None,
        aside: "Callable[[App, Seats, Own, int, list[int]], Screen] | None" = None,
        aside_keys: "tuple[str, str]" = ("", ""),
        lessons: "Callable[[], Sequence[Step]] | None" = None,
        puzzles: "Puzzles | None" = None,
        stages: "Sequence[Stage]" = (),
    ) -> None:
        self.name, self.rules, self.table = rules.name, rules, table
        self.aside_key, self.whose_aside_key = aside_keys
        self.lessons, self.puzzles, self.stages = lessons, puzzles, stages
        # As in `Rules`: these only ever get views of their own game.
        self.results: Callable[[App, Seats, Game], Verdict] = results  # type: ignore[assignment]
        self.log_line: Callable[[Seats, Game, Event], str] = log_line  # type: ignore[assignment]
        self.hint_line: Callable[[Seats, Game, int], str] = hint_line  # type: ignore[assignment]
        self.explain: Callable[[Seats, Game, Reason], tuple[str, str]] | None = explain  # type: ignore[assignment]
        self.rule_book: Callable[[App, Game | None], Screen] | None = rule_book  # type: ignore[assignment]
        self.aside: Callable[[App, Seats, Game, int, list[int]], Screen] | None = aside  # type: ignore[assignment]
