"""What is read of MicroPython from outside agrees with what it says itself."""

import re

import pytest

from picobento.tools.emulated.emulator import Emulator
from picobento.tools.emulated.interpreter import Interpreter

pytestmark = pytest.mark.emulator


def test_the_heap_is_weighed_as_a_collection_would_leave_it(firmware_image):
    pico = Emulator(firmware_image, {})
    pico.execute(
        "import gc, micropython\n"
        "kept = [[bytearray(97 * n % 900), {n: str(n)}] for n in range(250)]\n"
        "for n in range(0, 250, 3): kept[n] = None\n"
        "ring = [bytearray(9000)]\nring.append(ring)\ndel ring"
    )
    heap = Interpreter(pico.rp2040).heap()
    said = pico.execute("gc.collect()\nmicropython.mem_info()")
    used, free, blocks = re.search(r"used: (\d+), free: (\d+)[^$]*free sz: (\d+)", said).groups()
    assert heap.used + heap.free == int(used) + int(free)
    assert heap.free == pytest.approx(int(free), abs=600)  # the second program takes some room
    assert heap.piece == pytest.approx(16 * int(blocks), abs=600)


def test_methods_generators_and_viper_functions_are_named_on_the_stack(firmware_image):
    pico = Emulator(firmware_image, {})
    pico.start(
        "import micropython\n"
        "@micropython.viper\ndef spin():\n while True: pass\n"
        "class Top:\n"
        " def frames(self):\n  yield spin()\n"
        " def draw(self):\n  next(self.frames())\n"
        "Top().draw()"
    )
    pico.run(100)
    names = Interpreter(pico.rp2040).stack(pico.loop.calls())
    assert names == tuple(f"__main__.{name}" for name in ("<module>", "draw", "frames", "spin"))
