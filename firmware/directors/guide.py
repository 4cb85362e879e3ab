"""What lessons and puzzles share: they talk to one player, and never touch a save."""

from picobento.core.referee import Referee
from picobento.firmware.directors.director import Director
from picobento.firmware.language import tr
from picobento.firmware.screens.play.seats import Seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.match import Match
    from picobento.firmware.app import App

PUPIL = 0


class Guide(Director):
    def __init__(self, app: "App", match: "Match") -> None:
        super().__init__(app, Referee(match), Seats(match.skills, match.names))
        self.line: tuple[str, tuple[int | str, ...]] = "", ()

    def viewer(self) -> int:
        return PUPIL

    def lay_out(self, match: "Match") -> None:
        """Put another position on the table."""
        self.referee = Referee(match)
        self.seats = self.table.seats = Seats(match.skills, match.names)
        self.table.hurried = False
        self.show()

    def say(self, key: str, *values: "int | str") -> None:
        self.line = key, values
        self.table.say(key and tr(key, *values))

    def reword(self) -> None:
        self.say(self.line[0], *self.line[1])
        if self.table.asking:
            self.show()
            self.table.ask(self.table.help)
