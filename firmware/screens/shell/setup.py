"""Who plays a new game, and how. The choices are remembered for the next time."""

from picobento.core.game import FEWEST_PLAYERS, HUMAN, LEVELS, MOST_PLAYERS, TOP_LEVEL
from picobento.core.games import MOST_ROUNDS, about
from picobento.core.match import FORMAT_VERSION
from picobento.firmware import assets
from picobento.firmware.gfx.colours import PAPER, TABLE
from picobento.firmware.gfx.layout import CENTRED, LINE
from picobento.firmware.language import tr
from picobento.firmware.screens.shell.page import Page
from picobento.firmware.store import files
from picobento.firmware.store.saves import Saves
from picobento.firmware.ui.chrome import HEADING, SHADOW, heading
from picobento.firmware.ui.menu import ROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.menu import Item

# The setting `setup.NAME` holds these numbers. FIRST is a seat from 1, or 0 to draw lots.
PLAYERS, ROUNDS, FIRST, SEATS = range(4)
OPTIONS = SEATS + MOST_PLAYERS
START = -1
ROWS = 7
HELP_TOP = HEADING + ROWS * ROW + 4
GO_AHEAD = 1


class Setup(Page):
    adjustable = True

    def __init__(self, app: "App", name: str) -> None:
        _, self.options, rounds, _ = about(name)  # type: ignore[misc]
        self.most_rounds = MOST_ROUNDS
        self.values = [FEWEST_PLAYERS, rounds, 1, HUMAN] + [1] * (MOST_PLAYERS - 1)
        self.values += [0] * len(self.options)
        words = app.settings.get("setup." + name, "").split()
        for index, word in enumerate(words[: len(self.values)]):
            if word in [str(value) for value in self.span(index)]:
                self.values[index] = int(word)
        self.icons = assets.sprites("shell-setup")
        self.faces = assets.sprites("faces")["face"]
        self.text = ""
        super().__init__(app, name)
        self.place(HEADING + 1, 224 if self.width < 320 else 256, ROWS * ROW)

    def span(self, index: int) -> range:
        """The values that a choice may have."""
        if index == PLAYERS:
            return range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
        if index == ROUNDS:
            return range(1, self.most_rounds + 1)
        if index == FIRST:
            return range(self.values[PLAYERS] + 1)
        return range(TOP_LEVEL + 1 if index < OPTIONS else 2)

    def entries(self) -> "Iterator[Item]":
        icons, values = self.icons, self.values
        yield START, icons["play"][0], tr("setup.start"), ""
        yield PLAYERS, icons["people"][0], tr("setup.players"), str(values[PLAYERS])
        for seat in range(values[PLAYERS]):
            level = values[SEATS + seat]
            who = tr("setup.computer", level) if level else tr("setup.human")
            yield SEATS + seat, self.faces[seat], tr("play.name%d" % (seat + 1)), who
        if self.most_rounds > 1:
            yield ROUNDS, icons["again"][0], tr("setup.rounds"), str(values[ROUNDS])
        first = tr("play.name%d" % values[FIRST] if values[FIRST] else "setup.by_lot")
        yield FIRST, icons["flag"][0], tr("setup.first_" + self.name), first
        for index, option in enumerate(self.options):
            on = values[OPTIONS + index]
            icon, label = icons["ticked" if on else "box"][0], tr("setup.option_" + option)
            yield OPTIONS + index, icon, label, tr("key.on" if on else "key.off")

    def explain(self, index: int) -> str:
        if index >= OPTIONS:
            return tr("setup.why_" + self.options[index - OPTIONS])
        if index >= SEATS:
            return tr("setup.why_level%d" % self.values[index])
        if index == FIRST:
            return tr("setup.why_first_" + self.name)
        return tr(("setup.why_start", "setup.why_players", "setup.why_rounds")[index - START])

    def move_to(self, at: int) -> None:
        super().move_to(at)
        text = self.explain(self.key())
        if text != self.text:
            self.text = text
            self.invalidate(self.x, HELP_TOP + 6, self.w, 3 * LINE)

    def backdrop(self, canvas: "Canvas") -> None:
        canvas.fill(0, 0, self.width, HELP_TOP, TABLE)
        canvas.fill(0, HELP_TOP, self.width, self.height - HELP_TOP, SHADOW)
        if canvas.shows(0, 0, self.width, HEADING):
            heading(canvas, tr("games." + self.name))
        canvas.paragraph(self.text, self.x, HELP_TOP + 6, self.w, 3 * LINE, PAPER, CENTRED)

    def choose(self, key: "Any", change: int) -> None:
        if key == START:
            self.confirm()
            return
        span, values = self.span(key), self.values
        values[key] = span[(values[key] - span[0] + change) % len(span)]
        if values[FIRST] > values[PLAYERS]:
            values[FIRST] = 1
        self.refresh()

    def confirm(self) -> None:
        saves = Saves(self.app.device.data)
        if saves.has(self.name):
            newer = files.is_newer(saves.path(self.name), FORMAT_VERSION)
            text = tr("saves.beside_newer" if newer else "saves.replace")
            self.app.open("shell.dialog", text, (tr("saves.keep"), tr("menu.new")))
        else:
            self.resume(GO_AHEAD)

    def resume(self, result: "Any") -> None:
        if result != GO_AHEAD:
            return
        from picobento.firmware.directors.start import begin

        app, values = self.app, self.values
        app.settings.set("setup." + self.name, " ".join([str(value) for value in values]))
        app.keep_settings()
        options = tuple([option for option, on in zip(self.options, values[OPTIONS:]) if on])
        skills = [LEVELS[level] for level in values[SEATS : SEATS + values[PLAYERS]]]
        begin(app, self.name, skills, values[ROUNDS], options, values[FIRST] - 1)


SCREEN = Setup
