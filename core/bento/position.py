"""A position of Sushi Bento: what a player sees, and what may be done. `Game` makes the moves.

Beside the game interface, a screen may read these, and changes them only through `play`:

    phase        the kind of move that is due: PLACE, SOY, SKIP, NEXT, CALL or GIVE; else OVER
    round        from 1; 0 before the first deal
    deck         the faces, dishes, points and full stock that it is played with: see `Deck`
    box          the laid cards and what may lie where: see `Box`
    last         the card last laid in this round, as its move; a FOUL lies there until it is called
    soy_due      the cubes that the last card's dish still asks for
    gari_due     the gari for its full lines, which are taken once the dish is served
    stock        the gari cubes left
    spare        the card that stays out with five players, or 0
    caller       in the phase GIVE, the seat that chooses; `mover` is still the one who erred
    sizes, neta, gari, out, skips, bans
                 by seat: cards held, cubes won, passed, waiting to skip, cards until it may call

and may call the methods under "What a player sees".
"""

from .box import Box
from .deck import HOUSE, Deck
from .layout import (
    BYTE,
    CALL,
    CARD_SHIFT,
    COLOUR_SHIFT,
    COLOURS,
    CUBES,
    EACH_COLOUR,
    FOUL,
    GIVE,
    HAND_SHIFT,
    KIND_SHIFT,
    MISCALL,
    NEXT,
    NO_FOUL,
    NO_SOSO,
    NONE,
    NOT_DUE,
    NOT_IN_HAND,
    NOT_OFFERED,
    NUMBER,
    OUTSIDE_BOX,
    OVER,
    PASS,
    PASS_MOVE,
    PLACE,
    POSE_SHIFT,
    ROW_LENGTH,
    SKIP,
    SOY,
    VERBS,
    card_name,
    unpack,
    xy,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

EATEN = 1  # in `spots`; like 0, it is no cell that a card can lie on


class Position:
    head_start = 0, 0  # a seat, and the points that it has before the first deal

    def __init__(
        self,
        players: int,
        rounds: int,
        options: "tuple[str, ...]" = (),
        own_set: "Deck | None" = None,
    ) -> None:
        self.players, self.rounds, self.options = players, rounds, options
        self.deck = own_set or HOUSE
        self.round = self.mover = 0
        self.over = True
        self.finished = self.dealing = False
        self.past: tuple[bytes, ...] = ()  # each earlier round's `tally`
        self.seat = NONE  # whose view this is
        self.clear()

    def clear(self) -> None:
        """An empty table, ready for a deal."""
        players = self.players
        self.phase = OVER
        self.box = Box(self.deck.faces)
        self.hands = bytearray(players << HAND_SHIFT)
        self.sizes, self.neta, self.gari = (
            bytearray(players),
            bytearray(players),
            bytearray(players),
        )
        self.out, self.skips, self.bans = bytearray(players), bytearray(players), bytearray(players)
        self.rows = b""  # the colours of both rows as dealt
        self.ends = bytearray((0, ROW_LENGTH, ROW_LENGTH, CUBES))  # what is left, as two slices
        self.spots = bytearray(CUBES)  # five to a colour: the cell that a cube lies on
        self.stock = self.deck.stock
        self.spare = self.last = self.soy_due = self.gari_due = self.caller = 0
        self.on_trial = 0  # in a view during Soso's window: the card that lies there unjudged
        self.arrows = 0  # matched by the last card, while its skip is still to come
        self.fresh = False  # the very last move laid a card, so it can be miscalled

    def shift(self, seat: int, card: int, change: int) -> None:
        """Put a card into a hand (1) or take it out (-1). For the rules' own modules."""
        self.hands[seat << HAND_SHIFT | card >> COLOUR_SHIFT] ^= 1 << (card & NUMBER)
        self.sizes[seat] += change

    # What a player sees

    def holds(self, seat: int, card: int) -> int:
        return self.hands[seat << HAND_SHIFT | card >> COLOUR_SHIFT] >> (card & NUMBER) & 1

    def hand(self, seat: int) -> "list[int]":
        return self.cards((seat,))

    def cards(self, seats: "Sequence[int]") -> "list[int]":
        """All that these seats hold, by colour and number."""
        cards, hands = [], self.hands
        for colour in range(COLOURS):
            held, card = 0, colour << COLOUR_SHIFT
            for seat in seats:
                held |= hands[seat << HAND_SHIFT | colour]
            while held:
                if held & 1:
                    cards.append(card)
                held >>= 1
                card += 1
        return cards

    def placements(self, seat: int = -1) -> "Sequence[int]":
        """The PLACE moves of a seat's hand, or the mover's: by cell in reading order."""
        return self.box.placements(self.hands, (self.mover if seat < 0 else seat) << HAND_SHIFT)

    def playing(self) -> "list[int]":
        """The seats that are still in the round."""
        seats = []
        for seat in range(self.players):
            if self.sizes[seat] and not self.out[seat]:
                seats.append(seat)
        return seats

    def rivals(self) -> "list[int]":
        """Those of them that aren't the mover's."""
        return [seat for seat in self.playing() if seat != self.mover]

    def hidden(self) -> "list[int]":
        """The seats whose cards the owner of this view can't tell. One hand alone is no secret."""
        seats = self.playing()
        if self.seat in seats:
            seats.remove(self.seat)
        return seats if len(seats) > 1 else []

    def may_call(self, seat: int) -> bool:
        return seat != self.mover and not self.bans[seat]

    def row(self, lower: int) -> "tuple[int, bytes]":
        """How many cubes have gone from a neta row's left end, and the colours that are left."""
        start = self.ends[2 * lower]
        return start - lower * ROW_LENGTH, self.rows[start : self.ends[2 * lower + 1]]

    def cube_at(self, end: int) -> int:
        """The colour of the cube at a row's end."""
        return self.rows[self.ends[end] - (end & 1)]

    def cubes_on(self, cell: int) -> "list[int]":
        """The colours of the cubes on a card."""
        return [cube // EACH_COLOUR for cube in range(CUBES) if self.spots[cube] == cell]

    def snack(self, colour: int) -> "list[int]":
        """The cell of each cube that a card of this colour would take.

        Every card joins the baran as it is laid, so the walk from a new card reaches them all.
        """
        first = colour * EACH_COLOUR
        cells = []
        for cube in range(first, first + EACH_COLOUR):
            if self.spots[cube] > EATEN:
                cells.append(self.spots[cube])
        return cells

    def gain(self, move: int) -> "tuple[int, int]":
        """The neta and gari cubes that a correct card would take."""
        lines = self.box.lines(move)
        neta = len(self.snack(move >> CARD_SHIFT + COLOUR_SHIFT))
        return neta, min((lines & 1) + (lines >> 1), self.stock)

    def points(self, move: int) -> int:
        """What those cubes are worth."""
        neta, gari = self.gain(move)
        a_neta, a_gari, _ = self.deck.worth(self.round)
        return neta * a_neta + gari * a_gari

    def choices(self) -> "list[int]":
        """What the move that is due may choose, in a phase other than PLACE."""
        if self.phase == NEXT:
            return self._fullest()
        if self.phase == SOY:
            return self._open_ends()
        return self._optional() + [NONE] if self.phase in (SKIP, CALL, GIVE) else []

    def _optional(self) -> "list[int]":
        """The choices that may also be declined."""
        if self.phase == SKIP:
            return [seat for seat in self.playing() if not self.skips[seat]]
        if self.phase == CALL:
            return [seat for seat in range(self.players) if self.may_call(seat)]
        return self.hand(self.caller)

    def _open_ends(self) -> "list[int]":
        """A row's last cube is at its left end."""
        ends = self.ends
        return [0, 1][: ends[1] - ends[0]] + [2, 3][: ends[3] - ends[2]]

    def _fullest(self) -> "list[int]":
        """The other seats in the round that hold the most cards; failing those, the mover's."""
        seats: list[int] = []
        most = 1
        for seat in range(self.players):
            size = self.sizes[seat]
            if size >= most and seat != self.mover and not self.out[seat]:
                if size > most:
                    most = size
                    seats.clear()
                seats.append(seat)
        return seats or [self.mover]

    def tally(self, round: int) -> bytes:
        """Each seat's neta, then each one's gari, then its cards left, in a round up to this."""
        if round < self.round:
            return self.past[round - 1]
        return bytes(self.neta + self.gari + self.sizes)

    def scores(self) -> "list[int]":
        """As if the game ended now: the cards in hand count from the deal on."""
        players = self.players
        scores = [0] * players
        scores[self.head_start[0]] = self.head_start[1]
        for round in range(1, self.round + 1):
            tally, (a_neta, a_gari, a_card) = self.tally(round), self.deck.worth(round)
            for seat in range(players):
                neta, gari, cards = tally[seat], tally[seat + players], tally[seat - players]
                scores[seat] += neta * a_neta + gari * a_gari + cards * a_card
        return scores

    def winners(self) -> "list[int]":
        scores = self.scores()
        return [seat for seat in range(self.players) if scores[seat] == max(scores)]

    # What may be done

    def legal(self) -> "Iterator[int]":
        if self.phase == PLACE:
            yield from self.placements()
            yield PASS_MOVE
        for choice in self.choices():
            yield self.phase << KIND_SHIFT | choice

    def why_not(self, move: int) -> int:
        kind, choice = move >> KIND_SHIFT, move & BYTE
        if kind in (CALL, GIVE, FOUL, MISCALL) and "soso" not in self.options:
            return NO_SOSO
        if kind == MISCALL:
            if not self.fresh:
                return NOT_DUE
            return 0 if choice < self.players and self.may_call(choice) else NOT_OFFERED
        if self.phase != (PLACE if kind in (PASS, FOUL) else kind):
            return NOT_DUE
        if kind == PASS:
            return 0
        if self.phase != PLACE:
            return 0 if choice in self.choices() else NOT_OFFERED
        if not self.holds(self.mover, (move >> POSE_SHIFT & BYTE) >> 1):
            return NOT_IN_HAND
        fault = self.box.fault(move)
        if kind == FOUL:
            return 0 if fault >= OUTSIDE_BOX else fault or NO_FOUL
        return fault

    def text(self, move: int) -> str:
        kind, card, turned, choice = unpack(move)
        if kind == PASS:
            return VERBS[kind]
        if card:
            word = card_name(card) + "'" * turned + " %d %d" % xy(choice)
        elif choice == NONE:
            word = "none"
        elif kind == SOY:
            word = chr(ord("a") + choice)
        else:
            word = card_name(choice) if kind == GIVE else str(choice + 1)
        return VERBS[kind] + " " + word
