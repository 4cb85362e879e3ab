"""The guessed worlds in which a search plays. Also runs under MicroPython, where they are quick."""

from array import array

from picobento.core.cubes.layout import DONE, MOST_PLACES, RUMMIK
from picobento.core.cubes.pieces import place_of
from picobento.core.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The mover, what everyone has just seen, the mover's hand and their moves. When the game has
    # ended, the mover is -1 and each seat's share of the win stands for the moves.
    Outlook = tuple[int, str, str, list[Any]]

MOST_TWISTS = 24  # of a rummik's cube on one place

_fitting = [array("I", [0] * MOST_PLACES) for _ in range(RUMMIK + 1)]


def own_moves(game: "Any") -> "list[int]":
    """The legal moves but for other seats' swaps, which are theirs to make."""
    moves = list(game.legal())
    if hasattr(game, "swaps"):
        for seat in range(game.players):
            if seat != game.mover:
                for swap in game.swaps(seat):
                    moves.remove(swap)
    return moves


def any_cubes_move(game: "Any", rng: Rng) -> int:
    """One of `own_moves`, each as likely, without listing a rummik's cube's many twists."""
    others = game.swaps(game.mover) + [DONE]
    shelves, total = [], len(others)
    for kind in sorted(set(game.hands[game.mover])):
        count = game.fits(kind, _fitting[kind]) * (MOST_TWISTS if kind == RUMMIK else 1)
        shelves.append((kind, count))
        total += count
    while True:
        index = rng.below(total)
        for kind, count in shelves:
            if index >= count:
                index -= count
            elif kind != RUMMIK:
                return _fitting[kind][index]
            else:
                twists = game.twists(place_of(_fitting[kind][index // MOST_TWISTS]))
                if index % MOST_TWISTS < len(twists):
                    return twists[index % MOST_TWISTS]
                break  # this place has fewer twists, so draw again
        else:
            return others[index]


def shares(game: "Any") -> "list[float]":
    """Each seat's part of the one win."""
    winners = game.winners()
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(game.players)]


class World:
    """One guess at a time at what the mover of `view` can't see, played on from there."""

    def __init__(self, name: str, view: "Any", seed: int) -> None:
        self._is_cubes = name == "cubes"
        self._view = view
        self._rng = Rng(seed)
        self.guess()

    def guess(self) -> None:
        self._game = self._view.guess(self._rng)
        self._dealt: list[str] = []  # what is open of a later round's deal

    def play(self, move: int) -> "Outlook":
        """Make a move, and then those that leave no choice: a search gains nothing from them."""
        game = self._game
        moves, made = [move], []
        while len(moves) == 1:
            game.play(moves[0])
            made += moves
            moves = self._due()
        if not moves:
            return -1, "", "", shares(game)
        held = game.hands[game.mover] if self._is_cubes else game.hand(game.mover)
        return game.mover, repr((made, game.scores(), self._dealt)), repr(sorted(held)), moves

    def play_out(self) -> "list[float]":
        """The shares after uniformly random moves to the game's end."""
        game, below = self._game, self._rng.below
        while self._is_cubes and not game.over:
            game.play(any_cubes_move(game, self._rng))
        moves = self._due()
        while moves:
            game.play(moves[below(len(moves))])
            moves = self._due()
        return shares(game)

    def _due(self) -> "list[int]":
        game = self._game
        if game.over and not game.finished:
            lines = game.deal(self._rng)
            self._dealt = [line for line in lines if not line.startswith("hand")]
            for line in lines:
                game.read_deal(line.split())
        return own_moves(game)
