"""A search of the mover's turn, on arrays of its own so that no step allocates."""

from array import array

from .heuristic_kernels import (
    BITS,
    BUILT,
    CERTAIN,
    FACTS,
    FIRST_TO_DRAW,
    FORESIGHT,
    IN_BAG,
    LEFT,
    MOST_BONUSES,
    ON_TABLE,
    SEATS,
    TOP,
    TURN,
    TWISTABLE,
    TWISTERS,
    follow,
    outlook,
    rate,
)
from .kernels import find, gather, keep_far, merge, placements, survey
from .layout import (
    CENTRE,
    DONE,
    ENTRY,
    FIRST_ENTRY,
    LEVEL,
    MOST_NEAR,
    PLACE,
    PLACE_SHIFT,
    RUMMIK,
    STAR,
    WHOLE,
    WINDOW,
)
from .position import near, window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game

BEST = 4  # how many of a position's moves are kept
LOST = -(1 << 20)
JOKER_COST = 40  # a star or a rummik's cube is worth keeping for a bonus
LEVEL_COST = 12  # with `option steady`, for the risk of a slip
SPARE_PLACES = 2 * MOST_NEAR  # room for the places that the rest of the turn opens
FITTING_SHIFT = 2  # a cube fits about a quarter of the open places


def _words(count: int) -> "array[int]":
    return array("H", bytes(2 * count))


