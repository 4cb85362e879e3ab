"""Says where the emulated time of a tour's presses went, by Python function."""

from collections import Counter
from collections.abc import Iterator, Sequence

from picobento.tools.bench.player import SAMPLE_EVERY_MS
from picobento.tools.bench.trace import Answer

MOST_LINES = 25
PREFIXES = ("picobento.firmware.", "picobento.")


def report(answers: list[Answer], numbers: Sequence[int]) -> Iterator[str]:
    """Every press, and then the functions of those chosen, or of the slowest of each kind."""
    yield "press  key    kind           screen           first ms      ms  frames/s"
    for number, answer in enumerate(answers, 1):
        press, rate = answer.press, min(answer.frame_rates(), default=None)
        figures = f"{_ms(answer.first_ms):>9}{_ms(answer.ms):>8}{_ms(rate):>10}"
        yield f"{number:5}  {press.key:7}{press.kind:15}{press.opens:16}{figures}".rstrip()
    by_time = sorted(enumerate(answers, 1), key=lambda pair: pair[1].ms or 0)
    slowest = {answer.press.kind: number for number, answer in by_time}
    for number in numbers or sorted(slowest.values()):
        answer = answers[number - 1]
        end = (answer.ms or 0) + answer.press.counts_from_ms
        title = f"Press {number} ({answer.press.kind}, {answer.press.opens})"
        yield from _functions(
            f"{title}, up to its picture", [s for t, s in answer.samples if t <= end]
        )
        if any(answer.frame_rates()):
            yield from _functions(f"{title}, after it", [s for t, s in answer.samples if t > end])


def _ms(figure: float | None) -> str:
    return "" if figure is None else f"{figure:.1f}"


def _functions(title: str, stacks: list[tuple[str, ...]]) -> Iterator[str]:
    own = Counter(stack[-1] for stack in stacks if stack)
    within = Counter(label for stack in stacks for label in set(stack))
    yield f"\n{title}: {len(stacks) * SAMPLE_EVERY_MS:.1f} ms awake"
    yield "  own ms  with callees"
    for label, count in own.most_common(MOST_LINES):
        times = f"{count * SAMPLE_EVERY_MS:8.1f}{within[label] * SAMPLE_EVERY_MS:14.1f}"
        for prefix in PREFIXES:
            label = label.removeprefix(prefix)
        yield f"{times}  {label}"
