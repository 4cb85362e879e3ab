"""The settings that this board has a use for."""

from picobento.firmware.assets import language, sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import TABLE, YELLOW
from picobento.firmware.gfx.layout import CENTRED, LINE
from picobento.firmware.input.idle import USUAL_BACKLIGHT, USUAL_SLEEP
from picobento.firmware.screens.shell.about import About
from picobento.firmware.screens.shell.hardware import HardwareTest
from picobento.firmware.ui.chrome import HEADING, heading
from picobento.firmware.ui.menu import ROW, Menu, item
from picobento.firmware.ui.sound import CONFIRM

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import TypeVar

    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.menu import Item

    Value = TypeVar("Value")

VOLUMES = 0, 25, 50, 75, 100
BACKLIGHTS = 20, 40, 60, 80, 100
SLEEPS = 1, 2, 5, 10, 30, 0


def turn(choices: "Sequence[Value]", value: "Value", change: int) -> "Value":
    at = choices.index(value) + change if value in choices else 0
    return choices[at % len(choices)]


class SettingsMenu(Menu):
    adjustable = True

    def __init__(self, app: "App", in_game: bool = False) -> None:
        self.in_game = in_game
        self.icons = sheets.sprites("shell-settings")
        super().__init__(app)
        self.saved = True
        self._lay_out()

    def _lay_out(self) -> None:
        """The eighth row gives way to the words that say they can't be saved."""
        self.place(HEADING + 10, 224 if self.width < 320 else 256, (7 + self.saved) * ROW)

    def entries(self) -> "Iterator[Item]":
        app, icons = self.app, self.icons
        yield item("settings.language", icons["globe"], tr("languages." + language.code))
        if app.device.has_sound:
            volume = "%d%%" % app.sound.volume if app.sound.volume else tr("key.off")
            yield item("settings.volume", icons["speaker"], volume)
            yield item("sound.music", icons["note"], tr("key.on" if app.sound.music else "key.off"))
        if app.device.has_backlight:
            percent = app.settings.get("backlight", USUAL_BACKLIGHT)
            yield item("settings.backlight", icons["sun"], "%d%%" % percent)
        minutes = app.settings.get("sleep", USUAL_SLEEP)
        after = tr("settings.minutes", minutes) if minutes > 0 else tr("settings.never")
        yield item("settings.sleep", icons["moon"], after)
        yield item(
            "settings.animations", icons["star"], tr("key.on" if app.animated else "key.off")
        )
        if not self.in_game:
            yield item("settings.hardware", icons["screen"])
            yield item("settings.about", icons["info"])

    def backdrop(self, canvas: "Canvas") -> None:
        canvas.clear(TABLE)
        if canvas.shows(0, 0, self.width, HEADING):
            heading(canvas, tr("pause.settings"))
        if not self.saved:
            text, y = tr("settings.cannot"), self.height - 3 * LINE
            canvas.paragraph(text, self.x, y, self.w, 3 * LINE, YELLOW, CENTRED)

    def choose(self, key: str, change: int) -> None:
        app, name = self.app, key.split(".")[1]
        value: str | int
        if name == "language":
            value = turn(language.installed(), language.code, change)
            app.set_language(value)
        elif name == "volume":
            value = app.sound.volume = turn(VOLUMES, app.sound.volume, change)
            app.sound.play(CONFIRM)
        elif name == "music":
            value = app.sound.music = int(not app.sound.music)
            app.sound.theme("bento")
        elif name == "backlight":
            value = turn(BACKLIGHTS, app.settings.get(name, USUAL_BACKLIGHT), change)
            app.device.backlight(value)
        elif name == "sleep":
            value = turn(SLEEPS, app.settings.get(name, USUAL_SLEEP), change)
        elif name == "animations":
            value = app.animated = int(not app.animated)
        else:
            app.push(HardwareTest(app) if name == "hardware" else About(app))
            return
        app.settings.set(name, value)
        self.refresh()
        saved = app.keep_settings()
        if saved != self.saved:
            self.saved = saved
            self._lay_out()
            self.invalidate()
