"""A game with its seats and its whole history: what a record holds."""

from .cast import Cast
from .errors import Illegal
from .games import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from .game import Game, Set
    from .rng import Rng

FORMAT_VERSION = 3  # the newest; a record is written as the oldest that has all its lines


class Match(Cast):
    """`edition` stays the same object for as long as the history only grows. A match checks moves
    and keeps them; in play, only the referee gives it any.
    """

    def __init__(
        self,
        name: str,
        players: int,
        rounds: int = 1,
        options: "tuple[str, ...]" = (),
        own_set: "Set | None" = None,
    ) -> None:
        super().__init__(players)
        self.name, self.rules = name, GAMES[name]
        self.own_set = own_set
        self.game = self.rules.game(players, rounds, options, own_set)
        self.game.head_start = 0, 0
        self.moves: list[int] = []  # not an array, which MicroPython copies at every 8th append
        self.deals: list[tuple[int, str]] = []  # the moves made before it, and its lines
        self.edition = object()
        self._dealt: Game | None = None  # the game after the last deal, to replay a round from

    def blank(self) -> "Match":
        """The same game, seats and set, before the first deal."""
        game = self.game
        match = Match(self.name, game.players, game.rounds, game.options, self.own_set)
        match.cast_as(self)
        match.game.head_start = game.head_start
        return match

    def vacate(self, seat: int, skill: int) -> None:
        """Its person has gone. A computer plays on, or someone whom it isn't counted for."""
        self.skills[seat], self.names[seat], self.tags[seat] = skill, "", ""
        self.edition = object()

    def deal(self, rng: "Rng", first: int = -1) -> None:
        for line in self.game.deal(rng, first):
            self.read(line.split())

    def read(self, words: "list[str]") -> None:
        """Take one line after the header: a part of a deal, or a move."""
        game = self.game
        continues = game.dealing
        if game.read_deal(words):
            earlier = self.deals.pop()[1] + "\n" if continues else ""
            self.deals.append((len(self.moves), earlier + " ".join(words)))
            self._dealt = None if game.dealing else game.copy()
        else:
            self.play(game.parse(words))

    def check(self, move: int) -> None:
        if self.game.why_not(move):
            raise Illegal(self.game.explain(move))

    def play(self, move: int) -> None:
        self.check(move)
        self.game.play(move)
        self.moves.append(move)

    def rewind(self, count: int, game: "Game") -> None:
        """Keep only so many moves, after which the position is `game`."""
        if count < self.deals[-1][0]:
            raise IndexError
        del self.moves[count:]
        self.game, self.edition = game, object()

    def cut(self, moves: int, deals: int = -1) -> "Match":
        """As it was after so many moves and deals; by default, all up to the next move."""
        match = self.blank()
        before = self.deals[:deals] if deals >= 0 else [d for d in self.deals if d[0] <= moves]
        if len(before) == len(self.deals):
            match.moves, match.deals, match._dealt = self.moves[:moves], before, self._dealt
            match.game = self.position(moves)
            return match
        for start, lines in before:
            for move in self.moves[len(match.moves) : start]:
                match.play(move)
            for line in lines.split("\n"):
                match.read(line.split())
        for move in self.moves[len(match.moves) : moves]:
            match.play(move)
        return match

    def position(self, count: int) -> "Game":
        """The game after its first `count` moves, and after a deal that follows them."""
        for game, _ in self.steps(count) if count < len(self.moves) else ():
            return game
        return self.game.copy()

    def steps(self, start: int = 0) -> "Iterator[tuple[Game, int]]":
        """Each move from `moves[start]` on, with the game as it is about to be played.

        The game is one object throughout, and the move is made when the next is asked for.
        """
        if self._dealt and start >= self.deals[-1][0]:
            game, moves, deals = self._dealt.copy(), self.deals[-1][0], len(self.deals)
        else:
            game, moves, deals = self.blank().game, 0, 0
        for entry in self._history(moves, deals):
            if isinstance(entry, str):
                game.read_deal(entry.split())
            else:
                if moves >= start:
                    yield game, entry
                moves += 1
                game.play(entry)

    def lines(self, moves: int = 0, deals: int = 0) -> "Iterator[str]":
        """The record's lines: all of them, or those that follow so many moves and deals."""
        if not deals:
            yield from self.header()
        for entry in self._history(moves, deals):
            yield entry if isinstance(entry, str) else self.game.text(entry)

    def record(self) -> str:
        return "".join([line + "\n" for line in self.lines()])

    def header(self) -> "Iterator[str]":
        game = self.game
        always_rounds = self.rules.rounds > 1
        set_lines = list(self.own_set.lines()) if self.own_set else []
        series = game.rounds > 1 and not always_rounds
        ahead, amount = game.head_start
        version = 3 if amount else 2 if set_lines or series else 1
        yield "picobento %d" % max(version, self.cast_version())
        yield "game " + self.name
        yield "players %d" % game.players
        if always_rounds or series:
            yield "rounds %d" % game.rounds
        for option in game.options:
            yield "option " + option
        if amount:
            yield "headstart %d %d" % (ahead + 1, amount)
        yield from self.cast_lines()
        yield from set_lines

    def _history(self, moves: int, deals: int) -> "Iterator[int | str]":
        """The moves, and the deals' lines between them."""
        for start, lines in self.deals[deals:] + [(len(self.moves), "")]:
            while moves < start:
                yield self.moves[moves]
                moves += 1
            if lines:
                yield from lines.split("\n")
