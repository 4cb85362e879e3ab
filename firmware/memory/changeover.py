"""Lays the heap out afresh between the menus and a game. Nothing in it can be moved later."""

import sys

from picobento.firmware.memory import heap
from picobento.firmware.memory.census import MODULE
from picobento.firmware.memory.holdings import NAMES, OURS, forget, import_one
from picobento.firmware.modules import SCREENS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.memory.holdings import Holdings

# What lasts as long as a game does. * stands for its name.
FOUNDATIONS = (
    "core.*.game",
    "core.*.turns",
    "core.match",
    "core.referee",
    "firmware.screens.*.table",
)


def for_a_game(holdings: "Holdings", game: str) -> None:
    """Load its lasting code into an empty heap, so that all above that stays in one piece."""
    clear_the_way(holdings, game)
    for name in FOUNDATIONS:
        __import__(OURS + name.replace("*", game), None, None, ("",))


def for_a_screen(holdings: "Holdings", folder: str, name: str, args: "Sequence[object]") -> None:
    holdings.missing(SCREENS + name, holdings.needs.now)
    clear_the_way(holdings, folder)
    for thing in args:
        holdings.repack(thing)


def clear_the_way(holdings: "Holdings", folder: str) -> None:
    """Drop all that isn't needed, and meet the names that only a game's or the link's code has."""
    holdings.texts.clear()
    if heap.free < heap.AMPLE and holdings.drop(sys.maxsize, holdings.needs.now):
        _forget_empty_packages()
        heap.recount()
    if folder not in holdings.named:  # met one by one, they would split the heap for good
        holdings.named.append(folder)
        try:
            holdings.insist(import_one, NAMES + "_" + folder)
            forget(NAMES + "_" + folder)
        except ImportError:  # only a build for MicroPython has them
            pass


def _forget_empty_packages() -> None:
    for name in [name for name in sys.modules if name.startswith(OURS)]:
        package = sys.modules[name]
        if hasattr(package, "__path__") and MODULE not in map(type, package.__dict__.values()):
            forget(name)
