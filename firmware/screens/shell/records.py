"""A game's win counts, and its last finished games to watch again."""

from picobento.core.game import MOST_PLAYERS, TOP_LEVEL
from picobento.firmware import assets, players
from picobento.firmware.buttons import B
from picobento.firmware.directors.wins import winners_of
from picobento.firmware.gfx.colours import INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, WIDTH
from picobento.firmware.language import tr
from picobento.firmware.screens.shell.page import Page
from picobento.firmware.store.saves import Saves
from picobento.firmware.ui.chrome import CREAM, HEADING, heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.menu import Item
    from picobento.firmware.ui.screen import Hints

BOARD_WIDTH = 224
LEVELS_TOP, LIST_TOP = 66, 122
MOST_SHOWN = 9999


class Records(Page):
    def __init__(self, app: "App", name: str) -> None:
        self.faces = assets.sprites("faces")["face"] + assets.sprites("shell-marks")["robot"]
        super().__init__(app, name)
        self.place(LIST_TOP, BOARD_WIDTH, self.height - LIST_TOP)

    def entries(self) -> "Iterator[Item]":
        known = winners_of(self.app.settings, self.name)
        cup = assets.sprites("shell-marks")["cup"][0]
        for entry in Saves(self.app.device.data).finished():
            number, name = entry.split("-", 1)
            if name == self.name:
                seats = known.get(int(number), "")
                icon, value = cup, tr("records.shared") if seats else ""
                if len(seats) == 1:
                    icon, value = (
                        self.faces[int(seats) - 1],
                        tr("records.won", tr("play.name%d" % int(seats))),
                    )
                yield entry, icon, tr("records.game", int(number)), value

    def count(self, word: str, who: "int | str") -> int:
        """Wins are listed for all, and the games against each level for the current player."""
        settings, key = self.app.settings, "%s.%s.%s" % (word, self.name, who)
        key = key if word == "wins" else players.own(players.current(settings), key)
        return max(0, min(settings.get(key, 0), MOST_SHOWN))

    def backdrop(self, canvas: "Canvas") -> None:
        canvas.clear(TABLE)
        x, w = self.x, BOARD_WIDTH
        if not self.items:
            canvas.paragraph(tr("records.none"), x, LIST_TOP, w, 80, PAPER, CENTRED)
        if not canvas.shows(0, 0, self.width, LIST_TOP):
            return
        heading(canvas, tr("menu.records"))
        canvas.plate(x, HEADING + 2, w, 37, CREAM)
        for seat, face in enumerate(self.faces):
            if seat < MOST_PLAYERS:
                face = self.faces[players.animal(self.app.settings, seat)]
            left, wins = (
                x + seat * 32,
                self.count("wins", seat + 1 if seat < MOST_PLAYERS else "computer"),
            )
            canvas.blit(face, left + 16 - face[WIDTH] // 2, HEADING + 20 - face[HEIGHT])
            canvas.text(str(wins), left, HEADING + 22, 32, INK, CENTRED)
        canvas.text(tr("records.alone"), x, LEVELS_TOP, w, YELLOW, CENTRED)
        for level in range(1, TOP_LEVEL + 1):
            left = x + (level - 1) * 76
            canvas.plate(left, LEVELS_TOP + 16, 72, 34, CREAM)
            score = "%d / %d" % (self.count("beat", level), self.count("met", level))
            text = tr("records.level", level) + "\n" + score
            canvas.paragraph(text, left, LEVELS_TOP + 16, 72, 34, INK, CENTRED)

    def choose(self, key: str, change: int) -> None:
        self.app.open("shell.resume", key)

    def hints(self) -> "Hints":
        hints = super().hints() if self.items else (B, "key.back")
        return tuple(["records.watch" if hint == "key.ok" else hint for hint in hints])

    def press(self, button: int) -> None:
        if self.items or button == B:
            super().press(button)


SCREEN = Records
