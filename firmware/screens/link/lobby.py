"""Play together: shows who has come. Whoever picks a game is its host."""

from picobento.core.game import MOST_PLAYERS
from picobento.core.games import GAMES
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import GREY, INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, LINE
from picobento.firmware.link.wire import FINE
from picobento.firmware.players.seating import animals_for
from picobento.firmware.screens.shell.people import name_of
from picobento.firmware.ui.chrome import BROWN, CREAM, HEADING, SHADOW, heading
from picobento.firmware.ui.menu import ROW, Menu
from picobento.firmware.ui.sound import GAIN, REFUSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.play.link_setup import LinkSetup
    from picobento.firmware.ui.menu import Item

PORTRAIT, COUNTER = 40, 68
STATUS_TOP = COUNTER + 2 * LINE + 8
STATUS_HEIGHT = 4 * LINE
MENU_TOP, MENU_WIDTH = STATUS_TOP + STATUS_HEIGHT + 2, 216
LOOK_MS = 200


class Lobby(Menu):
    adjustable = waiting = True

    def __init__(self, app: "App", setup: "LinkSetup", key: str) -> None:
        self.setup = setup
        super().__init__(app, key)
        self.portraits = sheets.sprites("shell-portraits")["portrait"]
        self.people, self.status = setup.people(), "link.looking"
        self.place(MENU_TOP, MENU_WIDTH, 3 * ROW)
        self.run(self.watch())

    def entries(self) -> "Iterator[Item]":
        icons, setup = sheets.sprites("shell-menu"), self.setup
        if setup.match:
            yield "start", icons["play"][0], tr("setup.start"), ""
            return
        for game in sorted(GAMES):
            yield game, icons[game][0], tr("games." + game), ""
        people = sheets.sprites("shell-setup")["people"][0]
        yield "here", people, tr("link.here"), str(len(setup.here))

    def watch(self) -> "Task":
        setup, lobby = self.setup, self.setup.lobby
        while True:
            people, trouble = setup.people(), lobby.trouble()
            status = "link.looking" if trouble == FINE else "link.trouble%d" % trouble
            if trouble == FINE and lobby.under_way:
                status = "link.under_way"
            if setup.is_starting() or lobby.ready():
                status = "link.joining" if setup.is_starting() else "link.ready"
            if len(people) > len(self.people):
                self.app.sound.play(GAIN)
            if (people, status) != (self.people, self.status):
                self.people, self.status = people, status
                self.invalidate(0, HEADING, self.width, MENU_TOP - HEADING)
            yield LOOK_MS

    def backdrop(self, canvas: "Canvas") -> None:
        width = self.width
        canvas.fill(0, COUNTER, width, self.height - COUNTER, SHADOW)
        if not canvas.shows(0, 0, width, MENU_TOP):
            return
        canvas.fill(0, 0, width, COUNTER, TABLE)
        heading(canvas, tr("link.title"))
        canvas.fill(0, COUNTER, width, 2 * LINE + 2, CREAM)
        canvas.fill(0, COUNTER + 2 * LINE + 2, width, 4, BROWN)
        animals = animals_for([person[0] for _, person in self.people])
        for seat in range(MOST_PLAYERS):
            middle = (2 * seat + 1) * width // (2 * MOST_PLAYERS)
            if seat < len(animals):
                self.draw_person(canvas, seat, middle, animals[seat])
            else:
                canvas.plate(middle - 12, COUNTER - 6, 24, 6, GREY)
        ink = YELLOW if "trouble" in self.status else PAPER
        canvas.paragraph(tr(self.status), 6, STATUS_TOP, width - 12, STATUS_HEIGHT, ink, CENTRED)

    def draw_person(self, canvas: "Canvas", seat: int, middle: int, animal: int) -> None:
        """Names take turns on two lines, so that each has two places' room."""
        name = name_of(canvas, animal, self.people[seat][1][1])
        canvas.blit(self.portraits[animal], middle - PORTRAIT // 2, COUNTER - PORTRAIT + 2)
        w = canvas.measure(name)
        x = max(1, min(middle - w // 2, self.width - w - 1))
        canvas.text(name, x, COUNTER + 1 + seat % 2 * LINE, w, INK)

    def choose(self, key: str, change: int) -> None:
        setup = self.setup
        if key == "here":
            first = setup.here[0]
            count = (len(setup.here) - 1 + change) % (MOST_PLAYERS - 1) + 1
            setup.sit([(first + at) % MOST_PLAYERS for at in range(count)])
            self.refresh()
        elif setup.is_starting() or not setup.lobby.ready():
            self.app.sound.play(REFUSE)
        elif setup.match:
            setup.host(setup.match)
        else:
            super().choose(key, change)
