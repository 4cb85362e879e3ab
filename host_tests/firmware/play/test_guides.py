"""Lessons, puzzles and replays."""

import pytest

from host_tests.firmware.shell.fixtures import both_schemes, each_game, store, written
from host_tests.firmware.shell.player import example
from host_tests.firmware.shell.solver import learn, solution
from picobento.core.games import GAMES
from picobento.firmware import flows
from picobento.firmware.games import TABLETOPS


@pytest.fixture(autouse=True)
def saves_are_never_touched(data):
    paths = [store(data, example(game + "-2-players", 5)) for game in sorted(GAMES)]
    before = [path.read_bytes() for path in paths]
    yield
    assert [path.read_bytes() for path in paths] == before


@each_game
def test_a_tutorial_ends_in_a_cheer_and_a_star_and_offers_a_game(player, name):
    you = learn(player().pick(name, "Learn to play"))
    assert you.where == "play.cheer"
    assert you.pick("New game").where == "shell.setup"
    assert you.press("b").values["Learn to play"]
    assert player().pick(name).values["Learn to play"]


@each_game
def test_a_lesson_refuses_a_move_that_it_does_not_want_and_says_why(player, name):
    you = player().pick(name, "Learn to play")
    table, lesson = you.table, you.table.director
    step, message, made = lesson.step, table.message, len(you.match.moves)
    table.offer(next(move for move in you.game.legal() if not step.wants(you.game, move)))
    assert you.press().table.message not in ("", message)
    assert (lesson.at, len(you.match.moves)) == (0, made)
    you.play(next(move for move in you.game.legal() if step.wants(you.game, move)))
    assert lesson.at == 1


def test_a_lesson_goes_on_in_a_new_language_and_can_be_left(player):
    you = player().pick("bento", "Learn to play")
    english = you.table.message
    assert you.press("y").pick("Settings", "Language").press("b").table.message not in ("", english)
    assert you.press("y").pick("Quitter").where == "shell.game"
    assert you.press("b").where == "shell.title"


@each_game
@both_schemes
def test_a_solved_puzzle_keeps_its_star_and_leads_to_the_next(player, name, board):
    you = player(board).pick(name, "Puzzles").press("next a")
    for move in solution(name, 1):
        you.play(move)
    assert you.pick("Next puzzle").table.director.number == 2
    assert you.table.asking and you.table.message
    puzzles = player(board).pick(name, "Puzzles").screen
    assert (puzzles.marks[:3], puzzles.at) == ([False, True, False], 0)


@each_game
def test_a_missed_puzzle_can_be_tried_again(player, name):
    you = player().pick(name, "Puzzles").press("a")
    start = you.handheld.picture()
    give_up = next(m for m in you.game.legal() if you.game.text(m) in ("pass", "done"))
    you.table.offer(give_up)
    assert you.press().screen.text.startswith("Not quite")
    assert you.press("a").handheld.picture() == start
    assert you.press("next y").pick("Try again").handheld.picture() == start
    assert not any(you.press("y").pick("Leave").screen.marks)
    assert you.press("b").where == "shell.game"


@each_game
@both_schemes
def test_a_replay_steps_back_through_the_positions_that_it_stepped_on(player, data, name, board):
    record = example(name + "-2-players")
    store(data, record, "finished/0007-" + name)
    you = player(board).pick(name, "Wins and replays", "Game 7")

    def state():
        game = you.game
        return you.table.message, len(you.match.moves), game.scores(), sorted(game.legal())

    seen = [state()]
    for _ in range(6):
        you.press("on").lift()
        seen.append(state())
    assert len({step[1] for step in seen}) == 7
    for step in seen[-2::-1] + seen[:1]:
        you.press("back")
        assert state() == step
    assert you.press("b").where == "shell.records"


def test_a_replay_plays_through_results_and_deals_and_back_over_them(player, data):
    second = example("bento-3-rounds").deals[1][0]
    record = example("bento-3-rounds", second + 3)
    store(data, record, "finished/0001-bento")
    you = player().pick("bento", "Wins and replays", "Game 1")
    you.table.draw = lambda _: you.table.scene  # a hundred pictures that nobody looks at are slow
    assert you.press("x").where == "bento.results"
    assert written(you.read_results().match) == written(record)
    assert you.table.message == "The end."
    while you.game.round == 2:
        you.press("back")
    assert you.game.over and len(you.match.moves) == second
    assert you.press("on").read_results().table.message == "A new round."
    assert you.press("back").game.over


@each_game
def test_one_table_shows_puzzle_after_puzzle_whatever_their_seats(switch_on, name):
    handheld = switch_on("picopad")
    handheld.app.restart(flows.solve(handheld.app, TABLETOPS[name], 0))
    handheld.settle()
    table = handheld.screen
    for number in range(len(TABLETOPS[name].puzzles.MARKS)):
        table.director.number = number
        table.director.act("puzzles.again")
        handheld.settle()
        assert table.asking and table.director.referee.match is table.director.puzzle.match
    assert not handheld.app.canvas.overflow
