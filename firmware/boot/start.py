"""From `main.py` to the running application, under MicroPython.

The image's modules are imported in three stages: what this file needs, then what the title needs,
while the panel wakes, and the rest in the pauses behind the title.
"""

import gc
import sys

from picobento.board import BOARD
from picobento.firmware.boot.files import READY, SAVES
from picobento.firmware.boot.heap import Heap
from picobento.firmware.drivers import wiring
from picobento.firmware.drivers.pico import Pico

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from picobento.firmware.app import App
    from picobento.firmware.drivers.device import Assets

SECOND_STAGE = "picobento.firmware.boot.title_first"


def main(
    assets: "Assets", modules: "Iterator[object]", watch: "Callable[[App], None] | None" = None
) -> None:
    """`modules` imports one at each step. A benchmark can `watch` the application."""
    if wiring.any_held(BOARD):
        print("picobento: a button is held, so the game is skipped; reset to play")
        return
    heap = Heap(modules, BOARD.width * BOARD.height // 2)
    device = Pico(BOARD, heap.frame_buffer, assets, SAVES, modules)
    try:
        for _ in modules:
            if SECOND_STAGE in sys.modules:
                break
        from picobento.firmware.boot.title_first import application

        # MicroPython's own start-up has left its PIO assembler loaded, which takes 3 KB.
        sys.modules.pop("rp2", None)
        __import__("__main__").__dict__.pop("rp2", None)
        app = application(device, heap.import_all)
        app.spare_time, app.painting = heap.tidy, heap.painting
        if watch:
            watch(app)
        if app.tick():
            print(READY)
        app.run()
    finally:
        device.close()
        gc.threshold(-1)  # type: ignore[attr-defined]
