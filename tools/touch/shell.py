"""The surfaces of menus, dialogs, grids and lists."""

from picobento.firmware.gfx.layout import LINE
from picobento.firmware.input.buttons import LEFT, A
from picobento.firmware.screens.shell import dialog
from picobento.firmware.screens.shell import pick as seat_picker
from picobento.firmware.screens.tour import map as tour_map
from picobento.firmware.ui.menu import ARROW, ROW
from picobento.tools.touch.surface import (
    ACROSS,
    SWIPE,
    UPRIGHT,
    Surface,
    pick,
    scroll,
    step,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.screens.play.curtain import Curtain
    from picobento.firmware.screens.play.who import Who
    from picobento.firmware.screens.shell.naming import Naming
    from picobento.firmware.screens.shell.puzzles import Tiles
    from picobento.firmware.ui.menu import Menu
    from picobento.tools.touch.surface import Grip, Target


class MenuSurface(Surface):
    screen: "Menu"

    def shown(self) -> range:
        menu = self.screen
        return range(menu.first, min(menu.first + menu.rows, len(menu.items)))

    def targets(self) -> "Iterator[Target]":
        menu = self.screen
        for at in self.shown():
            x, y, right = menu.x, menu.y + (at - menu.first) * ROW, menu.x + menu.w
            if at == menu.at and menu.changes() and not menu.app.device.four_keys:
                value, _ = menu.value_span(menu.items[at])
                yield (x, y, value - 2 * ARROW - x, ROW), A
                yield (value - 2 * ARROW, y, 2 * ARROW, ROW), LEFT
                x = value
            yield (x, y, right - x, ROW), pick(menu, at)

    def grips(self) -> "Iterator[Grip]":
        menu, count = self.screen, len(self.screen.items)
        if count > menu.rows:
            yield self.whole, UPRIGHT, ROW, lambda way: scroll(menu, self.shown(), count, way)


class DialogSurface(Surface):
    screen: "dialog.Dialog"

    def targets(self) -> "Iterator[Target]":
        box = self.screen
        x, w = box.x + dialog.MARGIN, dialog.BOX_WIDTH - 2 * dialog.MARGIN
        top = box.y + dialog.MARGIN + box.text_height
        for at in range(len(box.choices)):
            yield (x, top + at * dialog.ROW, w, dialog.ROW), pick(box, at)


class NamingSurface(Surface):
    screen: "Naming"

    def targets(self) -> "Iterator[Target]":
        for at in range(len(self.screen.letters) + 1):
            yield self.screen.key(at), pick(self.screen, at)


class PickSurface(Surface):
    screen: "seat_picker.Pick"

    def targets(self) -> "Iterator[Target]":
        for at in range(self.screen.least, seat_picker.TILES):
            yield self.screen.tile(at), pick(self.screen, at)


class TilesSurface(Surface):
    screen: "Tiles"

    def targets(self) -> "Iterator[Target]":
        for at in range(len(self.screen.labels)):
            yield self.screen.tile(at), pick(self.screen, at)


class MapSurface(Surface):
    screen: "tour_map.Map"

    def targets(self) -> "Iterator[Target]":
        for rival, corner in enumerate(self.screen.spots[: self.screen.last], 1):
            yield corner + (tour_map.TILE, tour_map.TILE), pick(self.screen, rival)


class WhoSurface(Surface):
    screen: "Who"

    def targets(self) -> "Iterator[Target]":
        for at in range(len(self.screen.among)):
            yield self.screen.tile(at), pick(self.screen, at)


class PagesSurface(Surface):
    def grips(self) -> "Iterator[Grip]":
        yield self.whole, ACROSS, 2 * SWIPE, step


class HistorySurface(Surface):
    def grips(self) -> "Iterator[Grip]":
        yield self.whole, UPRIGHT, LINE, step


class CurtainSurface(HistorySurface):
    """Only its button lifts it: a phone is handed over with fingers all over the glass."""

    screen: "Curtain"

    def targets(self) -> "Iterator[Target]":
        yield self.screen.gauge(), A
