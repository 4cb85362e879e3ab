"""Plays a match of Sushi Bento through the buttons, checks every picture, and prints the record.

It runs under MicroPython too. Arguments: the assets, a data folder, a board's module, the language,
1 for animations, the seats' levels as digits, the rounds, and the options.
"""

import sys

from picobento.core.bento.layout import CALL, FOUL, GIVE, KIND_SHIFT, NONE, PLACE, laying
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.screens.bento.layout import IDLE
from picobento.firmware.screens.play.start import begin
from picobento.tools.scripts.bento_keys import keys
from picobento.tools.simulator.handheld import Handheld


def pick(items, rng):
    return items[rng.below(len(items))]


def choose(game, rng):
    """Any card that fits before a pass; with Soso, every third card goes anywhere."""
    if game.phase == PLACE and game.options and not rng.below(3):
        card, cell = pick(game.hand(game.mover), rng), pick(game.box.border(), rng)
        move = laying(card, rng.below(2), cell)
        return move | FOUL << KIND_SHIFT if game.box.fault(move) else move
    moves = list(game.legal())
    return pick(moves[:-1] or moves if game.phase == PLACE else moves, rng)


class Watcher:
    """Looks at each picture as it is finished, as the people round the table would."""

    def __init__(self, app, match):
        self.app, self.match, self.paint = app, match, app.paint
        self.holder = match.skills.index(0) if match.skills.count(0) == 1 else None
        self.pictures = 0
        self.open, app.open, app.paint = app.open, self.hand_over, self.look

    def hand_over(self, name, *args):
        if name == "play.curtain":
            self.holder = args[1]
        self.open(name, *args)

    def look(self):
        app = self.app
        self.paint()
        assert not app.canvas.overflow, app.canvas.overflow
        screen = app.stack[-1]
        if type(screen).__name__ != "BentoTable":
            return
        game = self.match.game
        if screen.waiting and screen.cursor.stage == IDLE and self.match.skills.count(0) > 1:
            self.holder = None  # everybody watches for a foul
        if screen.cursor.stage in (IDLE, GIVE) or game.phase == PLACE and screen.asking:
            for seat in game.playing():
                shown = [card for card in screen.tray if card != NONE and game.holds(seat, card)]
                assert not shown or seat == self.holder, "a hand shows to the wrong person"
        self.pictures += 1
        if self.pictures % 7 == 0:
            patched = bytes(app.canvas.buffer)
            app.repaint()
            self.paint()
            assert patched == app.canvas.buffer, "stale pixels beside: " + screen.words


def play(handheld, match):
    app, rng = handheld.app, Rng(5)
    begin(app, match)
    Watcher(app, match)
    handheld.settle()
    table = app.stack[0]
    while app.stack[0] is table:
        if handheld.screen is not table:
            handheld.press("a")
        elif table.asking:
            move, count = choose(match.game, rng), len(match.moves)
            for key in keys(table, move):
                handheld.press(key)
            assert table.waiting and table.board.move == move or match.moves[count] == move
        elif table.cursor.stage in (CALL, GIVE):
            for key in keys(table, table.cursor.stage << KIND_SHIFT | pick(table.tray, rng)):
                handheld.press(key)
        else:
            wrong = table.board.move >> KIND_SHIFT == FOUL
            if rng.below(8) < (6 if wrong else 1):
                handheld.press("b")
            while table.instant:
                handheld.hardware.now += 300
                handheld.step()
            handheld.settle()


def main(assets, data, board, language, animated, levels, rounds, *options):
    wiring = __import__("picobento.boards." + board, None, None, ("BOARD",)).BOARD
    handheld = Handheld(wiring, assets, data, 1, language, whole=True)
    handheld.app.animated = int(animated)
    handheld.app.canvas.show = lambda: None  # decoding the SPI bytes would take most of the time
    match = Match("bento", len(levels), int(rounds), options)
    match.skills = [int(level) for level in levels]
    match.deal(Rng(3), 0)
    play(handheld, match)
    print("\n".join(match.lines()))


if __name__ == "__main__":
    main(*sys.argv[1:])
