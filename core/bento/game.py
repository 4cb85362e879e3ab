"""The rules of Sushi Bento: what each move does, Soso, and what a seat may know."""

from ..errors import Invalid
from ..game import NO_MOVE
from . import notation, refusals
from .box import Box
from .layout import (
    BAN,
    BYTE,
    CALL,
    CARD_SHIFT,
    COLOUR_SHIFT,
    COLOURS,
    EACH_COLOUR,
    FOUL,
    GIVE,
    HAND_SHIFT,
    KIND_SHIFT,
    MISCALL,
    NEXT,
    NONE,
    NUMBER,
    OVER,
    PASS,
    PLACE,
    SKIP,
    SOY,
    unpack,
)
from .position import EATEN, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rng import Rng


class Game(Position):
    def play(self, move: int) -> None:
        kind, choice = move >> KIND_SHIFT, move & BYTE
        self.fresh = kind == PLACE
        if kind == PLACE:
            self._lay(move)
        elif kind == NEXT:
            self.mover = choice
            self.phase = NEXT if self.skips[choice] else PLACE
            self.skips[choice] = 0
        elif kind == SOY:
            self._serve(choice)
        elif kind == SKIP:
            if choice != NONE:
                self.skips[choice] = 1
            self.arrows = 0
            self.phase = NEXT
        elif kind == PASS:
            self.out[self.mover] = 1
            self._advance()
        elif kind == FOUL:
            self.last, self.phase = move, CALL
        elif kind == MISCALL:
            self.bans[choice] = BAN
        else:
            self.phase = PLACE
            if choice != NONE:
                self._punish(kind, choice)

    def _lay(self, move: int) -> None:
        """Nigiri, then the snack. The soy dish and a skip are the mover's next decisions."""
        card, mover = move >> CARD_SHIFT, self.mover
        neta, self.gari_due = self.gain(move)
        self.neta[mover] += neta
        if neta:
            self._eat((card >> COLOUR_SHIFT) * EACH_COLOUR)
        self.last, self.soy_due, self.arrows = move, self.deck.dishes[card], self.box.arrows(move)
        self.box.put(move)
        self.shift(mover, card, -1)
        if any(self.bans):
            self.bans = bytearray(ban and ban - 1 for ban in self.bans)
        self._advance()

    def _eat(self, first: int) -> None:
        """The cubes of one colour, from its first, that lie in the box."""
        spots = self.spots
        for cube in range(first, first + EACH_COLOUR):
            if spots[cube] > EATEN:
                spots[cube] = EATEN

    def _serve(self, end: int) -> None:
        """One cube from a row's end to the soy dish."""
        cube = self.cube_at(end) * EACH_COLOUR
        self.ends[end] += -1 if end & 1 else 1
        while self.spots[cube]:
            cube += 1
        self.spots[cube] = self.last & BYTE
        self.soy_due -= 1
        self._advance()

    def _punish(self, kind: int, choice: int) -> None:
        """A foul was called: gari for the caller, or with none left the gift of a card."""
        if kind == GIVE:
            self.shift(self.caller, choice, -1)
            self.shift(self.mover, choice, 1)
        elif self.stock:
            self.stock -= 1
            self.gari[choice] += 1
        elif self.sizes[choice]:
            self.caller, self.phase = choice, GIVE

    def _advance(self) -> None:
        """On to the turn's next step, or to the round's end."""
        ends = self.ends
        if self.soy_due and (ends[0] < ends[1] or ends[2] < ends[3]):
            self.phase = SOY
            return
        self.gari[self.mover] += self.gari_due
        self.stock -= self.gari_due
        self.soy_due = self.gari_due = 0
        for seat in range(self.players):
            if self.sizes[seat] and not self.out[seat]:
                self.phase = SKIP if self.arrows else NEXT
                return
        self.phase, self.over, self.finished = OVER, True, self.round == self.rounds
        self.skips = bytearray(self.players)

    # Copies

    def copy(self) -> "Game":
        game = object.__new__(Game)
        for name, value in self.__dict__.items():
            setattr(game, name, bytearray(value) if type(value) is bytearray else value)
        game.box = Box(self.deck.faces, self.box)
        return game

    def view(self, seat: int) -> "Game":
        """What a seat, or NOBODY, may know: the hidden cards are dealt again in rising order."""
        game = self.copy()
        game.seat = seat
        game._redeal(None)
        return game

    def guess(self, rng: "Rng") -> "Game":
        """A whole game that this view's seat can't tell from it, its hidden cards dealt by lot."""
        game = self.copy()
        game._redeal(rng)
        game.seat = NONE
        return game

    def _redeal(self, rng: "Rng | None") -> None:
        """Deal the hidden cards afresh. A foul that all have just seen stays with its owner."""
        seats = self.hidden()
        if not seats:
            return
        hands, cards = self.hands, self.cards(seats)
        shown = unpack(self.last)[1] if self.phase in (CALL, GIVE) else 0
        owner = self.mover if shown in cards else NONE
        if owner != NONE:
            cards.remove(shown)
        cards.reverse()
        if rng:
            rng.shuffle(cards)
        for seat in seats:
            hand = seat << HAND_SHIFT
            for colour in range(COLOURS):
                hands[hand | colour] = 0
            if seat == owner:
                cards.append(shown)
            for _ in range(self.sizes[seat]):
                card = cards.pop()
                hands[hand | card >> COLOUR_SHIFT] |= 1 << (card & NUMBER)

    # Lines of a record

    def parse(self, words: "list[str]") -> int:
        move = notation.read_move(words, self.players, self.deck)
        if move == NO_MOVE:
            raise Invalid(refusals.unreadable(words, self.players))
        if move >> KIND_SHIFT == SOY and self.ends[move & 2 | 1] - self.ends[move & 2] == 1:
            return move & ~1
        return move

    def explain(self, move: int) -> str:
        return refusals.explain(self, move)

    def deal(self, rng: "Rng", first: int = -1) -> "list[str]":
        return notation.deal(self, rng, first)

    def read_deal(self, words: "list[str]") -> bool:
        if not words or words[0] not in ("round", "rows", "hand", "first"):
            return False
        if not notation.read_deal(self, words):
            raise Invalid(refusals.bad_deal(self, words))
        return True
