"""What the surfaces of all games' tables share."""

from picobento.firmware.input.buttons import MOVE, Y
from picobento.tools.touch.surface import ACROSS, SWIPE, Surface, step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from picobento.firmware.screens.play.table import Table
    from picobento.tools.touch.surface import Box, Grip, Target


class TableSurface(Surface):
    """The seats open the menu, for which the hint bar doesn't always have room."""

    screen: "Table"

    def is_steered(self) -> bool:
        """Whether presses move a cursor, and aren't the director's."""
        return self.screen.asking and not self.screen.director.hints()

    def targets(self) -> "Iterator[Target]":
        if seats := self.seats():
            yield seats, Y
        yield from self.choices() if self.is_steered() else super().targets()

    def grips(self) -> "Iterator[Grip]":
        table = self.screen
        if MOVE in table.director.hints() and not table.waiting:  # the steps of a replay
            yield self.whole, ACROSS, SWIPE, step
        else:
            yield from self.views()

    # For a game's surface to supply.

    def seats(self) -> "Box | None":
        return None

    def choices(self) -> "Iterable[Target]":
        return ()

    def views(self) -> "Iterable[Grip]":
        return ()
