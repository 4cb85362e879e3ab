"""At each start: tells the interpreter of an image's names, and runs its modules in place."""

import gc
import os
import sys
from array import array
from binascii import crc32

import _rp2
from uctypes import addressof, bytearray_at

from picobento.firmware.in_place.memory import (
    COUNT,
    EARLIER,
    HASHES,
    ITEMS,
    LENGTHS,
    ROOM,
    SPELLINGS,
    WORD,
    Flash,
    forge,
    interned,
    next_number,
    object_at,
    peek,
    poke,
)
from picobento.firmware.in_place.plan import (
    BYTECODE,
    CHILDREN,
    CONSTANTS,
    LINKS,
    MODULE_NAME,
    NAME_TABLE,
    PLAN,
    STAMP,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from picobento.firmware.drivers.device import Assets

XIP = 0x10000000  # where an RP2040 or RP2350 shows its flash
STATE_WORDS = 200  # the interpreter's state has its newest pool this near to `sys.modules`
SORTED = 1 << 8 * WORD - 1  # beside a pool's first number; any other is searched name by name
NEXT_POOL = 16  # a new pool has room for twice as many names as the last one claims to have


def board_flash() -> Flash:
    """A PC that stands in for a board says where its flash lies."""
    device = _rp2.Flash()
    return Flash(device, getattr(device, "address", 0) or XIP + peek(id(device), 1))


def mount(
    folder: str, flash: Flash, announce: "Callable[[], None]"
) -> "tuple[Assets, Iterator[Any]]":
    """The image's assets, and an iterator that imports the next of its modules at each step.

    If the image has to be linked first, `announce` is called. Raises `NotImplementedError`, with
    nothing changed, on a MicroPython that we don't know, and `OSError` for a damaged image.
    """
    folder = os.getcwd().rstrip("/") + "/" + folder + "/"
    newest = _find_newest_pool()
    known = next_number(peek(newest))
    with open(folder + PLAN, "rb") as plan:
        title = plan.readline()
    text = [flash.blocks_of(folder + name) for name in title.decode().split()[3:]]
    firmware = sys.version, id(str), id(tuple), id(dict), id(len)
    key = repr((title, text, firmware, known, _checksum_of_names(peek(newest)))).encode()
    stamp = _read_stamp(folder, flash, key)
    if not stamp:
        from picobento.firmware.in_place import layouts

        layouts.check(title, newest)
        from picobento.firmware.in_place import link  # only now is its machine code known to fit

        announce()
        link.link(folder, flash, text, known, next_number(peek(newest)) + 1, key)
        stamp = _read_stamp(folder, flash, key)
    assert stamp
    for name in list(sys.modules):
        if name.startswith("picobento"):
            del sys.modules[name]
    _add_names(newest, stamp)
    assets, modules = object_at(stamp[1])
    return assets, _run(modules)


def _find_newest_pool() -> int:
    """Where the interpreter keeps the address of its newest pool of names."""
    hasattr(sys, "picobento " + "probe")  # makes it a name, which is then among the newest
    number = id(interned(b"picobento probe")) >> 3
    reach = gc.mem_alloc() + gc.mem_free()  # type: ignore[attr-defined]
    here = id([])

    def is_on_heap(address: int) -> bool:
        return not address % WORD and abs(address - here) < reach

    for place in range(id(sys.modules), id(sys.modules) - STATE_WORDS * WORD, -WORD):
        pool = peek(place)
        if not is_on_heap(pool) or not 0 < peek(pool, COUNT) <= peek(pool, ROOM) < 1 << 16:
            continue
        if _has_grown_at_run_time(pool) and number < next_number(pool):
            return place
    raise NotImplementedError("this MicroPython has another pool of names")


def _has_grown_at_run_time(pool: int) -> bool:
    return peek(pool, HASHES) == pool + WORD * (SPELLINGS + peek(pool, ROOM))


def _checksum_of_names(pool: int) -> int:
    """Of those that `boot.py`, `main.py` and this folder have brought. The image shares them."""
    total = 0
    while _has_grown_at_run_time(pool):
        for table in HASHES, LENGTHS:
            total = crc32(bytearray_at(peek(pool, table), peek(pool, COUNT)), total)
        pool = peek(pool, EARLIER)
    return total


def _read_stamp(folder: str, flash: Flash, key: bytes) -> "array[int] | None":
    """None unless the links were made for these very files, this firmware and its names.

    After its key, a stamp is a pool of names, with the first name's number and the root's address
    in place of its first two words.
    """
    try:
        key += repr(flash.blocks_of(folder + LINKS)).encode()
        size = os.stat(folder + STAMP)[6] - len(key)
        with open(folder + STAMP, "rb") as file:
            if file.read(len(key)) == key:
                stamp = array("L", range(size // WORD))
                file.readinto(stamp)
                return stamp
    except OSError:
        pass
    return None


def _add_names(newest: int, stamp: "array[int]") -> None:
    """Numbers may have no gaps, so empty names stand in for those that linking once brought."""
    first, start = stamp[0], next_number(peek(newest))
    gap = first - start
    zeros = bytearray(2 * gap)
    empty = addressof(zeros)
    filler = array("L", [peek(newest), start | SORTED, gap, gap, empty, empty] + [empty] * gap)
    pool = array("L", [addressof(filler), first | SORTED, NEXT_POOL]) + stamp[COUNT:]
    poke(newest, addressof(pool))


def _run(modules: "tuple[tuple[Any, ...], ...]") -> "Iterator[Any]":
    """Each comes after all that it imports, so its own imports only look in `sys.modules`."""
    call = compile("_()", "", "exec")  # so that the module's variables are the local ones too
    for entry in modules:
        name = entry[MODULE_NAME]
        words = array("L", bytearray_at(id(entry) + WORD * ITEMS, WORD * len(entry)))
        variables = {"__name__": name}
        module = forge(id(type(sys)), id(variables), words[NAME_TABLE], words[CONSTANTS])
        if words[BYTECODE]:
            body = forge(id(type(mount)), id(module), words[CHILDREN], words[BYTECODE])
            exec(call, {"_": body}, variables)
        sys.modules[name] = module
        package, _, last = name.rpartition(".")
        if package:
            setattr(sys.modules[package], last, module)
        yield module
    globals().clear()  # this generator lives on, and would keep all of this folder's code in RAM
