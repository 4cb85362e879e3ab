"""The rules of Cubes. `layout` has the constants, and `pieces` takes moves and places apart."""

from array import array

from .contact import falling, fault, window
from .kernels import find, gather, keep_far, merge, survey
from .layout import (
    BASE,
    BLACK,
    CENTRE,
    COLOUR,
    DONE,
    ENDED,
    ENTRY,
    FIRST_ENTRY,
    HIDDEN,
    JOKER,
    KIND,
    LEVEL,
    MASK,
    MOST_NEAR,
    NO_RUMMIK,
    NOT_DEALT,
    NOT_HELD,
    NOT_STEADY,
    ON_THE_TABLE,
    PLACE_SHIFT,
    PLACEMENT,
    RUMMIK,
    SEAT,
    SEAT_SHIFT,
    SLIP,
    STAR,
    SWAP,
    WANT,
    WHOLE,
    WINDOW,
)
from .pieces import Pieces, place_of
from .pose_kernels import SIEVE, placements, twist

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeVar

    Self = TypeVar("Self", bound="Position")


# Scratch that every game shares: nothing in it outlasts a call.
sieve = array("I", bytes(4 * SIEVE))
near = array("H", bytes(2 * (FIRST_ENTRY + ENTRY * MOST_NEAR)))


