"""What a rival says after its game, and where to go from there."""

from picobento.core.game import NOBODY
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import YELLOW
from picobento.firmware.gfx.layout import CENTRED, WIDTH
from picobento.firmware.screens.review.invitation import Invitation
from picobento.firmware.screens.tour import rivals
from picobento.firmware.ui.menu import item
from picobento.firmware.ui.sound import FANFARE, LOSE
from picobento.firmware.ui.talk import BOARD_WIDTH, FLOOR, double

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from picobento.core.review import Review
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.menu import Item

PLAYER, RIVAL = 0, 1  # their seats


class Parting(Invitation):
    """Whoever played becomes the current player, so that the map which follows is theirs."""

    def __init__(
        self,
        app: "App",
        seats: "Seats",
        winners: "list[int]",
        search_for: "Callable[[int], Review]",
    ) -> None:
        if seats.players[PLAYER] != NOBODY:
            app.settings.set("player", seats.players[PLAYER] + 1)
            app.keep_settings()
        self.seats, self.search_for = seats, search_for
        rival = seats.rival()
        self.won = PLAYER in winners
        key = "rival%d.lost" if self.won else "rival%d.won"
        text = tr(key % rival if self.won or RIVAL in winners else "tour.neither")
        super().__init__(app, *rivals.setting(rival), text=text)
        icons = sheets.sprites("shell-menu")
        self.icon = double(icons["star" if self.won else "again"][0])
        app.sound.play(FANFARE if self.won else LOSE)

    def entries(self) -> "Iterator[Item]":
        icons = sheets.sprites("shell-menu")
        yield item("tour.onward", icons["play"]) if self.won else item("tour.again", icons["again"])
        yield str(PLAYER), icons["bulb"][0], tr("review.find"), ""

    def backdrop(self, canvas: "Canvas") -> None:
        super().backdrop(canvas)
        text = tr("tour.beaten" if self.won else "tour.unbeaten", self.seats.name(RIVAL))
        canvas.blit(self.icon, (self.width - self.icon[WIDTH]) // 2, FLOOR + 7)
        canvas.paragraph(text, self.left, FLOOR + 35, BOARD_WIDTH, 28, YELLOW, CENTRED)
