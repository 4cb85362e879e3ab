"""Knows which modules and sheets are in use, so that none is ever in memory twice.

One is needed by an object that the application or an open screen leads to. A generator's variables
are hidden, so a running task is taken to need all that was imported while it ran.
"""

import sys

from picobento.firmware.memory import census

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence
    from typing import Protocol

    class Screen(Protocol):
        task: Iterator[int] | None
        overlay: bool


STEP = 100  # of the clock. What is fetched between two steps is ranked within it


class Needs:
    def __init__(self) -> None:
        self.app: object = None
        self.stack: Sequence[Screen] = ()
        self.now = 0
        self.imported: list[str] = []  # in this step; while a module loads, by its top level
        self._opened: list[int] = []  # when each screen of the stack was
        self._acting: object = None  # the screen that has this step, or a new one's arguments
        self._advanced: Iterator[int] | None = None  # the task that has this step
        self._held: dict[Iterator[int], set[str]] = {}  # by each running task
        self.found: tuple[set[str], int] | None = None  # by this step's census

    def step(self, task: "Iterator[int] | None" = None) -> None:
        """The top screen is about to take a press, or to advance its `task`."""
        top = self.stack[-1] if self.stack else None
        before, self._held = self._held, {}
        for screen in self.stack:
            if running := screen.task:
                held = self._held[running] = before.get(running) or set()
                uncovered = screen is top and screen is not self._acting  # it may have a result
                if running is self._advanced or running not in before or uncovered:
                    held.update(self.imported)
        self.imported.clear()
        self.now += STEP
        self._acting, self._advanced, self.found = top, task, None

    def opening(self, args: "tuple[object, ...]") -> None:
        """A screen is about to be made of these."""
        self._opened[len(self.stack) :] = [self.now]
        self.step()
        self._acting = args

    def find(self, sheets: "Mapping[str, object]") -> "tuple[set[str], int]":
        """The keys that are needed; and from when on any module may be, unseen.

        What is made later in this step needs only what that imports, so one census may serve it.
        """
        if self.found:
            self.found[0].update(self.imported)
            return self.found
        needed, seen, hidden_since = set(self.imported), {id(self.app)}, sys.maxsize
        for task, modules in self._held.items():
            needed.update(modules)
            seen.add(id(task))
        seen.update([id(screen.task) for screen in self.stack])
        for screen, opened in zip(self.stack, self._opened):
            if census.take(screen, seen, needed):
                hidden_since = min(hidden_since, opened)
        if census.take((self._acting, getattr(self.app, "__dict__", None)), seen, needed):
            hidden_since = min([hidden_since] + self._opened[-1:])
        # Dropped, a sheet that is held would stay, and the next use would read a copy.
        needed.update([name for name in sheets if id(sheets[name]) in seen])
        self.found = needed, hidden_since
        return self.found
