"""The first start's question. The screen speaks the language under the cursor."""

from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import installed, tr
from picobento.firmware.gfx.colours import PAPER, TABLE
from picobento.firmware.gfx.layout import CENTRED
from picobento.firmware.input.buttons import MOVE, A
from picobento.firmware.ui.chrome import picture
from picobento.firmware.ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App, Flow
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.hints import Hints
    from picobento.firmware.ui.menu import Item


class Languages(Menu):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.place(120, 160, self.height - 120)

    def entries(self) -> "Iterator[Item]":
        icon = sheets.sprites("shell-settings")["globe"][0]
        for code in installed():
            yield code, icon, tr("languages." + code), ""

    def backdrop(self, canvas: "Canvas") -> None:
        canvas.clear(TABLE)
        picture(canvas, sheets.sprites("title")["logo"], self.width // 2, 32)
        canvas.text(tr("welcome.language"), 0, 94, self.width, PAPER, CENTRED)

    def press(self, button: int) -> None:
        at = self.at
        super().press(button)
        if self.at != at:
            self.app.set_language(self.key())

    def choose(self, key: str, change: int) -> None:
        app = self.app
        app.settings.set("language", key)
        app.keep_settings()
        app.close()

    def leave(self) -> None:
        """There is no way on but to choose."""

    def hints(self) -> "Hints":
        return MOVE, "key.choose", A, "key.ok"


def ask_language(app: "App") -> "Flow":
    """Unless one has been chosen."""
    if not app.settings.get("language", ""):
        yield Languages(app)
