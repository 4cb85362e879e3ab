"""Looks into a running MicroPython from outside, at no cost in emulated time or memory.

An image has no symbols, so the collector's and the names' tables are found by their shape.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy

from picobento.tools.emulated.parts import FLASH_MASK, SRAM
from picobento.tools.errors import UserError
from picobento.tools.flash.uf2 import FLASH

STACK_TOP, STACK_SIZE = 0x20042000, 7936
BLOCK = 16  # bytes; the collector's table has two bits for each
FREE, HEAD, TAIL, MARKED_HEAD = range(4)
COLLECTING = "(collecting garbage)"
UNKNOWN_LAYOUT = "can't find {} in this MicroPython's memory; the benchmark knows version 1.28"


class Heap(NamedTuple):
    """Bytes, as they would be after a collection. `piece` is the largest that is free."""

    used: int
    free: int
    piece: int


class Interpreter:
    """Make it once MicroPython has started."""

    def __init__(self, chip: Any) -> None:
        self.chip = chip
        self.memories = {SRAM: chip.sram, FLASH: chip.flash}
        self.ram = numpy.frombuffer(chip.sram, numpy.uint8)
        self.words = numpy.frombuffer(chip.sram, "<u4")
        area, self.table, self.pool = self._find_heap()
        # The interpreter's state starts with the top of the stack and ends with the heap's area.
        tops = numpy.flatnonzero(self.words[:area] == STACK_TOP)
        if not tops.size:
            raise UserError(UNKNOWN_LAYOUT.format("the roots"))
        self.state = slice(int(tops[-1]), area)
        self._last_pool = 0  # the address of the pointer to the newest pool of names
        self._names: dict[int, str] = {}
        self._labels: dict[tuple[int, int, int], str] = {}

    def _find_heap(self) -> tuple[int, Any, Any]:
        """The word at which the collector's area starts, and views of its table and its blocks."""
        words = self.words.astype(numpy.int64)
        for tables in (1, 2):  # besides this one: the finalisers', and perhaps the weak references'
            count = len(words) - 5
            table, size, start, end = (words[at:][:count] for at in (0, 1, 2 + tables, 3 + tables))
            fits = (size > 1000) & (end - start == size * 4 * BLOCK)
            for area in numpy.flatnonzero(fits & (table > SRAM) & (table < start)):
                blocks = self.words[(start[area] - SRAM) // 4 : (end[area] - SRAM) // 4]
                self.pool_start = int(start[area])
                view = self.ram[table[area] - SRAM :][: size[area]]
                return int(area), view, blocks.reshape(-1, BLOCK // 4)
        raise UserError(UNKNOWN_LAYOUT.format("the heap"))

    def heap(self) -> Heap:
        """Marks from the same roots as the collector, and as cautiously."""
        kinds = (self.table[:, None] >> numpy.array([0, 2, 4, 6], numpy.uint8) & 3).ravel()
        heads = (kinds == HEAD) | (kinds == MARKED_HEAD)
        owners = numpy.maximum.accumulate(numpy.where(kinds != TAIL, numpy.arange(len(kinds)), 0))

        def pointers(words: Any) -> tuple[Any, Any]:
            """Which of these words point at an object, and at which blocks."""
            offsets = words - numpy.uint32(self.pool_start)
            places = numpy.flatnonzero((offsets < BLOCK * len(kinds)) & (offsets & BLOCK - 1 == 0))
            blocks = offsets[places] // BLOCK
            return places[heads[blocks]], blocks[heads[blocks]]

        core = self.chip.core
        stack = self.words[(core.sp - SRAM) // 4 :]
        roots = numpy.concatenate([self.words[self.state], stack, numpy.asarray(core.registers)])
        live = numpy.zeros(len(kinds), bool)
        live[pointers(roots)[1]] = True
        places, targets = pointers(self.pool.ravel())
        sources = owners[places // (BLOCK // 4)]
        while (reached := live[sources]).any():
            live[targets[reached]] = True
            sources, targets = sources[~reached], targets[~reached]
        used = numpy.flatnonzero(live[owners])
        gaps = numpy.diff(used, prepend=-1, append=len(kinds)) - 1
        return Heap(BLOCK * len(used), BLOCK * int(gaps.sum()), BLOCK * int(gaps.max()))

    def deepest_stack(self) -> int:
        """Since power-on, when it held only zeros. Interrupts use the same stack."""
        words = self.words[(STACK_TOP - STACK_SIZE - SRAM) // 4 :]
        return STACK_SIZE - 4 * int(numpy.flatnonzero(words)[0])

    def stack(self, arguments: list[int]) -> tuple[str, ...]:
        """The Python functions under way, outermost first, from C's calls' first arguments."""
        labels: list[str] = []
        for argument in arguments:
            if SRAM <= argument < STACK_TOP and not argument % BLOCK:
                label = self._label(argument)
                if label and label not in labels[-1:]:
                    labels.append(label)
        if self.words[self.state][2] & 1:  # after the stack's top and limit comes the heap's lock
            labels.append(COLLECTING)
        return tuple(labels)

    def _bytes(self, address: int, count: int) -> bytes:
        memory = self.memories.get(address & ~FLASH_MASK, b"")
        return bytes(memory[address & FLASH_MASK :][:count])

    def _number(self, address: int, size: int = 4) -> int:
        return int.from_bytes(self._bytes(address, size), "little")

    def _type(self, address: int) -> str:
        kind = self._number(address)
        return self._name(self._number(kind + 6, 2)) if kind & ~FLASH_MASK == FLASH else ""

    def _is_module(self, address: int) -> bool:
        """By its globals, as a program's own module has no type."""
        return self._type(self._number(address + 4)) == "dict"

    def _label(self, address: int) -> str:
        """The module and name of a function, or of a generator's; "" for any other object."""
        if self._type(address) not in ("function", "generator"):
            return ""
        # A function holds its type, module, children and code; a running generator, its function.
        if not self._is_module(self._number(address + 4)):
            address = self._number(address + 8)
        module, code = self._number(address + 4), self._number(address + 12)
        key = address, module, code
        if key not in self._labels:
            self._labels[key] = self._describe(*key) if self._is_module(module) else ""
        return self._labels[key]

    def _items(self, variables: int) -> dict[str, int]:
        """A dict's values, by the names that are their keys."""
        size, table = self._number(variables + 8), self._number(variables + 12)
        pairs = (
            (self._number(at), self._number(at + 4)) for at in range(table, table + 8 * size, 8)
        )
        return {self._name(key >> 3): value for key, value in pairs if key & 7 == 2}

    def _method(self, function: int, things: Iterable[int]) -> str:
        """Its name in one of these that is a class. A class has its dict among its first words."""
        for kind in (thing for thing in things if self._type(thing) == "type"):
            for slot in map(self._number, range(kind + 20, kind + 64, 4)):
                for name, value in self._items(slot).items() if self._type(slot) == "dict" else ():
                    if value == function:
                        return name
        return ""

    def _describe(self, function: int, module: int, code: int) -> str:
        values = self._items(self._number(module + 4))
        name = next((key for key, value in values.items() if value == function), "")
        name = name or self._method(function, values.values())
        if (
            not name
        ):  # an inner function: its bytecode starts with two numbers, and then its name's index
            prelude = iter(self._bytes(code, 16))
            for _ in range(3):
                index, byte = 0, 128
                while byte & 128:
                    byte = next(prelude, 0)
                    index = index << 7 | byte & 127
            name = self._name(self._number(self._number(module + 8) + 2 * index, 2))
        return f"{self._name(values.get('__name__', 0) >> 3)}.{name}"

    def _pools(self, pool: int) -> list[tuple[int, int, int]]:
        """Each pool of names from this one back: its address, its first number, its count."""
        pools: list[tuple[int, int, int]] = []
        while pool:
            first, count = self._number(pool + 4) & 0x7FFFFFFF, self._number(pool + 12)
            if not count or pools and first + count != pools[-1][1]:
                return []
            pools.append((pool, first, count))
            pool = self._number(pool)
        return pools if len(pools) > 1 and not pools[-1][1] else []

    def _name(self, number: int) -> str:
        """An interned string. Their numbers hold until MicroPython restarts."""
        if not self._last_pool:
            places = (SRAM + 4 * at for at in range(self.state.start, self.state.stop))
            self._last_pool = next((at for at in places if self._pools(self._number(at))), 0)
            if not self._last_pool:
                raise UserError(UNKNOWN_LAYOUT.format("the names"))
        if number not in self._names:
            for pool, first, count in self._pools(self._number(self._last_pool)):
                if first <= number < first + count:
                    text = self._bytes(self._number(pool + 24 + 4 * (number - first)), 80)
                    self._names[number] = text.partition(b"\0")[0].decode(errors="replace")
        return self._names.get(number, "?")
