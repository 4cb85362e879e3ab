"""Sushi Bento and Cubes, the games of an RP2040 handheld. The names in `__all__` are public.

Moves are lines of a record, and seats count from 1, as they do there.
"""

import copy as _copy
import copyreg
import operator
import os
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from picobento._games import PRESENTERS, describe
from picobento._views import BentoView, CubesView, Event, Face, View
from picobento.bots.players import COMPUTERS, LEVELS, SKILL, built_in
from picobento.bots.stream import Stream, requests
from picobento.core import match as _core
from picobento.core.errors import Illegal, Invalid, RecordError, TooNew
from picobento.core.game import NO_MOVE, TOP_LEVEL, TOP_SKILL, Rules
from picobento.core.games import GAMES
from picobento.core.referee import Referee
from picobento.core.rng import Rng
from picobento.core.version import VERSION as __version__
from picobento.core.words import plain_words
from picobento.formats import files
from picobento.formats.text import SIZE_LIMIT, split_lines

if TYPE_CHECKING:
    from picobento.core import game as _game

__all__ = [
    "BentoView",
    "CubesView",
    "Event",
    "Face",
    "Illegal",
    "Invalid",
    "Match",
    "RecordError",
    "TooNew",
    "View",
    "__version__",
    "follow",
    "guess",
    "load",
    "loads",
    "new",
]


class Match:
    """A game and its history. `new`, `load`, `loads` and `guess` make one."""

    def __init__(self, match: _core.Match, seed: int | None = None) -> None:
        self._match = match
        self._rng = _seeded(seed)
        self._events: list[_game.Event] = []
        self._guessed = False

    @cached_property
    def _referee(self) -> Referee:
        return Referee(self._match, recall=False)  # `events` starts empty

    def __getstate__(self) -> dict[str, object]:
        """For `copy` and `pickle`. The referee holds modules, and is made again."""
        return {name: value for name, value in vars(self).items() if name != "_referee"}

    def __repr__(self) -> str:
        state = "finished" if self.finished else f"mover {self.mover}"
        return f"<Match of {self.game}, {state}, scores {self.scores}>"

    def __str__(self) -> str:
        """The position with every hand, as `picobento replay` shows it."""
        return describe(self._match)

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
    def due(self) -> int | None:
        """The seat whose choice is awaited: the mover, or the caller who may give a card."""
        game = self._match.game
        return None if game.over else self._referee.turns.due(game) + 1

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

    @property
    def events(self) -> list[Event]:
        """What came of the last `play` or `deal`, in order."""
        spell, game = PRESENTERS[self.game].events, self._match.game
        return [event for packed in self._events for event in spell(game, *packed)]

    def view(self, seat: int | None = None) -> View:
        """What a seat may know; without one, the seat that is `due`."""
        game = self._match.game
        if seat is None and (seat := self.due) is None:
            raise Illegal("no move is due, so name the seat")
        if not isinstance(seat, int) or not 1 <= seat <= game.players:
            raise Invalid(f"the seat must be from 1 to {game.players}, not {seat!r}")
        return PRESENTERS[self.game].view(game, seat - 1)

    def copy(self) -> "Match":
        """An independent match with the same position, history and deals to come."""
        twin, match = _copy.copy(self), _copy.copy(self._match)
        match.game, match.moves, match.deals = match.game.copy(), match.moves[:], match.deals[:]
        twin._match, twin._rng = match, _copy.copy(self._rng)
        return twin

    def legal(self) -> list[str]:
        """Every line that may come next, as in the summary of `picobento replay`."""
        game = self._match.game
        return [game.text(move) for move in game.legal()]

    def play(self, line: str) -> None:
        """Make a move. `Invalid` or `Illegal` says why not, and leaves the match as it was."""
        words = plain_words(_text(line, "a move"))
        if not words:
            raise Invalid("the line holds no move")
        referee = self._referee
        # A line says whether its card is right, so no verdict has to wait for the calls.
        self._events = referee.follow(self._match.game.parse(words)) + referee.waive(NO_MOVE)

    def deal(self, seed: int | None = None) -> None:
        """Start the next round. Without a seed, the shuffles go on from the last one given."""
        if self.mover or self.finished:
            raise Illegal("the game has ended" if self.finished else "the round has not ended")
        if seed is not None:
            self._rng = _seeded(seed)
        self._events = self._referee.deal(self._rng)

    def choose(self, level: int | None = None, seed: int = 0, *, skill: int | None = None) -> str:
        """What `picobento bot` would answer, at a level or a skill. The move is not made."""
        if level is not None and skill is not None:
            raise ValueError("give a level or a skill, not both")
        if skill is None and str(level) not in LEVELS:
            raise ValueError(f"the level must be from 1 to {TOP_LEVEL}, not {level!r}")
        kind = str(level) if skill is None else f"{SKILL}{skill}"
        if kind not in COMPUTERS:
            raise ValueError(f"the skill must be from 1 to {TOP_SKILL}, not {skill!r}")
        if not self.mover:
            raise Illegal("no move is due")
        return self._match.game.text(built_in(kind)(self._match, _checked(seed)))

    def record(self) -> str:
        """The text that `loads`, `picobento replay` and `picobento play --open` read."""
        if self._guessed:
            raise Illegal("a guess has no deal, and so no record")
        return self._match.record()


