"""All that depends on the size of the heap: the frame buffer, and when garbage is collected."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

# By the size of the heap in KB: the share of the screen that the frame buffer holds, and the KB
# allocated after which a collection can't wait for a pause: for a Pico 2, a Pico and a Pico W.
SIZES = (300, 1, 128), (220, 2, 60), (0, 5, 8)
WHILE_IMPORTING = 8  # KB of garbage: objects that are made among much of it fragment the heap
PLUGS_A_KB = 12  # of the threshold, a fifth of which they then take up
AT_A_GO, IN_A_ROW = 200, 48


class Heap:
    """`modules` imports one at each step, and `screen` is the bytes of a whole frame."""

    def __init__(self, modules: "Iterator[object]", screen: int) -> None:
        size = (gc.mem_alloc() + gc.mem_free()) // 1000  # type: ignore[attr-defined]
        _, passes, self.threshold = next(entry for entry in SIZES if size >= entry[0])
        self.modules: Iterator[object] | None = modules
        self.plugs = 0  # how many more holes may be plugged before the next collection
        gc.collect()
        self.frame_buffer = bytearray(screen // passes)
        self.painting(False)

    def painting(self, now: bool) -> None:
        """A picture keeps next to nothing that it allocates, so a collection can wait longer."""
        if now:
            self.plugs = 0  # so long after their collection, they could bring on the next
        threshold = WHILE_IMPORTING if self.modules else self.threshold
        gc.threshold(threshold * (2000 if now else 1000))  # type: ignore[attr-defined]

    def tidy(self, has_garbage: bool) -> bool:
        """For a pause: import a module, or collect garbage, or plug some of the holes that this
        has left. True if there is more to do."""
        for _ in self.modules or ():
            return True
        if has_garbage or self.modules:
            self.modules, self.plugs = None, PLUGS_A_KB * self.threshold
            gc.collect()
            self.painting(False)
        else:
            self.plugs = self.plugs - AT_A_GO if _plug_holes(min(self.plugs, AT_A_GO)) else 0
        return self.plugs > 0

    def import_all(self) -> None:
        while self.modules and self.tidy(True):
            pass


def _plug_holes(most: int) -> bool:
    """Fill the heap's first small holes with garbage. False once its pieces come side by side.

    MicroPython seeks room from the first free block on, for each call of a larger function too.
    With a hole among the modules, that is a sixth of a screen's time.
    """
    last = step = run = 0
    for _ in range(most):
        address = id((last, last))  # a pair takes one block
        run = run + 1 if address - last == step else 0
        if run == IN_A_ROW:
            return False
        step, last = address - last, address
    return True
