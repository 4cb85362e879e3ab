"""Seeded random games, beside the obvious implementation."""

import random

import pytest

from host_tests.core.bento.obvious import Obvious, play_with, written
from host_tests.core.bento.tables import fields, legal, letters, own_set, random_set, read
from picobento.core.bento.game import Game
from picobento.core.bento.layout import CALL, PLACE, card_name, cell_at, xy
from picobento.core.errors import Invalid
from picobento.core.game import NOBODY
from picobento.core.rng import Rng
from picobento.tools.scripts import plain_bento as plain

OTHER_LINES = (
    ["pass", "skip none", "call none", "give none", "soy a", "soy c"]
    + [f"{verb} {seat}" for verb in ("skip", "next", "call", "miscall") for seat in range(1, 7)]
    + [f"give {card}" for card in plain.NAMES]
)


def turns(players, seed, soso, lines=()):
    """Yields both implementations at each position, and the line that comes next."""
    chance, rng = random.Random(seed), Rng(seed)
    game, obvious = Game(players, 2, ("soso",) * soso, own_set(lines)), Obvious(players, 2, soso)
    for _ in range(2):
        deal = game.deal(rng)
        read(game, ";".join(deal))
        obvious.deal(deal)
        while True:
            mistakes = obvious.mistakes() if chance.random() < 0.35 else []
            lines = mistakes or obvious.legal()
            line = chance.choice(lines) if lines else None
            yield game, obvious, line
            if not line:
                break
            read(game, line)
            obvious.play(line)
    assert game.finished


def check_agreement(game, obvious):
    assert legal(game) == sorted(obvious.legal())
    assert game.scores() == obvious.scores()
    assert game.over == (not obvious.steps)
    assert game.mover + 1 == obvious.mover
    assert game.stock == obvious.stock
    assert [letters(game.row(lower)[1]) for lower in (0, 1)] == list(map("".join, obvious.rows))
    if game.phase == PLACE:
        for cell, cubes in obvious.cubes.items():
            assert sorted(letters(game.cubes_on(cell_at(*cell)))) == sorted(cubes)


every_table = pytest.mark.parametrize(
    ("players", "soso"), [(players, soso) for players in range(2, 7) for soso in (False, True)]
)


@every_table
def test_random_games_agree_with_the_obvious_rules(players, soso):
    for seed in range(6):
        for game, obvious, _ in turns(players, 100 * players + seed, soso):
            check_agreement(game, obvious)


@pytest.mark.parametrize("seed", range(20))
def test_games_with_a_random_set_agree_with_the_obvious_rules(seed, monkeypatch):
    lines = random_set(seed)
    play_with(lines, monkeypatch)
    for game, obvious, _ in turns(2 + seed % 5, seed, seed % 2, lines):
        check_agreement(game, obvious)


@every_table
def test_cards_and_cubes_are_conserved(players, soso):
    for game, _, _ in turns(players, players, soso):
        hands = [game.hand(seat) for seat in range(players)]
        cells = [cell for cell, pose in enumerate(game.box.cells) if pose]
        cards = sum(hands, []) + [game.box.cells[cell] >> 1 for cell in cells]
        cards += [game.spare] * (players == 5)
        assert sorted(map(card_name, cards)) == sorted(plain.NAMES)
        assert list(game.sizes) == list(map(len, hands))
        lying = sum(len(game.cubes_on(cell)) for cell in cells)
        assert len(game.row(0)[1] + game.row(1)[1]) + lying + sum(game.neta) == 30
        assert game.stock + sum(game.gari) == 6


@every_table
def test_exactly_the_lines_that_the_obvious_rules_allow_are_accepted(players, soso):
    chance = random.Random(players)
    for game, obvious, _ in turns(players, 50 + players, soso):
        allowed = set(obvious.legal() + obvious.mistakes())
        near = plain.border(obvious.laid) + list(obvious.laid) + [(0, 0), (6, -6), (-3, 4)]
        cards = obvious.hands[obvious.mover] + [chance.choice(plain.NAMES)]
        tried = [
            written(verb, card, chance.choice(plain.ways(card)), *chance.choice(near))
            for verb in ("place", "foul")
            for card in cards
        ]
        before = fields(game)
        for line in tried + OTHER_LINES:
            try:
                move = game.parse(line.split())
            except Invalid:
                assert int(line[-1]) > players
                continue
            assert (game.why_not(move) == 0) == (line in allowed), line
            assert (game.explain(move) == "the move is allowed") == (line in allowed), line
        assert fields(game) == before


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_preview_of_a_card_is_what_laying_it_does(players):
    for game, obvious, line in turns(players, 70 + players, True):
        if game.phase == PLACE:
            assert sorted(map(xy, game.box.border())) == (plain.border(obvious.laid) or [(0, 0)])
        if not line or not line.startswith("place"):
            continue
        move, mover, after = game.parse(line.split()), game.mover, read(game.copy(), line)
        name, x, y = line.split()[1:]
        cell, card = (int(x), int(y)), (name[:2], name.endswith("'"))
        laid = {**obvious.laid, cell: card}
        assert game.box.arrows(move).bit_count() == len(
            plain.joined(laid, plain.ARROWS, *card, *cell)
        )
        path = game.box.walk(move)
        assert path == after.box.walk(move)
        cells, sources = list(map(xy, path[::2])), list(map(xy, path[3::2]))
        assert cells[0] == cell and sorted(cells) == sorted(laid)
        for index, source in enumerate(sources, 1):
            assert source in cells[:index]
            assert cells[index] in plain.joined(laid, plain.BARAN, *laid[source], *source)
        while after.soy_due:
            after.play(next(after.legal()))
        gained = after.neta[mover] - game.neta[mover], after.gari[mover] - game.gari[mover]
        assert game.gain(move) == gained


def test_the_random_games_reach_every_kind_of_line():
    games = [turns(players, 100 * players, True) for players in range(2, 7)]
    verbs = {line.split()[0] for game in games for _, _, line in game if line}
    assert verbs == {"place", "pass", "soy", "skip", "next", "foul", "call", "give", "miscall"}


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_a_view_is_the_same_whoever_holds_the_hidden_cards(players):
    chance, swaps = random.Random(players), 0
    for game, _, _ in turns(players, 30 + players, True):
        seat = chance.choice([NOBODY, *range(players)])
        view, hidden = game.view(seat), [other for other in game.playing() if other != seat]
        assert view.scores() == game.scores() and view.sizes == game.sizes
        for shown in set(range(players)) - set(hidden):
            assert view.hand(shown) == game.hand(shown)
        if game.phase == CALL:
            assert view.holds(game.mover, game.last >> 9 & 63)
        if len(hidden) > 1:
            other, (one, two) = game.copy(), chance.sample(hidden, 2)
            first, second = chance.choice(game.hand(one)), chance.choice(game.hand(two))
            if game.last >> 9 & 63 not in (first, second):
                for owner, lost, got in ((one, first, second), (two, second, first)):
                    other.shift(owner, lost, -1)
                    other.shift(owner, got, 1)
                assert fields(other) != fields(game)
                assert fields(other.view(seat)) == fields(view)
                swaps += 1
    assert swaps > (20 if players == 2 else 50)


def test_a_copy_shares_nothing_with_its_game():
    for game, _, line in turns(3, 9, True):
        before, copy = fields(game), game.copy()
        assert fields(copy) == before
        if line or not game.finished:
            read(copy, line or ";".join(copy.deal(Rng(1))))
        assert fields(game) == before
