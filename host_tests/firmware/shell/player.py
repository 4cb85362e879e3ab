"""Finds its way through the menus by the buttons of any board. It runs under MicroPython too."""

from picobento.core import record
from picobento.firmware.modules import SCREENS

EXAMPLES = __file__.replace("\\", "/").rsplit("/", 3)[0] + "/examples/"
PAD = {"on": "down", "back": "up", "next": "right"}
FOUR_KEYS = {"on": "y", "next": "y", "back": "x", "x": "hold-a", "y": "hold-b"}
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
    match.skills[: len(levels)] = list(levels)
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
        return type(self.screen).__module__[len(SCREENS) :]

    @property
    def table(self):
        return self.app.stack[0]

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

    def confirm(self):
        """Play the move under a table's cursor, and say yes to whatever it asks."""
        table = self.table
        match = table.match
        made = len(match.moves)
        answers = ["a", "on a"]  # "yes" is one or the other
        for _ in range(8):
            self.press(answers.pop(0) if self.where == "shell.dialog" else "a")
            if len(match.moves) > made:
                return self
        raise AssertionError("no move was made in " + self.where)

    def play(self, move):
        self.table.suggest(move)
        return self.confirm()

    def read_results(self):
        assert self.where.endswith(".results")
        for _ in range(LONGEST_LIST):
            if not self.where.endswith(".results"):
                break
            self.press("a")
        return self
