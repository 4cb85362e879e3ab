"""Gives the compiled modules' identifiers short names, shared by those that never meet.

MicroPython keeps each distinct identifier that it loads until the next reset, at about 18 bytes
apiece, and searches them all for every name in a module that it imports. Two identifiers meet if
one module uses both, counting the attributes of its classes' ancestors as its own.

Modules, classes and line numbers keep their names, so a traceback still leads to the source.
"""

import array
import ast
import builtins
import functools
import io
import itertools
import string
from collections.abc import Iterator
from pathlib import Path
from types import GeneratorType
from typing import NamedTuple

HEADER = 4  # bytes of an .mpy before its table of names

# These talk to MicroPython by name, as in `spi.write` and `mount`, so none of their names change.
NATIVE = (".drivers.", ".simulator.", ".codepack", "firmware.start", ".framebuffer")
CALLED_BY_MAIN = {"run"}  # `main.py` is source, so it isn't linked
_BUILT_IN_TYPES = (str, bytearray, list, dict, set, int, array.array, io.FileIO, GeneratorType)
BUILT_IN = {name for kind in (builtins, *_BUILT_IN_TYPES, OSError) for name in dir(kind)}


class Names(NamedTuple):
    """What one module's source says about names."""

    defined: set[str]
    fixed: set[str]  # reached by their spelling, or not ours
    attributes: set[str]
    planted: set[str]  # attributes set on some other object, whose class isn't known
    classes: set[str]
    bases: set[str]


def link(compiled: dict[str, bytes], paths: dict[str, Path]) -> dict[str, bytes]:
    """Each module's `.mpy`, renamed together. `paths` has their sources."""
    sources = {module: _survey(paths[module].read_text(encoding="utf-8")) for module in compiled}
    used = {module: set(_table(mpy).values()) for module, mpy in compiled.items()}
    fixed = BUILT_IN.union(CALLED_BY_MAIN, *(names.fixed for names in sources.values()))
    for module in compiled:
        fixed |= set(module.split("."))
        if any(word in module for word in NATIVE):
            fixed |= used[module]
    free = set().union(*(names.defined for names in sources.values())) - fixed
    free = {name for name in free if not name.startswith("__")}
    planted = set().union(*(names.planted for names in sources.values()))
    circles = [(used[module] | _inherited(module, sources)) & free for module in compiled]
    short = _share(circles, planted, fixed.union(*used.values()))
    return {module: _rename(mpy, short) for module, mpy in compiled.items()}


@functools.cache
def _survey(source: str) -> Names:
    names = Names(set(), set(), set(), set(), set(), set())
    nodes = list(ast.walk(ast.parse(source)))
    foreign = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    for node in nodes:
        if isinstance(node, ast.FunctionDef):
            names.defined.add(node.name)
        elif isinstance(node, ast.arg):
            names.defined.add(node.arg)
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.defined.add(node.id)
        elif isinstance(node, ast.Attribute):
            owner = getattr(node.value, "id", "")
            (names.fixed if owner in foreign else names.attributes).add(node.attr)
            if isinstance(node.ctx, ast.Store):
                names.defined.add(node.attr)
                names.planted.update(() if owner == "self" else (node.attr,))
        elif isinstance(node, ast.ClassDef):
            names.classes.add(node.name)
            names.bases.update(ast.unparse(base).rpartition(".")[2] for base in node.bases)
            names.attributes.update(_members(node))
        elif isinstance(node, ast.keyword) and node.arg:
            names.fixed.add(node.arg)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            names.fixed.add(node.value)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            if not (node.module or "").startswith("picobento"):
                names.fixed.update(alias.name for alias in node.names)
    names.fixed.update(foreign, names.classes)
    return names


def _members(definition: ast.ClassDef) -> Iterator[str]:
    for statement in definition.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement.name
        else:
            yield from (node.id for node in ast.walk(statement) if isinstance(node, ast.Name))


def _inherited(module: str, sources: dict[str, Names]) -> set[str]:
    family = [module]
    for member in family:
        bases = sources[member].bases
        family += [m for m, names in sources.items() if names.classes & bases and m not in family]
    return set().union(*(sources[member].attributes for member in family))


def _share(circles: list[set[str]], loners: set[str], taken: set[str]) -> dict[str, str]:
    """Colour the names so that no two in one circle are alike, and no loner is like any other."""
    meets: dict[str, set[str]] = {}
    for circle in circles:
        for name in circle:
            meets.setdefault(name, set()).update(circle)
    pairs = itertools.product(string.ascii_letters, string.digits)
    spellings = [spelling for pair in pairs if (spelling := "".join(pair)) not in taken]
    short = {name: spellings.pop() for name in sorted(loners & meets.keys())}
    for name in sorted(meets.keys() - loners, key=lambda name: (-len(meets[name]), name)):
        near = {short.get(other) for other in meets[name]}
        short[name] = next(spelling for spelling in spellings if spelling not in near)
    return short


def _table(mpy: bytes) -> dict[tuple[int, int], str]:
    """The names in an `.mpy` by where their entries start and end.

    After the header come the counts of names and of constants. A name is an odd number if
    MicroPython has it built in; else twice its length, its bytes and a zero.
    """
    count, at = _number(mpy, HEADER)
    _, at = _number(mpy, at)
    names = {}
    for _ in range(count):
        start = at
        size, at = _number(mpy, at)
        if not size & 1:
            at += size // 2 + 1
            names[start, at] = mpy[at - 1 - size // 2 : at - 1].decode()
    return names


def _number(mpy: bytes, at: int) -> tuple[int, int]:
    """Seven bits a byte, the highest first."""
    value = 0
    while mpy[at] & 0x80:
        value, at = value << 7 | mpy[at] & 0x7F, at + 1
    return value << 7 | mpy[at], at + 1


def _rename(mpy: bytes, short: dict[str, str]) -> bytes:
    for (start, end), name in reversed(_table(mpy).items()):
        if name in short:
            mpy = (
                mpy[:start]
                + bytes([2 * len(short[name])])
                + short[name].encode()
                + b"\0"
                + mpy[end:]
            )
    return mpy
