"""The first screen: the name, the games' emblems on a sushi counter, and the main menu."""

from picobento.core.version import VERSION
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import GREY, TABLE
from picobento.firmware.gfx.layout import HEIGHT, WIDTH
from picobento.firmware.input.buttons import MOVE, A
from picobento.firmware.link import post_office
from picobento.firmware.players import profiles
from picobento.firmware.screens.shell.people import name_of
from picobento.firmware.store import shelf
from picobento.firmware.ui.chrome import (
    BROWN,
    CREAM,
    GAUGE_WIDTH,
    SHADOW,
    gauge,
    height_of,
    picture,
)
from picobento.firmware.ui.menu import ROW, Menu, item
from picobento.firmware.ui.twinkle import Twinkle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.hints import Hints
    from picobento.firmware.ui.menu import Item

COUNTER, COUNTER_EDGE, FLOOR = 100, 130, 136
EMBLEM_ROOM = 112
MOST_ROWS = 4
GUESTS = 0, 3  # the cat and the frog
GUEST, SEATED = 40, 36  # a guest's size, and how much of it shows above the counter
GLINTS = (-76, 19), (56, 59), (-30, 14), (-102, 70), (86, 18), (74, 69)  # x is from the middle


class Title(Menu):
    def __init__(self, app: "App", games: "Sequence[str]", key: str = "") -> None:
        """It is given the games' names alone, as it shows before they are imported."""
        self.games = games
        super().__init__(app, key)
        roomy = self.width > (len(games) + 1) * EMBLEM_ROOM - 32
        self.guests = [sheets.sprite("shell-portraits", "portrait", at) for at in GUESTS if roomy]
        self.charge = app.device.battery()
        self.twinkle = Twinkle(app, self._glint)
        h = min(len(self.items), MOST_ROWS) * ROW
        self.place((FLOOR + self.height - h) // 2, 208, h)

    def entries(self) -> "Iterator[Item]":
        icons, begun = (
            sheets.sprites("shell-menu"),
            shelf.under_way(self.app.device.data, self.games),
        )
        if begun[1:]:
            yield item("menu.resume", icons["play"], str(len(begun)))
        elif begun:
            label = tr("menu.resume_game", tr("games." + shelf.game_of(begun[0])))
            yield "menu.resume", icons["play"][0], label, ""
        for game in self.games:
            yield game, icons[game][0], tr("games." + game), ""
        if self.app.device.has_link:
            yield item("menu.together", icons["link"])
        if post_office.office:
            yield item("post.title", icons["link"])
        animal, name = profiles.person(self.app.settings, profiles.current(self.app.settings))
        me = tr("menu.me", name_of(self.app.canvas, animal, name))
        yield "menu.me", sheets.sprites("faces")["face"][animal], me, ""
        yield item("pause.settings", icons["gear"])

    def backdrop(self, canvas: "Canvas") -> None:
        width = self.width
        canvas.fill(0, FLOOR, width, self.height - FLOOR, SHADOW)
        if not canvas.shows(0, 0, width, FLOOR):
            return
        art = sheets.sprites("title")
        waves = art["waves"][0]
        canvas.fill(0, 0, width, COUNTER, TABLE)
        for x in range(0, width, waves[WIDTH]):
            canvas.blit(waves, x, COUNTER - waves[HEIGHT])
        for side, guest in enumerate(self.guests):
            hop = self.twinkle.size * 2 // 3 if side == self.twinkle.number % 2 else 0
            canvas.blit(guest, self._seat(side), COUNTER - SEATED - hop)
        canvas.fill(0, COUNTER, width, COUNTER_EDGE - COUNTER, CREAM)
        canvas.fill(0, COUNTER_EDGE, width, FLOOR - COUNTER_EDGE, BROWN)
        picture(canvas, art["logo"], width // 2, 8)
        room = min(EMBLEM_ROOM, width // len(self.games))
        x = (width - room * len(self.games)) // 2
        for game in self.games:
            emblem = sheets.sprites("title-" + game)["emblem"]
            picture(canvas, emblem, x + room // 2, COUNTER_EDGE - 3 - height_of(emblem))
            x += room
        canvas.text(VERSION, 3, 1, 60, GREY)
        gauge(canvas, width - GAUGE_WIDTH - 4, 4, self.charge)
        self.twinkle.draw(canvas)

    def _seat(self, side: int) -> int:
        return self.width - GUEST - 6 if side else 6

    def _glint(self, number: int) -> "tuple[int, int]":
        x, y = GLINTS[number % len(GLINTS)]
        return self.width // 2 + x, y

    def stir(self, now: int) -> None:
        """With each glint, one of the guests hops."""
        if self.twinkle.stir() and self.guests:
            self.invalidate(self._seat(self.twinkle.number % 2), COUNTER - GUEST, GUEST, GUEST)

    def leave(self) -> None:
        self.move_to(0)

    def hints(self) -> "Hints":
        return MOVE, "key.choose", A, "key.ok"
