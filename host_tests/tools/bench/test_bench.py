"""The benchmarks run, and what is repeatable in them stays within bounds. No time is asserted."""

import json

import pytest

from picobento.tools.bench import tour
from picobento.tools.cli import main
from picobento.tools.emulated import emulator
from picobento.tools.wiring import boards

FRAME_BYTES = 320 * 240 * 2
# A little above today's figures, so that growth is noticed. The PC's objects are twice as wide,
# and its count for a cursor move includes the simulated panel's copies.
PC_HEAP_KB, PC_CURSOR_BYTES, RP2040_HEAP_KB = 180, 32_000, 146


def bench(capsys, *args):
    assert main(["bench", "--json", *args]) == 0
    report = json.loads(capsys.readouterr().out)
    return report["method"], {row["name"]: row for row in report["rows"]}


def test_every_budget_is_measured_beside_its_baselines(capsys):
    method, rows = bench(capsys)
    assert "PC" in method
    assert {name: row["at_most"] or row["at_least"] for name, row in rows.items()}.items() >= {
        "bento_moves": 1,
        "bento_speed_up": 30,
        "bento_moves_bytecode": None,
        "bento_moves_plain": None,
        "cubes_moves": 15,
        "cubes_speed_up": 30,
        "playouts": 150,
        "frame": 20,
        "frame_blit": None,
        "cursor": 33,
        "screen": 80,
        "turn": 120,
        "bento_turn": 1000,
        "cubes_turn": 1000,
        "power_on": 1500,
        "resume": 1500,
        "heap": 125,
    }.items()
    assert rows["search_bytes"]["value"] == rows["idle_bytes"]["value"] == 0
    assert rows["cursor_allocated"]["value"] < PC_CURSOR_BYTES
    assert 60 < rows["heap"]["value"] < PC_HEAP_KB


def test_a_cursor_move_sends_a_small_part_of_the_screen():
    presses = tour.Tour(boards.load("picopad"), tour.Tour.everywhere).presses
    sent = sorted(press.sent for press in presses if press.kind == tour.CURSOR)
    assert len(sent) > 20
    assert sent[len(sent) // 2] < FRAME_BYTES / 6
    assert sent[-1] < FRAME_BYTES * 0.6


@pytest.mark.emulator
def test_the_peak_heap_on_the_rp2040_has_not_grown(capsys, firmware_image):
    method, rows = bench(capsys, "--firmware", str(firmware_image), "--only", "heap")
    assert "emulated" in method
    assert rows["heap"]["value"] < RP2040_HEAP_KB


@pytest.mark.emulator
def test_an_attached_board_is_measured_and_left_as_it_was(capsys, firmware_image):
    files = {"saves/bento.txt": b"mine"}
    pico = emulator.Emulator(firmware_image, files, boards.load("pico-lcd-1.3"))
    with pico.serve() as port:
        method, rows = bench(capsys, "--port", port, "--board", "pico-lcd-1.3", "--only", "frame")
    assert port in method
    assert 14.7 < rows["frame"]["value"] < rows["frame_blit"]["value"]  # the wire alone takes 14.7
    assert pico.files() == files


def test_a_real_board_must_be_named(capsys):
    assert main(["bench", "--port", "COM5"]) == 1
    assert "--board" in capsys.readouterr().err
