"""Where games by post are played. Only the browser opens an `office`: that of `posting.py`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Protocol

    from picobento.core.match import Match
    from picobento.firmware.app import App, Screen
    from picobento.firmware.play.venue import Venue
    from picobento.firmware.store.saves import Save

    Playing = Generator[Screen, None, Venue | None]

    class Office(Protocol):
        def new_game(self, app: App) -> Playing: ...
        def go_on(self, app: App, save: Save, resumed: bool) -> Playing: ...
        def receive(self, app: App, match: Match) -> Playing: ...


office: "Office | None" = None
