"""Stored games, to go on with or to remove: those under way, and the copies that were kept."""

from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import INK, PAPER, TABLE
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, LINE, WIDTH
from picobento.firmware.input.buttons import MOVE, A, B, X
from picobento.firmware.link import notes
from picobento.firmware.players.seating import Players
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.firmware.store import archive, files, saves, shelf
from picobento.firmware.store.glance import Glance
from picobento.firmware.ui.chrome import CREAM, HEADING, SHADOW, heading
from picobento.firmware.ui.menu import ROW, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.hints import Hints
    from picobento.firmware.ui.menu import Item

ROWS = 6
CARD_TOP = HEADING + ROWS * ROW + 6
FACE_PITCH, NAMES_WIDTH = 22, 104
REMOVE = 1  # among the answers


class Saved:
    """An entry as a list shows it. `glance` is None if it isn't a record that can be read."""

    def __init__(self, app: "App", players: Players, entry: str) -> None:
        self.entry, self.name = entry, shelf.game_of(entry)
        self.glance: Glance | None = None
        self.is_mine, self.has_ended = False, entry.startswith(shelf.FINISHED)
        try:
            self.glance = Glance(shelf.path(app.device.data, entry))
        except (OSError, ValueError):
            return
        self.seats = players.seats(app, self.glance, players.seated(self.glance))
        self.is_mine = players.current in self.seats.players


def saved_games(app: "App", entries: "list[str]") -> "list[Saved]":
    """With the current player's first."""
    players = Players(app.settings)
    games = [Saved(app, players, entry) for entry in entries]
    return [game for mine in (True, False) for game in games if game.is_mine == mine]


def progress(saved: Saved) -> str:
    glance = saved.glance
    if not glance or saved.has_ended:
        return tr("saves.ended") if glance else ""
    placed = tr("saves.placed", glance.placed)
    return tr("saves.round", glance.round) + " " + placed if glance.round > 1 else placed


class Continuing(Menu):
    """It closes with the game to open, or when none is left."""

    def __init__(self, app: "App", title: str, games: "list[Saved]") -> None:
        self.title, self.games = title, games
        super().__init__(app)
        self.place(HEADING + 2, 224 if self.width < 320 else 256, ROWS * ROW)

    def entries(self) -> "Iterator[Item]":
        icons = sheets.sprites("shell-menu")
        for saved in self.games:
            icon, glance = icons.get(saved.name, icons["gear"])[0], saved.glance
            if glance and not saved.has_ended:
                yield saved.entry, icon, self.names(saved), tr("saves.placed", glance.placed)
            else:
                yield saved.entry, icon, self.names(saved), progress(saved)

    def names(self, saved: Saved) -> str:
        """The people first, and as many as fit."""
        if not saved.glance:
            return saved.entry[:24]
        seats = saved.seats
        order = saved.glance.people()
        order += [seat for seat in range(seats.count) if seat not in order]
        names, text = "", ""
        for count, seat in enumerate(order, 1):
            names += ", " * (count > 1) + seats.name(seat)
            longer = names + (" +%d" % (seats.count - count) if count < seats.count else "")
            if text and self.app.canvas.measure(longer) > NAMES_WIDTH + 32 * (self.width >= 320):
                break
            text = longer
        return text

    def move_to(self, at: int) -> None:
        super().move_to(at)
        self.invalidate(self.x, CARD_TOP, self.w, self.height - CARD_TOP)

    def backdrop(self, canvas: "Canvas") -> None:
        canvas.fill(0, 0, self.width, CARD_TOP, TABLE)
        canvas.fill(0, CARD_TOP, self.width, self.height - CARD_TOP, SHADOW)
        if canvas.shows(0, 0, self.width, HEADING):
            heading(canvas, tr(self.title))
        if canvas.shows(0, CARD_TOP, self.width, self.height - CARD_TOP):
            self.draw_card(canvas, self.games[self.at], CARD_TOP + 5)

    def draw_card(self, canvas: "Canvas", saved: Saved, y: int) -> None:
        if not saved.glance:
            canvas.paragraph(tr("saves.no_record"), self.x, y, self.w, 4 * LINE, PAPER, CENTRED)
            return
        w = FACE_PITCH * saved.seats.count
        x = (self.width - w) // 2
        canvas.plate(x - 4, y, w + 8, FACE_PITCH + 2, CREAM, INK)
        for seat in range(saved.seats.count):
            face = saved.seats.face(seat)
            left = x + seat * FACE_PITCH + (FACE_PITCH - face[WIDTH]) // 2
            canvas.blit(face, left, y + 1 + (FACE_PITCH - face[HEIGHT]) // 2)
        y += FACE_PITCH + 6
        canvas.text(tr("games." + saved.name), self.x, y, self.w, PAPER, CENTRED)
        canvas.text(progress(saved), self.x, y + LINE, self.w, PAPER, CENTRED)

    def hints(self) -> "Hints":
        return MOVE, "", A, "key.ok", X, "saves.remove", B, "key.back"

    def press(self, button: int) -> None:
        if button == X:
            self.run(self.remove())
        else:
            super().press(button)

    def remove(self) -> "Task":
        app, saved = self.app, self.games[self.at]
        question = tr("saves.sure", self.names(saved))
        dialog = Dialog(app, question, (tr("saves.keep"), tr("saves.remove")))
        if not saved.has_ended and (yield from dialog.visit()) != REMOVE:  # that stays a replay
            return
        match = saves.read(app.device.data, saved.entry)[0] if notes.keys(app.settings) else None
        saves.discard(app.device.data, saved.entry)
        if match and saved.entry not in shelf.copies(app.device.data, [saved.name]):
            notes.drop(app.settings, match)
        app.keep_settings()
        self.games.remove(saved)
        if self.is_done():
            app.close()
        else:
            self.refresh()

    def is_done(self) -> bool:
        return not self.games


class Full(Continuing):
    """A game is picked to be removed. It closes once there is room for a new one."""

    def hints(self) -> "Hints":
        return MOVE, "", A, "saves.remove", B, "key.back"

    def choose(self, key: str, change: int) -> None:
        self.run(self.remove())

    def is_done(self) -> bool:
        return not self.games or files.room(self.app.device.data) >= archive.ROOM_FOR_A_GAME
