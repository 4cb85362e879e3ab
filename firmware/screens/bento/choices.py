"""Turns presses into moves: a card and its cell, a cube for the dish, a seat, or a gift."""

from picobento.core.bento import sight
from picobento.core.bento.layout import (
    CARDS,
    GIVE,
    NEXT,
    NONE,
    PASS_MOVE,
    SKIP,
    SOY,
    unpack,
    xy,
)
from picobento.core.game import NO_MOVE
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import GREY, PAPER
from picobento.firmware.gfx.layout import LINE
from picobento.firmware.input.buttons import DOWN, LEFT, MOVE, RIGHT, UP, A, B, X, step
from picobento.firmware.screens.bento.board import NONE_RINGED, UNWANTED
from picobento.firmware.screens.bento.layout import BADGE, CROSS, FLAG, HELD, SLEEP
from picobento.firmware.screens.play.seats import NO_HELP, SHOW_ME
from picobento.firmware.ui.sound import CONFIRM, REFUSE, ROTATE, TICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from picobento.core.bento.position import Position
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.bento.scene import Scene
    from picobento.firmware.ui.hints import Hints
    from picobento.firmware.ui.sound import Sound

    class Choice(Protocol):
        """One question to a player. The last three are as in `play/table.py`."""

        aiming: bool  # a card is over the box, and B and X belong to it
        stuck: bool  # the player has been told that only a pass is left
        refusals: int  # the places that have been tried against the rules

        def press(self, button: int) -> int:
            """The move that this completes, or NO_MOVE."""

        def hints(self) -> Hints: ...
        def suggest(self, move: int) -> None: ...
        def point_at(self, move: int) -> None: ...
        def object_to(self, move: int) -> None: ...


LESSON_TRIES = 3  # wrong places, after which a lesson shows its dots
FAR = 32  # more than any distance in the box


def hop(spots: "list[tuple[int, int]]", at: int, button: int) -> int:
    """Which of the spots a press leads to. Where none lies that way, it is the next in the list.

    Up and down go to the nearest row, and left and right along the row first, so all are in reach.
    """
    way, (x, y) = step(button), spots[at]
    best, least = (at + way) % len(spots), FAR * FAR
    if button & (UP | DOWN | LEFT | RIGHT):
        for index, (far_x, far_y) in enumerate(spots):
            ahead = way * (far_y - y if button & (UP | DOWN) else far_x - x)
            if ahead > 0:
                cost = abs(far_y - y) * FAR + abs(far_x - x)
                if cost < least:
                    best, least = index, cost
    return best


def _first_words(view: "Position", key: str) -> str:
    """What to do, for as long as the mover has laid no card before this turn in the whole game."""
    laid = CARDS // view.players - view.sizes[view.mover] - (view.phase == SOY)
    return tr(key) if view.round == 1 and not laid else ""


