"""Compiles the device's modules to `.mpy`: kernels with viper, the rest as bytecode."""

import ast
import functools
import hashlib
import os
import subprocess
import tempfile
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

import mpy_cross
from platformdirs import user_cache_path

from picobento.tools.builder import constants, sources
from picobento.tools.errors import UserError

RP2040 = "armv6m"
MPY_CROSS = version("mpy-cross")
SCRIPT = "script"  # a module of this name runs as a program when it is imported


def is_kernel(module: str) -> bool:
    return module.endswith("kernels")


@functools.cache
def device_source(source: str, module: str) -> str:
    """Source without docstrings and with constants folded, each statement still on its line."""
    tree = constants.fold(source, module)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef):
            if ast.get_docstring(node) is not None:
                node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
        if isinstance(node, ast.FunctionDef) and isinstance(node.returns, ast.Constant):
            node.returns = None  # viper refuses `-> None`
    text = ast.unparse(tree)
    statements = _statements(ast.parse(text))
    wanted = {new.lineno: old.lineno for old, new in zip(_statements(tree), statements)}
    swaps = {node.lineno: swap for node in statements if (swap := _bare_swap(node))}
    lines: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        line = swaps.get(number, line)
        if line:
            lines += [""] * (wanted.get(number, 0) - len(lines) - 1) + [line]
    return "\n".join(lines) + "\n"


def _statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def _bare_swap(node: ast.stmt) -> str:
    """`a, b = c, d` without the brackets of `unparse`, for which MicroPython would make a tuple."""
    sides = [*node.targets, node.value] if isinstance(node, ast.Assign) else []
    items = [side.elts for side in sides if isinstance(side, ast.Tuple) and len(side.elts) > 1]
    if not len(sides) == len(items) == 2:
        return ""
    return " " * node.col_offset + " = ".join(", ".join(map(ast.unparse, side)) for side in items)


def compile_module(module: str, path: Path, arch: str | None) -> bytes:
    """One module's `.mpy`. With no `arch`, a kernel is bytecode like the rest."""
    source = path.read_text(encoding="utf-8-sig")
    if module == SCRIPT:
        source = source.replace('__name__ == "__main__"', "True")
    source = device_source(source, module)
    flags = ["-s", module]  # for tracebacks; unlike a file name, this string is in RAM already
    if arch and is_kernel(module):
        flags += [f"-march={arch}", "-X", "emit=viper"]
    key = hashlib.sha256(repr((source, flags, MPY_CROSS)).encode()).hexdigest()
    cached = user_cache_path("picobento") / "mpy" / key
    if not cached.is_file():
        cached.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cached.parent) as scratch:
            os.replace(_run_mpy_cross(source, flags, Path(scratch), path), cached)
    return cached.read_bytes()


def _run_mpy_cross(source: str, flags: list[str], scratch: Path, origin: Path) -> Path:
    text, out = scratch / origin.name, scratch / "out.mpy"
    text.write_text(source, encoding="utf-8")
    process = mpy_cross.run(*flags, "-o", str(out), str(text), stderr=subprocess.PIPE)
    complaint = process.communicate()[1].decode()
    if process.returncode:
        cause = " ".join(complaint.replace(str(text), origin.name).split("\n")[1:])
        raise UserError(f"{origin} doesn't compile: {cause.strip()}")
    return out


def compile_layers(layers: Iterable[str], arch: str | None) -> dict[str, bytes]:
    """Each module's `.mpy`, by its path on the device."""
    return {
        module.replace(".", "/") + ".mpy": compile_module(module, path, arch)
        for layer in layers
        for module, path in sources.modules(layer)
    }


def write_tree(files: dict[str, bytes], folder: Path) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
