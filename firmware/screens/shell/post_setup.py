"""The set-up of a game by post: for two people, with nothing that needs both at the table."""

from picobento.core.game import NOBODY
from picobento.core.games import GAMES
from picobento.firmware.assets.language import tr
from picobento.firmware.players import profiles
from picobento.firmware.screens.shell.setup import COUNT, OPTION, SEAT, START, Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App
    from picobento.firmware.ui.menu import Item


class PostSetup(Setup):
    most_rounds, together = 3, "post."  # so that a whole game's link has under 2,000 characters

    def __init__(self, app: "App", name: str) -> None:
        me = profiles.person(app.settings, profiles.current(app.settings))
        super().__init__(app, name, [me, (NOBODY, "")])

    def entries(self) -> "Iterator[Item]":
        rules = GAMES[self.name]
        live = [OPTION + str(rules.options.index(option)) for option in rules.unaided]
        for entry in super().entries():
            if entry[0] not in live and not entry[0].startswith((COUNT, SEAT)):
                yield entry

    def explain(self, kind: str, number: int) -> str:
        return tr("post.about") if kind == START else super().explain(kind, number)
