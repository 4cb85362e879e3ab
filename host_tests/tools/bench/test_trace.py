"""From the steps that a handheld took to the figures of the budget table."""

import pytest

from picobento.tools.bench import screens, trace
from picobento.tools.bench.rows import Row
from picobento.tools.bench.trace import Answer, Press, Step
from picobento.tools.scripts.bench_probe import SETTLED


def answer(kind, *steps, opens="Menu", counts_from=0):
    return Answer(Press("a", 40, counts_from, -1, kind, opens, opens, 0), list(steps))


def picture(ended, status=SETTLED, taken=False, opened="", took=5):
    return Step(ended - took, ended, taken, True, status, opened)


def idle(ended, pause):
    return Step(ended, ended, False, False, pause, "")


def test_a_picture_that_was_under_way_is_no_answer_to_the_press():
    assert answer(trace.CURSOR, picture(3), picture(20, taken=True), picture(50)).ms == 20


def test_a_new_screen_is_timed_to_its_own_picture_and_the_first_answer_to_any():
    opening = answer(trace.SCREEN, picture(9, 0, taken=True), picture(90, opened="Menu"))
    assert (opening.first_ms, opening.ms) == (9, 90)
    opening.changed = 4
    assert opening.first_ms == 4


def test_a_resume_is_timed_to_the_screen_that_stays():
    steps = picture(50, 0, True, "Note"), picture(800, 30, opened="Curtain"), picture(830)
    assert answer(trace.RESUME, *steps, opens="Note").ms == 800


def test_a_held_key_counts_from_when_the_hold_is_known():
    assert answer(trace.CURSOR, picture(420, taken=True), counts_from=400).ms == 20


def test_an_animation_ends_at_a_pause_that_was_meant():
    quick = picture(10, 30, True), idle(20, 20), picture(50, 30), picture(90, 500)
    slow = picture(600, 30), picture(700, 30), picture(800)
    assert list(answer(trace.OTHER, *quick, idle(99, 20), *slow).frame_rates()) == [25, 10]


def test_a_task_that_paints_only_now_and_then_is_no_slow_animation():
    steps = [picture(0, 30, True)]
    for start in (0, 80, 160):
        steps += [idle(start + 20, 10), idle(start + 40, 30), picture(start + 80, 30)]
    assert not list(answer(trace.OTHER, *steps).frame_rates())


def test_each_row_takes_its_own_presses_at_its_own_pace():
    def tour(screen_ms, cursor_ms):
        opening = [answer(trace.SCREEN, picture(ms, taken=True, opened="Menu")) for ms in screen_ms]
        curtains = [
            answer(kind, picture(900, taken=True, opened="Curtain", took=took))
            for kind, took in ((trace.FIRST_CURTAIN, 40), (trace.LAST_CURTAIN, 60))
        ]
        return [*opening, answer(trace.CURSOR, picture(cursor_ms, taken=True)), *curtains]

    tours = tour((30, 45, 160), 20), tour((9, 390, 9), 34)
    rows = {row.name: row for row in (*screens.presses(*tours), *screens.waits(*tours))}
    names = "screen_median", "screen", "screen_no_pause", "cursor", "curtain", "turn"
    assert [(rows[name].value, rows[name].met) for name in names] == [
        (45, True),
        (160, False),
        (390, False),
        (34, False),
        (1.5, False),
        (None, False),
    ]
    assert "press 4 (Menu, 250 ms apart)" in rows["cursor"].note


def test_a_baseline_has_no_verdict():
    assert Row("frame_blit", "", 80, "ms").met is None


def test_a_tour_that_strays_is_stopped_at_that_press():
    strays = [answer(trace.CURSOR), answer(trace.SCREEN, picture(9, opened="Crash"))]
    with pytest.raises(RuntimeError, match="press 2 .* Crash"):
        list(trace.checked(strays, "Menu"))