def new(
    game: str,
    players: int = 2,
    *,
    rounds: int | None = None,
    options: Iterable[str] = (),
    seed: int | None = None,
    set: str | os.PathLike[str] | None = None,
) -> Match:
    """A game that is dealt and ready. The same seed gives the same deal, on any computer."""
    if not isinstance(options, Iterable):
        raise Invalid(f"the options must be a list of names, not {options!r}")
    chosen = [options] if isinstance(options, str) else options
    blank = files.blank(game, players, rounds, chosen)
    if set is not None:
        own_set, rules = _read_set(set, blank.name), blank.game
        blank = _core.Match(blank.name, rules.players, rules.rounds, rules.options, own_set)
    match = Match(blank, seed)
    match.deal()
    return match


def loads(text: str | bytes) -> Match:
    """The match in a record. A `RecordError` gives the line and the cause."""
    return Match(files.parse_record(text if isinstance(text, bytes) else _text(text, "a record")))


def load(path: str | os.PathLike[str]) -> Match:
    """The match in a file. Raises `OSError` or `RecordError`."""
    return loads(_read(path))


def guess(view: View, seed: int | None = None) -> Match:
    """A match that the view's seat can't tell from the true one: what is hidden is dealt by lot."""
    rng, game = _seeded(seed), view._game
    core = _core.Match(view.game, game.players, game.rounds, game.options)
    core.game = game.guess(rng)
    match = Match(core, rng.seed())
    match._guessed = True
    return match


def follow(lines: Iterable[str] | str) -> Iterator[View]:
    """Read the bot protocol, private or not, and give the view to answer each `go` from."""
    if isinstance(lines, (str, bytes)) or not isinstance(lines, Iterable):
        lines = split_lines(_text(lines, "a stream"))
    stream, texts = Stream(), (_text(line, "a line") for line in lines)
    return (
        Match(stream.match(), 0).view() for _ in requests(texts, stream.read, stream.why_no_choice)
    )


def _text(given: str | bytes, what: str) -> str:
    if isinstance(given, str):
        given = given.encode(errors="surrogatepass")  # so that a lone surrogate is undecodable
    if not isinstance(given, (bytes, bytearray)):
        raise Invalid(f"{what} must be text, not {type(given).__name__}")
    return files.decode(given)


def _checked(seed: int) -> int:
    try:
        return operator.index(seed)
    except TypeError:
        raise Invalid(f"a seed must be a whole number, not {seed!r}") from None


def _seeded(seed: int | None) -> Rng:
    return Rng(int.from_bytes(os.urandom(8), "big") if seed is None else _checked(seed))


def _read(path: str | os.PathLike[str]) -> bytes:
    """Enough of a file to tell whether it is too large."""
    with open(path, "rb") as file:
        return file.read(SIZE_LIMIT + 1)


def _read_set(path: str | os.PathLike[str], game: str) -> "_game.Set":
    if not isinstance(path, (str, os.PathLike)):
        raise Invalid(f"`set` must be the path of a set file, not {path!r}")
    its_game, own_set = files.parse_set(_read(path))
    if its_game != game:
        raise Invalid(f"{os.fspath(path)} is a set for {its_game}, not for {game}")
    return own_set


def _rules_of(game: str) -> Rules:
    return GAMES[game]


# A game's rules hold modules, so `copy` and `pickle` take them by name.
copyreg.pickle(Rules, lambda rules: (_rules_of, (rules.name,)))
