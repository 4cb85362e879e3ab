"""A linked round of Sushi Bento on emulated RP2040s in a ring, worked only through their pins."""

import functools
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from picobento.core.game import NOBODY
from picobento.core.record import Reader
from picobento.core.referee import Referee
from picobento.firmware.drivers.board import Board
from picobento.firmware.link.session import LAST, UNFINISHED
from picobento.firmware.store.settings import Settings
from picobento.tools.bench.rows import Row
from picobento.tools.bench.stock import LANGUAGE
from picobento.tools.bench.targets import Emulated
from picobento.tools.builder import build
from picobento.tools.emulated.interpreter import Interpreter
from picobento.tools.emulated.ring import Ring
from picobento.tools.emulated.uart import Frame

PACE_MS, WEIGH_MS = 1000, 100
QUIET_MS = 300  # with no pixel sent, after which a screen is taken to be at rest
LONGEST_WAIT_MS, MOST_IDLE_PRESSES = 15_000, 6


class Party:
    """One person at each handheld, who presses A in their own turn. The first one hosts."""

    def __init__(self, target: Emulated, board: Board, count: int) -> None:
        files = build.files(board) | {"saves/settings.txt": _settings()}
        self.handhelds = [target.installed(files, board, 2 * seed) for seed in range(count)]
        for handheld in self.handhelds:
            handheld.run(4 * PACE_MS)
            for key in ("down", "down", "a"):
                handheld.press(key)
                handheld.run(PACE_MS // 2)
        self.ring = Ring(self.handhelds)
        self.heaps = [Interpreter(handheld.rp2040) for handheld in self.handhelds]
        self.least_free = self.least_piece = 1 << 20
        self.reader, self.devices = Reader(), [0] * count  # by seat
        self.whole = False  # the record that was overheard ends where the host's does
        self.names = [b""] * count
        self.lines = [0] * count  # that each has sent or passed on
        self.painted = [0.0] * count
        self.delays: list[float] = []  # from a move's press until the last one shows it
        self.answered: dict[int, float] = {}  # each one's first pixels since it had the new lines
        self._known = 0  # the lines before the press that is being timed
        self._frames, self._line = [b""] * count, b""
        for at, handheld in enumerate(self.handhelds):
            handheld.on_transmit = functools.partial(self._overhear, at)
            handheld.on_pixels = functools.partial(self._paints, at)

    def _paints(self, at: int) -> None:
        self.painted[at] = self.ring.time_of(at)
        if self.lines[at] > self._known:
            self.answered.setdefault(at, self.painted[at])

    def _overhear(self, at: int, frame: Frame) -> None:
        self.ring.carry(at, frame)
        self._frames[at] += bytes((frame.byte,))
        if not self._frames[at].endswith(b"\n"):
            return
        start, sender, kind, rest = self._frames[at].rpartition(b" ")[0].split(b" ", 3)
        self._frames[at] = b""
        if start.startswith(b"0"):
            self.names[at] = sender
        if kind == b"game" and not at:
            devices, owners = rest.split()[5:7]
            self.devices = [self.names.index(devices.split(b",")[o - ord("0")]) for o in owners]
        elif kind == b"line":
            _, number, offset, marks, piece = rest.split(b" ", 4)
            if marks[1:] == LAST:
                self.lines[at] = max(self.lines[at], int(number) + 1)
            if not at and (int(number), int(offset)) == (self.reader.count, len(self._line)):
                self._line, self.whole = self._line + piece, marks[1:] == LAST
                if marks[1:] != UNFINISHED:
                    self.reader.read(self._line.decode())
                    self._line = b""

    def wait(self, ms: int) -> None:
        for _ in range(ms // WEIGH_MS):
            self.ring.run(WEIGH_MS)
            for heap in [interpreter.heap() for interpreter in self.heaps]:
                self.least_free = min(self.least_free, heap.free)
                self.least_piece = min(self.least_piece, heap.piece)

    def rest(self) -> bool:
        """Until all have the whole record, and no screen moves. False if that never comes."""
        for _ in range(LONGEST_WAIT_MS // WEIGH_MS):
            quiet = self.ring.ms - max(self.painted) >= QUIET_MS
            if quiet and self.whole and min(self.lines) >= self.reader.count:
                return True
            self.wait(WEIGH_MS)
        return False

    def crashes(self) -> int:
        return sum("saves/crash.log" in handheld.files() for handheld in self.handhelds)

    def press(self, at: int) -> float:
        """Its time."""
        handheld, now = self.handhelds[at], self.ring.time_of(at)
        handheld.press_at(handheld.ms, "a")
        self.wait(PACE_MS)
        return now

    def play(self, most_moves: int) -> bool:
        """To the round's end, or so many moves. False if the game comes to a stop before that."""
        self.wait(2 * PACE_MS)
        self.press(0)
        self.press(0)
        idle, pressed = 0, 0.0
        while self.rest():
            if pressed and self.reader.count > self._known:
                if self.answered:
                    self.delays.append(max(self.answered.values()) - pressed)
                idle = 0
            due = Referee(self.reader.end()).due()
            if due == NOBODY or len(self.delays) == most_moves:
                return True
            if idle == MOST_IDLE_PRESSES:
                break
            self._known, self.answered = self.reader.count, {}
            pressed, idle = self.press(self.devices[due]), idle + 1
        return False


def _settings() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(folder)
        settings.set("language", LANGUAGE)
        settings.set("welcomed", 1)
        settings.save()
        return Path(settings.path).read_bytes()


def rows(target: Emulated, board: Board) -> Iterator[Row]:
    """Two play a whole round. Six, who are slow to emulate, make its first eight moves."""
    for count, most_moves, name in (2, 200, "link_two"), (6, 8, "link"):
        party = Party(target, board, count)
        whole = party.play(most_moves)
        delays = party.delays or [0.0]
        note = f"median {statistics.median(delays):.0f} ms of {len(party.delays)} moves"
        note += "" if whole else "; THEN IT STOPPED"
        note += f"; {party.crashes()} boards logged an error" if party.crashes() else ""
        worst = max(delays) if whole else None
        yield Row(name, f"A move to the farthest of {count}, worst", worst, "ms", note)
        yield Row(f"{name}_free", "  least free heap", party.least_free / 1000, "KB")
        yield Row(f"{name}_piece", "  least in one piece", party.least_piece / 1000, "KB")
