"""Turns a run of the plan into words. `plan.py` has the format."""

from picobento.core.viper import ptr8, ptr16
from picobento.firmware.in_place.plan import KIND_BITS, KNOWN, LINK, MORE, NAME, NUMBER, TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def complete(
    at: int,
    value: int,
    run: ptr8,
    end: int,
    out: ptr8,
    word: int,
    numbers: ptr16,
    known: "list[int]",
    address: "Callable[[int], int]",
) -> None:
    """`at` and `value` start at 0: as the first two arguments, they live in registers.

    `known` has the interpreter's objects, and `address` is the function that finds a place.
    """
    link = 0
    text = 0
    done = 0
    while at < end:
        kind = run[at] & (1 << KIND_BITS) - 1
        value = (run[at] & MORE - 1) >> KIND_BITS
        shift = 7 - KIND_BITS
        while run[at] & MORE:
            at += 1
            value |= (run[at] & MORE - 1) << shift
            shift += 7
        at += 1
        if kind == LINK:
            link += value >> 1 ^ -(value & 1)
            value = int(address(link))
        elif kind == TEXT:
            text += value >> 1 ^ -(value & 1)
            value = int(address(text))
        elif kind == NAME:
            value = numbers[value] << 3 | 2
        elif kind == KNOWN:
            value = int(known[value])
        elif kind == NUMBER:
            value = numbers[value]
        for _ in range(2 if kind >= NUMBER else word):
            out[done] = value & 0xFF
            value >>= 8
            done += 1
