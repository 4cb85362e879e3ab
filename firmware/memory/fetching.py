"""Loads what is likely to be wanted next, a slice at a time."""

from picobento.firmware.memory import catalogue, heap
from picobento.firmware.memory.needs import STEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from picobento.firmware.memory.holdings import Holdings


def fetch(
    holdings: "Holdings", game: str, make_room: "Callable[[int], Iterator[None]]", margin: int
) -> "Iterator[None]":
    """In order of likelihood, for as long as `make_room` can keep `margin` bytes free."""
    began, keys = holdings.needs.now, []
    screens = [type(screen).__module__ for screen in holdings.needs.stack[-2:]]
    for screen in reversed(screens):  # the one beneath comes back sooner or later
        keys += _likely(screen, game)
        yield
    for rank, key in enumerate(keys):
        yield
        when = began + max(1, STEP - 1 - rank)
        for name, size in holdings.missing(key, when):
            yield
            yield from make_room(margin + size)
            if heap.free < margin + size or heap.piece < heap.ONE_PIECE // 2:
                return
            if heap.loaded > heap.BETWEEN_COLLECTIONS:
                yield from heap.recount_in_slices()
            if name not in holdings.used:  # a press may have come between
                holdings.load(name, size, True)
                holdings.used[name] = when


def _likely(screen: str, game: str) -> "list[str]":
    words = [
        word for word in catalogue.words(catalogue.LIKELY + screen) if game or b"*" not in word
    ]
    return [word.replace(b"*", game.encode()).decode() for word in words]
