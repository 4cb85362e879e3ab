"""The guessed worlds in which a search plays. Also runs under MicroPython, where they are quick."""

from array import array

from picobento.core.bento.playout_layout import SCORE, SEAT_SIZE, SEATS, SEATS_END
from picobento.core.bento.playout_state import state_of, tables_of
from picobento.core.cubes.layout import DONE
from picobento.core.rng import Rng
from picobento.tools.arena.bento_kernels import MOST_CHOICES, play_at_random
from picobento.tools.arena.cubes_kernels import any_move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    # The mover, the moves just made, what else the mover knows, and their moves. When the game has
    # ended, the mover is -1 and each seat's share of the win stands for their moves.
    Outlook = tuple[int, list[int], str, list[Any]]

_choices = array("H", [0] * MOST_CHOICES)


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
    """One of `own_moves`, each as likely, without listing them."""
    others = game.swaps(game.mover) + [DONE]
    kinds = bytes(sorted(set(game.hands[game.mover])))
    move = any_move(game.pieces.poses, game.places, kinds, len(kinds), len(others), rng.seed())
    return others[move] if move < len(others) else move


def shares(game: "Any") -> "list[float]":
    """Each seat's part of the one win."""
    return _shared(game.winners(), game.players)


def _shared(winners: "list[int]", players: int) -> "list[float]":
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(players)]


class World:
    """One guess at a time at what the mover of `view` can't see, played on from there.

    It is `certain` if nothing is hidden or still to be dealt, so that every guess is the same.
    """

    def __init__(self, name: str, view: "Any", seed: int) -> None:
        self._is_cubes = name == "cubes"
        self._view = view
        self._rng = Rng(seed)
        self._tables = None  # of Sushi Bento's last round, which a kernel plays out
        if not self._is_cubes and view.round == view.rounds:
            self._tables = tables_of(view)
        self.certain = bool(self._tables) and not view.hidden()
        self.guess([])

    def guess(self, made: "list[int]") -> None:
        """Start again, with these moves made."""
        self._game = self._view.guess(self._rng)
        self._dealt: list[str] = []  # what is open of a later round's deal
        for move in made:
            self._game.play(move)

    def play(self, move: int) -> "Outlook":
        """Make a move, and then those that leave no choice: a search gains nothing from them."""
        game = self._game
        moves, made = [move], []
        while len(moves) == 1:
            game.play(moves[0])
            made += moves
            moves = self._due()
        if not moves:
            return -1, made, "", shares(game)
        if self.certain:
            return game.mover, made, "", moves
        held = game.hands[game.mover] if self._is_cubes else game.hand(game.mover)
        return game.mover, made, repr((game.scores(), self._dealt, sorted(held))), moves

    def play_out(self) -> "list[float]":
        """The shares after uniformly random moves to the game's end."""
        game, rng = self._game, self._rng
        if self._tables:
            state = state_of(game)
            play_at_random(state, self._tables, _choices, rng.below(0x10000))
            seats = range(SEATS + SCORE, state[SEATS_END], SEAT_SIZE)
            scores = [state[at] | state[at + 1] << 8 for at in seats]
            winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
            return _shared(winners, game.players)
        while not game.finished:
            if game.over:
                self._deal()
            elif self._is_cubes:
                game.play(any_cubes_move(game, rng))
            else:
                moves = own_moves(game)
                game.play(moves[rng.below(len(moves))])
        return shares(game)

    def _due(self) -> "list[int]":
        if self._game.over and not self._game.finished:
            self._deal()
        return own_moves(self._game)

    def _deal(self) -> None:
        lines = self._game.deal(self._rng)
        self._dealt = [line for line in lines if line.split()[0] not in ("hand", "bag")]
        for line in lines:
            self._game.read_deal(line.split())
