"""The surface of Sushi Bento's table."""

from picobento.firmware.input.buttons import A, B
from picobento.firmware.screens.bento.choices import CardChoice, CubeChoice
from picobento.firmware.screens.bento.layout import SLOTS
from picobento.firmware.screens.bento.shelf import END
from picobento.tools.touch.surface import ACROSS, UPRIGHT, pick, scroll, seen_in, walk
from picobento.tools.touch.table import TableSurface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.screens.bento.table import BentoTable
    from picobento.tools.touch.surface import Box, Grip, Target, Walk


class BentoSurface(TableSurface):
    screen: "BentoTable"

    def seats(self) -> "Box | None":
        scene = self.screen.scene
        covered = scene.shelf.shared and scene.shelf.shown
        return None if covered else scene.bar.area

    def choices(self) -> "Iterator[Target]":
        choice = self.screen.choice
        if isinstance(choice, CubeChoice):
            yield from self._ends(choice)
            return
        yield from self._tray()
        if isinstance(choice, CardChoice):
            yield from self._cells(choice)

    def views(self) -> "Iterator[Grip]":
        tray = self.screen.scene.tray
        yield tray.area, UPRIGHT if tray.upright else ACROSS, tray.pitch, self._scroll

    def _shown(self) -> range:
        tray = self.screen.scene.tray
        return range(tray.first, min(tray.first + SLOTS, len(tray.items)))

    def _is_aiming(self) -> bool:
        return bool(self.screen.choice and self.screen.choice.aiming)

    def _tray(self) -> "Iterator[Target]":
        tray = self.screen.scene.tray
        for at in self._shown():
            box = tray.place(at) + (tray.cut.w, tray.cut.h)
            yield box, self._change_card(at) if self._is_aiming() else pick(tray, at)

    def _change_card(self, at: int) -> "Walk":
        yield B
        yield from walk(lambda: self.screen.scene.tray.at, at)

    def _scroll(self, way: int) -> "Walk":
        tray = self.screen.scene.tray
        if tray.at < 0:
            tray.scroll(way)
        elif self.is_steered() and len(tray.items) > SLOTS:
            if self._is_aiming():
                yield B
            yield from scroll(tray, self._shown(), len(tray.items), way)

    def _cells(self, choice: CardChoice) -> "Iterator[Target]":
        """A tap on a dot also takes up the card that is under the cursor."""
        board = self.screen.scene.board
        for cell in choice.cells if choice.aiming else set(board.dots):
            box = seen_in(board.area, board.place(cell) + (board.cut.w, board.cut.h))
            held = choice.aiming and cell == choice.cells[choice.at]
            yield box, A if held else self._aim(choice, cell)

    def _aim(self, choice: CardChoice, cell: int) -> "Walk":
        if not choice.aiming:
            yield A
        yield from walk(lambda: choice.at, choice.cells.index(cell))

    def _ends(self, choice: CubeChoice) -> "Iterator[Target]":
        shelf, ends = choice.shelf, choice.ends
        for at, end in enumerate(ends):
            x, y = shelf.place(end)
            there = A if end == shelf.at else walk(lambda: ends.index(shelf.at), at)
            yield (x - END // 2, y - END // 2, 2 * END, 2 * END), there
