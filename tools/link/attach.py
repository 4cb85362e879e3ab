"""Gives a simulated handheld a PC's port for its link, and takes it to the others."""

from contextlib import ExitStack, closing

from picobento.core.match import Match
from picobento.firmware import flows, playing
from picobento.firmware.link import notes
from picobento.firmware.link.journal import Journal
from picobento.firmware.link.session import MOST_LINES
from picobento.firmware.players.upgrade import upgrade
from picobento.firmware.store import saves
from picobento.tools.errors import UserError
from picobento.tools.link.ports import Cable, Dial, Hub, opener
from picobento.tools.link.turns import Turns
from picobento.tools.simulator.handheld import Handheld


def attach(
    handheld: Handheld,
    host: str | None,
    join: str | None,
    match: Match | None,
    keys: str,
    stack: ExitStack,
) -> bool:
    """Look for the others, then press the keys. True if they finished the game.

    A host with no record goes on with the linked game that it saved last. A guest leaves that
    choice to its host: it goes back to a saved game once it hears that being played.
    """
    if match and (lines := Journal(match).total()) > MOST_LINES:
        raise UserError(f"this record has {lines} lines, and the link takes at most {MOST_LINES}")
    app, open_port = handheld.app, opener(host or join or "", host is not None)
    open_port().close()  # a wrong address is refused now, and not from inside the game

    def open_link() -> Hub | Dial | Cable:
        current.close()
        return current.enter_context(closing(open_port()))

    current = stack.enter_context(ExitStack())
    handheld.device.has_link = True
    handheld.device.open_link = open_link  # type: ignore[method-assign]
    if match or host is None or not _go_on(handheld):
        app.restart(flows.together(app, match))
    handheld.step()
    return bool(keys) and Turns(handheld, host is not None).press(keys)


def _go_on(handheld: Handheld) -> bool:
    app = handheld.app
    upgrade(app.settings)
    for entry in saves.under_way(app.device.data)[:1]:
        saved = saves.read(app.device.data, entry)[0]
        if saved and notes.read(app.settings, saved):
            app.restart(flows.after(app, playing.resume(app, entry)))
            return True
    return False
