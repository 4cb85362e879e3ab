"""Directs a game of the tour. It differs from `Host` in the rivals' pace, and where it leads."""

from picobento.core.game import MOST_PLAYERS, NO_MOVE
from picobento.firmware.directors.host import Host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.directors.host import Making

# How long each rival takes over a move, in 50 ms: the snail and the owl dawdle, the bee darts.
PACES = b"\x12\x06\x04\x0b\x09\x05\x07\x14\x05\x0e"


class Touring(Host):
    hinted = -1  # the moves that had been made when the player was last asked

    def await_move(self, seat: int) -> "Making":
        self.beat = PACES[self.seats.animals[seat] - MOST_PLAYERS] * 50
        return super().await_move(seat)

    def ask(self, seat: int, suggested: int = NO_MOVE) -> None:
        before, self.hinted = self.hinted, len(self.referee.match.moves)
        if not self.app.settings.get("touring." + self.name, "").endswith("hints"):
            super().ask(seat, suggested)
        elif before < self.hinted:
            self.asked = seat
            self.act("pause.hint")
        else:
            self.app.hush()
            super().ask(seat, suggested)

    def leave(self) -> None:
        if self.referee.finished():
            self.app.restart("tour.parting", self.referee.match, self.seats)
        else:
            super().leave()
