"""Runs the benchmarks on a target, and sets each figure beside its budget."""

import functools
import json
import time
from collections.abc import Iterator, Sequence
from typing import Any

from picobento.core.bento.layout import FOUL
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.drivers.board import Board
from picobento.formats.text import SIZE_LIMIT
from picobento.tools.assets.own import Own
from picobento.tools.assets.texts import built_in
from picobento.tools.bench import link, profile, route, screens, wander
from picobento.tools.bench.rows import WANDER, Row
from picobento.tools.bench.targets import ERASE_MS, Emulated, Pc, Target
from picobento.tools.bench.tour import Tour
from picobento.tools.bench.trace import NO_PAUSE, PERSONS_PACE, Answer
from picobento.tools.errors import UserError
from picobento.tools.replay import records

PICO_W_FLASH = 848 << 10  # its file system


class Bench:
    """A frame is sent to `small`; all else runs on `large`, where it costs the most."""

    def __init__(self, target: Target, small: Board, large: Board) -> None:
        self.target = target
        self.small = small
        self.large = large
        self._played: dict[tuple[int, bool], list[Answer]] = {}

    def _core(self, game: str, *sections: str, viper: bool = True) -> dict[str, Any]:
        arch = self.target.arch if viper else None
        names = f"bench_{game}", f"scripts.plain_{game}"
        return json.loads(self.target.script(self.large, arch, names, *sections))

    @functools.cached_property
    def tour(self) -> Tour:
        return Tour(self.large, route.stock, route.everywhere)

    def _play(self, pace_ms: int, weigh: bool) -> list[Answer]:
        # The emulator weighs from outside, at no cost in time, so one run serves both parts.
        key = pace_ms, weigh or isinstance(self.target, Emulated)
        if key not in self._played:
            try:
                self._played[key] = self.target.play(self.tour, *key)
            except (RuntimeError, UserError) as error:
                _pass_on_unless_out_of_memory(error)
                self._played[key] = []
        return self._played[key]

    def _running_out(self) -> Row:
        count = list(self._played.values()).count([])
        return Row("ran_out", "Runs in which memory ran out", count, "")

    def _move_list(self, game: str, what: str, key: str) -> Iterator[Row]:
        fast, slow = (self._core(game, "moves", viper=v)[key] / 1000 for v in (True, False))
        yield Row(f"{game}_moves", what, fast, "ms")
        yield Row(f"{game}_moves_bytecode", "  the same files as bytecode", slow, "ms")
        speed_up = slow / max(fast, 0.001)
        yield Row(f"{game}_speed_up", "  speed-up", speed_up, "x")
        try:
            plain, note = self._core(game, "moves", "plain")[f"plain_{key}"] / 1000, ""
        except (RuntimeError, UserError) as error:
            _pass_on_unless_out_of_memory(error)
            plain, note = None, "they don't fit in this heap"  # Cubes' on a Pico W
        yield Row(f"{game}_moves_plain", "  plain lists and dicts", plain, "ms", note)

    def moves(self) -> Iterator[Row]:
        yield from self._move_list("bento", "Sushi Bento: a hand's placements", "moves_us")
        took = self._core("bento", "moves")["roomiest_moves_us"] / 1000
        yield Row("bento_moves_any_set", "  with the dearest set", took, "ms")
        yield from self._move_list("cubes", "Cubes: 6 cubes among 40", "move_list_us")
        lists = self._core("cubes", "moves")
        for name, what in (("any_set", "with the dearest set"), ("slab", "that, on a flat slab")):
            yield Row(
                f"cubes_moves_{name}", f"  {what}", lists[f"{name}_move_list_us"] / 1000, "ms"
            )
        for size, took in self._core("cubes", "growth")["move_us_by_cubes"]:
            yield Row(f"cubes_move_{size}", f"Cubes: a move among {size} cubes", took / 1000, "ms")

    def search(self) -> Iterator[Row]:
        bento, cubes = self._core("bento", "playouts", "turn"), self._core("cubes", "turn")
        rate = bento["playouts_per_s"]
        yield Row("playouts", "Sushi Bento: rounds played out", rate, "/s")
        allocated = bento["playout_bytes"] + cubes["search_bytes"]
        yield Row("search_bytes", "Allocated in both searches' inner loops", allocated, "B")
        for name, title, figures in (("bento", "Sushi Bento", bento), ("cubes", "Cubes", cubes)):
            note = f"longest slice {figures['slice_us'] / 1000:.3g} ms"
            took = figures["turn_us"] / 1000
            yield Row(f"{name}_turn", f"{title}: the top skill's turn", took, "ms", note)
        for name, title in (("bento", "Sushi Bento"), ("cubes", "Cubes")):
            review = self._core(name, "review")
            took, longest = review["review_us"] / 1000, review["review_slice_us"] / 1000
            note = f"longest slice {longest:.3g} ms"
            yield Row(f"{name}_review", f"{title}: a review's first turn", took, "ms", note)

        made = json.loads(self.target.script(self.large, self.target.arch, ("bench_puzzles",)))
        for name, title in (("bento", "Sushi Bento"), ("cubes", "Cubes")):
            took = max(made[f"{name}_ms"])
            yield Row(f"{name}_puzzle", f"{title}: the slowest endless puzzle", took, "ms")

    def frame(self) -> Iterator[Row]:
        board, target = self.small, self.target
        size = f"{board.width}x{board.height}"
        ours, blit, idle = map(int, target.screens(board, {}, "frame").split())
        name = "frame" if size == "240x240" else f"frame_{size}"
        if isinstance(target, Emulated):
            gapless = int(target.without_gaps().screens(board, {}, "frame").split()[0])
            yield Row(name, f"Sending a {size} frame", gapless / 1000, "ms", "at 8 clocks a byte")
            yield Row("frame_gaps", "  with the gap between bytes", ours / 1000, "ms")
        else:
            yield Row(name, f"Sending a {size} frame", ours / 1000, "ms")
        yield Row("frame_blit", "  by framebuf's palette blit", blit / 1000, "ms")
        yield Row("idle_bytes", "Allocated in idle frames", idle, "B")

    def screens(self) -> Iterator[Row]:
        paced, hurried = (self._play(pace, weigh=False) for pace in (PERSONS_PACE, NO_PAUSE))
        yield self._running_out()
        yield from screens.presses(paced, hurried)
        yield from screens.waits(paced, hurried)
        yield from screens.sent(paced)
        if isinstance(self.target, Emulated):
            yield screens.erases(paced)
        took, note = self.target.power_on_ms(self.large, self.tour.files)
        yield Row("power_on", "Power-on to menu", took, "ms", note)
        yield from self._install()

    def wander(self) -> Iterator[Row]:
        tour = wander.tour()
        paced, hurried = (self.target.play(tour, pace) for pace in (PERSONS_PACE, NO_PAUSE))
        for row in screens.presses(paced, hurried):
            if row.value is not None or row.name != "turn":
                yield row._replace(name=WANDER + row.name, what=f"Random: {row.what.strip()}")

    def _install(self) -> Iterator[Row]:
        """On the emulator, with a user's language that is as long as the French."""
        if isinstance(self.target, Emulated):
            took, used = self.target.first_start(self.large, Own({}, "de", built_in("fr").texts))
            note = f"with erases of {ERASE_MS} ms"
            yield Row("first_start", "The first start after an install", took, "ms", note)
            yield Row("flash_free", "Free flash on a Pico W", (PICO_W_FLASH - used) / 1000, "KB")

    def heap(self) -> Iterator[Row]:
        if isinstance(self.target, Pc):  # its heap has no end, so only what is used counts
            yield from screens.heap_used(self._play(PERSONS_PACE, weigh=True))
            return
        tours = [self._play(pace, weigh=True) for pace in (PERSONS_PACE, NO_PAUSE)]
        yield self._running_out()._replace(name="heap_ran_out")
        yield from screens.heap_free(*tours)
        yield from screens.heap_used(*tours)

    def link(self) -> Iterator[Row]:
        """Only the emulator has a ring of boards."""
        if isinstance(self.target, Emulated):
            yield from link.rows(self.target, self.large)

    def profile(self, numbers: Sequence[int], no_pause: bool) -> Iterator[str]:
        assert isinstance(self.target, Emulated)
        count = len(self.tour.presses)
        for number in numbers:
            if not 1 <= number <= count:
                raise UserError(f"there is no press {number}: the tour has 1 to {count}")
        tour = self.tour.cut(max(numbers, default=count))
        answers = self.target.play(tour, NO_PAUSE if no_pause else PERSONS_PACE, profile=True)
        return profile.report(answers, numbers)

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
            yield Row(f"record_{size >> 10}", what, took, "ms", "CPython, on this PC")


def _pass_on_unless_out_of_memory(error: Exception) -> None:
    if "MemoryError" not in str(error):
        raise error


def _a_foul(game: Any) -> str:
    cards, cells = game.hand(game.mover), game.box.border()
    moves = (game.deck.laying(card, 0, cell, FOUL) for card in cards for cell in cells)
    return game.text(next(move for move in moves if not game.why_not(move)))
