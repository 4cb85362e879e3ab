"""The benchmarks run, and what is repeatable in them stays within bounds. No time is asserted."""

import json

import pytest

from picobento.tools.bench import route, trace
from picobento.tools.bench.rows import AT_LEAST, AT_MOST
from picobento.tools.bench.targets import Emulated
from picobento.tools.bench.tour import Tour
from picobento.tools.cli import main
from picobento.tools.emulated import emulator
from picobento.tools.wiring import boards

# Bounds at which growth is noticed. A PC holds all code in its heap, and its objects are twice as
# wide. It reads each asset when a screen first needs it, so a screen has only a median.
PC_HEAP_KB = 910
ALLOCATED = {"cursor_allocated_median": 1000, "cursor_allocated": 8000, "turn_allocated": 5500}
ALLOCATED |= {"screen_allocated_median": 15_000, "other_allocated_median": 6000}


def bench(capsys, *args):
    status = main(["bench", "--json", *args])
    report = json.loads(capsys.readouterr().out)
    assert status == any(row["met"] is False for row in report["rows"])  # times depend on the PC
    return report["method"], {row["name"]: row for row in report["rows"]}


def test_every_budget_is_measured_beside_its_baselines(capsys):
    method, rows = bench(capsys)
    assert "PC" in method
    on_the_chip_only = {"heap_free", "heap_piece", "heap_ran_out", "stack", "whole_stack"}
    on_the_chip_only |= {"flash_free", "first_start", "frame_gaps"}
    on_the_chip_only |= {f"link{n}{what}" for n in ("", "_two") for what in ("", "_free", "_piece")}
    assert rows.keys() >= {*AT_MOST, *AT_LEAST} - on_the_chip_only
    assert rows.keys() >= {"bento_moves_bytecode", "cubes_moves_plain", "frame_blit"}
    assert rows["search_bytes"]["value"] == rows["idle_bytes"]["value"] == 0
    assert {name for name, most in ALLOCATED.items() if rows[name]["value"] > most} == set()
    assert rows["wander_cursor"]["at_most"] == AT_MOST["cursor"]
    assert 60 < rows["heap"]["value"] < PC_HEAP_KB


@pytest.mark.emulator
@pytest.mark.parametrize("leg", [route.bento, route.cubes])
def test_each_game_at_its_fullest_fits_the_rp2040(firmware_image, leg):
    """A game that had to be reopened fails the tour. The margin is the benchmark's to judge."""
    tour = Tour(boards.load("picopad"), route.stock, leg)
    answers = Emulated(firmware_image).play(tour, trace.NO_PAUSE)
    assert "Results" in [answer.press.screen for answer in answers]


@pytest.mark.emulator
def test_an_attached_board_is_measured_and_left_as_it_was(capsys, firmware_image):
    files = {"saves/bento.txt": b"mine"}
    pico = emulator.Emulator(firmware_image, files, boards.load("pico-lcd-1.3"))
    with pico.serve() as port:
        method, rows = bench(capsys, "--port", port, "--board", "pico-lcd-1.3", "--only", "frame")
    assert port in method
    assert 14.7 < rows["frame"]["value"] < rows["frame_blit"]["value"]  # the wire alone takes 14.7
    assert pico.files() == files


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("--port COM5", "needs --board"),
        ("--profile", "needs --firmware"),
        ("--plain-loop", "needs --firmware"),
        ("--no-pause", "needs --profile"),
        ("--firmware x.uf2 --profile 3 --json", "leave out --json"),
    ],
)
def test_flags_that_cannot_work_together_are_refused(capsys, arguments, cause):
    assert main(["bench", *arguments.split()]) == 1
    assert cause in capsys.readouterr().err
