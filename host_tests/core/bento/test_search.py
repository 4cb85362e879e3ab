"""The search's own small rules engine, held against the real one."""

import json
from pathlib import Path

import pytest

from host_tests.core.bento import choices
from host_tests.core.bento.tables import positions, random_set, result
from picobento.core.bento import playout_layout as layout
from picobento.core.bento.game import Game
from picobento.core.bento.heuristic_kernels import best_choice
from picobento.core.bento.layout import KIND_SHIFT, NEXT, OVER, PLACE
from picobento.core.bento.playout_kernels import choose, play_out, value
from picobento.core.bento.playout_state import choice_of, move_of, state_of, tables_of
from picobento.core.bento.search import search_for
from picobento.core.rng import Rng

every_set = pytest.mark.parametrize(
    ("players", "lines"),
    [(2 + seed % 5, random_set(seed) if seed >= 5 else ()) for seed in range(20)],
)


def search_of(game):
    return search_for(state_of(game), tables_of(game), Rng(game.box.laid))


def real_choices(game):
    return game.phase != NEXT or len(game.choices()) > 1


def lead(game, seat):
    scores = game.scores()
    return scores.pop(seat) - max(scores)


@every_set
def test_the_rules_of_thumb_list_exactly_the_legal_moves(players, lines):
    for game in filter(real_choices, positions(players, len(lines) + players, lines)):
        search, moves, key = search_of(game), [], layout.NO_CEILING
        while key := best_choice(search.root, search.tables, key, search.salt):
            moves.append(move_of(key, game))
            assert choice_of(moves[-1], game) == key & layout.CHOICE
        assert sorted(moves) == sorted(game.legal())


@every_set
def test_a_playout_is_a_legal_round_with_the_real_score(players, lines):
    for start in list(map(Game.copy, filter(real_choices, positions(players, players, lines))))[
        ::4
    ]:
        search, game = search_of(start), start.copy()
        state, tables = search.state, search.tables
        while state[layout.PHASE] != OVER:
            while not real_choices(game):
                game.play(NEXT << KIND_SHIFT | game.choices()[0])
            key = best_choice(state, tables, layout.NO_CEILING, 12345 + game.box.laid)
            assert not game.why_not(move_of(key, game))
            game.play(move_of(key, game))
            choose(state, tables, key & layout.CHOICE)
        scores = game.scores()
        mine = scores.pop(start.mover)
        units = (2 * mine - max(scores) - sum(scores) / len(scores)) / 2 / tables[layout.UNIT]
        units += tables[layout.STAKE] * ((mine > max(scores)) - (mine < max(scores)))
        worth = value(state, tables, search.root[layout.MOVER]) - layout.ZERO_WORD
        assert game.over and worth == pytest.approx(units * layout.UNIT_VALUE, abs=1)
        assert play_out(search.root, tables, 1) > 0 and search.root[layout.PHASE] == OVER


def test_a_guess_deals_the_hidden_cards_to_the_hidden_hands():
    game = next(game for game in positions(4, 1) if game.box.laid == 8 and game.phase == PLACE)
    search, guesses = search_of(game.view(game.mover)), set()
    for _ in range(20):
        search.shuffle()
        seats = [layout.SEATS + seat * layout.SEAT_SIZE for seat in range(4)]
        hands = [int.from_bytes(search.root[at : at + 6], "little") for at in seats]
        assert [hand.bit_count() for hand in hands] == list(game.sizes)
        assert hands[game.mover] == sum(1 << card for card in game.hand(game.mover))
        assert sum(hands) == sum(1 << card for seat in range(4) for card in game.hand(seat))
        guesses.add(tuple(hands))
    assert len(guesses) == 20


def minimax(game, seat):
    if game.over:
        return lead(game, seat)
    values = [minimax(after(game, move), seat) for move in game.legal()]
    return max(values) if game.mover == seat else min(values)


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def endgames():
    """Late positions, cut down to two cards a hand and two cubes, so that `minimax` is quick."""
    for seed in range(8):
        for game in positions(2, seed):
            if game.phase == PLACE and game.box.laid in (19, 22) and not any(game.out):
                game = game.copy()
                game.ends[1], game.ends[3] = min(game.ends[0] + 2, game.ends[1]), game.ends[2]
                for seat in (0, 1):
                    cards = game.hand(seat)
                    Rng(seed).shuffle(cards)
                    for card in cards[2:]:
                        game.shift(seat, card, -1)
                yield game


def test_the_tree_finds_an_endgames_best_move_against_any_defence():
    beat_the_thumb = 0
    for game in endgames():
        values = {move: minimax(after(game, move), game.mover) for move in game.legal()}
        search, best = search_of(game), max(values.values())
        assert values[move_of(result(search.best(80000)), game)] == best
        thumb = best_choice(search.root, search.tables, layout.NO_CEILING, 0)
        beat_the_thumb += values[move_of(thumb, game)] < best
    assert beat_the_thumb >= 2


def test_the_kernels_choose_alike_as_python_bytecode_and_machine_code(viper_core, bytecode_core):
    args = [2, "", "", "", *(";".join(random_set(seed)) for seed in range(6))]
    expected = choices.choices(*args)
    for runtime in (viper_core, bytecode_core):
        assert json.loads(runtime.run(Path(choices.__file__), stdin=json.dumps(args))) == expected


def test_a_search_allocates_nothing_once_its_candidates_are_listed(viper_core):
    printed = viper_core.run(Path(__file__).with_name("allocation.py"))
    for slices in json.loads(printed):
        assert len(slices) > 30 and not any(slices[8:])
