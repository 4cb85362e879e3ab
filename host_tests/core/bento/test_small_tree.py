"""A heap in pieces makes the search's tree smaller, and doesn't stop the game."""

from array import array

from picobento.core import computer
from picobento.core.bento import tree_search
from picobento.core.match import Match
from picobento.core.rng import Rng


def test_a_tree_that_no_gap_holds_is_halved(monkeypatch):
    asked = []

    def scarce(kind, values):
        asked.append(len(values))
        if len(values) > 300:
            raise MemoryError
        return array(kind, values)

    monkeypatch.setattr(tree_search, "array", scarce)
    match = Match("bento", 2)
    match.deal(Rng(1))
    view = match.game.view(match.game.mover)
    assert computer.choose("bento", view, 9, Rng(1)) in list(view.legal())
    assert asked[0] > 300 >= asked[-1]
