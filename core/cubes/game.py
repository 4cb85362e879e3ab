"""Cubes as `core/game.py` asks for it: a `Position` with its deals and its moves as text.

Dealing, reading and refusing are loaded only when they are needed.
"""

from ..game import NO_MOVE
from .layout import DONE, KIND, PLACEMENT, SEAT, SEAT_SHIFT, SLIP, STAR
from .pieces import COLOURS, HOUSE, coordinates, cube_text, place_of
from .position import Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rng import Rng
    from .sets import Set


class Game(Position):
    def __init__(
        self,
        players: int,
        rounds: int = 1,
        options: "tuple[str, ...]" = (),
        own_set: "Set | None" = None,
    ) -> None:
        super().__init__(players, rounds, options, own_set.pieces if own_set else HOUSE)

    def deal(self, rng: "Rng", first: int = -1) -> "list[str]":
        from .dealing import deal

        return deal(self, rng, first)

    def read_deal(self, words: "list[str]") -> bool:
        if words[0] not in ("bag", "first"):
            return False
        from .dealing import read_deal

        read_deal(self, words)
        return True

    def guess(self, rng: "Rng") -> "Game":
        """A whole game that fits this view, with the hidden cubes drawn at random."""
        from .dealing import deal_unseen

        game = self.copy()
        deal_unseen(game, rng)
        return game

    def parse(self, words: "list[str]") -> int:
        from .reading import parse

        move = parse(self, words)
        if move == NO_MOVE:
            from .refusals import unreadable

            raise unreadable(self, words)
        return move

    def text(self, move: int) -> str:
        if move == DONE:
            return "done"
        if move < PLACEMENT:
            return "swap %d *%s" % ((move >> SEAT_SHIFT & SEAT) + 1, COLOURS[(move & KIND) - STAR])
        verb = "slip" if move & SLIP else "place"
        return "%s %s %d %d %d" % ((verb, cube_text(move)) + coordinates(place_of(move)))

    def explain(self, move: int) -> str:
        from .refusals import explain

        return explain(self, move)
