"""Reads and rewrites `.mpy` files of version 6.

After the header come the counts of names and constants, both tables, and then the code: the
module's own, and after each function those that it holds.
"""

from collections.abc import Iterator

HEADER = 4
STRING, BYTES, TUPLE = 5, 6, 10  # kinds of constant; those below STRING are their kind alone
MACHINE_CODE, HAS_CHILDREN, LENGTH_SHIFT = 3, 4, 3  # in the number that a piece of code starts with
MORE = 0x80  # another byte follows
LONG_STEP = 0x80  # in a table of lines: the entry has two bytes


def read_number(mpy: bytes, at: int) -> tuple[int, int]:
    """Seven bits a byte, the highest first. Also returns where it ends."""
    value = 0
    while mpy[at] & MORE:
        value, at = value << 7 | mpy[at] & 0x7F, at + 1
    return value << 7 | mpy[at], at + 1


def number(value: int) -> bytes:
    groups = [value & 0x7F]
    while value := value >> 7:
        groups.insert(0, value & 0x7F | MORE)
    return bytes(groups)


def names(mpy: bytes) -> Iterator[tuple[bytes, int]]:
    """Each name, empty if MicroPython has it built in, and where its entry ends.

    An entry is an odd number for a built-in name; else twice the length, the bytes and a zero.
    """
    count, at = read_number(mpy, HEADER)
    _, at = read_number(mpy, at)
    for _ in range(count):
        size, start = read_number(mpy, at)
        at = start if size & 1 else start + size // 2 + 1
        yield mpy[start : max(start, at - 1)], at


def _start_of_code(mpy: bytes) -> int:
    constants, _ = read_number(mpy, read_number(mpy, HEADER)[1])
    at = max(end for _, end in names(mpy))
    while constants:
        kind, at, constants = mpy[at], at + 1, constants - 1
        if kind >= STRING:
            size, at = read_number(mpy, at)
            constants += size * (kind == TUPLE)
            at += size * (kind != TUPLE) + (kind in (STRING, BYTES))
    return at


def code_sizes(mpy: bytes) -> Iterator[int]:
    """The bytes of each piece of bytecode or of viper's machine code."""
    at = _start_of_code(mpy)
    while at < len(mpy):
        head, at = read_number(mpy, at)
        yield head >> LENGTH_SHIFT
        at += head >> LENGTH_SHIFT
        for _ in range(bool(head & MACHINE_CODE) + bool(head & HAS_CHILDREN)):  # flags; children
            _, at = read_number(mpy, at)


def with_first_lines(mpy: bytes) -> bytes:
    """Bytecode in which each function knows only the line of its first statement.

    The full tables would take 5 KB of the heap at a table, which a Pico W doesn't have.
    """
    at = _start_of_code(mpy)
    result = mpy[:at]
    while at < len(mpy):
        head, start = read_number(mpy, at)
        end = start + (head >> LENGTH_SHIFT)
        at = read_number(mpy, end)[1] if head & HAS_CHILDREN else end
        code = _function(mpy[start:end])
        result += number(len(code) << LENGTH_SHIFT | head & HAS_CHILDREN) + code + mpy[end:at]
    return result


def _function(code: bytes) -> bytes:
    """It starts with a signature, two sizes, its name, its arguments' names and its lines."""
    arguments, at = code[0] & 3, 0
    while code[at] & MORE:  # each further byte has a bit of the positional and of the keyword ones
        at += 1
        arguments += ((code[at] & 4) + (code[at] >> 3 & 1)) << at - 1
    signature, info, cells, more = code[: at + 1], 0, 0, True
    while more:
        place, at = at + 1 - len(signature), at + 1
        info |= (code[at] >> 1 & 0x3F) << 6 * place
        cells |= (code[at] & 1) << place
        more = bool(code[at] & MORE)
    start = lines = at + 1
    for _ in range(1 + arguments):
        _, lines = read_number(code, lines)
    kept = code[start:lines] + _first_line(code[lines : start + info])
    return signature + _sizes(len(kept), cells) + kept + code[start + info :]


def _sizes(info: int, cells: int) -> bytes:
    sizes = b""
    while info or cells:
        byte, info, cells = (info & 0x3F) << 1 | cells & 1, info >> 6, cells >> 1
        sizes += bytes([byte | MORE * bool(info or cells)])
    return sizes


def _first_line(table: bytes) -> bytes:
    """The entries that skip no code: 0LLBBBBB or 1LLLBBBB LLLLLLLL, for lines and bytes."""
    at = 0
    while at < len(table) and not table[at] & (0x0F if table[at] & LONG_STEP else 0x1F):
        at += 2 if table[at] & LONG_STEP else 1
    return table[:at]
