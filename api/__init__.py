"""Sushi Bento and Cubes, the games of an RP2040 handheld. The names in `__all__` are public.

Moves are lines of a record, and seats count from 1, as they do there.
"""

import os
from collections.abc import Iterable

from picobento.core import match as _core
from picobento.core.errors import Illegal, Invalid, RecordError, TooNew
from picobento.core.game import TOP_LEVEL
from picobento.core.referee import Referee
from picobento.core.rng import Rng
from picobento.firmware.version import VERSION as __version__

__all__ = [
    "Illegal",
    "Invalid",
    "Match",
    "RecordError",
    "TooNew",
    "__version__",
    "load",
    "loads",
    "new",
]


class Match:
    """A game and its history. `new`, `load` and `loads` make one."""

    def __init__(self, match: _core.Match, seed: int | None = None) -> None:
        self._match = match
        self._referee = Referee(match)
        self._rng = Rng(int.from_bytes(os.urandom(8), "big") if seed is None else seed)

    def __repr__(self) -> str:
        state = "finished" if self.finished else f"mover {self.mover}"
        return f"<Match of {self.game}, {state}, scores {self.scores}>"

    @property
    def game(self) -> str:
        """Either "bento" or "cubes"."""
        return self._match.name

    @property
    def mover(self) -> int | None:
        """The seat whose turn it is; None when a round or the game has ended."""
        game = self._match.game
        return None if game.over else game.mover + 1

    @property
    def finished(self) -> bool:
        """Whether the whole game has ended."""
        return self._match.game.finished

    @property
    def scores(self) -> list[int]:
        """By seat, as if the game ended now. In Cubes the lowest wins."""
        return self._match.game.scores()

    @property
    def winners(self) -> list[int]:
        """The seats that have won; none before the game has ended."""
        return [seat + 1 for seat in self._match.game.winners() if self.finished]

    def legal(self) -> list[str]:
        """Every line that may come next, as in the summary of `picobento replay`."""
        game = self._match.game
        return [game.text(move) for move in game.legal()]

    def play(self, line: str) -> None:
        """Make a move. `Invalid` or `Illegal` says why not, and leaves the match as it was."""
        from picobento.tools.replay import cleaning

        words = cleaning.plain_words(line)
        if not words:
            raise Invalid("the line holds no move")
        self._referee.follow(self._match.game.parse(words))

    def deal(self, seed: int | None = None) -> None:
        """Start the next round. Without a seed, the shuffles go on from the last one given."""
        if self.mover or self.finished:
            raise Illegal("the game has ended" if self.finished else "the round has not ended")
        if seed is not None:
            self._rng = Rng(seed)
        self._referee.deal(self._rng)

    def choose(self, level: int, seed: int = 0) -> str:
        """What `picobento bot` would answer for the mover. The move is not made."""
        from picobento.tools.arena.table import LEVELS, built_in

        if str(level) not in LEVELS:
            raise ValueError(f"the level must be from 1 to {TOP_LEVEL}, not {level!r}")
        if not self.mover:
            raise Illegal("no move is due")
        return self._match.game.text(built_in(str(level))(self._match, seed))

    def record(self) -> str:
        """The text that `loads`, `picobento replay` and `picobento play --open` read."""
        return "".join(line + "\n" for line in self._match.lines())


def new(
    game: str,
    players: int = 2,
    *,
    rounds: int | None = None,
    options: Iterable[str] = (),
    seed: int | None = None,
) -> Match:
    """A game that is dealt and ready. The same seed gives the same deal, on any computer."""
    from picobento.tools.replay import records

    chosen = [options] if isinstance(options, str) else options
    match = Match(records.blank(game, players, rounds, chosen), seed)
    match.deal()
    return match


def loads(text: str | bytes) -> Match:
    """The match in a record. A `RecordError` gives the line and the cause."""
    from picobento.tools.replay import records

    return Match(records.parse(text))


def load(path: str | os.PathLike[str]) -> Match:
    """The match in a file. Raises `OSError` or `RecordError`."""
    from picobento.tools.replay import cleaning

    with open(path, "rb") as file:
        return loads(file.read(cleaning.SIZE_LIMIT + 1))
