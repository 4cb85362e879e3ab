"""What a rival says after its game, and where to go from there."""

from picobento.core.game import MOST_PLAYERS
from picobento.firmware import assets, tour
from picobento.firmware.gfx.colours import YELLOW
from picobento.firmware.gfx.layout import CENTRED
from picobento.firmware.language import tr
from picobento.firmware.screens.tour import rivals
from picobento.firmware.sound import FANFARE
from picobento.firmware.ui.menu import item
from picobento.firmware.ui.talk import BOARD_WIDTH, FLOOR, Talk, double

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App
    from picobento.firmware.directors.review import Record
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.menu import Item


class Parting(Talk):
    """Whoever played becomes the current player, so that the map which follows is theirs."""

    def __init__(self, app: "App", match: "Record", seats: "Seats") -> None:
        app.settings.set("player", seats.players[0] + 1)
        app.keep_settings()
        self.match, self.seats = match, seats
        self.rival = rival = seats.animals[1] - MOST_PLAYERS + 1
        winners = match.game.winners()
        self.won = 0 in winners
        key = "rival%d.lost" if self.won else "rival%d.won"
        text = tr(key % rival if self.won or 1 in winners else "tour.neither")
        super().__init__(app, *rivals.setting(rival), text=text)
        icons = assets.sprites("shell-menu")
        self.icon = double(icons["star" if self.won else "again"][0])
        if self.won:
            app.sound.play(FANFARE)

    def entries(self) -> "Iterator[Item]":
        icons = assets.sprites("shell-menu")
        yield item("tour.onward", icons["play"]) if self.won else item("tour.again", icons["again"])
        yield item("review.find", icons["bulb"])

    def backdrop(self, canvas: "Canvas") -> None:
        super().backdrop(canvas)
        text = tr("tour.beaten" if self.won else "tour.unbeaten", self.seats.name(1))
        canvas.blit(self.icon, self.width // 2 - 12, FLOOR + 7)
        canvas.paragraph(text, self.left, FLOOR + 35, BOARD_WIDTH, 28, YELLOW, CENTRED)

    def following(self) -> "tuple[str, tuple[str, int]]":
        """The screen after this one, with its arguments."""
        ended = self.won and self.rival == tour.RIVALS
        return "tour.ending" if ended else "tour.map", (self.match.name, self.rival)

    def choose(self, key: str, change: int) -> None:
        if key == "review.find":
            from picobento.firmware.directors.start import look_back

            look_back(self.app, self.match, self.seats, 0, self.following())
        elif self.won:
            self.leave()
        else:
            self.app.restart("tour.meeting", self.match.name, self.rival)

    def leave(self) -> None:
        name, args = self.following()
        self.app.restart(name, *args)


SCREEN = Parting
