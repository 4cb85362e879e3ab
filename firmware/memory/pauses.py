"""Uses the time between presses: first to tidy the heap, then to fetch what is likely next."""

from picobento.firmware.memory import heap
from picobento.firmware.memory.holdings import LEAST_DROP
from picobento.firmware.memory.needs import STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.memory.holdings import Holdings

LATELY = 12 * STEP
LEAST_FREE = 20_000  # for this much, even what was used a moment ago goes


class Pauses:
    """It keeps `margin` bytes free. Unless it is `frugal`, it fetches ahead for that `game`."""

    def __init__(self, holdings: "Holdings") -> None:
        self.holdings, self.needs = holdings, holdings.needs
        self.margin, self.frugal, self.game = 0, False, ""
        self._tidying: Iterator[None] | None = None
        self._fetching: Iterator[None] | None = None
        self._tidied = 0  # when the last tidying began
        self.top = 0  # the id of the screen that was last fetched for
        self._since = 0  # when the topmost screen but for overlays came up
        self._scene = 0  # its id
        self._short_until = 0  # there was nothing to drop, so until then it isn't looked for

    def work(self) -> bool:
        """One slice. False if there was nothing to do."""
        needs, top = self.needs, self.needs.stack[-1]
        if self._tidied != needs.now:
            if not top.overlay and id(top) != self._scene:
                self._scene, self._since = id(top), self._tidied + STEP
            needs.step()  # the last one is over, and what it alone needed may go
            self._tidied, self._tidying = needs.now, self._tidy()
        if self.top != id(top):
            self.top, self._short_until, self._fetching = id(top), 0, None
            if not self.frugal:
                from picobento.firmware.memory.fetching import fetch

                self._fetching = fetch(self.holdings, self.game, self._make_way, self.margin)
        job = self._tidying or self._fetching
        if not job:
            heap.fill_crumbs(False)
            return False
        try:
            next(job)
        except Exception:  # the end; or a fault, which the real import will meet again and report
            if job is self._tidying:
                self._tidying = None
            else:
                self._fetching = None
        return True

    def _tidy(self) -> "Iterator[None]":
        """Collect now, and not in the middle of the next press; then restore the margin."""
        now, grown = self.needs.now, heap.loaded
        yield from heap.recount_in_slices()
        if now >= self._short_until or grown or not heap.piece:
            yield from self._make_room(self.margin, heap.ONE_PIECE, min(now - LATELY, self._since))
            yield from self._make_room(LEAST_FREE, heap.LEAST_PIECE, now - 2 * STEP)
            if heap.free < self.margin or heap.piece < heap.ONE_PIECE:
                self._short_until = now + LATELY

    def _make_way(self, size: int) -> "Iterator[None]":
        """For what is fetched, only older screens' things go."""
        return self._make_room(size, heap.ONE_PIECE // 2, self._since)

    def _make_room(self, size: int, piece: int, before: int) -> "Iterator[None]":
        """Drop what was last used `before` until `size` bytes are free, and a `piece` is whole."""
        wanted = LEAST_DROP
        while heap.free < size or heap.piece < piece:
            dropped = self.holdings.drop(max(size - heap.free, 0) + wanted, before)
            yield
            if not dropped:
                return
            wanted *= 2
            yield from heap.recount_in_slices()
