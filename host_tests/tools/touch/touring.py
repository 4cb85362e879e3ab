"""Follows the tour of every screen, and tries a finger on each. Prints those that passed.

The arguments are the tour's. What a tap moves is put back, so the tour goes its usual way.
"""

import sys

from picobento.firmware.input.buttons import MOVE, A
from picobento.firmware.screens.play.table import Table
from picobento.tools.touch.finger import Finger, hint_targets
from picobento.tools.touch.surface import REACH, aim
from picobento.tools.touch.surfaces import surface_of

sys.path.append(sys.argv[1])
from player import Player  # noqa: E402

press, passed, tapped = Player.press, set(), set()


def middle(box):
    return box[0] + box[2] // 2, box[1] + box[3] // 2


def pixels(app, box):
    x, y, w, h = box
    stride, buffer = app.canvas.width // 2, app.canvas.buffer
    return [buffer[row * stride + x // 2 :][: w // 2] for row in range(y, y + h)]


def tap(you, point):
    finger = Finger(you.app)
    finger.land(*point)
    finger.lift(*point)
    you.handheld.settle()


def try_each_stop(you, name):
    """A tap brings the cursor, which is drawn just there, and a second one would confirm."""
    screen = you.screen
    targets = list(surface_of(screen).targets())
    home = [box for box, presses in targets if presses == A]
    stops = [box for box, presses in targets if not isinstance(presses, int)]
    assert home, name + " has a cursor, but no tap confirms"
    start, reached = screen.at, set()
    for box in stops + home[:1] * bool(stops):
        before = pixels(you.app, box)
        tap(you, (box[0] + REACH, middle(box)[1]))
        assert you.screen is screen, name + " took a first tap for a second"
        assert pixels(you.app, box) != before, name + " draws its cursor elsewhere"
        assert aim(surface_of(screen).targets(), box[0] + REACH, middle(box)[1]) == A, name
        reached.add(screen.at)
    assert screen.at == start and len(reached) == len(stops) + bool(stops), name


def check(you):
    app, screen = you.app, you.screen
    name = you.where + "." + type(screen).__name__
    surface, hints = surface_of(screen), [hint for hint in screen.hints() if isinstance(hint, int)]
    on_bar = [aim(hint_targets(app), *middle(box)) for box, _ in hint_targets(app)]
    dead = [hint for hint in hints if hint != MOVE and hint not in on_bar]
    assert app.bar.warning or not dead, name + " has a dead hint"
    has_grip = bool(list(surface.grips()))
    has_stops = any(presses != A for _, presses in surface.targets())
    single = len(getattr(screen, "items", ())) == 1 or getattr(screen, "last", 0) == 1
    if MOVE in hints and not (has_grip or has_stops or single):
        raise AssertionError(name + " has a cursor or pages, and no surface in touch/surfaces.py")
    if has_stops and name not in tapped and not isinstance(screen, Table) and app.settled():
        tapped.add(name)
        try_each_stop(you, name)
    passed.add(name)


def press_and_check(you, keys=""):
    for some in "", keys:
        press(you, some)
        check(you)
    return you


Player.press = press_and_check
__import__("tour")
print(" ".join(passed))
