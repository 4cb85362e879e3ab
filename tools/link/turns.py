"""Presses a linked handheld's keys, each when it is that handheld's turn."""

import time

from picobento.firmware.play.linked import Linked
from picobento.firmware.play.loop import Loop
from picobento.firmware.screens.link.lobby import Lobby
from picobento.firmware.screens.link.stopped import Stopped
from picobento.firmware.screens.play.table import Table
from picobento.tools.errors import UserError
from picobento.tools.simulator.handheld import Handheld

NAP_MS = 2
PATIENCE_S = 120  # for the others to come, or to come back
LAST_WAIT_S = 20  # for them to come back, once the keys have run out
FAREWELL_S = 2  # for the last lines to reach the devices beyond this one
# These only wait to be read, and news may overtake them, so a script couldn't count on them.
NOTICES = ".black", ".results"


class Turns:
    """The handheld's time races through animations, and keeps to the real clock while it waits."""

    def __init__(self, handheld: Handheld, hosting: bool) -> None:
        self.handheld, self.hosting = handheld, hosting
        self.venue: Linked | None = None

    def press(self, keys: str) -> bool:
        """True if the game has been finished and filed, which leaves any other keys unpressed."""
        words = keys.split()
        for before, word in zip([""] + words, words):
            if word.isdigit():
                self._pass(int(word))
            elif before.isdigit() and self._is_turn() or self._await_turn():
                self.handheld.tap(word)
            else:
                return True
        return not (words and words[-1].isdigit() or self._await_turn(True))

    def _pass(self, ms: int) -> None:
        for _ in range(0, ms, NAP_MS):
            self._nap()
            self.handheld.step()

    def _nap(self) -> None:
        time.sleep(NAP_MS / 1000)
        self.handheld.hardware.now += NAP_MS

    def _await_turn(self, last: bool = False) -> bool:
        """False if there will be none. The `last` wait also ends if the others have gone."""
        handheld, app = self.handheld, self.handheld.app
        active = filed = time.monotonic()
        while True:
            handheld.step()
            now, screen = time.monotonic(), handheld.screen
            for table in app.stack:
                if isinstance(table, Table) and isinstance(table.director, Loop):
                    venue = table.director.venue
                    self.venue = venue if isinstance(venue, Linked) else self.venue
            if not (self.venue and self.venue.filed):
                filed = now
                if handheld.at_rest() and _is_notice(screen):
                    handheld.tap("a")
                elif handheld.at_rest() and self._is_turn():
                    return True
            elif self.venue.session.ended or now - filed > FAREWELL_S:
                handheld.settle()
                return False
            if not isinstance(screen, (Lobby, Stopped)):
                active = now
            elif last and isinstance(screen, Stopped) and now - active > LAST_WAIT_S:
                return True
            elif now - active > PATIENCE_S:
                raise UserError(f"the link: the others didn't come within {PATIENCE_S} s")
            if self.venue and self.venue.session.differs:
                raise UserError("the link: the devices disagree about the game, so it has stopped")
            if handheld.at_rest():
                self._nap()
            else:
                handheld.skip_ahead()

    def _is_turn(self) -> bool:
        screen = self.handheld.screen
        if isinstance(screen, Lobby):
            setup = screen.setup
            return self.hosting and setup.lobby.ready() and not (setup.match or setup.is_starting())
        if isinstance(screen, Stopped) or _is_notice(screen):
            return False
        return screen.asking if isinstance(screen, Table) else True


def _is_notice(screen: object) -> bool:
    return type(screen).__module__.endswith(NOTICES)