class CardChoice:
    """Only *Show me* tells where a card fits before it is tried; *Check me* tells afterwards."""

    def __init__(self, scene: "Scene", sound: "Sound", help: int, tried: int) -> None:
        """If the card last `tried` came back as a foul, the cursor starts on the next one."""
        view = self.view = scene.view
        self.scene, self.board, self.tray = scene, scene.board, scene.tray
        self.sound, self.help = sound, help
        self.aiming = False
        self.cells: list[int] = []  # where the card can be aimed
        self.spots: list[tuple[int, int]] = []  # their x and y
        self.at = self.turned = self.refusals = 0
        hand = view.hand(view.mover)
        self.ways = sight.ways(view) if help == SHOW_ME else {}
        self.stuck = help == SHOW_ME and not self.ways
        unfit = [card for card in hand if help == SHOW_ME and card not in self.ways]
        items = [card for card in hand if card not in unfit] + unfit
        items = [NONE] + items if self.stuck else items + [NONE]
        self.tray.show(view, items, unfit, self)
        if help != NO_HELP and (scene.picture or not scene.message):  # it gives a puzzle away
            self.tray.snacks = sight.snacks(view)
        self.pass_word = tr("bento.pass")
        if self.stuck or not view.box.laid:
            self.note = tr("bento.stuck" if self.stuck else "bento.first_start")
        else:
            self.note = _first_words(view, "bento.first_join")
        self._go_to_card((items.index(tried) + 1) % len(items) if tried in hand else 0)

    def press(self, button: int) -> int:
        if not self.aiming:
            return self._press_in_hand(button)
        if button == A:
            move = self.move()
            if self.help == NO_HELP or not self.scene.blame(move):
                return move
            self.sound.play(REFUSE)
            self.refusals += 1
            if self.scene.picture and self.refusals >= LESSON_TRIES:
                self.board.mark(sight.cells_of(sight.ways(self.view).get(self.card(), ())))
            return NO_MOVE
        self.sound.play(ROTATE if button == X else TICK)
        if button == B:
            self._put_back()
        elif button == X:
            self.turned ^= 1
            self._aim()
        else:
            self._go_to_cell(hop(self.spots, self.at, button))
        return NO_MOVE

    def hints(self) -> "Hints":
        if not self.aiming:
            return MOVE, "", A, "bento.pass" if self.card() == NONE else "bento.pick"
        turn: Hints = (X, "bento.turn") if self.view.deck.turnable(self.card()) else ()
        return (MOVE, "", A, "bento.lay") + turn + (B, "key.back")

    def card(self) -> int:
        return self.tray.items[self.tray.at]

    def move(self) -> int:
        return self.view.deck.laying(self.card(), self.turned, self.cells[self.at])

    def suggest(self, move: int) -> None:
        _, card, turned, cell = unpack(move)
        self._put_back()
        self._go_to_card(list(self.tray.items).index(card or NONE))
        if card:
            self._pick_up()
            self.at, self.turned = self.cells.index(cell), turned
            self._aim()

    def point_at(self, move: int) -> None:
        _, card, _, cell = unpack(move)
        self.tray.point_at(card or NONE)
        self.board.point_at(cell)

    def object_to(self, move: int) -> None:
        if self.aiming:
            self.board.blame(UNWANTED)
        else:
            self.tray.refuse()

    def draw_tile(self, canvas: "Canvas", item: int, x: int, y: int) -> bool:
        """Pass; and the slot of the card that is over the box, with what that would take."""
        if item == NONE:
            self.tray.draw_word(canvas, FLAG, self.pass_word, x, y)
        elif self.tray.gain and item == self.card():
            self.tray.draw_gain(canvas, self.tray.gain, sight.colour_of(item), x, y)
        else:
            return False
        return True

    def _press_in_hand(self, button: int) -> int:
        if step(button):
            self.sound.play(TICK)
            self._go_to_card((self.tray.at + step(button)) % len(self.tray.items))
            self.scene.uncover()
        elif button == A:
            if self.card() == NONE:
                return PASS_MOVE
            self.sound.play(REFUSE if self.card() in self.tray.dimmed else CONFIRM)
            self._pick_up()
        return NO_MOVE

    def _go_to_card(self, at: int) -> None:
        self.tray.go_to(at)
        self.board.mark(sight.cells_of(self.ways.get(self.card(), ())))
        self.scene.tell(self.note)

    def _pick_up(self) -> None:
        """The first stop is the first dot, or with no dots the cell nearest to the last card."""
        view, card = self.view, self.card()
        self.cells = list(self.board.dots) or view.box.border()
        self.spots = [xy(cell) for cell in self.cells]
        self.aiming, self.turned, first = True, 0, 0
        if card in self.ways:
            self.board.ring(sight.colour_of(card))
        elif view.last:
            x, y = xy(sight.cell_of(view.last))
            distances = [abs(far_x - x) + abs(far_y - y) for far_x, far_y in self.spots]
            first = distances.index(min(distances))
        self.scene.shelf.bring_forward(view.deck.dishes[card] > 0)
        self.scene.tell(self.note if self.stuck else "")
        self._go_to_cell(first)
        self.scene.arrange()

    def _put_back(self) -> None:
        self.aiming = False
        self.board.hold(0)
        self.board.ring(NONE_RINGED)
        self.tray.lift(None)
        self.scene.shelf.bring_forward(False)
        self.scene.alert, self.scene.note = "", self.note
        self.scene.arrange()

    def _go_to_cell(self, at: int) -> None:
        """On a dot the card turns by itself, if it has to."""
        self.at = at
        if self.card() in self.ways and self.move() not in self.ways[self.card()]:
            self.turned ^= 1
        self._aim()

    def _aim(self) -> None:
        view, move = self.view, self.move()
        fits = move in self.ways.get(self.card(), ())
        self.board.hold(move, True, view.box.lines(move) if fits else 0)
        self.tray.lift(view.gain(move) if fits else (0, 0))
        if fits or self.help != SHOW_ME:
            self.scene.warn("")
        else:
            self.scene.blame(move)


