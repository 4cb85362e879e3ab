"""Turns the answers to a tour's presses into rows. Each names the press at which it was worst."""

import statistics
from collections.abc import Callable, Iterable, Iterator

from picobento.tools.bench import trace
from picobento.tools.bench.rows import Row
from picobento.tools.bench.trace import Answer

ABSENT = "the tour has none"
PACES = ("", ", 250 ms apart")  # for the tours at a person's pace and at a quick one
KINDS = {
    trace.CURSOR: "A cursor move",
    trace.TURN: "A turn of the cubes",
    trace.SCREEN: "A new screen",
    trace.OTHER: "Any other press",
}

Figures = list[tuple[float, str]]  # each with the press that gave it


def _figures(
    tours: Iterable[list[Answer]], measure: Callable[[Answer], Iterable[float | None]], *kinds: str
) -> Figures:
    return [
        (figure, f"press {number} ({answer.press.opens}{pace})")
        for pace, answers in zip(PACES, tours)
        for number, answer in enumerate(answers, 1)
        if answer.press.kind in kinds or not kinds
        for figure in measure(answer)
        if figure is not None
    ]


def _worst(name: str, what: str, figures: Figures, unit: str, least: bool = False) -> Row:
    if not figures:
        return Row(name, what, None, unit, ABSENT)
    worst, where = (min if least else max)(figures, key=lambda figure: figure[0])
    return Row(name, what, worst, unit, f"at {where}; median {_median(figures):.1f}")


def _median(figures: Figures) -> float | None:
    return statistics.median(figure for figure, _ in figures) if figures else None


def ms(answer: Answer) -> list[float | None]:
    return [answer.ms]


def presses(paced: list[Answer], hurried: list[Answer]) -> Iterator[Row]:
    both = paced, hurried
    moves = _figures(both, ms, trace.CURSOR)
    yield Row("cursor_median", "A cursor move: median", _median(moves), "ms", f"of {len(moves)}")
    yield _worst("cursor", "  at worst", moves, "ms")
    screens = _figures([paced], ms, trace.SCREEN)
    what, note = "A new screen at a person's pace: median", f"of {len(screens)}"
    yield Row("screen_median", what, _median(screens), "ms", note)
    yield _worst("screen", "  at worst", screens, "ms")
    screens = _figures([[], hurried], ms, trace.SCREEN)
    yield _worst("screen_no_pause", "  at worst, with presses 250 ms apart", screens, "ms")
    firsts = _figures(both, lambda answer: [answer.first_ms], trace.SCREEN, trace.RESUME)
    yield _worst("first_answer", "  the first change on the screen", firsts, "ms")
    rates = _figures(both, Answer.frame_rates)
    yield _worst("animation", "The slowest animation's frames", rates, "/s", least=True)
    yield _worst("turn", "Turning 40 cubes", _figures(both, ms, trace.TURN), "ms")


def waits(paced: list[Answer], hurried: list[Answer]) -> Iterator[Row]:
    both = paced, hurried
    yield _worst("resume", "Resuming the longest game", _figures(both, ms, trace.RESUME), "ms")
    ends = _figures(both, lambda answer: [answer.steps[-1].ended], trace.REVIEW)
    yield _worst("review", "A kept game's first turn to review", ends, "ms")
    yield _curtains(paced)


def _by_kind(
    suffix: str, what: str, tours: Iterable[list[Answer]], count: Callable[[Answer], int]
) -> Iterator[Row]:
    for kind, title in KINDS.items():
        if figures := _figures(tours, lambda answer: [count(answer) or None], kind):
            yield _worst(f"{kind}_{suffix}", f"{title}: {what}", figures, "B")
            yield Row(f"{kind}_{suffix}_median", "  the median", _median(figures), "B")


def sent(answers: list[Answer]) -> Iterator[Row]:
    return _by_kind("sent", "bytes sent", [answers], lambda answer: answer.press.sent)


def erases(answers: list[Answer]) -> Row:
    writes = [count for answer in answers for count in answer.erases]
    some = sum(count > 0 for count in writes)
    note = f"{some} of {len(writes)} steps that write; at most {max(writes, default=0)} in one"
    return Row(
        "erases", "Flash erases in a step that writes", sum(writes) / max(len(writes), 1), "", note
    )


def _curtains(answers: list[Answer]) -> Row:
    what = "A last round's curtain against a first's"
    first, last = (
        _median(_figures([answers], lambda answer: [answer.work_ms], kind))
        for kind in (trace.FIRST_CURTAIN, trace.LAST_CURTAIN)
    )
    if not first or not last:
        return Row("curtain", what, None, "x", ABSENT)
    return Row("curtain", what, last / first, "x", f"{last:.1f} and {first:.1f} ms of work")


def heap_free(*tours: list[Answer]) -> Iterator[Row]:
    free = _figures(tours, lambda answer: (heap.free / 1000 for heap in answer.heaps))
    yield _worst("heap_free", "Free heap at the worst moment", free, "KB", least=True)
    # Only the emulator sees the pieces.
    if pieces := _figures(tours, lambda answer: (h.piece / 1000 for h in answer.heaps if h.piece)):
        yield _worst("heap_piece", "  its largest piece, at worst", pieces, "KB", least=True)
    if stacks := _figures(tours, lambda answer: [answer.stack or None]):
        yield _worst("stack", "The deepest stack", stacks, "B")
        stacks = _figures(tours, lambda answer: [answer.whole_stack])
        yield _worst("whole_stack", "  with the interrupts that came", stacks, "B")


def heap_used(*tours: list[Answer]) -> Iterator[Row]:
    used = _figures(tours, lambda answer: (heap.used / 1000 for heap in answer.heaps))
    yield _worst("heap", "Peak live heap", used, "KB")
    yield from _by_kind("allocated", "bytes allocated", tours, lambda answer: answer.allocated)
