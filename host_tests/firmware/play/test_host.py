"""A real game: the curtain, the computers, saving and the end."""

import pytest

from host_tests.firmware.shell.fixtures import both_schemes, each_game, store, written
from host_tests.firmware.shell.player import example
from picobento.firmware.screens.play.table import NOBODY
from picobento.firmware.store import files


def first_move(you):
    return you.play(next(you.table.game.legal()))


def start_thinking(you):
    """Open a position, and stop before its computer has moved."""
    you.handheld.open(example("cubes-2-players", 0, (3, 3)))
    you.handheld.wait(40)
    return you.table.match


@each_game
def test_no_hand_is_drawn_but_its_owners_after_the_curtain(player, name):
    you = player().open(example(name + "-2-players", 0))
    table, holder, draw = you.table, you.table.viewer, you.table.draw

    def watched(canvas):
        assert table.viewer in (NOBODY, holder)
        draw(canvas)

    table.draw = watched
    curtains = 0
    while curtains < 3:
        if you.where == "play.curtain":
            assert you.screen.name == table.name(table.game.mover)
            holder, curtains = table.game.mover, curtains + 1
            assert you.press("b on x").where == "play.curtain"
            assert you.press("a").table.viewer == holder
        first_move(you)


def test_a_lone_human_meets_no_curtain(player):
    you = player().pick("cubes").press("a a")
    for _ in range(3):
        assert (first_move(you).where, you.table.viewer) == ("cubes.table", 0)


def test_the_curtain_lists_what_happened_since_that_players_turn(player):
    you = player().open(example("cubes-4-players", 0))
    seats = []
    for _ in range(5):
        seats.append(you.table.game.mover)
        you.play(you.table.game.parse(["done"]))
        assert [entry[0] for entry in you.screen.entries] == seats[-3:]
        you.press("a")


@both_schemes
def test_the_menu_opens_at_the_curtain_and_shows_no_hand(player, data, board):
    store(data, example("bento-2-players", 9))
    you = player(board).press("a y")
    assert (you.where, you.table.viewer) == ("play.pause", NOBODY)
    assert "Hint" not in you.labels
    assert you.press("b").where == "play.curtain"


@each_game
def test_every_decision_is_saved(player, data, name):
    you = player().pick(name).press("a a")
    for _ in range(4):
        assert written(first_move(you).table.match) == (data / f"{name}.txt").read_bytes()


@pytest.mark.parametrize("levels", [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_continue_starts_with_the_curtain_down_whoever_is_to_move(player, data, levels):
    store(data, example("cubes-2-players", 6, levels))
    you = player().press("a")
    assert (you.where, you.table.viewer, len(you.table.match.moves)) == ("play.curtain", NOBODY, 6)


def test_that_it_cannot_save_is_said_once_and_the_game_goes_on(player, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left")

    monkeypatch.setattr(files, "write", full)
    you = player().pick("cubes").press("a a")
    assert "can't be saved" in you.screen.text
    assert first_move(you.press("a")).where == "cubes.table"
    assert "will be lost" in you.press("y").pick("Leave").screen.text
    assert you.press("a").where == "play.pause"
    assert you.press("a on a").where == "shell.title"


def test_a_power_cut_between_the_results_and_the_next_deal_loses_nothing(player):
    count = example("bento-3-rounds").deals[1][0]
    match = example("bento-3-rounds", count)
    assert player().open(match).where == "bento.results"
    you = player().press("a").read_results()
    assert (you.where, you.table.game.round) == ("play.curtain", 2)
    assert you.table.match.moves == match.moves


@each_game
def test_a_win_is_counted_once_and_the_game_is_kept(player, data, name):
    winner = example(name + "-2-players").game.winners()[0]
    match = example(name + "-2-players", None, [0 if seat == winner else 2 for seat in (0, 1)])
    store(data, match)
    assert player().press("a").where == name + ".results"
    you = player().press("a").read_results()
    assert you.labels[0] == "New game"
    you = player().pick(name, "Wins and replays")
    assert you.values == {"Game 1": ("Cat won", "Dog won")[winner]}
    count = you.screen.count
    assert [count("wins", who) for who in (winner + 1, 2 - winner, "computer")] == [1, 0, 0]
    assert [(count("beat", level), count("met", level)) for level in (1, 2)] == [(0, 0), (1, 1)]
    assert (data / "finished" / f"0001-{name}.txt").read_bytes() == written(match)


def test_a_loss_is_the_computers_win(player, data):
    match = example("cubes-2-players")
    match.skills[match.game.winners()[0]] = 3
    store(data, match)
    count = player().press("a").read_results().pick("Wins and replays").screen.count
    assert (count("wins", "computer"), count("beat", 3), count("met", 3)) == (1, 0, 1)


def test_the_menu_opens_while_a_computer_thinks_and_stops_the_game(player):
    you = player()
    match = start_thinking(you)
    slices = []
    you.table.ponder = lambda: slices.append(len(match.moves))
    while not slices:
        you.handheld.wait(4)
    you.handheld.tap("y")
    made = len(match.moves)
    you.handheld.wait(3000)
    assert (you.where, len(match.moves)) == ("play.pause", made)
    you.handheld.tap("b")
    you.handheld.wait(3000)
    assert len(match.moves) > made


def test_computers_move_slowly_enough_to_follow_and_a_press_hurries_them(player):
    def time_taken(*keys):
        you = player(animated=True)
        match = example("cubes-4-players", 0, (1, 1, 1, 1))
        match.skills[match.game.mover - 1] = 0
        you.handheld.open(match)
        you.handheld.wait(20)
        start = you.handheld.hardware.now
        for key in keys:
            you.handheld.tap(key)
        assert you.press().table.asking
        return you.handheld.hardware.now - start

    assert time_taken() - time_taken("a") > 3 * 1000  # a second for each of three turns


@each_game
def test_computers_alone_play_to_the_end(player, name):
    moves = len(example(name + "-2-players").moves) - 8
    you = player().open(example(name + "-2-players", moves, (1, 2)))
    assert you.table.game.finished
    assert you.read_results().where == "shell.game"


def test_opening_a_position_keeps_aside_the_save_that_it_replaces(player, data):
    earlier = [store(data, example("cubes-4-players", 9)).read_bytes()]
    player().open(example("cubes-2-players", 5))
    earlier.append((data / "cubes.txt").read_bytes())
    player().open(example("cubes-2-players", 3))
    player().open(example("cubes-2-players", 4))  # holds all that the save does
    assert [path.read_bytes() for path in sorted(data.glob("cubes-replaced-*"))] == earlier


def test_opening_a_finished_game_touches_no_save_and_counts_nothing(player, data):
    before = store(data, example("cubes-4-players", 9)).read_bytes()
    you = player().open(example("cubes-2-players")).read_results()
    assert you.pick("Wins and replays").labels == []
    assert [path.read_bytes() for path in data.iterdir()] == [before]
