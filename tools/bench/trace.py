"""What the handheld did after each press of a tour, and the times that follow from it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from picobento.tools.emulated.interpreter import Heap
from picobento.tools.scripts.bench_probe import SETTLED

# What a press is measured as. A tour finds the first three by itself; a route names the others.
CURSOR, SCREEN, OTHER = "cursor", "screen", "other"
TURN, RESUME, FIRST_CURTAIN, LAST_CURTAIN = "turn", "resume", "first curtain", "last curtain"
REVIEW = "review"  # it settles once the first turn is ready

PERSONS_PACE, NO_PAUSE = 1000, 250  # the least ms from one press to the next
AT_THE_PACE = -1
SLOWEST_FRAME_MS = 34  # a task that asks for a longer pause isn't animating
FEWEST_FRAMES = 3


class Press(NamedTuple):
    key: str  # as the board names it
    hold_ms: int
    counts_from_ms: int  # a key that may be held for another counts only once that is known
    after_ms: int  # from when the screen has settled, or AT_THE_PACE
    kind: str
    opens: str  # the screen that answers it
    screen: str  # the one that it ends on
    sent: int  # bytes to the simulator's panel, for the answer


class Step(NamedTuple):
    """One turn of the application's loop. Times are ms since the press."""

    begun: float
    ended: float  # with the last byte of its picture, if it has one
    taken: bool  # it gave the press to a screen
    painted: bool
    status: int
    opened: str  # the screen that came to the top in it, or ""

    @property
    def pause(self) -> int:
        return self.status & ~SETTLED

    @property
    def settled(self) -> bool:
        return bool(self.status & SETTLED)


class Sample(NamedTuple):
    ms: float
    stack: tuple[str, ...]


@dataclass
class Answer:
    """Its steps run until the screen has settled, and its heaps until the next press."""

    press: Press
    steps: list[Step] = field(default_factory=list)
    changed: float | None = None  # when a pixel first changed, if that could be seen
    heaps: list[Heap] = field(default_factory=list)
    allocated: int = 0  # by the step that took the press, where that was counted
    stack: int = 0  # the most bytes of it that have been in use so far, where that was seen
    whole_stack: int = 0  # and with the interrupts that have come on top
    erases: list[int] = field(default_factory=list)  # of each step that wrote to the flash
    samples: list[Sample] = field(default_factory=list)

    @property
    def caused(self) -> list[Step]:
        """The steps from the one that took the press on."""
        taken = [number for number, step in enumerate(self.steps) if step.taken]
        return self.steps[taken[0] :] if taken else []

    def _since_opening(self) -> list[Step]:
        """From the step that opened the screen which the press is timed to, if there is one."""
        steps, press = self.caused, self.press
        opened = [number for number, step in enumerate(steps) if step.opened]
        if press.kind in (RESUME, FIRST_CURTAIN, LAST_CURTAIN):
            opened = opened[-1:]  # the screen that stays
        else:
            opened = [n for n in opened if press.kind == SCREEN and steps[n].opened == press.opens]
        return steps[opened[0] :] if opened else steps

    @property
    def ms(self) -> float | None:
        """To the end of the picture that answers the press; None if no picture does."""
        ends = (step.ended for step in self._since_opening() if step.painted)
        return next((end - self.press.counts_from_ms for end in ends), None)

    @property
    def first_ms(self) -> float | None:
        """To the first pixel that changes, or else to the end of the first picture."""
        ends = [step.ended for step in self.caused if step.painted][:1]
        ends += [] if self.changed is None else [self.changed]
        return min(ends) - self.press.counts_from_ms if ends else None

    @property
    def work_ms(self) -> float:
        """All the work of the screen that the press leads to, without the pauses between."""
        steps = self._since_opening()
        working = (step for step in steps if step.painted or not (step.pause or step.settled))
        return sum(step.ended - step.begun for step in working)

    def frame_rates(self) -> Iterator[float]:
        """For each animation: a run of pictures, each of which asks for the next within a frame."""
        ends: list[float] = []
        pause = 0
        for step in self.caused:
            if step.painted and not (step.opened and ends):
                ends.append(step.ended)
            asks_soon = step.painted and not step.opened and 0 < step.pause <= SLOWEST_FRAME_MS
            counts_down = not step.painted and 0 < step.pause <= pause
            if step.settled or not (asks_soon or counts_down):
                if len(ends) >= FEWEST_FRAMES:
                    yield 1000 * (len(ends) - 1) / (ends[-1] - ends[0])
                ends = []
            pause = step.pause


def read(printed: str, presses: list[Press]) -> list[Answer]:
    """What `scripts/bench_screens.py` printed."""
    answers: list[Answer] = []
    for word, *rest in filter(None, map(str.split, printed.splitlines())):
        if word == "press":
            answers.append(Answer(presses[len(answers)]))
        elif answers and word == "heap":
            used, free, allocated = map(int, rest)
            answers[-1].heaps.append(Heap(used, free, 0))
            answers[-1].allocated = answers[-1].allocated or allocated
        elif answers and word == "step":
            begun, ended, taken, painted, status = map(int, rest[:-1])
            times = begun / 1000, ended / 1000
            answers[-1].steps.append(
                Step(*times, taken > 0, painted > 0, status, rest[-1].strip("-"))
            )
    return answers


def checked(answers: Iterable[Answer], screen: str) -> Iterator[Answer]:
    """Stops a tour at the first press that ends elsewhere than it did on the simulator."""
    for number, answer in enumerate(answers, 1):
        press = answer.press
        screen = next((step.opened for step in reversed(answer.steps) if step.opened), screen)
        if screen != press.screen:
            raise RuntimeError(
                f"press {number} ({press.key}) led to {screen}; on the simulator, {press.screen}"
            )
        yield answer
