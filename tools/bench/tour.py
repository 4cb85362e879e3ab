"""Works out a route's presses on the simulator. It knows no screen; `route.py` does.

Given the same saves and seed, any runtime then shows the same screens.
"""

import copy
import tempfile
from collections.abc import Callable
from pathlib import Path

from picobento.firmware.boot.files import SAVES
from picobento.firmware.drivers.board import Board
from picobento.firmware.input.buttons import DOWN, FORWARD, HOLD_MS, MOVE, UP, A, B, X, Y
from picobento.tools.assets import cache
from picobento.tools.assets.own import NOTHING, Own
from picobento.tools.bench.trace import AT_THE_PACE, CURSOR, OTHER, SCREEN, Press
from picobento.tools.scripts.bench_probe import SEED
from picobento.tools.simulator.handheld import HOLD, Handheld
from picobento.tools.simulator.machine import NAMES

TAP_MS = 40
MOST_PRESSES = 5000


class Tour:
    """`stock` fills a folder of saves, and `route` then presses from power-on.

    `files` are what must lie beside a build for `presses` to do the same there.
    """

    def __init__(
        self,
        board: Board,
        stock: Callable[[str], None],
        route: "Callable[[Tour], None]",
        own: Own = NOTHING,
    ) -> None:
        self.board, self.own = board, own
        self.presses: list[Press] = []
        with tempfile.TemporaryDirectory() as data:
            stock(data)
            self.files = {
                f"{SAVES}/{path.relative_to(data).as_posix()}": path.read_bytes()
                for path in Path(data).rglob("*")
                if path.is_file()
            }
            self.handheld = Handheld(board, str(cache.folder(own)), data, SEED)
            self.handheld.settle()
            self.first_screen = self.screen
            route(self)

    def cut(self, count: int) -> "Tour":
        """The same tour, up to that press."""
        shorter = copy.copy(self)
        shorter.presses = self.presses[:count]
        return shorter

    @property
    def screen(self) -> str:
        """The name of the top screen's class."""
        return type(self.handheld.screen).__name__

    def press(self, *buttons: int, kind: str = "", after_ms: int = AT_THE_PACE) -> None:
        """Press each once the screen has settled; with `after_ms`, that much later at any pace.

        Unless `kind` is given, a press that opens or closes a screen counts as a new screen, and
        any other direction as a cursor move.
        """
        handheld = self.handheld
        for button in buttons:
            if len(self.presses) == MOST_PRESSES:
                raise RuntimeError(f"the route goes round in circles, on {self.screen}")
            handheld.wait(max(after_ms, 0))
            key, hold_ms, counts_from_ms = self._contact(button)
            before, sent = handheld.screen, handheld.hardware.sent
            handheld.tap(HOLD * (hold_ms > HOLD_MS) + key)
            opens, sent = self.screen, handheld.hardware.sent - sent
            seen = SCREEN if handheld.screen is not before else CURSOR if button & MOVE else OTHER
            handheld.settle()
            timing = hold_ms, counts_from_ms, after_ms
            self.presses.append(Press(key, *timing, kind or seen, opens, self.screen, sent))

    def _contact(self, button: int) -> tuple[str, int, int]:
        """The key that gives a button on this board, for how long, and when it takes effect."""
        buttons = self.handheld.app.buttons
        if buttons.holds and button in (X, Y):
            return "a" if button == X else "b", HOLD_MS + TAP_MS, HOLD_MS
        if buttons.four_keys and button & MOVE:
            return "y" if button & FORWARD else "x", TAP_MS, 0
        return NAMES[button.bit_length() - 1], TAP_MS, TAP_MS * (buttons.holds and button in (A, B))

    def button_of(self, key: str) -> int:
        """What a key stands for on this board, by its name in `Handheld.tap`."""
        if key.startswith(HOLD):
            return X if key == HOLD + "a" else Y
        if self.handheld.app.buttons.four_keys and key in ("x", "y"):
            return UP if key == "x" else DOWN
        return 1 << NAMES.index(key)

    def count_as(self, kind: str) -> None:
        """Give the last press a kind, now that what came of it is known."""
        self.presses[-1] = self.presses[-1]._replace(kind=kind)

    def move_to(self, key: str) -> None:
        """Put a menu's cursor on the item with this key."""
        menu = self.handheld.screen
        ahead = ([entry[0] for entry in menu.items].index(key) - menu.at) % len(menu.items)
        behind = len(menu.items) - ahead
        self.press(*[DOWN] * ahead if ahead <= behind else [UP] * behind)

    def pick(self, *keys: str, kind: str = "") -> None:
        """Choose the items with these text keys, each in the menu that the one before opens."""
        for key in keys:
            self.move_to(key)
            self.press(A, kind=kind if key == keys[-1] else "")
