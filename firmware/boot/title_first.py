"""Shows the first screen before the games, and the flows that lead to them, have been imported."""

from picobento.firmware.app import App
from picobento.firmware.assets import sheets
from picobento.firmware.screens.shell.crash import Crash
from picobento.firmware.screens.shell.languages import ask_language
from picobento.firmware.screens.shell.title import Title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from picobento.firmware.app import Flow
    from picobento.firmware.drivers.device import Device


def application(device: "Device", import_all: "Callable[[], None]") -> App:
    def home(app: App) -> "Flow":
        key, settings = "", app.settings
        yield from ask_language(app)
        if settings.get("welcomed", 0) and not settings.notice:
            title = Title(app, sheets.read("games").decode().split())
            yield title
            key = title.chosen()
        import_all()
        from picobento.firmware import flows

        app.home = flows.main
        app.restart(flows.main(app, key))  # `yield from` would take the stack a call deeper

    return App(device, home, Crash)
