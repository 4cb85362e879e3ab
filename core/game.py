"""The one interface that every game offers. A move is an int below 2**30."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator, Sequence
    from typing import Protocol, TypeVar

    from .rng import Rng

    Self = TypeVar("Self", bound="Game")
    Parts = TypeVar("Parts", bound="Set")  # one game's own class of set
    Own = TypeVar("Own", bound="Game", contravariant=True)  # one game's own class of position

    # What happened: its kind, the seat that did or got it, and two numbers. A game's `events.py`
    # lists its kinds. An event holds nothing that any seat may not know.
    Event = tuple[int, int, int, int]
    Reason = tuple[str, tuple[int, ...]]  # a key and its numbers: the game's `review.py` lists them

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
        head_start: tuple[int, int]  # a seat, and its points or cubes; set before the first deal
        dealing: bool  # a deal has begun and isn't complete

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

    class Turns(Protocol[Own]):
        """A game's `turns.py`: how its turns go, for the referee. `game` is before `move`."""

        def play(self, game: Own, move: int) -> list[Event]:
            """Make the move, and tell what came of it."""

        def dealt(self, game: Own) -> list[Event]:
            """What there is to tell of a deal that was just made."""

        def due(self, game: Own) -> int:
            """The seat that the game waits for."""

        def actor(self, game: Own, move: int) -> int:
            """The one seat that may make the move."""

        def forced(self, game: Own) -> int:
            """The move that leaves nothing to choose, or NO_MOVE."""

        def as_made(self, game: Own, move: int) -> int:
            """The move that a seat's attempt amounts to: a wrong card can be a foul."""

        def undoable(self, game: Own, move: int) -> bool:
            """Whether the move shows its maker nothing new, so that it may be taken back."""

        def asides(self, game: Own, seat: int) -> list[int]:
            """The moves that a seat may make out of turn."""

        def has_asides(self, game: Own) -> bool:
            """Whether any seat might have one, for all that an onlooker knows."""

        def secret(self, game: Own) -> bool:
            """Whether a hand tells the other players anything that they don't know."""

        def needs_hand(self, game: Own) -> bool:
            """Whether the move that is due is chosen from a hand."""

        def on_trial(self, game: Own, move: int) -> Game | None:
            """If the others may call the move: the position that they see meanwhile."""

        def state(self, game: Own) -> bytes:
            """All of the position, for linked handhelds to compare."""

    class Calls(Protocol[Own]):
        """The rest of `turns.py`, in a game that has moves `on_trial`."""

        def callers(self, game: Own) -> list[int]:
            """The seats that may call."""

        def is_foul(self, game: Own) -> bool: ...

        def call(self, game: Own, seat: int) -> int:
            """What to record when that seat, or NOBODY, calls; NO_MOVE if nothing."""

        def is_call(self, move: int) -> bool: ...

        def call_delay(self, skill: int, rng: Rng) -> int:
            """The milliseconds before a computer calls a foul; -1 if it misses it."""

    class Bot(Protocol[Own]):
        """A computer player."""

        def think(self, view: Own, rng: Rng) -> Iterator[int]:
            """Yield `THINKING` after each slice of work, then the mover's move."""

    class Judge(Protocol[Own]):
        """Weighs the moves of one position. The times are the RP2040's, at an effort of 100."""

        def glance(self, made: int) -> Generator[None, None, int]:
            """A guess, in 50 ms, at what the move gave away. Below 0 if it gained over the other
            moves, and 0 if there is nothing to judge, as with a foul."""

        def best(self, made: int) -> Generator[None, None, int]:
            """The best move that a second finds, or NO_MOVE if it can't tell."""

        def weigh(self, made: int, other: int) -> Generator[None, None, tuple[int, int]]:
            """How much better `other` is, and by how much that may be wrong."""

        def reason(self, made: int, better: int) -> Reason:
            """Why `better` is better; if they are the same move, why it is good.

            The key is empty if nothing tells the two apart.
            """

        def threat(self, game: Own, why: Reason) -> Generator[None, None, int]:
            """The move that shows the reason, for the rival who is due in `game`; or NO_MOVE."""


THINKING = -1
FEWEST_PLAYERS, MOST_PLAYERS = 2, 6
MOST_ROUNDS = 5
NOBODY = NO_MOVE = -1
HUMAN = 0  # in place of a computer's skill
TOP_SKILL = 10
LEVELS = (HUMAN, 2, 6, TOP_SKILL)  # the skill of each level, from 1
TOP_LEVEL = 3
MOST_STEPS = 12  # of a head start


class Rules:
    """All that the shared code knows of one game. The first four are all that a game needs.

    game       Makes a position before its deal, from the players, rounds, options and own set.
    bot        Makes a computer player, from its skill and its effort: its share, in percent, of
               the handheld's thinking.
    rounds     How many are played if a record names none.
    sleights   The options that test the eye or the hand, and not the choice. A review drops them.
    unaided    The options under which the table gives no help, unless a player asks for it.
    set_words  What the lines of its sets start with.
    step       One step of a head start, in points or cubes, in a game of so many rounds.
    stumble    What comes of the move that a computer of some skill means to make, under an option.
    """

    def __init__(
        self,
        name: str,
        game: "Callable[[int, int, tuple[str, ...], Parts | None], Own]",
        turns: "Turns[Own]",
        bot: "Callable[[int, int], Bot[Own]]",
        rounds: int = 1,
        options: "tuple[str, ...]" = (),
        sleights: "tuple[str, ...]" = (),
        unaided: "tuple[str, ...]" = (),
        own_set: "Callable[[], Parts] | None" = None,
        set_words: "tuple[str, ...]" = (),
        stumble: "Callable[[Own, int, int, Rng], int] | None" = None,
        calls: "Calls[Own] | None" = None,
        judge: "Callable[[Own, Rng, int], Judge[Own]] | None" = None,
        step: "Callable[[int], int] | None" = None,
    ) -> None:
        self.name, self.rounds, self.set_words, self.step = name, rounds, set_words, step
        self.options, self.sleights, self.unaided = options, sleights, unaided
        self.own_set: Callable[[], Set] | None = own_set
        # The signature proves that the parts suit each other. They only ever get each other's
        # positions and sets, so from here on those are any game's.
        self.game: Callable[[int, int, tuple[str, ...], Set | None], Game] = game  # type: ignore[assignment]
        self.turns: Turns[Game] = turns  # type: ignore[assignment]
        self.bot: Callable[[int, int], Bot[Game]] = bot  # type: ignore[assignment]
        self.stumble: Callable[[Game, int, int, Rng], int] | None = stumble  # type: ignore[assignment]
        self.calls: Calls[Game] | None = calls  # type: ignore[assignment]
        self.judge: Callable[[Game, Rng, int], Judge[Game]] | None = judge  # type: ignore[assignment]

    def new_set(self) -> "Set":
        """The house set, to read lines into."""
        assert self.own_set, "this game has no sets"
        return self.own_set()

    def is_unaided(self, options: "Sequence[str]") -> bool:
        return any(option in options for option in self.unaided)
