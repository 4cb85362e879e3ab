"""The list of puzzles, and the ways from it to endless ones."""

import pytest

from host_tests.firmware.shell.fixtures import both_schemes, both_sizes, each_game
from host_tests.firmware.shell.solver import solution
from picobento.core import endless
from picobento.firmware.games import TABLETOPS
from picobento.firmware.players import progress
from picobento.firmware.store.settings import Settings

MONDAY = 20822  # 4 January 2027


def point(you, label):
    """At a tile."""
    screen = you.screen
    far = screen.labels.index(label) - screen.at
    return you.press(("next " if far > 0 else "prior ") * abs(far))


def way(you, name, label):
    return point(you.pick(name, "Puzzles").press("prior"), label).press("a")


def solve(you):
    for move in you.table.director.puzzle.answer:
        you.play(move)
    return you


def miss(you):
    you.table.offer(next(m for m in you.game.legal() if " " not in you.game.text(m)))
    return you.press()


def standing(you, name):
    """As it has been stored."""
    settings = Settings(you.app.device.data)
    return progress.next_endless(settings, name), *progress.streaks(settings, name)


@both_sizes
def test_the_list_shows_every_puzzle_at_once_and_the_pad_reaches_each(player, board):
    you = player(board).pick("bento", "Puzzles")
    screen, tiles = you.screen, [you.screen.tile(at) for at in range(32)]
    assert screen.labels[29:] == ["30", "Endless", "Number"] and len(set(tiles)) == 32
    assert all(x >= 0 and x + w <= screen.width and y + h <= 194 for x, y, w, h in tiles)
    assert [you.press(key).screen.at for key in "up right up down down".split()] == [
        30,
        31,
        27,
        31,
        3,
    ]


@each_game
@both_schemes
def test_first_tries_make_a_streak_and_raise_the_level(player, name, board):
    you = way(player(board), name, "Endless")
    for count in 1, 2, 3:
        assert you.table.director.number == 9999 + count
        assert f"In a row: {count}. Your best: {count}" in solve(you).screen.text
        assert you.screen.title == ("Level 2!" if count == 3 else "Solved!")
        you.pick("Next puzzle")
    assert standing(you, name) == (20003, 3, 3) and you.table.director.number == 20003


@each_game
def test_only_the_first_try_counts_and_a_miss_ends_the_streak(player, name):
    you = player()
    for _ in range(4):
        progress.try_endless(you.app.settings, name, True)
    start = way(you, name, "Endless").handheld.picture()
    assert standing(miss(you), name) == (10005, 0, 4)
    assert you.press("a").handheld.picture() == start
    assert standing(miss(you), name) == (10005, 0, 4)
    assert solve(you.press("a")).screen.text == "That was puzzle 20004."
    assert standing(you, name) == (10005, 0, 4)
    assert you.pick("All puzzles").screen.foot.startswith("Level 1, puzzle 10005")


@each_game
def test_after_a_miss_the_answer_can_be_watched(player, name):
    you = player()
    you.app.settings.set("rank." + name, 18)
    miss(way(you, name, "Endless")).press("on a")
    assert you.table.director.puzzle.outcome() > 0 and standing(you, name) == (60001, 0, 0)
    assert you.press("on a").table.director.number == 60001


@pytest.mark.parametrize("item", ["Leave", "Try again"])
def test_dropping_a_try_is_a_miss_once_a_move_has_been_made(player, item):
    you = player()
    you.app.settings.set("rank.cubes", 18)
    you.app.keep_settings()
    way(you, "cubes", "Endless").press("y").pick("Leave")
    assert standing(you, "cubes") == (70000, 0, 0)
    you.press("a").play(you.table.director.puzzle.answer[0])
    assert standing(you.press("y").pick(item), "cubes") == (60001, 0, 0)


@each_game
def test_the_last_star_leads_on_to_endless_puzzles_of_a_fitting_level(player, name):
    you = player()
    for mark in TABLETOPS[name].puzzles.MARKS[1:]:
        progress.solve(you.app.settings, name, mark)
    you.pick(name, "Puzzles").press("a").play(solution(name, 0)[0])
    assert you.pick("Next puzzle").table.director.number == 60000
    screen = you.press("y").pick("Leave").screen
    assert all(screen.marks) and screen.labels[screen.at] == "Endless"


def test_a_level_and_a_streak_are_each_player_s_own_and_stay_in_range(player):
    settings = player().app.settings
    for won in [True] * 40:
        progress.try_endless(settings, "bento", won)
    assert progress.next_endless(settings, "bento") == 90040
    settings.set("player", 2)
    progress.try_endless(settings, "bento", False)
    assert (progress.next_endless(settings, "bento"), progress.streaks(settings, "bento")) == (
        10001,
        (0, 0),
    )
    for value in -5, 10**12, "many":
        for key in "rank", "endless":
            settings.set(f"p2.{key}.bento", value)
        assert endless.FIRST <= progress.next_endless(settings, "bento") <= endless.LAST


@each_game
def test_a_device_with_a_calendar_has_a_puzzle_for_each_day(player, name):
    def on(day):
        you = player()
        you.app.device.today = lambda: day
        return you

    you = way(on(MONDAY), name, "Today")
    assert you.table.director.number == endless.of_the_day(MONDAY)
    assert "tomorrow" in solve(you).screen.text and standing(you, name) == (10000, 0, 0)
    assert on(MONDAY).pick(name, "Puzzles").screen.starred[30:] == [False, True, False]
    assert not any(on(MONDAY + 1).pick(name, "Puzzles").screen.starred)


@both_schemes
def test_a_puzzle_is_found_by_its_number_and_counts_for_nothing(player, board):
    you = way(player(board), "cubes", "Number")
    assert you.press("b").screen.way() == "puzzles.number"
    you.press("a")
    for digit in "0407":
        point(you, digit).press("a")
    assert you.screen.typed == "407" and you.press("b").screen.typed == "40"
    for digit in "123":
        point(you, digit).press("a")
    assert solve(you).screen.text == "That was puzzle 40123." and you.labels == ["All puzzles"]
    assert standing(you, "cubes") == (10000, 0, 0)


@pytest.mark.parametrize("language", ["en", "fr", "ja"])
@both_sizes
def test_no_goal_lies_over_the_box(player, board, language):
    you = player(board, language).pick("bento", "menu.puzzles").press("a")
    table = you.table
    you.app.paint = lambda: setattr(you.app.damage, "count", 0)
    for number in range(30):
        table.director.number = number
        table.director.act("puzzles.again")
        for key in "", "a":
            you.press(key)
            _, top, _, tall = table.scene.caption.area
            _, y, _, h = table.scene.board.area
            assert tall and (top + tall <= y or top >= y + h), number


@each_game
def test_a_child_who_hammers_a_through_the_cheer_makes_no_move_in_the_next_puzzle(player, name):
    you = solve(way(player(), name, "Endless"))
    you.press("a 120 " * 20)
    assert you.table.director.number == 10001 and not you.match.moves
