"""Positions for the tests of the other runtimes."""

from pathlib import Path

from picobento.tools.replay import records

EXAMPLES = Path(__file__).parents[1] / "examples"


def example_start(name, folder, moves=8):
    """Writes an example record, cut after the turn that holds so many moves; returns its path."""
    match = records.load(EXAMPLES / f"{name}.txt")
    while match.position(moves).mover == match.position(moves - 1).mover:
        moves += 1
    lines = list(match.lines())
    path = folder / f"{name}.txt"
    cut = len(lines) - len(list(match.lines(moves, 1)))
    path.write_text("\n".join(lines[:cut]) + "\n", encoding="utf-8")
    return path