class Search:
    """`start` on a position and `step` to its end; then read `best` and `scores`, or `advance`.

    `foresight` is as in `heuristic_kernels`, and `luck` varies what is tried and breaks ties.
    """

    def __init__(self, view: "Game", foresight: int, luck: int) -> None:
        self.view, self.luck = view, luck
        self.turn, self.after = _words(TURN), _words(TURN)
        self.places = _words(view.places[0] + ENTRY * SPARE_PLACES)
        self.moves = array("I", range(len(self.places) // ENTRY))
        self.bonuses = _words(FIRST_ENTRY + ENTRY * MOST_BONUSES)
        self.merged = _words(FIRST_ENTRY + ENTRY * 2 * MOST_BONUSES)
        self.cubes = view.cubes + array("I", range(len(view.hands[view.mover])))
        self.hand = bytearray(RUMMIK + 1)
        self.best, self.scores = [DONE] * BEST, [LOST] * BEST
        self.held = self.kind = self.index = self.count = self.stride = 0

        facts = self.facts = _words(FACTS)
        unseen = [kind for kind in view.unseen if kind < RUMMIK]
        for kind in range(RUMMIK):
            facts[kind] = unseen.count(kind) * CERTAIN // (len(unseen) or 1)
        facts[RUMMIK] = sum(facts[STAR:RUMMIK]) if view.rummiks else 0
        self.kinds = sorted(set(view.hands[view.mover] + [RUMMIK]))
        for index, kind in enumerate(self.kinds[:15]):
            facts[BITS + kind] = 2 << index
        facts[BITS + RUMMIK] = TWISTABLE
        for step in range(view.players):
            facts[TWISTERS] |= (RUMMIK in view.hands[(view.mover + step) % view.players]) << step
        facts[SEATS] = view.players
        facts[FIRST_TO_DRAW] = "raise-others" in view.options
        facts[FORESIGHT] = foresight
        self.rewind()

    def rewind(self) -> None:
        """Go back to the view's position."""
        view = self.view
        turn = self.turn
        for step in range(view.players):
            turn[step] = len(view.hands[(view.mover + step) % view.players])
        turn[LEFT] = view.left
        turn[TOP] = view.top
        turn[ON_TABLE] = view.base
        turn[IN_BAG] = len(view.bag)
        turn[BUILT] = len(view.cubes)
        for kind in self.kinds:
            self.hand[kind] = view.hands[view.mover].count(kind)
        keep_far(FIRST_ENTRY, view.places, -2 * LEVEL, self.places)  # all are far from there
        self.spent, self.rummiks = 0, view.rummiks

    def start(self, tries: int) -> None:
        """`done` and every bonus will be judged, and about `tries` other placements."""
        rate(self.view.pieces.poses, 0, self.places, self.bonuses, self.facts)
        held = kinds = 0
        for kind in self.kinds:
            if self.hand[kind]:
                held |= self.facts[BITS + kind] | (kind >= STAR and self.rummiks > 0)
                kinds += 1
        self.held = held
        self.stride = (kinds * self.places[0] // ENTRY >> FITTING_SHIFT) // tries + 1
        self.kind = -1
        self.index = self.count = 0
        for rank in range(BEST):
            self.best[rank] = DONE
            self.scores[rank] = LOST
        follow(self.after, self.turn, self.facts, 0, 0)
        self.scores[0] = outlook(self.after, self.facts, self.bonuses, held) - self.spent

    def step(self) -> bool:
        """Judge one placement, or list the next kind's. False when none is left."""
        while self.index < self.count:
            move = self.moves[self.index]
            self.index += 1
            self.luck += 1
            if (
                not self.luck % self.stride
                or self.scores[1] == LOST  # however few are tried, one must be
                or find(self.bonuses, move >> PLACE_SHIFT & PLACE)
            ):
                self._keep(move, self._judge(move) + self.luck % 5)
                return True
        while self.kind < RUMMIK:
            self.kind += 1
            if self.hand[self.kind] or (self.kind == RUMMIK and self.held & TWISTABLE):
                self.index = 0
                self.count = placements(self.kind, self.view.pieces.poses, self.places, self.moves)
                return True
        return False

    def advance(self, move: int) -> bool:
        """Make a move. False if the turn ends with it, or there is no room to look further."""
        if move == DONE:
            return False
        kind = self._lay(move, self.view.pieces.kind_of(move), 1)
        if not (self.after[0] and self.after[LEFT]) or self.places[0] + near[0] > len(self.places):
            return False
        keep_far(FIRST_ENTRY, self.places, move >> PLACE_SHIFT & PLACE, self.places)
        merge(self.places, near)
        self.spent += self._cost(move, kind)
        self.hand[kind] -= 1
        self.rummiks -= kind != self.view.pieces.kind_of(move)
        for index in range(TURN):
            self.turn[index] = self.after[index]
        return True

    def _lay(self, move: int, kind: int, fewest: int) -> int:
        """Fill `after` and `near` for a placement, and return the kind that leaves the hand."""
        place = move >> PLACE_SHIFT & PLACE
        places = self.places
        built = self.turn[BUILT]
        follow(self.after, self.turn, self.facts, place, places[find(places, place)] & WHOLE)
        self.cubes[built] = move
        gather(window, WINDOW, self.cubes, built + 1, place)
        survey(window, CENTRE, place, near, fewest)
        while not self.hand[kind]:  # a rummik's cube still to be swapped for
            kind -= 1
        return kind

    def _judge(self, move: int) -> int:
        kind = self._lay(move, self.kind, 2)
        rate(self.view.pieces.poses, 0, near, near, self.facts)
        keep_far(FIRST_ENTRY, self.bonuses, move >> PLACE_SHIFT & PLACE, self.merged)
        merge(self.merged, near)
        held = self.held
        if self.hand[kind] == 1:
            held &= ~(self.facts[BITS + kind] | (kind >= STAR))
        score = outlook(self.after, self.facts, self.merged, held)
        return score - self.spent - self._cost(move, kind)

    def _cost(self, move: int, kind: int) -> int:
        risk = (move >> PLACE_SHIFT & PLACE) // LEVEL if "steady" in self.view.options else 0
        return risk * LEVEL_COST + (kind >= STAR) * JOKER_COST

    def _keep(self, move: int, score: int) -> None:
        best = self.best
        scores = self.scores
        rank = BEST
        while rank and score > scores[rank - 1]:
            rank -= 1
            if rank < BEST - 1:
                best[rank + 1] = best[rank]
                scores[rank + 1] = scores[rank]
            best[rank] = move
            scores[rank] = score