class CubeChoice:
    """An end of a neta row, for the soy dish."""

    aiming = stuck = False
    refusals = 0

    def __init__(self, scene: "Scene", sound: "Sound") -> None:
        self.scene, self.shelf, self.sound = scene, scene.shelf, sound
        self.ends = scene.view.choices()
        scene.board.cursor = sight.cell_of(scene.view.last)
        scene.board.touch(scene.board.cursor)
        self.shelf.bring_forward(True)
        self.shelf.go_to(self.ends[0])
        scene.tell(_first_words(scene.view, "bento.first_dish"))

    def press(self, button: int) -> int:
        ends, shelf = self.ends, self.shelf
        if step(button):
            self.sound.play(TICK)
            shelf.go_to(ends[(ends.index(shelf.at) + step(button)) % len(ends)])
            self.scene.uncover()
        return sight.choosing(SOY, shelf.at) if button == A else NO_MOVE

    def hints(self) -> "Hints":
        return MOVE, "", A, "bento.take"

    def suggest(self, move: int) -> None:
        self.shelf.go_to(unpack(move)[3])

    def point_at(self, move: int) -> None:
        self.shelf.point_at(unpack(move)[3])

    def object_to(self, move: int) -> None:
        self.shelf.go_to(self.shelf.at, True)


class TrayChoice:
    """Who skips, who is next, or which card is given. Seats that can't be named are shown dim."""

    aiming = stuck = False
    refusals = 0

    def __init__(self, scene: "Scene", sound: "Sound", name: str) -> None:
        """`name` is that of the seat which chooses."""
        view = scene.view
        self.scene, self.tray, self.sound, self.phase = scene, scene.tray, sound, view.phase
        items = offered = view.choices()
        if self.phase == GIVE:
            items = [NONE] + offered[:-1]
            self.tray.show(view, items, (), self)
        else:
            rivals = view.rivals()
            items = [seat for seat in rivals if seat in offered]
            items += [seat for seat in offered if seat not in rivals]
            dimmed = [seat for seat in rivals if seat not in offered and self.phase == NEXT]
            self.tray.show(view, items + dimmed, dimmed, self)
        self.tray.go_to(0)
        ask = {SKIP: "bento.ask_skip", NEXT: "bento.ask_next", GIVE: "bento.ask_give"}[self.phase]
        scene.tell(tr(ask, name))

    def press(self, button: int) -> int:
        tray = self.tray
        if step(button):
            self.sound.play(TICK)
            self.scene.warn("")
            tray.go_to((tray.at + step(button)) % len(tray.items))
        elif button == A:
            if tray.items[tray.at] not in tray.dimmed:
                return sight.choosing(self.phase, tray.items[tray.at])
            self.sound.play(REFUSE)
            self.scene.warn(tr("bento.fewer"))
            tray.refuse()
        return NO_MOVE

    def hints(self) -> "Hints":
        return MOVE, "", A, "bento.pick"

    def suggest(self, move: int) -> None:
        self.tray.go_to(list(self.tray.items).index(unpack(move)[3]))

    def point_at(self, move: int) -> None:
        self.tray.point_at(unpack(move)[3])

    def object_to(self, move: int) -> None:
        self.tray.refuse()

    def draw_tile(self, canvas: "Canvas", item: int, x: int, y: int) -> bool:
        tray, view, gift = self.tray, self.scene.view, self.phase == GIVE
        if item == NONE:
            word = tr("bento.keep" if gift else "bento.nobody")
            tray.draw_word(canvas, FLAG if gift else CROSS, word, x, y)
        elif not gift:
            w, h = tray.cut.w - 1, tray.cut.h - 1
            canvas.plate(x, y, w, h, GREY if item in tray.dimmed else PAPER)
            x, y = x + w // 2, y + (h - BADGE - LINE) // 2 + 1
            canvas.blit(self.scene.faces[item], x - BADGE // 2, y)
            if view.skips[item]:
                tray.pieces.badge(SLEEP, x + BADGE // 2, y)
            tray.pieces.badge(HELD, x - BADGE - 1, y + BADGE)
            canvas.text(str(view.sizes[item]), x + 2, y + BADGE, w // 2)
        return item == NONE or not gift