class Position:
    """A `Game` but for its text. Screens and bots may also read these:

    pieces    the set that it is played with
    round     the game's number in the series, from 1
    earlier   each earlier game's scores
    cubes     the building, as the placements that made it, oldest first
    hands     each seat's kinds, oldest first; in a view the others' are `HIDDEN` or `RUMMIK`
    bag       the kinds still to be drawn; in a view all are `HIDDEN`
    unseen    in a view, the kinds behind every `HIDDEN`, sorted
    left      the placements left in this turn
    acts      the placements and swaps that the mover has made in this turn
    rummiks   the rummik's cubes left to swap for
    first     the seat that began this game
    blacks    the seats that have drawn a black cube, in the order that they did
    top       the highest level in the building
    idle      the turns so far towards the ending in which nobody places
    """

    head_start = 0, 0  # a seat, and how many more cubes each other seat is dealt

    def __init__(
        self, players: int, rounds: int, options: "tuple[str, ...]", pieces: Pieces
    ) -> None:
        self.players, self.rounds, self.options, self.pieces = players, rounds, options, pieces
        self.over = True
        self.finished = self.dealing = False
        self.round = self.first = 0
        self.earlier: tuple[tuple[int, ...], ...] = ()
        self.clear()

    def clear(self) -> None:
        """Put every cube away."""
        self.placed = False
        self.mover = self.acts = self.top = self.base = self.idle = 0
        self.left = 1
        self.rummiks = self.pieces.rummiks
        self.bag = self.unseen = self.blacks = b""
        self.hands: list[list[int]] = [[] for _ in range(self.players)]
        self.cubes = array("I")
        self.places = array("H", (FIRST_ENTRY,))

    def legal(self) -> "Iterator[int]":
        if self.over:
            return
        moves = array("I", (0 for _ in range(self.places[0] // ENTRY)))
        for kind in sorted(set(self.hands[self.mover])):
            for index in range(self.fits(kind, moves)):
                yield from self.poses(kind, place_of(moves[index]))
        yield DONE
        for seat in range(self.players):
            yield from self.swaps(seat)

    def fits(self, kind: int, moves: "array[int]", fewest: int = 1) -> int:
        """Write a placement for each place that a kind fits, lowest level first; count them.

        `moves` is an `array("I")` of `MOST_PLACES`. Each is one of the place's `poses`.
        With `fewest` at 2, only places that give a bonus count.
        """
        if len(moves) < self.places[0] // ENTRY:
            raise IndexError
        return (
            placements(sieve, kind, self.pieces.poses, self.places, moves, fewest)
            if kind <= RUMMIK
            else 0
        )

    def demand(self, place: int) -> "tuple[int, int, int]":
        """An open place's `want`, `mask` and number of whole faces; zeros for any other place."""
        places = self.places
        entry = find(places, place)
        if not entry:
            return 0, 0, 0
        return places[entry + WANT], places[entry + MASK], places[entry] & WHOLE

    def poses(self, kind: int, place: int) -> "list[int]":
        """Every placement of a kind on a place: at most `MOST_POSES`."""
        want, mask, whole = self.demand(place)
        place <<= PLACE_SHIFT
        if kind != RUMMIK:
            cubes = self.pieces.poses_of(kind) if whole else ()
            return [place | cube for cube in cubes if not (cube ^ want) & mask]
        poses = [want] if whole and twist(want, mask) >= 0 else []
        for shift in range(0, PLACE_SHIFT, 2):
            if not mask >> shift & 1:
                mask |= COLOUR << shift
                poses = [pose | colour << shift for pose in poses for colour in range(4)]
                poses = [pose for pose in poses if twist(pose, mask) >= 0]
        return [JOKER | place | pose for pose in poses]

    def swaps(self, seat: int) -> "list[int]":
        """A seat's swaps, while a rummik's cube is left."""
        held = self.hands[seat] if self.rummiks and not self.over else ()
        return [SWAP | seat << SEAT_SHIFT | kind for kind in range(STAR, RUMMIK) if kind in held]

    def raises(self, place: int) -> bool:
        """Whether a cube here makes a new level, so that players draw unless it is the last."""
        return place // LEVEL > self.top and self.base >= BASE

    def why_not(self, move: int) -> int:
        if self.over:
            return ENDED if self.finished else NOT_DEALT
        if move == DONE:
            return 0
        if move < PLACEMENT:
            if move & KIND not in self.hands[move >> SEAT_SHIFT & SEAT]:
                return NOT_HELD
            return 0 if self.rummiks else NO_RUMMIK
        if move & SLIP and "steady" not in self.options:
            return NOT_STEADY
        if self.pieces.kind_of(move) not in self.hands[self.mover]:
            return NOT_HELD
        place = place_of(move)
        want, mask, whole = self.demand(place)
        if not whole or (move ^ want) & mask:
            return fault(self.cubes, move)[0]
        return ON_THE_TABLE if move & SLIP and place < LEVEL else 0

    def play(self, move: int) -> None:
        if move == DONE:
            self.idle = 0 if self.placed or self.bag else self.idle + 1
            if self.idle == self.players:
                self._end_game()
            self._end_turn()
            return
        self.idle = 0
        if move < PLACEMENT:
            self._swap(move >> SEAT_SHIFT & SEAT, move & KIND)
        elif move & SLIP:
            self._slip(place_of(move))
        else:
            self._place(move)

    def _place(self, move: int) -> None:
        """The cube, then the end of the game or a new level's draws, then the bonus."""
        place = place_of(move)
        hand = self.hands[self.mover]
        raises = self.raises(place)
        self.left += self.demand(place)[2] - 2
        self.acts += 1
        self.placed = True
        hand.remove(self.pieces.kind_of(move))
        self.build(move)
        if not hand:
            self._end_game()
            return
        if raises:
            for step in range("raise-others" in self.options, self.players):
                self.draw((self.mover + step) % self.players)
        if not self.left:
            self._end_turn()

    def _swap(self, seat: int, star: int) -> None:
        hand = self.hands[seat]
        hand[hand.index(star)] = RUMMIK
        self.rummiks -= 1
        self.acts += seat == self.mover

    def _slip(self, place: int) -> None:
        for cube in falling(self.cubes, place):
            self.cubes = array("I", [other for other in self.cubes if other != cube])
            self._renew(place_of(cube))
            self.hands[self.mover].append(self.pieces.kind_of(cube))
        self.top = max(map(place_of, self.cubes)) // LEVEL
        self._end_turn()

    def _end_turn(self) -> None:
        self.draw(self.mover)
        self.mover = (self.mover + 1) % self.players
        self.left, self.acts, self.placed = 1, 0, False

    def _end_game(self) -> None:
        self.over, self.finished = True, self.round >= self.rounds

    def draw(self, seat: int) -> None:
        if self.bag:
            kind, self.bag = self.bag[0], self.bag[1:]
            if kind == BLACK:
                self.blacks += bytes((seat,))
            else:
                self.hands[seat].append(kind)

    def build(self, move: int) -> None:
        """Add a cube to the building, with none of a turn's consequences."""
        place = place_of(move)
        self.cubes.append(move)
        self.top = max(self.top, place // LEVEL)
        self.base += place < LEVEL
        self._renew(place)

    def _renew(self, place: int) -> None:
        """Bring the open places up to date near a cube that has come or gone."""
        places = self.places
        gather(window, WINDOW, self.cubes, len(self.cubes), place)
        survey(window, CENTRE, place, near, 1)
        keep_far(FIRST_ENTRY, places, place, places)
        if places[0] + near[0] > len(places):  # viper checks no bounds
            places.extend(near)  # for its room alone
        merge(places, near)

    def sizes(self) -> "list[int]":
        """Of the hands: this game's scores."""
        return [len(hand) for hand in self.hands]

    def scores(self) -> "list[int]":
        return [sum(seat) for seat in zip(self.sizes(), *self.earlier)]

    def earlier_totals(self) -> "list[int]":
        """Of the series' earlier games; none in its first."""
        return [sum(seat) for seat in zip(*self.earlier)]

    def winners(self) -> "list[int]":
        scores = self.scores()
        return [seat for seat in range(self.players) if scores[seat] == min(scores)]

    def copy(self: "Self") -> "Self":
        game = object.__new__(type(self))
        for name, value in self.__dict__.items():
            setattr(game, name, value)
        game.hands = [hand[:] for hand in self.hands]
        game.cubes, game.places = self.cubes[:], self.places[: self.places[0]]
        return game

    def view(self: "Self", seat: int) -> "Self":
        """Every swap is made in the open, so who holds a rummik's cube is no secret."""
        game = self.copy()
        unseen = list(self.bag + self.unseen)
        for other, hand in enumerate(self.hands):
            if other != seat:
                unseen += hand
                game.hands[other] = sorted(kind if kind == RUMMIK else HIDDEN for kind in hand)
        game.bag = bytes((HIDDEN,)) * len(self.bag)
        game.unseen = bytes(sorted(kind for kind in unseen if kind not in (RUMMIK, HIDDEN)))
        return game
