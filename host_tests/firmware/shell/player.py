"""Finds its way through the menus by the buttons of any board. It runs under MicroPython too."""

from picobento.core import record
from picobento.core.game import LEVELS

EXAMPLES = __file__.replace("\\", "/").rsplit("/", 3)[0] + "/examples/"
PAD = {"on": "down", "back": "up", "next": "right", "prior": "left"}
FOUR_KEYS = {"on": "y", "next": "y", "back": "x", "prior": "x", "x": "hold-a", "y": "hold-b"}
LONGEST_LIST = 30


def example(name, moves=None, levels=()):
    """An example record, cut after that many moves, with computers in the seats of `levels`."""
    reader = record.Reader()
    with open(EXAMPLES + name + ".txt", "rb") as file:
        for line in file:
            reader.read(line.decode())
            match = reader.match
            if match and len(match.moves) == moves and not match.game.dealing:
                break
    match.skills[: len(levels)] = [LEVELS[level] for level in levels]
    return match


class Player:
    """Keys are named as on a pad, with "on" and "back" along a list and "next" along a row."""

    def __init__(self, handheld):
        self.handheld = handheld
        self.app = handheld.app
        self.keys = FOUR_KEYS if self.app.device.four_keys else PAD

    @property
    def screen(self):
        return self.handheld.screen

    @property
    def where(self):
        return type(self.screen).__module__.split(".screens.")[-1]

    @property
    def table(self):
        return self.app.stack[0]

    @property
    def match(self):
        return self.table.director.referee.match

    @property
    def game(self):
        return self.match.game

    @property
    def labels(self):
        return [item[2] for item in self.screen.items]

    @property
    def values(self):
        return {item[2]: item[3] for item in self.screen.items}

    def press(self, keys=""):
        self.handheld.press(" ".join([self.keys.get(key, key) for key in keys.split()]))
        assert not self.app.canvas.overflow, "%s: no room for %s" % (
            self.where,
            self.app.canvas.overflow,
        )
        return self

    def open(self, match):
        self.handheld.open(match)
        return self.press()

    def lift(self):
        """Go past a curtain, and whatever else only waits to be read."""
        while self.where in ("play.curtain", "cubes.black"):
            self.press("a")
        return self

    def point(self, wanted):
        """Move a menu's cursor to the item with this key or label."""
        for _ in range(LONGEST_LIST):
            key, _, label, _ = self.screen.items[self.screen.at]
            if wanted in (key, label):
                return self
            self.press("on")
        raise AssertionError("%s has no %s" % (self.where, wanted))

    def pick(self, *items):
        for wanted in items:
            self.point(wanted).press("a")
        return self

    def play(self, move):
        """Make a move by the keys that a person would press."""
        if self.match.name == "bento":
            from picobento.tools.scripts.bento_keys import keys

            wanted = keys(self.table, move)
        else:
            from picobento.tools.scripts.cubes_keys import keys

            wanted = keys(self.app, move)
        for key in wanted:
            self.handheld.press(key or "20")
        return self.press()

    def read_results(self):
        """On to the review, where Play again is on offer."""
        assert self.where.endswith(".results")
        for _ in range(LONGEST_LIST):
            if not self.where.endswith(".results"):
                break
            self.press("x" if "tour.again" in self.screen.hints() else "a")
        return self
