"""Holds this MicroPython's own objects against the layouts that an image is made with."""

import sys

from uctypes import addressof, bytes_at

from picobento.firmware.in_place.memory import (
    HASHES,
    ITEMS,
    LENGTHS,
    SPELLINGS,
    WORD,
    first_number,
    interned,
    peek,
)
from picobento.firmware.in_place.plan import (
    BYTECODE_KIND,
    COUNT_SHIFT,
    FIXED,
    MPY_VERSION,
    OLDEST,
    TITLE,
    VIPER_KIND,
    architecture_for,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

HASH_BYTES = WORD // 4  # a board's hashes have one byte, and a PC's two
CONTEXT, CHILDREN, CODE = 1, 2, 3  # the words of a function
GLOBALS, NAME_TABLE, CONSTANTS = 1, 2, 3  # of a module, which is its functions' context

_SAMPLE = """\
def outer():
    def middle():
        yield lambda: b"constant"
    return middle
"""
_VIPER = """\
def outer():
    @micropython.viper
    def kernel():
        pass
    return kernel
"""


def check(title: bytes, newest: int) -> None:
    """Raises `NotImplementedError`. It only reads."""
    words = title.decode().split()
    if words[:1] != [TITLE]:
        raise OSError("the plan is damaged")
    for what, holds in _findings(int(words[2]), newest):
        if not holds:
            raise NotImplementedError("this MicroPython has another " + what)


def fun_table() -> int:
    """The address of the interpreter's table of functions for machine code."""
    return peek(peek(peek(id(_compiled(_VIPER)["outer"]), CONTEXT), CONSTANTS))


def _compiled(source: str) -> "dict[str, Any]":
    variables: dict[str, Any] = {}
    exec(source, variables)
    return variables


def _words(thing: object, count: int) -> "list[int]":
    return [peek(id(thing), word) for word in range(count)]


def _hash(spelling: bytes) -> int:
    value = 5381
    for byte in spelling:
        value = (value * 33 ^ byte) & (1 << 8 * HASH_BYTES) - 1
    return value or 1


def _findings(architecture: int, newest: int) -> "Iterator[tuple[str, bool]]":
    """Each is only looked at once those before it have held, as it may follow their pointers."""
    mpy = getattr(sys.implementation, "_mpy", 0)
    yield "version", sys.implementation.version[:2] >= OLDEST and mpy & 0xFF == MPY_VERSION
    yield "machine code", architecture in (0, architecture_for(mpy))
    yield "small int", peek(id((WORD, WORD)), ITEMS) == 2 * WORD + 1
    yield "tuple", _words((None, ...), 4) == [id(tuple), 2, id(None), id(...)]
    data = b"no name " * WORD
    yield "hash", hash(data) == _hash(data)
    yield "bytes", _words(data, 4) == [id(bytes), _hash(data), len(data), addressof(data)]
    text = data.decode()
    yield "str", _words(text, 4) == [id(str), _hash(data), len(data), addressof(text)]
    large = -(WORD << 80)
    kind, flags, digits, first = _words(large, 4)
    yield "int", (kind, flags & 1, digits) == (id(int), 1, 6)
    yield "digit", int.from_bytes(bytes_at(first, 2 * digits), "little") == -large
    kind, flags, slots, table = _words(found := {text: None, 1 << 20: 0}, 4)
    yield "dict", (kind, flags >> COUNT_SHIFT, flags & FIXED) == (id(dict), len(found), 0)
    yield "dict's table", peek(table, _hash(data) % slots * 2) == id(text)
    yield "fixed dict", bool(peek(peek(id(sys), GLOBALS), 1) & FIXED)
    yield from _names(newest)
    yield from _functions()
    if architecture:
        outer = _compiled(_VIPER)["outer"]
        yield "kernel", _is_prototype(outer, VIPER_KIND, 0)


def _names(newest: int) -> "Iterator[tuple[str, bool]]":
    spelling = b"picobento " + b"layouts"
    hasattr(sys, spelling.decode())
    name, pool = id(interned(spelling)), peek(newest)
    index = (name >> 3) - first_number(pool)
    yield "name", name & 7 == 2 and index >= 0
    stored = bytes_at(peek(pool, HASHES) + HASH_BYTES * index, HASH_BYTES)
    yield "name's hash", int.from_bytes(stored, "little") == _hash(spelling)
    yield "name's length", bytes_at(peek(pool, LENGTHS) + index, 1)[0] == len(spelling)
    yield "spelling", bytes_at(peek(pool, SPELLINGS + index), len(spelling)) == spelling


def _functions() -> "Iterator[tuple[str, bool]]":
    variables = _compiled(_SAMPLE)
    outer = variables["outer"]
    context = peek(id(outer), CONTEXT)
    yield "function", peek(context, GLOBALS) == id(variables)
    yield "module", peek(id(sys.modules[__name__]), GLOBALS) == id(globals())
    yield "table of constants", peek(peek(context, CONSTANTS)) == id(next(outer()())())
    file = int.from_bytes(bytes_at(peek(context, NAME_TABLE), 2), "little")
    yield "table of names", file == id(interned(b"<string>")) >> 3
    yield "prototype", _is_prototype(outer, BYTECODE_KIND, 1)


def _is_prototype(outer: "Callable[[], object]", kind: int, is_generator: int) -> bool:
    """Whether the function that `outer` returns is made from a prototype as we lay them out."""
    prototype, made = peek(peek(id(outer), CHILDREN)), outer()
    if bytes_at(prototype, 4) != bytes((0, 0, kind, is_generator)):
        return False
    return (peek(prototype, 1), peek(prototype, 2)) == (
        peek(id(made), CODE),
        peek(id(made), CHILDREN),
    )
