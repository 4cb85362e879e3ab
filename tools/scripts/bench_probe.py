"""Tells the emulator of each step that the shipped application takes.

It is in the heap that is weighed and in the times that are taken, so it is small. No function
of it has a frame large enough to be allocated, which would bring on collections.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SEED = 1
# Registers that a real chip doesn't have. NAME takes a new screen's name, a byte at a time.
PORT = 0x4006C000
BEGUN, TAKEN, NAME, ENDED = 0, 4, 8, 12
SETTLED = 1 << 16  # in what ENDED is given, beside the pause that the screen's task asks for


def status(app: "Any") -> int:
    screen = app.stack[-1]
    pause = min(max(screen.pause, 0), SETTLED - 1) if screen.task else 0
    return pause | SETTLED * (app.settled() and not app.buttons.held)


def identity(app: "Any") -> int:
    """It changes with the top screen, though a new one may lie just where the last one lay."""
    return hash(app.stack[-1]) ^ hash(type(app.stack[-1]).__name__)


def main(app: "Any") -> None:
    from machine import mem32

    app.rng = type(app.rng)(SEED)
    step, take, shown = app.step, app.presses.take, 0
    begun, taken, ended = PORT + BEGUN, PORT + TAKEN, PORT + ENDED

    def watched_take() -> int:
        mem32[taken] = 1
        return take()

    def name_any_new_screen() -> None:
        nonlocal shown
        if shown != identity(app):
            shown = identity(app)
            spell(type(app.stack[-1]).__name__)

    def spell(name: str) -> None:
        for byte in name.encode():
            mem32[PORT + NAME] = byte

    def watched_step() -> None:
        mem32[begun] = 1
        step()
        name_any_new_screen()
        mem32[ended] = status(app)

    app.step, app.presses.take = watched_step, watched_take
