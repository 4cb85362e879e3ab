"""Loads a save or a finished game, and explains what was wrong with it. True if that failed."""

from picobento.core.games import about
from picobento.firmware.buttons import A, B
from picobento.firmware.directors import start
from picobento.firmware.language import tr
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.firmware.store.saves import Saves
from picobento.firmware.store.states import MENDED, TOO_NEW, WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.app import App
    from picobento.firmware.ui.screen import Hints, Task


class Resume(Dialog):
    def __init__(self, app: "App", name: str) -> None:
        """`name` is a game's, or an entry of `Saves.finished`."""
        super().__init__(app, "")
        self.choices = ()
        self.say(tr("saves.wait"))
        self.name = name
        self.saves = Saves(app.device.data)
        self.run(self.load())

    def load(self) -> "Task":
        self.match, state = self.saves.load(self.name)
        self.app.device.flush()
        if state == WHOLE:
            self.go_on()
            return
        key = {MENDED: "saves.mended", TOO_NEW: "saves.too_new"}.get(state, "saves.lost")
        self.choices = (tr("key.ok"),)
        self.say(tr(key))
        yield 0

    def go_on(self) -> None:
        if not self.match:
            self.app.close(True)
        elif about(self.name):
            start.resume(self.app, self.match, self.saves)
        else:
            start.replay(self.app, self.match)

    def hints(self) -> "Hints":
        return () if self.task else (A, "key.ok")

    def press(self, button: int) -> None:
        if button & (A | B) and not self.task:
            self.go_on()


SCREEN = Resume
