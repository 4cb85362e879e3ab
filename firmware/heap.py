"""Keeps count of the free heap, and keeps a part of it in one piece.

Nothing in the heap can be moved, and each new object takes the lowest gap that fits it. So garbage
is collected long before it reaches the top, and one large gap is fenced off while anything loads.
"""

import gc

KEEP_FREE = 30_000  # the budget's 20 KB, and room for what the next screen makes
ONE_PIECE = 9_600  # the budget's 8 KB, or MicroPython's next table of names
LEAST_GARBAGE, MOST_GARBAGE = 16_000, 60_000  # between two collections
WORD = 4

spare = 0  # the free bytes beyond `KEEP_FREE`: as last weighed, less what was loaded since
_fence: "list[None]" = []


def weigh() -> None:
    """After a collection. It takes almost half as long as one."""
    global spare
    free: int = gc.mem_free()  # type: ignore[attr-defined]
    free += WORD * len(_fence)
    spare = free - KEEP_FREE
    if hasattr(gc, "threshold"):
        gc.threshold(max(LEAST_GARBAGE, min(MOST_GARBAGE, free // 2)))


def spend(size: int) -> None:
    global spare
    spare -= size


def fence() -> bool:
    """Keep new objects out of one large gap. False if there is none."""
    global _fence
    try:
        _fence = _fence or [None] * (ONE_PIECE // WORD)
    except MemoryError:
        pass
    return fenced()


def fenced() -> bool:
    return bool(_fence)


def open_fence() -> bool:
    """A list that is cleared frees its memory at once. False if there was no fence."""
    was_fenced = fenced()
    _fence.clear()
    return was_fenced
