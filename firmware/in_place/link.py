"""Once after an install or a change of firmware: writes an image's links, and then its stamp."""

import os
import struct
from array import array
from binascii import crc32

import deflate
from uctypes import bytearray_at, bytes_at

from picobento.core.viper import kernel, ptr8, ptr16
from picobento.firmware.in_place.layouts import HASH_BYTES, fun_table
from picobento.firmware.in_place.memory import WORD, Flash, interned
from picobento.firmware.in_place.plan import (
    KIND_BITS,
    KNOWN,
    LINK,
    LINKS,
    MORE,
    MOST_BLOCKS,
    NAME,
    NUMBER,
    PLAN,
    STAMP,
    TEXT,
    header_size,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

TABLES = 2  # blocks after those of the plan: the names' hashes, and their lengths
HEADER_ROOM = 64  # the most that littlefs takes of a block


def link(
    folder: str, flash: Flash, text: "list[list[int]]", known: int, first: int, key: bytes
) -> None:
    """`text` has each text file's blocks. Names below the number `known` are the
    interpreter's at every start; the image's others get the numbers from `first` on.

    The stamp goes first and comes last, so after a power cut the next start does it all again.
    """
    for name in STAMP, LINKS:
        if name in os.listdir(folder):
            os.remove(folder + name)
    with open(folder + PLAN, "rb") as file:
        title = file.readline()
        _, checksum, architecture = title.split()[:3]
        total = 0
        while piece := file.read(flash.block):
            total = crc32(piece, total)
        if total != int(checksum, 16):  # a kernel would follow it anywhere
            raise OSError("the plan is damaged")
        file.seek(len(title))
        plan = deflate.DeflateIO(file, deflate.ZLIB)
        name_count, block_count, root = _read(plan, 3)
        if list(_read(plan, len(text))) != [_checksum(flash, blocks) for blocks in text]:
            raise OSError("the image's files are not of one build")
        links = _reserve(folder + LINKS, flash, block_count + TABLES)
        linker = Linker(flash, [links] + text, fun_table() if int(architecture) else 0)
        size = WORD * name_count
        names = array("L", linker.read(plan, size)), array("L", linker.read(plan, size))
        pool = linker.number_names(*names, known, first, links[block_count:])
        for index in range(block_count):
            linker.program(links[index], linker.read(plan, flash.block), header_size(index))
    with open(folder + STAMP, "wb") as file:
        file.write(key + repr(links).encode())
        file.write(array("L", (first, root + linker.shifts[root // flash.block], 0)) + pool)


def _read(plan: "BinaryIO", count: int) -> "array[int]":
    return array("L", plan.read(WORD * count))


def _checksum(flash: Flash, blocks: "list[int]") -> int:
    total = 0
    for index, address in enumerate(blocks):
        header = header_size(index)
        total = crc32(bytearray_at(address + header, flash.block - header), total)
    return total


def _reserve(path: str, flash: Flash, count: int) -> "list[int]":
    """The links hold their own addresses, so littlefs has to choose their blocks first.

    Flash can turn ones into zeros without an erase. So a file of ones can be filled in afterwards,
    and what littlefs itself has put into the blocks is never at risk.
    """
    ones = memoryview(b"\xff" * flash.block)
    with open(path, "wb") as file:
        for index in range(count):
            file.write(ones[header_size(index) :])
    flash.remount()
    return flash.blocks_of(path)


class Linker:
    def __init__(self, flash: Flash, files: "list[list[int]]", functions: int) -> None:
        self.flash = flash
        self.shifts = {  # for each block: what turns a place in it into an address
            block: address - block * flash.block
            for file, addresses in enumerate(files)
            for block, address in enumerate(addresses, file * MOST_BLOCKS)
        }
        self.known = [functions] + [
            id(thing) for thing in (None, False, True, ..., str, bytes, int, tuple, dict)
        ]
        self.numbers = array("H")  # of each name

    def number_names(
        self,
        spellings: "array[int]",
        sizes: "array[int]",
        known: int,
        first: int,
        tables: "list[int]",
    ) -> "array[int]":
        """Names that are `known` keep their numbers. Returns the others' pool from its count."""
        hashes, lengths, count = bytearray(self.flash.block), bytearray(self.flash.block), 0
        numbers = self.numbers = array("H", sizes)
        for index in range(len(sizes)):
            letters = bytes_at(spellings[index], sizes[index])
            name = id(interned(letters))
            if name & 7 == 2 and name >> 3 < known:
                numbers[index] = name >> 3
                continue
            numbers[index], spellings[count] = first + count, spellings[index]
            struct.pack_into("<H", hashes, HEADER_ROOM + HASH_BYTES * count, hash(letters))
            lengths[HEADER_ROOM + count] = sizes[index]
            count += 1
        for table, address in zip((hashes, lengths), tables):
            self.program(address, table, HEADER_ROOM)
        head = [count] + [address + HEADER_ROOM for address in tables]
        return array("L", head) + spellings[:count]

    def read(self, plan: "BinaryIO", size: int) -> bytearray:
        """What the plan's next run makes, and zeros up to that size."""
        run, out = plan.read(_read(plan, 1)[0]), bytearray(size)
        block = self.flash.block
        complete(0, 0, run, len(run), out, WORD, self.numbers, self.known, self.shifts, block)
        return out

    def program(self, address: int, content: bytearray, header: int) -> None:
        flash = self.flash
        content[:header] = bytearray_at(address, header)
        flash.device.writeblocks((address - flash.address) // flash.block, content, 0)


@kernel
def complete(
    at: int,
    value: int,
    run: ptr8,
    end: int,
    out: ptr8,
    word: int,
    numbers: ptr16,
    known: "list[int]",
    shifts: "dict[int, int]",
    block: int,
) -> None:
    """Turn a run of the plan into words.

    `at` and `value` start at 0: as the first two arguments, they live in registers.
    `known` has the interpreter's objects, and `shifts` turns places into addresses.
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
            value = link + int(shifts[link // block])
        elif kind == TEXT:
            text += value >> 1 ^ -(value & 1)
            value = text + int(shifts[text // block])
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
