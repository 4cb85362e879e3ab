"""The one interface that every game offers. A move is an int below 2**30."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Protocol, TypeVar

    from .rng import Rng

    Self = TypeVar("Self", bound="Game")

    # What happened: its kind, the seat that did or got it, and two numbers. A game's `events.py`
    # lists its kinds. An event holds nothing that any seat may not know.
    Event = tuple[int, int, int, int]

    class Set(Protocol):
        """A game's components. A new one is the house set, until lines are read into it."""

        def read(self, words: list[str]) -> None:
            """Take one line of a set. Raises `Invalid`."""

        def check(self) -> None:
            """Called after the last line. Raises `Invalid` if the lines don't make a set."""

        def lines(self, whole: bool = False) -> Iterator[str]:
            """The lines in which it differs from the house set; with `whole`, all of them."""

    class Game(Protocol):
        """A position and its rules. Seats count from 0 here, and from 1 in text."""

        players: int
        rounds: int
        options: tuple[str, ...]
        mover: int  # whose turn it is
        over: bool  # no move is due: before and during a deal, and after a round or the game
        finished: bool  # the whole game has ended
        dealing: bool  # a deal has begun and isn't complete

        def __init__(
            self, players: int, rounds: int, options: tuple[str, ...], own_set: Set | None = None
        ) -> None: ...

        def deal(self, rng: Rng, first: int = -1) -> list[str]:
            """The record lines of the next deal, not yet read. The rules choose `first` if < 0."""

        def read_deal(self, words: list[str]) -> bool:
            """Check and take one line of a deal. False if the line is no part of a deal."""

        def parse(self, words: list[str]) -> int:
            """The move that a line names, in its one canonical form. Raises `Invalid`."""

        def text(self, move: int) -> str:
            """A move as a record line, whatever the position."""

        def legal(self) -> Iterator[int]:
            """Every move that the record format's summary lists, each once."""

        def why_not(self, move: int) -> int:
            """0 if `move` may be played, else the game's code for the rule that it breaks."""

        def explain(self, move: int) -> str:
            """`why_not` in English, naming the cause: "row 0 already has a red card"."""

        def play(self, move: int) -> None:
            """Make a move that `why_not` allows."""

        def scores(self) -> list[int]:
            """By seat, as if the game ended now."""

        def winners(self) -> list[int]:
            """The seats that have the best score."""

        def copy(self: Self) -> Self:
            """An independent game in the same position."""

        def view(self: Self, seat: int) -> Self:
            """A copy that holds only what `seat`, or NOBODY, may know."""

        def guess(self: Self, rng: Rng) -> Self:
            """A whole game that fits this view, with what is hidden drawn at random."""

    class Turns(Protocol):
        """A game's `turns.py`: how its turns go, for the referee. `game` is before `move`."""

        def play(self, game: Game, move: int) -> list[Event]:
            """Make the move, and tell what came of it."""

        def dealt(self, game: Game) -> list[Event]:
            """What there is to tell of a deal that was just made."""

        def due(self, game: Game) -> int:
            """The seat that the game waits for."""

        def actor(self, game: Game, move: int) -> int:
            """The one seat that may make the move."""

        def forced(self, game: Game) -> int:
            """The move that leaves nothing to choose, or NO_MOVE."""

        def as_made(self, game: Game, move: int) -> int:
            """The move that a seat's attempt amounts to: a wrong card can be a foul."""

        def undoable(self, game: Game, move: int) -> bool:
            """Whether the move shows its maker nothing new, so that it may be taken back."""

        def asides(self, game: Game, seat: int) -> list[int]:
            """The moves that a seat may make out of turn."""

        def has_asides(self, game: Game) -> bool:
            """Whether any seat might have one, for all that an onlooker knows."""

        def secret(self, game: Game) -> bool:
            """Whether a hand tells the other players anything that they don't know."""

        def needs_hand(self, game: Game) -> bool:
            """Whether the move that is due is chosen from a hand."""

        def on_trial(self, game: Game, move: int) -> Game | None:
            """If the others may call the move: the position that they see meanwhile."""

    class Calls(Protocol):
        """The rest of `turns.py`, in a game that has moves `on_trial`."""

        def callers(self, game: Game) -> list[int]:
            """The seats that may call."""

        def is_foul(self, game: Game) -> bool: ...

        def call(self, game: Game, seat: int) -> int:
            """What to record when that seat, or NOBODY, calls; NO_MOVE if nothing."""

        def is_call(self, move: int) -> bool: ...

    class Bot(Protocol):
        """A computer player. `effort` is its share, in percent, of the handheld's thinking."""

        def __init__(self, skill: int, effort: int = 100) -> None: ...

        def think(self, view: Game, rng: Rng) -> Iterator[int]:
            """Yield `THINKING` after each slice of work, then the mover's move."""


THINKING = -1
FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
NOBODY = NO_MOVE = -1
HUMAN = 0  # in place of a computer's skill
TOP_SKILL = 10
LEVELS = (HUMAN, 2, 6, TOP_SKILL)  # the skill of each level, from 1
TOP_LEVEL = 3
