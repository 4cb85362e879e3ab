"""Plays a tour on the emulator as a person would: through the pins, watching the panel."""

from collections.abc import Callable

from picobento.tools.bench.trace import AT_THE_PACE, Answer, Press, Sample, Step
from picobento.tools.emulated import parts
from picobento.tools.emulated.emulator import Emulator
from picobento.tools.emulated.interpreter import STACK_TOP, Interpreter
from picobento.tools.emulated.processor import QuickLoop
from picobento.tools.errors import UserError
from picobento.tools.scripts import bench_probe as probe

LONGEST_START_MS = 10_000
SETTLING_MS = 2000  # the budgets hold from this long after the title shows
LONGEST_ANSWER_MS = 300_000
WEIGH_EVERY_MS = 20
SAMPLE_EVERY_MS = 0.25


class Port(parts.Registers):
    """The registers that `bench_probe.py` writes to."""

    def __init__(self, chip: object, listener: Callable[[int, int], None]) -> None:
        super().__init__(chip)
        self.listener = listener

    def write_uint32(self, offset: int, value: int) -> None:
        self.listener(offset, value)


class Player:
    """`pico` is at power-on, with the probe in its `main.py`."""

    def __init__(self, pico: Emulator, weigh: bool, profile: bool) -> None:
        if profile and not isinstance(pico.loop, QuickLoop):
            raise UserError("--profile needs the compiled instruction loop; install gcc or clang")
        self.pico = pico
        self.answer: Answer | None = None
        self.pressed = self.begun = 0.0
        self.last_pixel: float | None = None
        self.taken = self.answered = self.settled = False
        self.written = 0, 0
        self.name = self.before = self.allocated = b""
        parts.install(pico.rp2040, probe.PORT, Port(pico.rp2040, self._on_probe))
        pico.on_pixels = self._on_pixels
        pico.run_until(lambda: self.settled, LONGEST_START_MS, LONGEST_START_MS)
        pico.run(SETTLING_MS)
        if weigh or profile:
            self.interpreter = Interpreter(pico.rp2040)
        if weigh:
            self._repeat(self._weigh, WEIGH_EVERY_MS)
        if profile:
            self._repeat(self._sample, SAMPLE_EVERY_MS)

    def play(self, press: Press, pace_ms: int) -> Answer:
        pico = self.pico
        wait = self.pressed + pace_ms - pico.ms if press.after_ms == AT_THE_PACE else press.after_ms
        if wait > 0:
            pico.run(wait)
        self.answer = answer = Answer(press)
        self.pressed, self.allocated = pico.ms, b""
        self.answered = self.settled = False
        pico.press_at(pico.ms, press.key, press.hold_ms)
        pico.run_until(lambda: self.settled, LONGEST_ANSWER_MS, LONGEST_ANSWER_MS)
        return answer

    def _on_pixels(self) -> None:
        self.last_pixel = self.pico.ms
        answer = self.answer
        if answer and self.answered and answer.changed is None:
            if self.pico.panel.memory != self.before:
                answer.changed = self.pico.ms - self.pressed

    def _on_probe(self, register: int, value: int) -> None:
        if register == probe.BEGUN:
            self.begun, self.last_pixel, self.taken, self.name = self.pico.ms, None, False, b""
        elif register == probe.TAKEN:
            if not self.answered:
                self.before = bytes(self.pico.panel.memory)
            self.taken = self.answered = True
        elif register == probe.NAME:
            self.name += bytes([value])
        elif not self.settled:
            self._end_step(value)

    def _end_step(self, status: int) -> None:
        ended = self.last_pixel or self.pico.ms
        times = self.begun - self.pressed, ended - self.pressed
        step = Step(*times, self.taken, bool(self.last_pixel), status, self.name.decode())
        flash, (pages, erases) = self.pico.flash, self.written
        self.written = flash.pages, flash.erases
        if self.answer:
            self.answer.steps.append(step)
            self.answer.erases += [flash.erases - erases] * (flash.pages > pages)
        if step.settled and (not self.answer or step.begun > self.answer.press.hold_ms):
            self.settled = True
            self.pico.stop()

    def _repeat(self, action: Callable[[Answer], None], ms: float) -> None:
        def ring() -> None:
            if self.answer:
                action(self.answer)
            alarm.schedule(ms * 1e6)

        alarm = self.pico.clock.create_alarm(ring)
        alarm.schedule(0)

    def _weigh(self, answer: Answer) -> None:
        allocated = self.interpreter.table.tobytes()
        if allocated != self.allocated:  # or the heap is no fuller than it was
            self.allocated = allocated
            answer.heaps.append(self.interpreter.heap())
            loop = self.pico.loop
            answer.stack = answer.whole_stack = self.interpreter.deepest_stack()
            if isinstance(loop, QuickLoop):  # only it can leave the interrupts out
                answer.stack = STACK_TOP - loop.state.lowest_sp

    def _sample(self, answer: Answer) -> None:
        loop = self.pico.loop
        if isinstance(loop, QuickLoop) and not (self.settled or self.pico.rp2040.core.waiting):
            stack = self.interpreter.stack(loop.calls())
            answer.samples.append(Sample(self.pico.ms - self.pressed, stack))
