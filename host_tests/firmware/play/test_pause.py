"""The pause menu, and what it leads to."""

from host_tests.firmware.shell.fixtures import both_schemes, each_game
from host_tests.firmware.shell.player import example
from picobento.firmware.players.profiles import CHECK_ME, NO_HELP


@each_game
@both_schemes
def test_closing_the_menu_brings_the_table_back_as_it_was(player, name, board):
    you = player(board).open(example(name + "-2-players", 0)).lift().press("on")
    before = you.handheld.picture()
    for keys in "y a", "y b", "y y", "y x a b":
        assert you.press(keys).handheld.picture() == before


@each_game
def test_a_hint_says_why_and_leaves_the_cursor_on_its_move(player, name):
    def hinted(*keys):
        you = player().open(example(name + "-2-players", 0)).lift()
        you.app.device.effort = 5
        table = you.press(" ".join(keys)).press("y").pick("Hint").table
        assert table.message and not you.match.moves
        while not you.match.moves:
            you.press("a")
        return you.match.moves[0]

    assert hinted() == hinted("on", "on")


@both_schemes
def test_the_log_starts_at_the_newest_move_and_scrolls_to_the_oldest(player, board):
    you = player(board).open(example("cubes-2-players", 20)).lift()
    log = you.press("y").pick("Last turns").screen
    assert 0 < log.first < log.end == len(log.entries) < 20  # the rest wait to be scrolled to
    assert you.press("on").screen.end == len(log.entries)
    assert you.press("back " * 60).screen.first == 0 and len(log.entries) >= 20
    assert you.press("on " * 60).screen.end == len(log.entries)
    assert log.entries[-1][0] == you.table.director.referee.log[-1][1]


def test_each_player_chooses_their_own_help_and_keeps_it(player):
    you = player().open(example("bento-2-players", 0))
    seat = you.game.mover
    assert you.press("y").pick("Help: Show me").table.help == CHECK_ME
    again = player().press("a a")
    assert again.table.seats.help == [CHECK_ME * (other == seat) for other in (0, 1)]


def test_under_soso_there_is_a_hint_only_with_a_handicap(player):
    you = player().open(example("bento-soso", 0)).lift()
    assert (you.table.help, "Hint" in you.press("y").labels) == (NO_HELP, False)
    assert "Hint" in you.pick("Help: none").press("y").labels


@each_game
def test_the_rules_turn_every_page_and_close_after_the_last(player, name):
    you = player().pick(name, "Rules")
    pages = you.screen.pages
    assert any(house for _, house in pages)
    pictures = set()
    for _ in pages:
        pictures.add(you.handheld.picture().tobytes())
        you.press("a")
    assert (len(pictures), you.where) == (len(pages), "shell.game")
