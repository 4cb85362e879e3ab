"""Times the firmware under MicroPython, in the folder of a build. The arguments say what.

start       starts the application, up to its first picture
frame       sends a whole frame, by the driver and by `framebuf`'s palette blit; then
            counts the bytes that idle steps allocate
time PACE   plays the presses of the file `tour`, at most one in PACE ms, and prints its steps
heap PACE   likewise, but weighs the heap after each step that paints

On the emulator a tour is played from outside instead, through the pins.
"""

import gc
import sys
import time

from picobento.tools.scripts.bench_probe import SEED, SETTLED, identity, status

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

BARE_HEAP = 4096  # MicroPython's own, which a handheld has too
IDLE_STEPS = 50
LITTER = 1000  # bytes of garbage, which show whether idle steps have caused a collection

clock: "Any" = time
heap: "Any" = gc
hardware: "Any" = None  # on a PC: the simulated board, whose sleeps take no real time


def since(start: int) -> int:
    return clock.ticks_diff(clock.ticks_us(), start)


def frame(app: "Any") -> None:
    import framebuf

    canvas = app.canvas
    width, height, rows, panel = canvas.width, canvas.height, canvas.rows, canvas.panel
    gc.collect()  # the start-up's garbage is no part of a frame
    start = clock.ticks_us()
    for top in range(0, height, rows):
        panel.send(canvas.buffer, 0, top, width, min(rows, height - top), top)
    print(since(start))
    source = framebuf.FrameBuffer(canvas.buffer, width, rows, framebuf.GS4_HMSB)
    palette = framebuf.FrameBuffer(bytearray(32), 16, 1, framebuf.RGB565)
    pixels = bytearray(2 * width * 8)
    strip = framebuf.FrameBuffer(pixels, width, 8, framebuf.RGB565)
    start = clock.ticks_us()
    panel.command(0x2C)
    for top in range(0, height, 8):
        strip.blit(source, 0, -(top % rows), -1, palette)
        panel.write(pixels)
    print(since(start))
    while not app.settled():
        app.device.wait(1)
        app.step()
    gc.collect()
    bytearray(LITTER)
    used = heap.mem_alloc()
    heap.threshold(2 * LITTER)  # a call's frame counts towards it, though it is freed at once
    for _ in range(IDLE_STEPS):
        app.step()
    print(abs(heap.mem_alloc() - used))


class Player:
    """Stands between the application and its buttons, and prints what `bench/trace.py` reads."""

    def __init__(self, app: "Any", weigh: bool, pace_ms: int) -> None:
        self.app, self.weigh, self.pace_ms = app, weigh, pace_ms
        self.tour = open("tour")  # read by the line, so that its length doesn't weigh
        self.step, self.take, self.show = app.step, app.presses.take, app.canvas.show
        app.step, app.presses.take, app.canvas.show = self.on_step, self.on_take, self.on_show
        app.device.held = self.held
        self.mask = self.shown = self.hold_ms = self.painted = self.taken = self.used = 0
        self.next: list[int] = []  # the coming press: when, which contact, and for how long
        self.pressed = self.now()
        self.last, self.lead_ms = clock.ticks_us(), 0

    def now(self) -> int:
        return hardware.now if hardware else clock.ticks_ms()

    def elapsed(self) -> int:
        return clock.ticks_diff(self.now(), self.pressed)

    def stamp(self) -> int:
        """Microseconds since the press."""
        return since(self.last) + (1000 * (self.elapsed() - self.lead_ms) if hardware else 0)

    def held(self) -> int:
        return self.mask if self.elapsed() < self.hold_ms else 0

    def on_take(self) -> int:
        self.taken = 1
        return self.take()

    def on_show(self) -> None:
        self.painted = 1
        before = heap.mem_alloc() if hardware and self.used else 0
        self.show()
        if before:  # the simulated panel's copies aren't the game's
            self.used += heap.mem_alloc() - before

    def on_step(self) -> None:
        app = self.app
        if self.next and self.elapsed() >= self.next[0]:
            _, self.mask, self.hold_ms = self.next
            self.next, self.pressed, self.lead_ms = [], self.now(), 0
            print("press")
            self.last = clock.ticks_us()
        self.painted = self.taken = 0
        self.used = heap.mem_alloc() if self.weigh and not self.elapsed() else 0
        if hardware and self.used:  # a collection would hide what the step allocates
            gc.disable()
        begun = self.stamp()
        self.step()
        gc.enable()
        ended, state = self.stamp(), status(app)
        if self.weigh and self.painted:
            used = heap.mem_alloc() - self.used if self.used else 0
            gc.collect()
            print("heap", heap.mem_alloc() - foreign, heap.mem_free(), used)
        if not self.next:
            name = type(app.stack[-1]).__name__ if self.shown != identity(app) else "-"
            self.shown = identity(app)
            print("step", begun, ended, self.taken, self.painted, state, name)
            if state & SETTLED and not self.held():
                self.plan()
        if hardware and app.busy():  # work must let the simulated clock run too
            hardware.now += 1
            self.lead_ms += 1

    def plan(self) -> None:
        if not (line := self.tour.readline()):
            self.tour.close()
            raise KeyboardInterrupt
        mask, hold_ms, after_ms = map(int, line.split())
        self.next = [self.pace_ms if after_ms < 0 else self.elapsed() + after_ms, mask, hold_ms]


def main(app: "Any") -> None:
    """The start-up hands it the application. It ends as Ctrl-C does."""
    what = sys.argv[1]
    app.rng = type(app.rng)(SEED)
    if what in ("time", "heap"):
        Player(app, what == "heap", int(sys.argv[2]))
        return
    app.step()
    if what == "frame":
        frame(app)
    else:
        print(since(started))
    raise KeyboardInterrupt


if sys.platform != "rp2":
    from picobento.board import BOARD

    hardware = __import__("picobento.tools.simulator.machine", None, None, ("x",)).Hardware(BOARD)
gc.collect()  # `foreign` is the heap that this script and a simulated board take
foreign, started = heap.mem_alloc() - BARE_HEAP if hardware else 0, clock.ticks_us()
