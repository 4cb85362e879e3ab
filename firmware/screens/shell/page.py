"""A menu that belongs to one game. A table may open it afresh, with nothing beneath it."""

from picobento.firmware.ui.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.app import App


class Page(Menu):
    def __init__(self, app: "App", name: str) -> None:
        self.name = name
        super().__init__(app)

    def leave(self) -> None:
        back_to_game(self.app, self.name)


def back_to_game(app: "App", name: str) -> None:
    if len(app.stack) > 1:
        app.close()
    else:
        app.restart("shell.game", name)
