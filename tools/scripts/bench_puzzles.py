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
# Those that take the most steps, among the first 500 of each level.
SLOWEST = {
    "bento": (60166, 90258, 90342, 90400, 80049, 90308, 90374, 90334),
    "cubes": (90109, 90461, 90175, 90099, 90147, 90033, 90389, 90095),
}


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
