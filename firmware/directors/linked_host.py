"""Directs a linked game on the handheld that started it."""

from picobento.core.errors import Illegal
from picobento.firmware.directors.linked import Linked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.game import Event
    from picobento.firmware.directors.host import Making
    from picobento.firmware.ui.screen import Task

LOOK_MS = 40


class LinkedHost(Linked):
    """It deals, thinks for the computers and times the trials."""

    def may_file(self) -> bool:
        """The save stays until every guest has the last line, which a restart could need again."""
        return self.session.ended

    def make(self, seat: int, move: int) -> "Sequence[Event]":
        """A guest may have been quicker, while a screen lay over the table."""
        try:
            return super().make(seat, move)
        except Illegal:
            return ()

    def results(self) -> "Task":
        """The last ones lead away from the table, so every guest gets the whole game first."""
        while self.referee.finished() and not self.filed:
            yield LOOK_MS
        yield from super().results()

    def await_move(self, seat: int) -> "Making":
        return super().await_move(seat) if self.session.is_computer(seat) else self.wait()

    def skippable(self) -> bool:
        return False
