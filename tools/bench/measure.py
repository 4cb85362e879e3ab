"""Runs the benchmarks on a target, and sets each figure beside its budget."""

import functools
import json
import statistics
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from picobento.core.bento.layout import FOUL, KIND_SHIFT, laying
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.drivers.board import Board
from picobento.tools.bench import tour
from picobento.tools.bench.targets import Emulated, Target, with_script
from picobento.tools.builder import build
from picobento.tools.replay import records
from picobento.tools.replay.cleaning import SIZE_LIMIT

LEAST_SPEED_UP = 30


class Row(NamedTuple):
    name: str
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def met(self) -> bool | None:
        """None for a baseline, which has no budget."""
        if self.at_most is not None:
            return self.value <= self.at_most
        return None if self.at_least is None else self.value >= self.at_least


class Bench:
    """A frame is sent to `small`; all else runs on `large`, where it costs the most."""

    def __init__(self, target: Target, small: Board, large: Board) -> None:
        self.target = target
        self.small = small
        self.large = large

    def _core(self, game: str, *sections: str, viper: bool = True) -> dict[str, Any]:
        arch = self.target.arch if viper else None
        files = with_script(self.large, arch, f"bench_{game}", f"scripts.plain_{game}")
        return json.loads(self.target.run(files, self.large, *sections))

    def _screens(self, what: str, board: Board, extra: dict[str, bytes]) -> list[list[str]]:
        files = with_script(board, self.target.arch, "bench_screens", *self.target.hardware) | extra
        out = self.target.run(files, board, what)
        return [line.split() for line in out.splitlines()]

    @functools.cached_property
    def _tour(self) -> tour.Tour:
        return tour.Tour(self.large, tour.Tour.everywhere)

    def _move_list(self, game: str, what: str, key: str, budget_ms: int) -> Iterator[Row]:
        figures = self._core(game, "moves", "plain")
        fast, slow = figures[key] / 1000, self._core(game, "moves", viper=False)[key] / 1000
        yield Row(f"{game}_moves", what, fast, "ms", budget_ms)
        yield Row(f"{game}_moves_bytecode", "  the same files as bytecode", slow, "ms")
        speed_up = slow / max(fast, 0.001)
        yield Row(f"{game}_speed_up", "  speed-up", speed_up, "x", at_least=LEAST_SPEED_UP)
        plain = figures[f"plain_{key}"] / 1000
        yield Row(f"{game}_moves_plain", "  plain lists and dicts", plain, "ms")

    def moves(self) -> Iterator[Row]:
        yield from self._move_list("bento", "Sushi Bento: a hand's placements", "moves_us", 1)
        yield from self._move_list("cubes", "Cubes: 6 cubes among 40", "move_list_us", 15)
        for size, took in self._core("cubes", "growth")["move_us_by_cubes"]:
            yield Row(f"cubes_move_{size}", f"Cubes: a move among {size} cubes", took / 1000, "ms")

    def search(self) -> Iterator[Row]:
        bento, cubes = self._core("bento", "playouts", "turn"), self._core("cubes", "turn")
        rate = bento["playouts_per_s"]
        yield Row("playouts", "Sushi Bento: rounds played out", rate, "/s", at_least=150)
        allocated = bento["playout_bytes"] + cubes["search_bytes"]
        yield Row("search_bytes", "Allocated in both searches", allocated, "B", 0)
        for name, title, figures in (("bento", "Sushi Bento", bento), ("cubes", "Cubes", cubes)):
            note = f"longest slice {figures['slice_us'] / 1000:.3g} ms"
            took = figures["turn_us"] / 1000
            yield Row(f"{name}_turn", f"{title}: level 3's turn", took, "ms", 1000, note=note)

    def frame(self) -> Iterator[Row]:
        board = self.small
        ours, blit, idle = (int(line[0]) for line in self._screens("frame", board, {}))
        budget = 20 if board.width == 240 else None
        yield Row(
            "frame", f"Sending a {board.width}x{board.height} frame", ours / 1000, "ms", budget
        )
        yield Row("frame_blit", "  by framebuf's palette blit", blit / 1000, "ms")
        yield Row("idle_bytes", "Allocated in idle frames", idle, "B", 0)

    def screens(self) -> Iterator[Row]:
        timed = self._tour.replay(self.target, "time")
        for kind, what, budget in (
            (tour.CURSOR, "A cursor move", 33),
            (tour.SCREEN, "A new screen", 80),
            (tour.TURN, "Turning 40 cubes", 120),
            (tour.RESUME, "Resuming the longest game", 1500),
        ):
            column = 1 if kind == tour.RESUME else 0  # the curtain, not the note before it
            times = [(f[column] / 1000, press.screen) for press, f in timed if press.kind == kind]
            worst, where = max(times)
            median = statistics.median(took for took, _ in times)
            note = f"worst of {len(times)}, on {where}; median {median:.1f} ms"
            yield Row(kind, what, worst, "ms", budget, note=note)
        hops = [(f[2], press.sent) for press, f in timed if press.kind == tour.CURSOR]
        for column, what in enumerate(("allocated", "sent")):
            counts = [hop[column] for hop in hops]
            note = f"the most; median {statistics.median(counts):.0f} B"
            yield Row(f"cursor_{what}", f"A cursor move: bytes {what}", max(counts), "B", note=note)
        files = build.files(self.large, self.target.arch) | self._tour.files
        if isinstance(self.target, Emulated):
            took, note = self.target.power_on_ms(files, self.large), ""
        else:
            took = int(self._screens("start", self.large, self._tour.files)[0][0]) / 1000
            note = "from main.py on; MicroPython's own start isn't counted"
        yield Row("power_on", "Power-on to menu", took, "ms", 1500, note=note)

    def records(self) -> Iterator[Row]:
        """Only a PC reads long records. Uncalled fouls are the one way to make one."""
        match = Match("bento", 2, 1, ("soso",))
        match.deal(Rng(0), 0)
        while match.game.mover == 0:
            match.play(next(match.game.legal()))
        for size in (SIZE_LIMIT // 4, SIZE_LIMIT // 2, SIZE_LIMIT):
            text = "\n".join(match.lines()) + "\n"
            foul = f"{_a_foul(match.game)}\ncall none\n"
            text += foul * ((size - len(text)) // len(foul))
            start = time.process_time()
            records.parse(text.encode())
            took = 1000 * (time.process_time() - start)
            what = f"Reading a record of {size >> 10} KiB"
            yield Row(f"record_{size >> 10}", what, took, "ms", note="CPython, on this PC")

    def heap(self) -> Iterator[Row]:
        weighed = self._tour.replay(self.target, "heap")
        peak, where = max((figures[0], press.screen) for press, figures in weighed)
        what = f"Peak live heap at {self.large.width}x{self.large.height}"
        yield Row("heap", what, peak / 1000, "KB", 125, note=f"on {where}")


def _a_foul(game: Any) -> str:
    cards, cells = game.hand(game.mover), game.box.border()
    moves = (laying(card, 0, cell) | FOUL << KIND_SHIFT for card in cards for cell in cells)
    return game.text(next(move for move in moves if not game.why_not(move)))
