"""One game's own menu."""

from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import PAPER, TABLE
from picobento.firmware.gfx.layout import CENTRED
from picobento.firmware.players import progress, tour
from picobento.firmware.store import saves, shelf
from picobento.firmware.ui.chrome import HEADING, SHADOW, heading, height_of, picture
from picobento.firmware.ui.menu import ROW, Menu, item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.tabletop import Tabletop
    from picobento.firmware.ui.menu import Item

FLOOR, MOST_ROWS = 102, 6


class GameMenu(Menu):
    def __init__(self, app: "App", game: "Tabletop", key: str) -> None:
        self.game, self.name = game, game.name
        super().__init__(app, key)
        h = min(len(self.items), MOST_ROWS) * ROW
        self.place((FLOOR + self.height - h) // 2, 208, h)

    def entries(self) -> "Iterator[Item]":
        icons = sheets.sprites("shell-menu")
        if saves.under_way(self.app.device.data, self.name):
            yield item("menu.resume", icons["play"])
        if self.game.stages:
            rival = tour.present(self.app.settings, self.name)
            yield item("menu.tour", [sheets.sprite("rival-%d" % rival, "face")])
        yield item("menu.new", icons["new"])
        if self.game.lessons:
            learnt = progress.has_learnt(self.app.settings, self.name)
            yield item("menu.learn", icons["learn"], icons["star"][0] if learnt else "")
        if self.game.puzzles:
            yield item("menu.puzzles", icons["puzzle"])
        if self.game.rule_book:
            yield item("pause.rules", icons["book"])
        yield item("menu.records", icons["cup"])
        if shelf.copies(self.app.device.data, [self.name]):
            yield item("saves.copies", icons["list"])

    def backdrop(self, canvas: "Canvas") -> None:
        canvas.fill(0, FLOOR, self.width, self.height - FLOOR, SHADOW)
        if canvas.shows(0, 0, self.width, FLOOR):
            canvas.fill(0, 0, self.width, FLOOR, TABLE)
            heading(canvas, tr("games." + self.name))
            emblem, x = sheets.sprites("title-" + self.name)["emblem"], (self.width - 232) // 3
            picture(canvas, emblem, x + 57, (HEADING + FLOOR - height_of(emblem)) // 2)
            text, w = tr("games.about_" + self.name), self.width - 2 * x - 116
            canvas.paragraph(text, x + 114, HEADING, w, FLOOR - HEADING, PAPER, CENTRED)
