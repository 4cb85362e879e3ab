"""Lays modules and assets out as MicroPython's own objects. `firmware/in_place/plan.py` has the
format, and `layouts.py` beside it checks each of these layouts on the board."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from picobento.firmware.in_place import plan
from picobento.firmware.in_place.plan import KNOWN, LINK, LITERAL, NAME, NUMBER, STATIC, TEXT
from picobento.tools.errors import UserError
from picobento.tools.in_place.blocks import Blocks
from picobento.tools.in_place.mpy import Constant, Function, Module, Singleton

CODE = "code"  # the first text file
MOST_NAMES, LONGEST_NAME = 4000, 255  # their table of lengths has a block, and a byte for each

Value = Constant | tuple["Value", ...] | Mapping[str, "Value"]


@dataclass(frozen=True)
class Machine:
    word: int  # all in bytes
    hash: int
    block: int


BOARD, PC = Machine(4, 1, 4096), Machine(8, 2, 8192)


class Word(NamedTuple):
    """Or half of one, for the kinds `NUMBER` and `STATIC`."""

    kind: int
    value: int


NULL = Word(LITERAL, 0)


def files(
    modules: Mapping[str, bytes],
    assets: Mapping[str, Mapping[str, Value]],
    machine: Machine = BOARD,
) -> dict[str, bytes]:
    """An image's files, by name.

    `modules` has each one's `.mpy`, after those that it imports. `assets` has the parts that go
    into each text file, so that a change to a further one leaves the code's as it is.
    """
    parsed = [Module(name, content) for name, content in modules.items()]
    packages = sorted({name[:at] for name in modules for at, c in enumerate(name) if c == "."})
    spelled = {name for module in parsed for name in module.names if isinstance(name, str)}
    lasts = {name.rpartition(".")[2] for name in (*packages, *modules)}
    image = _Image(machine, sorted({*spelled, *packages, *modules, *lasts}, key=str.encode))
    entries = [image.sequence([image.value(name), *[NULL] * 4]) for name in packages]
    entries += [image.module(module) for module in parsed]
    parts: dict[str, Word] = {}
    for file, its_parts in assets.items():
        if file != CODE:
            image.start_text(file)
        parts |= {name: image.value(part) for name, part in its_parts.items()}
    root = image.sequence([image.table(parts), image.sequence(entries)])
    return image.files(root, max(module.architecture for module in parsed))


def links_size(content: bytes, machine: Machine = BOARD) -> int:
    """About what a board will write for a plan: the links, their two tables, and the stamp."""
    stream, word = zlib.decompress(content.partition(b"\n")[2]), machine.word
    names, blocks = (int.from_bytes(stream[at : at + word], "little") for at in (0, word))
    return (blocks + 3) * machine.block + names * word


class _Image:
    """Each method lays something out, and returns the word that refers to it."""

    def __init__(self, machine: Machine, names: Sequence[str]) -> None:
        if len(names) > MOST_NAMES or max(len(name.encode()) for name in names) > LONGEST_NAME:
            raise UserError(f"the code has over {MOST_NAMES} names, or one that is too long")
        self.machine = machine
        self.links = Blocks(0, machine.block)
        self.fields: dict[int, tuple[Word, ...]] = {}  # of each object of the links, by its place
        self.texts: dict[str, Blocks] = {}
        self.start_text(CODE)
        self.shared: dict[object, Word] = {}
        self.names = {name: index for index, name in enumerate(names)}
        self.spellings = [self.data(name.encode() + b"\0") for name in names]

    def start_text(self, file: str) -> None:
        self.text = self.texts[file] = Blocks(len(self.texts) + 1, self.machine.block)

    def hash(self, data: bytes) -> int:
        value = 5381
        for byte in data:
            value = (value * 33 ^ byte) % 256**self.machine.hash
        return value % 256**self.machine.hash or 1

    def packed(self, values: Sequence[int]) -> bytes:
        return b"".join(value.to_bytes(self.machine.word, "little") for value in values)

    def data(self, data: bytes, align: int = 1) -> Word:
        if (data, align) not in self.shared:
            self.shared[data, align] = Word(TEXT, self.text.add(data, align))
        return self.shared[data, align]

    def size_of(self, words: Sequence[Word]) -> int:
        return sum(2 if word.kind >= NUMBER else self.machine.word for word in words)

    def words(self, *words: Word) -> Word:
        if not words:
            return NULL
        if words not in self.shared:
            place = self.links.add(bytes(self.size_of(words)), self.machine.word)
            self.fields[place], self.shared[words] = words, Word(LINK, place)
        return self.shared[words]

    def object(self, kind: int, *fields: int | Word) -> Word:
        rest = (Word(LITERAL, field) if isinstance(field, int) else field for field in fields)
        return self.words(Word(KNOWN, kind), *rest)

    def value(self, value: Value) -> Word:
        if isinstance(value, Singleton):
            return Word(KNOWN, value)
        if isinstance(value, int):
            return self.integer(value)
        if isinstance(value, tuple):
            return self.sequence([self.value(item) for item in value])
        if isinstance(value, Mapping):
            return self.table({key: self.value(item) for key, item in value.items()})
        if isinstance(value, str) and value in self.names:
            return Word(NAME, self.names[value])
        kind, data = (plan.STR, value.encode()) if isinstance(value, str) else (plan.BYTES, value)
        return self.object(kind, self.hash(data), len(data), self.data(data + b"\0"))

    def integer(self, value: int) -> Word:
        """A small one is its own word. A large one has a sign, and digits of 16 bits."""
        bits = 8 * self.machine.word
        if -(1 << bits - 2) <= value < 1 << bits - 2:
            return Word(LITERAL, (value << 1 | 1) % (1 << bits))
        count = -(-abs(value).bit_length() // 16)
        digits = self.data(abs(value).to_bytes(2 * count, "little"), self.machine.word)
        return self.object(plan.INT, count << 2 | 2 | (value < 0), count, digits)

    def sequence(self, items: Sequence[Word]) -> Word:
        return self.object(plan.TUPLE, len(items), *items)

    def table(self, items: Mapping[str, Word]) -> Word:
        """A dict that can't be changed. A key lies at its hash, or in the next free slot."""
        slots = [(NULL, NULL)] * (len(items) * 3 // 2 + 1)
        for key, item in items.items():
            at = self.hash(key.encode()) % len(slots)
            while slots[at][0] != NULL:
                at = (at + 1) % len(slots)
            slots[at] = self.value(key), item
        flags, pairs = len(items) << plan.COUNT_SHIFT | plan.FIXED, sum(slots, ())
        return self.object(plan.DICT, flags, len(slots), self.words(*pairs))

    def module(self, module: Module) -> Word:
        names = [
            Word(STATIC, name) if isinstance(name, int) else Word(NUMBER, self.names[name])
            for name in module.names
        ]
        names += [Word(STATIC, 0)] * (-len(names) % (self.machine.word // 2))
        tables = self.words(*names), self.words(*map(self.value, module.constants))
        body = self.children(module.body), self.data(module.body.code)
        return self.sequence([self.value(module.name), *tables, *body])

    def children(self, function: Function) -> Word:
        return self.words(*map(self.prototype, function.children))

    def prototype(self, function: Function) -> Word:
        """What a function is made from. Bytecode with no children stands for itself."""
        is_bytecode = function.kind == plan.BYTECODE_KIND
        code = self.data(function.code, 1 if is_bytecode else self.machine.word)
        if is_bytecode and not function.children:
            return code
        head = Word(LITERAL, function.kind << 16 | function.is_generator << 24)
        return self.words(head, code, self.children(function))

    def files(self, root: Word, architecture: int) -> dict[str, bytes]:
        for text in self.texts.values():
            text.add(b"")  # a file needs a block
        texts = {name: text.content() for name, text in self.texts.items()}
        size, word = self.machine.block, self.machine.word
        blocks: list[list[Word]] = [[] for _ in self.links.whole_blocks()]
        for place, fields in sorted(self.fields.items()):
            block = blocks[place // size]
            block += [NULL] * (0 if block else place % size // word) + [*fields]
        spelled = [name.encode() for name in self.names]
        lengths = [Word(LITERAL, len(name)) for name in spelled]
        head = len(self.names), len(blocks), root.value, *map(zlib.crc32, texts.values())
        packer = zlib.compressobj(9, wbits=plan.WINDOW_BITS)
        stream = packer.compress(self.packed(head))
        for run in map(_run, (self.spellings, lengths, *blocks)):
            stream += packer.compress(self.packed([len(run)]) + run)
        stream += packer.flush()
        title = f"{plan.TITLE} {zlib.crc32(stream):08x} {architecture} {' '.join(texts)}\n"
        return texts | {plan.PLAN: title.encode() + stream}


def _run(fields: Iterable[Word]) -> bytes:
    run, last = bytearray(), {LINK: 0, TEXT: 0}
    for kind, value in fields:
        if kind in last:
            step, last[kind] = value - last[kind], value
            value = 2 * step if step >= 0 else ~(2 * step)
        value = value << plan.KIND_BITS | kind
        while value >= plan.MORE:
            run.append(value % plan.MORE | plan.MORE)
            value //= plan.MORE
        run.append(value)
    return bytes(run)
