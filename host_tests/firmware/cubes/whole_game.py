"""Plays Cubes through the buttons, and prints the record and a sum of the pictures.

It runs under MicroPython too. Arguments: the assets, a data folder, a board's module, the seats'
levels as digits, and the options.
"""

import binascii
import sys

from picobento.core.cubes.layout import DONE, LEVEL, PLACEMENT, SLIP
from picobento.core.cubes.pieces import place_of
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.tools.scripts.cubes_keys import WAIT, keys
from picobento.tools.simulator.handheld import Handheld


def choose(game, rng):
    """A swap now and then, else any placement; with the option, every third high one slips."""
    swaps = game.swaps(game.mover)
    moves = [move for move in game.legal() if move >= PLACEMENT]
    if swaps and (not moves or rng.below(2)):
        return swaps[0]
    move = moves[rng.below(len(moves))] if moves else DONE
    if "steady" in game.options and place_of(move) >= LEVEL and not rng.below(3):
        move |= SLIP
    return move


def play(handheld, match, watch):
    """Up to the results. `watch` is called whenever the screen has settled."""
    rng = Rng(7)
    handheld.open(match)
    handheld.settle()
    while type(handheld.screen).__name__ != "Results":
        watch()
        if type(handheld.screen).__name__ in ("Curtain", "Black"):
            handheld.press("a")
            continue
        move, count = choose(match.game, rng), len(match.moves)
        for key in keys(handheld.app, move):
            if key == WAIT:
                handheld.wait(20)
            else:
                handheld.press(key)
                watch()
        assert match.moves[count] == move


def main(assets, data, board, levels, *options):
    wiring = __import__("picobento.boards." + board, None, None, ("BOARD",)).BOARD
    handheld = Handheld(wiring, assets, data, 1, "en")
    handheld.app.animated = False
    match = Match("cubes", len(levels), 1, options)
    match.skills = [int(level) for level in levels]
    match.deal(Rng(3), 0)
    play(handheld, match, lambda: print(binascii.crc32(handheld.hardware.panel.memory)))
    print("\n".join(match.lines()))


if __name__ == "__main__":
    main(*sys.argv[1:])
