"""Positions from the example records, on a handheld's table."""

from pathlib import Path

import pytest

from picobento.tools.replay import records
from picobento.tools.scripts.bento_keys import keys

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def example():
    """The match up to the first move that `stop(game, move)` picks, and that move; or all of it."""

    def cut(name, stop=None):
        match = records.load(EXAMPLES / f"bento-{name}.txt")
        if not stop:
            return match, None
        count = next(at for at, step in enumerate(match.steps()) if stop(*step))
        move, match.game = match.moves[count], match.position(count)
        match.moves = match.moves[:count]
        match.deals = [deal for deal in match.deals if deal[0] <= count]
        match._turn = None
        return match, move

    return cut


@pytest.fixture
def sit(switch_on):
    """A handheld with a match on its table. Painting is slow here, so it can be left out."""

    def start(match, board="pico-lcd-1.3", language="en", paint=False):
        handheld = switch_on(board, language)
        handheld.app.animated = False
        if not paint:
            handheld.app.paint = lambda: setattr(handheld.app.damage, "count", 0)
        handheld.open(match)
        handheld.settle()
        return handheld

    return start


@pytest.fixture
def make():
    """Makes a move by its keys, all but the last if `commit` is false; returns how many."""

    def press(handheld, move, commit=True):
        table, count = handheld.screen, 0
        for key in keys(table, move):
            if not commit and key == "a" and table.board.move == move & 0xFFFF:
                break
            handheld.press(key)
            count += 1
        return count

    return press
