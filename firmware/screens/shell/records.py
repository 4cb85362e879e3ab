"""A game's win counts, and its finished games to watch again."""

from picobento.core.game import MOST_PLAYERS
from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import INK, PAPER, TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, WIDTH
from picobento.firmware.input.buttons import MOVE, A, B, X
from picobento.firmware.players import profiles, tour
from picobento.firmware.players.wins import Tally
from picobento.firmware.screens.play.seats import picture
from picobento.firmware.screens.shell import people
from picobento.firmware.screens.shell.pairs import Pairs
from picobento.firmware.store import results, saves, shelf
from picobento.firmware.ui.chrome import CREAM, HEADING, heading
from picobento.firmware.ui.menu import Menu, item

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.hints import Hints
    from picobento.firmware.ui.menu import Item

BOARD_WIDTH = 224
SKILLS_TOP, LIST_TOP = 66, 122
COLUMNS, CELL_WIDTH, CELL_HEIGHT = 5, 47, 19
MOST_SHOWN = 9999
PAGE = 12  # games
PAIRS, OLDER, NEWER = "records.pairs", "records.older", "records.newer"


class Records(Menu):
    """The list is read a page at a time, as a PC may have thousands. Who won each game takes
    a while to find, so that follows the first picture."""

    def __init__(self, app: "App", name: str, entry: str) -> None:
        settings, player = app.settings, profiles.current(app.settings)
        self.name, self.tally = name, Tally(settings, name)
        self.reviewing = False  # the game was picked for a review, not to be watched
        self.finished = [e[len(shelf.FINISHED) :] for e in shelf.finished(app.device.data, [name])]
        self.page = self.finished.index(entry) // PAGE if entry in self.finished else 0
        super().__init__(app, entry or "".join(self.finished[:1]))
        self.faces = [picture(animal, "face") for animal in self.tally.players.animals]
        self.faces.append(sheets.sprite("shell-marks", "robot"))
        self.rivals = [picture(MOST_PLAYERS + at, "face") for at in range(tour.RIVALS)]
        self.wins = [str(min(count, MOST_SHOWN)) for count in self.tally.wins]
        self.scores = [self.score(at + 1) for at in range(tour.RIVALS)]
        self.beaten = tour.beaten(settings, player, name)
        self.player = people.name_of(app.canvas, *profiles.person(settings, player))
        self.place(LIST_TOP, BOARD_WIDTH, self.height - LIST_TOP)
        self.run(self.find_winners())

    def entries(self) -> "Iterator[Item]":
        icons, cup = sheets.sprites("shell-menu"), sheets.sprite("shell-marks", "cup")
        if self.page:
            yield item(NEWER, icons["list"])
        elif self.tally.pairs:
            yield item(PAIRS, sheets.sprites("shell-setup")["people"])
        for entry in self.finished[self.page * PAGE :][:PAGE]:
            yield entry, cup, tr("records.game", shelf.number_of(entry)), ""
        if len(self.finished) > (self.page + 1) * PAGE:
            yield item(OLDER, icons["list"])

    def find_winners(self) -> "Task":
        folder, keys, found = self.app.device.data, [], {}
        for entry, _, _, _ in self.items:
            is_a_game = entry not in (PAIRS, OLDER, NEWER)
            keys.append(saves.fingerprint(folder, shelf.FINISHED + entry) if is_a_game else "")
            yield 0
        for line in results.lines(folder, self.name):
            if line[: results.KEY] in keys:
                found[line[: results.KEY]] = line[results.KEYS :]
        for at, key in enumerate(keys):
            self.show_winner(at, found.get(key, ""))
            yield 0

    def show_winner(self, at: int, text: str) -> None:
        (key, icon, label, _), players = self.items[at], self.tally.players
        try:
            result = results.Result(text)
        except ValueError:
            return
        outcome = tr("records.shared")
        if len(result.winners) == 1:
            seats = players.seats(self.app, result, players.seated(result, ()))
            icon, name = seats.face(result.winners[0]), seats.name(result.winners[0])
            outcome = tr("records.won", name)
        self.items[at] = key, icon, label, outcome
        self.touch(at)

    def score(self, skill: int) -> str:
        """The games that the player has won against that skill, of those played."""
        met, won = self.tally.met[skill], min(self.tally.beat[skill], MOST_SHOWN)
        if max(won, met) >= 100:
            return str(won)
        return "%d/%d" % (won, met) if met or won else "-"

    def backdrop(self, canvas: "Canvas") -> None:
        canvas.clear(TABLE)
        x, w = self.x, BOARD_WIDTH
        if not self.items:
            canvas.paragraph(tr("records.none"), x, LIST_TOP, w, 80, PAPER, CENTRED)
        if not canvas.shows(0, 0, self.width, LIST_TOP):
            return
        heading(canvas, tr("menu.records"))
        canvas.plate(x, HEADING + 2, w, 37, CREAM)
        for seat, face in enumerate(self.faces if canvas.shows(x, 0, w, SKILLS_TOP) else ()):
            left = x + seat * 32
            canvas.blit(face, left + 16 - face[WIDTH] // 2, HEADING + 20 - face[HEIGHT])
            canvas.text(self.wins[seat], left, HEADING + 22, 32, INK, CENTRED)
        self.draw_skills(canvas)

    def draw_skills(self, canvas: "Canvas") -> None:
        """Each under the face of its rival, in yellow once that has been beaten on the tour."""
        alone, left = tr("records.alone", self.player), (self.width - COLUMNS * CELL_WIDTH) // 2
        canvas.text(alone, self.x, SKILLS_TOP, BOARD_WIDTH, YELLOW, CENTRED)
        for at, face in enumerate(self.rivals):
            x, y = left + at % COLUMNS * CELL_WIDTH, SKILLS_TOP + 16 + at // COLUMNS * CELL_HEIGHT
            if canvas.shows(x, y, CELL_WIDTH, CELL_HEIGHT):
                paper = YELLOW if at < self.beaten else CREAM
                canvas.plate(x, y, CELL_WIDTH - 1, CELL_HEIGHT - 1, paper)
                canvas.blit(face, x + 1, y + 2)
                canvas.text(self.scores[at], x + 15, y + 2, CELL_WIDTH - 16, INK, CENTRED)

    def is_on_a_game(self) -> bool:
        return bool(self.items) and self.key() not in (PAIRS, OLDER, NEWER)

    def hints(self) -> "Hints":
        if self.is_on_a_game():
            return MOVE, "", A, "records.watch", X, "records.review", B, "key.back"
        return super().hints() if self.items else (B, "key.back")

    def press(self, button: int) -> None:
        if button == X and self.is_on_a_game():
            self.reviewing = True
            self.app.close(self.at)
        elif self.items or button == B:
            super().press(button)

    def choose(self, key: str, change: int) -> None:
        if key == PAIRS:
            self.app.push(Pairs(self.app, self.tally))
        elif key in (OLDER, NEWER):
            self.page += 1 if key == OLDER else -1
            self.refresh()
            self.run(self.find_winners())
            self.move_to(1 if key == OLDER else len(self.items) - 2)
        else:
            super().choose(key, change)
