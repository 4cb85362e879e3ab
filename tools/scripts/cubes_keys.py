"""Turns a wanted move of Cubes into presses, as a player would. It runs under MicroPython too."""

from picobento.core.cubes.layout import DONE, PLACEMENT, SLIP
from picobento.core.cubes.pieces import place_of
from picobento.firmware.input.buttons import DOWN, LEFT, RIGHT, UP
from picobento.firmware.input.presses import STILL_MS
from picobento.firmware.screens.cubes.choice import AREA, CUBE, POSE, follow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from picobento.firmware.app import App
    from picobento.firmware.screens.cubes.choice import Choice, Trail

WAIT = ""  # in place of a key: let a moment go by, for the needle or before a swap
PAD = ("left", LEFT), ("right", RIGHT), ("up", UP), ("down", DOWN)


def keys(app: "App", move: int) -> "Iterator[str]":
    """The keys for one of the mover's moves, while the table is asking.

    They depend on what the screen shows, so press each and let it settle before taking the next.
    A placement with `SLIP` misses its timed press.
    """
    table: Any = app.stack[-1]
    choice: Choice = table.steering.choice
    while choice.phase != CUBE:
        yield "b"
    upright = table.stage.layout.upright
    yield from _along(app, choice.item_of(move & ~SLIP) - choice.at, len(choice.items) + 1, upright)
    yield "a"
    screen: Any = app.stack[-1]
    if move == DONE and type(screen).__name__ == "Dialog":
        yield from _along(app, 1 - screen.at, 2)
        yield "a"
    elif DONE < move < PLACEMENT:
        while app.stack[-1] is table or app.presses.hushed:
            yield WAIT
        screen = app.stack[-1]
        for key in _along(app, screen.moves.index(move) - screen.at, len(screen.moves)):
            yield key
            while app.presses.still() < STILL_MS:
                yield WAIT
        yield "a"
    if move < PLACEMENT:
        return
    steering = table.steering
    yield from to_place(app, choice, place_of(move))
    yield "a"
    if table.steering is steering and choice.phase == POSE and not steering.needle:
        poses = choice.poses
        yield from _along(app, poses.index(move & ~SLIP) - poses.index(choice.ghost), len(poses))
        yield "a"
    if steering.needle:
        while not steering.needle.ready or steering.needle.holds() == bool(move & SLIP):
            yield WAIT
        yield "a"


def to_place(app: "App", choice: "Choice", place: int) -> "Iterator[str]":
    """The fewest keys that take the ghost to a place."""
    count = len(choice.places)
    goal = [place_of(move) for move in choice.places].index(place)
    if app.device.four_keys:
        if choice.phase == AREA:
            stride = choice.stride()
            leaps = (_shorter(goal - choice.place, count) + stride // 2) // stride
            yield from _along(app, leaps, count)
            yield "a"
        yield from _along(app, goal - choice.place, count)
        return
    routes: list[tuple[int, Trail, tuple[str, ...]]] = [(choice.place, choice.trail, ())]
    seen = set()
    for at, trail, route in routes:
        if at == goal:
            return
        for key, button in PAD:
            other, longer = follow(choice.points, at, trail, button)
            if (other, button) not in seen:
                seen.add((other, button))
                routes.append((other, longer, route + (key,)))
                if other == goal:
                    yield from route + (key,)
                    return
    raise LookupError("the pad leads to no such place")


def _shorter(steps: int, count: int) -> int:
    """The shorter way round a ring."""
    return (steps + count // 2) % count - count // 2


def _along(app: "App", steps: int, count: int, upright: bool = False) -> "list[str]":
    steps = _shorter(steps, count)
    pair = ("x", "y") if app.device.four_keys else ("up", "down") if upright else ("left", "right")
    return [pair[steps > 0]] * abs(steps)
