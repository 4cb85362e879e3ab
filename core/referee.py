"""Makes every move of every game. It knows no screen, no clock and no file."""

from .errors import Illegal, Invalid
from .game import NO_MOVE, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Calls, Event, Game
    from .match import Match
    from .rng import Rng

MOST_EVENTS = 48  # in the log; one of six players misses about 30
RECALLED_MOVES = 32  # whose events are worked out again for a match that has a history


class Referee:
    """Says what is due, takes a move from any seat, and tells what happened.

    Under Soso a laid card is recorded at once but stays *on trial*: until `call` ends that, views
    and events show a right card and a wrong one alike, and no other move is taken.
    """

    def __init__(self, match: "Match", recall: bool = True) -> None:
        """With `recall`, it works out the latest events and undo steps of the match's history."""
        self.match = match
        self.turns = match.rules.turns
        self.log: list[Event] = []  # the latest events, oldest first
        self.on_trial: Game | None = None  # the position as the others see it meanwhile
        self._withheld: list[Event] = []  # what came of the card on trial
        self._told = 0  # the events so far, those that have left the log too
        self._seen = [0] * match.game.players  # how many of them each seat has seen
        self._turn: Game | None = None  # the position before the steps that may be taken back
        self._steps: list[tuple[int, int]] = []  # for each of them, the moves and events before it
        self._recalling = True
        if recall:
            self._recall()
        self._recalling = False

    @property
    def _calls(self) -> "Calls[Game]":
        calls = self.match.rules.calls
        assert calls, "no move of this game is ever on trial"
        return calls

    def due(self) -> int:
        """The seat that has to move; NOBODY during a trial, and when a deal is due or nothing."""
        game = self.match.game
        return NOBODY if game.over or self.on_trial else self.turns.due(game)

    def over(self) -> bool:
        """Whether a deal is due, or the game has ended."""
        return self.match.game.over and not self.on_trial

    def finished(self) -> bool:
        return self.match.game.finished and not self.on_trial

    def view(self, seat: int) -> "Game":
        """A copy of the position with only what that seat, or NOBODY, may know."""
        return (self.on_trial or self.match.game).view(seat)

    def missed(self, seat: int) -> "list[Event]":
        """What has happened in this round since the seat's own last move."""
        return self.log[max(len(self.log) - self._told + self._seen[seat], 0) :]

    def deal(self, rng: "Rng", first: int = -1) -> "list[Event]":
        self.match.deal(rng, first)
        return self._start_round()

    def take_deal(self, lines: "list[list[str]]") -> "list[Event]":
        """A deal that was made elsewhere, as the words of all its lines."""
        game = self.match.game.copy()  # so that a wrong one changes nothing
        if not all(game.read_deal(words) for words in lines) or game.over:
            raise Invalid("these lines are no whole deal")
        for words in lines:
            self.match.read(words)
        return self._start_round()

    def _start_round(self) -> "list[Event]":
        self._seen = [self._told] * len(self._seen)
        self.on_trial, self._withheld = None, []
        return self._tell(self.turns.dealt(self.match.game))

    def commit(self, seat: int, move: int) -> "list[Event]":
        """Make `seat`'s move, and every move that it leaves no choice about."""
        game = self.match.game
        if self.on_trial:
            raise Illegal("the last card may still be called")
        move = self.turns.as_made(game, move)
        self.match.check(move)
        if self.turns.actor(game, move) != seat:
            raise Illegal("`%s` is not for seat %d to play" % (game.text(move), seat + 1))
        return self.follow(move) + self.go_on()

    def go_on(self) -> "list[Event]":
        """Make the moves that leave no choice. A record may end before them."""
        events: list[Event] = []
        while self.due() != NOBODY:
            move = self.turns.forced(self.match.game)
            if move == NO_MOVE:
                break
            events += self.follow(move)
        return events

    def follow(self, move: int) -> "list[Event]":
        """Make one line of a record as it stands, whoever's it is, and nothing after it."""
        self.match.check(move)
        events = self._play(self.match.game, move, len(self.match.moves))
        self.match.moves.append(move)
        return events

    def callers(self) -> "list[int]":
        """The seats that may call the card on trial."""
        return self._calls.callers(self.match.game) if self.on_trial else []

    def is_foul(self) -> bool:
        """Whether the card on trial is wrong. Anyone could tell by looking at it."""
        return self._calls.is_foul(self.match.game)

    def call(self, seat: int) -> "list[Event]":
        """End the trial with the first call, or with NOBODY's when the time is up."""
        if not self.on_trial or seat not in self.callers() + [NOBODY]:
            raise Illegal("seat %d has no card to call" % (seat + 1))
        move = self._calls.call(self.match.game, seat)
        events = self._acquit(self.match.game) if move == NO_MOVE else self.follow(move)
        return events + self.go_on()

    def waive(self, coming: int) -> "list[Event]":
        """For a record whose next line is `coming`: end a trial that it has no call for."""
        if not self.on_trial or self.is_foul() or self._calls.is_call(coming):
            return []
        return self._acquit(self.match.game)

    def may_undo(self, seat: int) -> bool:
        return bool(self._steps) and seat == self.due()

    def final_moves(self) -> int:
        """How many of the match's moves can no longer be taken back."""
        return self._steps[0][0] if self._steps else len(self.match.moves)

    def undo(self, seat: int) -> int:
        """Take back the seat's last choice in this turn, and return it."""
        if not (self._turn and self.may_undo(seat)):
            raise Illegal("seat %d has nothing to take back" % (seat + 1))
        moves, game, start = self.match.moves, self._turn.copy(), self._steps[0][0]
        count, told = self._steps.pop()
        undone = moves[count]
        for move in moves[start:count]:
            game.play(move)
        self.match.rewind(count, game)
        del self.log[len(self.log) - self._told + told :]
        self._told = self._seen[seat] = told
        return undone

    def _play(self, game: "Game", move: int, count: int) -> "list[Event]":
        """`count` moves came before this one."""
        turns, events = self.turns, []
        if self.on_trial and not self._calls.is_call(move):
            events = self._acquit(game)
        seat = turns.due(game)
        in_turn = turns.actor(game, move) == seat
        if not turns.undoable(game, move):
            self._steps = []
        elif turns.forced(game) == NO_MOVE:
            if not (self._steps or self._recalling):
                self._turn = game.copy()
            self._steps.append((count, self._told))
        shown, answered = turns.on_trial(game, move), self.on_trial
        news = turns.play(game, move)
        if shown:
            self.on_trial, news, self._withheld = shown, news[:1], news[1:]
        events += self._tell(news)
        if answered:
            events += self._acquit(game)
        if in_turn:
            self._seen[seat] = self._told
        if game.over or turns.due(game) != seat:
            self._steps = []
        if not self._steps:
            self._turn = None
        return events

    def _acquit(self, game: "Game") -> "list[Event]":
        """End the trial, and tell what was kept back."""
        events, self._withheld, self.on_trial = self._tell(self._withheld), [], None
        self._seen[game.mover] = self._told
        return events

    def _tell(self, events: "list[Event]") -> "list[Event]":
        self.log += events
        del self.log[:-MOST_EVENTS]
        self._told += len(events)
        return events[:]

    def _recall(self) -> None:
        """Go through a match's last moves again, to know what the last referee knew."""
        match = self.match
        if not match.deals:
            return
        start = max(match.deals[-1][0], len(match.moves) - RECALLED_MOVES)
        game = match.position(start)
        if start == match.deals[-1][0]:
            self._tell(self.turns.dealt(game))
        for count in range(start, len(match.moves)):
            self._play(game, match.moves[count], count)
        if self._steps:
            self._turn = match.position(self._steps[0][0])
