"""Emulated handhelds that run in step, each one's TX wired to the next one's RX."""

import functools
from collections.abc import Callable, Sequence

from picobento.tools.emulated.emulator import Emulator
from picobento.tools.emulated.uart import Frame

LONGEST_STEP_MS = 0.1


class Ring:
    """Let time pass only through the ring, from now on: one chip run alone gets ahead.

    No chip is ever further ahead than a byte takes, so each byte arrives at its true time.
    """

    def __init__(self, handhelds: Sequence[Emulator]) -> None:
        self.handhelds = handhelds
        self.ms = 0.0  # since they were joined
        self.unplugged: set[int] = set()  # the handhelds whose TX leads nowhere
        self._joined = [handheld.earlier_ms + handheld.ms for handheld in handhelds]
        for index, handheld in enumerate(handhelds):
            handheld.on_transmit = functools.partial(self.carry, index)

    def time_of(self, index: int) -> float:
        """What one handheld's clock says, in the ring's time."""
        handheld = self.handhelds[index]
        return handheld.earlier_ms + handheld.ms - self._joined[index]

    def carry(self, sender: int, frame: Frame) -> None:
        if sender in self.unplugged:
            return
        index = (sender + 1) % len(self.handhelds)
        receiver = self.handhelds[index]
        wait_ms = self.time_of(sender) + frame.nanos / 1e6 - self.time_of(index)
        receiver.at(receiver.ms + wait_ms, lambda: receiver.uart.receive(frame))

    def run(self, ms: float) -> None:
        end = self.ms + ms
        while self.ms < end:
            bytes_ms = (h.uart.byte_nanos / 1e6 for h in self.handhelds if h.uart.enabled)
            self.ms = min(end, self.ms + min([LONGEST_STEP_MS, *bytes_ms]))
            for index, handheld in enumerate(self.handhelds):
                if (behind := self.ms - self.time_of(index)) > 0:
                    handheld.run(behind)

    def run_until(self, done: Callable[[], object], limit_ms: float, step_ms: float = 1) -> None:
        end = self.ms + limit_ms
        while not done():
            if self.ms >= end:
                raise TimeoutError(f"still waiting after {limit_ms} emulated ms")
            self.run(step_ms)
