"""The way from a hand to a placement: a cube, a place, then how it lies. It draws nothing."""

from array import array

from picobento.core.cubes import questions
from picobento.core.cubes.layout import DONE, RUMMIK
from picobento.core.cubes.pieces import place_of
from picobento.firmware.input.buttons import DOWN, LEFT, NEXT, PREVIOUS, RIGHT, UP, step
from picobento.firmware.screens.cubes.building import first_stop, points_of
from picobento.firmware.screens.cubes.layout import LARGE
from picobento.firmware.screens.cubes.scene_kernels import hop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.cubes.game import Game
    from picobento.firmware.screens.cubes.building import Building

    Item = tuple[int, int, int, int]  # a kind, its cube, how many are held, and its use
    Trail = tuple[tuple[int, int], ...]  # each place that was left, and the button that left it

PLAIN, FITS, MISFIT, SWAPS = range(4)
NOWHERE = -1  # for a cursor

CUBE, AREA, PLACE, POSE = range(4)  # what is being chosen
FEW_PLACES = 16  # among more than these, four keys first leap to an AREA
LEAPS = 10  # that go round them all
LONGEST_TRAIL = 8


def items_of(view: "Game", seat: int, fits: "dict[int, int]") -> "list[Item]":
    """Like cubes share an item. If it is known how often each `fits`, those that do come first."""
    held = view.hands[seat] if seat >= 0 else []
    uses = sorted(
        [(PLAIN if not fits else FITS if fits[kind] else MISFIT, kind) for kind in set(held)]
    )
    return [(kind, view.pieces.cube_of(kind), held.count(kind), use) for use, kind in uses]


def follow(points: "array[int]", place: int, trail: "Trail", button: int) -> "tuple[int, Trail]":
    """Where the pad leads from a place. The opposite of the last hop goes back along the trail."""
    if trail and (trail[-1][1] | button) in (UP | DOWN, LEFT | RIGHT):
        return trail[-1][0], trail[:-1]
    other = hop(len(points), points, place, int(button & (UP | DOWN) > 0), step(button))
    return other, trail[1 - LONGEST_TRAIL :] + ((place, button),)


class Choice:
    """With `marked`, a cube that fits is offered only the places and poses in which it does.

    Otherwise it is `free`: it may be tried anywhere and any way up, and is `judged` once it has
    been tried. `ghost` is the placement that is being looked at.
    """

    def __init__(self, view: "Game", marked: bool, four_keys: bool) -> None:
        self.view, self.marked, self.four_keys = view, marked, four_keys
        kinds = list(set(view.hands[view.mover]))
        self.fits = questions.fit_counts(view, kinds) if marked else {}
        self.items = items_of(view, view.mover, self.fits)
        self.swaps = view.swaps(view.mover)  # one item stands for them all
        self.swap = self.swaps[0] if self.swaps else 0  # the one that is offered first
        self.stuck = marked and not any(self.fits.values())  # no cube fits
        self.at = len(self.items) * self.stuck
        self.items += [(RUMMIK, 0, 1, SWAPS)] * bool(self.swaps)
        self.playable = bool(self.swaps) or not self.stuck
        self.phase = CUBE
        self.free = self.judged = self.may_turn = False
        self.ghost = self.place = self.tries = 0
        self.pointed = 0  # the move that a lesson marks as the one to find
        self.unwanted = 0  # the last one that it refused
        self.places = self.points = self._anywhere = array("I")
        self.poses: list[int] = []
        self.trail: Trail = ()

    def outright(self) -> int:
        """The move that the item under the cursor is by itself, or 0 for a cube."""
        if self.at == len(self.items):
            return DONE
        return self.swap if self.items[self.at][3] == SWAPS else 0

    def item_of(self, move: int) -> int:
        if not move or move == DONE:
            return len(self.items) if move else NOWHERE
        if questions.is_swap(move):
            return len(self.items) - 1
        return [item[0] for item in self.items].index(self.view.pieces.kind_of(move))

    def marked_places(self) -> "array[int]":
        """The placements whose places are marked."""
        if self.at == len(self.items) or self.items[self.at][3] != FITS:
            return array("I")
        return self.places if self.phase else questions.fitting(self.view, self.items[self.at][0])

    def pick(self, building: "Building") -> None:
        """Take up the cube. It starts beside the last one placed, which is no advice."""
        kind, self.ghost, _, use = self.items[self.at]
        self.free, self.judged, self.tries = use != FITS, self.marked, 0
        self.may_turn = self.free or questions.fits_in_several_ways(self.view, kind)
        if self.free:
            self.places = self._anywhere = self._anywhere or questions.places_to_try(self.view)
        else:
            self.places = questions.fitting(self.view, kind)
        self.arrange(building.turns)
        self.phase = AREA if self.four_keys and len(self.places) > FEW_PLACES else PLACE
        self._go_to(first_stop(building, self.places, self.view.cubes[-1]))

    def arrange(self, turns: int) -> None:
        """Find the places on the screen. Four keys go through them from left to right."""
        here = self.places[self.place] if self.phase else self.places[0]
        points = points_of(self.places, turns, LARGE)
        if self.four_keys:
            self.places = array("I", [pair[1] for pair in sorted(zip(points, self.places))])
            points = points_of(self.places, turns, LARGE)
        self.points, self.place, self.trail = points, list(self.places).index(here), ()

    def _go_to(self, place: int) -> None:
        self.place, move = place, self.places[place]
        if self.free:
            self.judged, kind = self.marked, self.items[self.at][0]
            twists = questions.twists_itself(kind) and self.view.poses(kind, place_of(move))
            move = twists[0] if twists else questions.placed(self.ghost, move)
        self.ghost = move

    def move(self, button: int) -> None:
        way, count = step(button), len(self.places)
        if self.phase == CUBE:
            self.at = (self.at + way) % (len(self.items) + 1)
        elif self.phase == POSE:
            self.ghost = self.poses[(self.poses.index(self.ghost) + way) % len(self.poses)]
        elif button & (PREVIOUS | NEXT):
            self.trail = ()
            self._go_to((self.place + way * self.stride()) % count)
        else:
            place, self.trail = follow(self.points, self.place, self.trail, button)
            self._go_to(place)

    def stride(self) -> int:
        return max(len(self.places) // LEAPS, 3) if self.phase == AREA else 1

    def go_on(self) -> bool:
        """To the next thing to choose; False if there is none, and the ghost is the move."""
        if self.phase == PLACE:
            view, kind = self.view, self.items[self.at][0]
            if self.free:
                self.poses = questions.poses_to_try(view, kind, self.ghost)
            else:
                self.poses = view.poses(kind, place_of(self.ghost))
            if self.ghost not in self.poses:
                self.ghost = self.poses[0]
            if len(self.poses) == 1:
                return False
        if self.phase == POSE:
            return False
        self.phase += 1
        return True

    def go_back(self) -> None:
        if self.phase == POSE:
            self.phase = PLACE
        else:
            self.phase, self.ghost = CUBE, 0

    def put_back(self) -> None:
        """The cursor goes to what can be played."""
        self.phase, self.ghost = CUBE, 0
        self.at = (len(self.items) - bool(self.swaps)) * self.stuck

    def aim(self, move: int, building: "Building") -> None:
        """Put the cursor on a legal move."""
        self.at, self.phase, self.ghost = self.item_of(move), CUBE, 0
        if questions.is_swap(move):
            self.swap = move
        elif questions.is_placement(move):
            self.pick(building)
            self.place = [place_of(other) for other in self.places].index(place_of(move))
            self.phase, self.ghost, self.judged = PLACE, move, True
