"""Imports run one way: tools to boards to firmware to core."""

import ast
import importlib.util

import pytest

from picobento.core.games import GAMES
from picobento.tools.builder import sources

# What MicroPython and CircuitPython both have built in, and what only the type checker reads.
PORTABLE = {"array", "gc", "os", "sys", "typing", "collections.abc"}
BUILT_BOARD = "picobento.board"  # the one board, which a build writes


def imports(layer):
    for module, path in sources.modules(layer):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((module, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                name = "." * node.level + (node.module or "")
                origin = importlib.util.resolve_name(name, module.rpartition(".")[0])
                for alias in node.names:
                    inner = f"{origin}.{alias.name}"
                    yield module, inner if sources.find(inner) else origin


def ours(layer):
    found = [(module, name) for module, name in imports(layer) if name.startswith("picobento")]
    assert found
    return found


@pytest.mark.parametrize(
    ("layer", "allowed"),
    [
        ("core", ("picobento.core",)),
        ("firmware", ("picobento.core", "picobento.firmware", BUILT_BOARD)),
        ("boards", ("picobento.firmware.drivers",)),
    ],
)
def test_a_layer_imports_only_what_lies_below_it(layer, allowed):
    inside = tuple(f"{name}." for name in allowed)
    assert [pair for pair in ours(layer) if not f"{pair[1]}.".startswith(inside)] == []


def test_the_core_needs_nothing_that_a_runtime_lacks():
    assert {name for _, name in imports("core") if not name.startswith("picobento")} <= PORTABLE


def test_no_screen_touches_the_hardware():
    screens = {name for module, name in imports("firmware") if ".screens." in module}
    assert {name for name in screens if ".drivers" in name} == set()
    assert not screens & {"machine", "rp2", "framebuf", "displayio", "utime", "time"}


@pytest.mark.parametrize("game", [entry[0] for entry in GAMES])
def test_only_a_games_own_folders_import_it(game):
    users = {module for module, name in ours("core") + ours("firmware") if game in name.split(".")}
    assert users
    assert [module for module in users if game not in module.split(".")] == []
