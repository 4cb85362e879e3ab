"""Times the making of endless puzzles under MicroPython, and prints one line of JSON.

The arguments are a game and the numbers of its puzzles. With none it times those of `SLOWEST`.
"""

import json
import sys
import time

from picobento.core.bento import puzzles as bento
from picobento.core.cubes import puzzles as cubes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

clock: "Any" = time  # CPython's types know nothing of the ticks


PUZZLES = {"bento": bento.puzzle, "cubes": cubes.puzzle}
# Of all the numbers, those that take the most steps.
SLOWEST = {"bento": (97910, 96506, 91608, 92188), "cubes": (93577, 99547, 93161, 93901)}


def times(name: str, numbers: "Iterable[int]") -> "list[int]":
    took = []
    for number in numbers:
        start = clock.ticks_ms()
        PUZZLES[name](number)
        took.append(clock.ticks_diff(clock.ticks_ms(), start))
    return took


def main(arguments: "list[str]") -> None:
    wanted = {arguments[0]: tuple(map(int, arguments[1:]))} if arguments else SLOWEST
    print(json.dumps({name + "_ms": times(name, numbers) for name, numbers in wanted.items()}))


if __name__ == "__main__":
    main(sys.argv[1:])
