"""A real game: the curtain, the computers, saving and the end."""

import pytest

from host_tests.firmware.shell.fixtures import both_schemes, each_game, store, written
from host_tests.firmware.shell.player import example
from picobento.core import record
from picobento.core.cubes import events as cubes
from picobento.core.game import NOBODY
from picobento.firmware.input.buttons import UP
from picobento.firmware.players.wins import Tally
from picobento.firmware.store import files

CROWDS = {"bento": "bento-5-players", "cubes": "cubes-4-players"}


def first_move(you):
    return you.play(next(you.game.legal()))


def start_thinking(you):
    """Open a position, and stop before its computer has moved."""
    you.handheld.open(example("cubes-2-players", 1, (3, 3)))
    you.handheld.wait(8)
    return you.match


def watch_frames(you, check):
    draw = you.table.draw

    def watched(canvas):
        check(you.table)
        draw(canvas)

    you.table.draw = watched


@each_game
def test_no_hand_is_drawn_but_its_owners_in_their_turn_after_the_curtain(player, name):
    you, holder = player(animated=True).open(example(CROWDS[name], 1)), [NOBODY]

    def check(table):
        assert table.viewer == NOBODY or table.viewer == holder[0] == table.view.mover

    watch_frames(you, check)
    curtains = 0
    while curtains < 3:
        while you.where == "cubes.black":
            you.press("a")
        if you.where == "play.curtain":
            assert you.screen.name == you.table.seats.name(you.game.mover)
            assert you.press("b on x").where == "play.curtain"
            holder[0], curtains = you.game.mover, curtains + 1
            assert you.press("a").table.viewer == holder[0]
        first_move(you)


@each_game
def test_a_record_with_several_people_opens_behind_the_curtain(player, name):
    you = player().open(example(CROWDS[name], 5))
    assert (you.where, you.table.viewer) == ("play.curtain", NOBODY)


def test_a_lone_human_meets_no_curtain(player):
    you = player().pick("cubes", "menu.new").press("a")
    for _ in range(3):
        while you.where == "cubes.black":
            you.press("a")
        assert (you.where, you.table.viewer) == ("cubes.table", 0)
        first_move(you)


def test_two_people_at_sushi_bento_need_no_curtain(player):
    you, viewers = player().open(example("bento-2-players", 0)), set()
    for _ in range(5):
        assert (you.where, you.table.viewer) == ("bento.table", you.game.mover)
        viewers.add(you.table.viewer)
        first_move(you)
    assert viewers == {0, 1}


@each_game
@pytest.mark.parametrize("gap", [100, 300, 500])
def test_the_a_that_hurries_a_computer_never_makes_the_next_move(player, name, gap):
    match = example(name + "-2-players", 0)
    match.skills[match.game.mover] = 2
    you = player(animated=True)
    you.handheld.open(match)
    while not match.moves:
        you.handheld.wait(20)
    for _ in range(30):
        you.handheld.tap("a")
        you.handheld.wait(gap)
    assert match.game.mover == match.skills.index(0)
    made = len(match.moves)
    assert you.press().lift().table.asking and len(first_move(you).match.moves) > made


def test_the_curtain_lists_what_happened_since_that_players_turn(player):
    you = player().open(example("cubes-4-players", 0)).lift()
    seats = []
    for _ in range(5):
        seats.append(you.game.mover)
        you.play(you.game.parse(["done"]))
        while you.where != "play.curtain":
            you.press("a")
        while you.screen.first:
            you.screen.press(UP)
        assert list(dict.fromkeys(entry[0] for entry in you.screen.entries)) == seats[-3:]
        you.press("a")


def test_a_curtain_replays_no_move(player, monkeypatch):
    you = player().open(example("bento-3-rounds", 260)).lift()
    played, play = [], type(you.game).play
    monkeypatch.setattr(type(you.game), "play", lambda *args: played.append(play(*args)))
    made = len(you.match.moves)
    while you.where != "play.curtain":
        first_move(you)
    assert you.screen.entries and len(played) == len(you.match.moves) - made


@both_schemes
def test_the_menu_opens_at_the_curtain_and_shows_no_hand(player, data, board):
    store(data, example("bento-2-players", 9))
    you = player(board).press("a y")
    assert (you.where, you.table.viewer) == ("play.pause", NOBODY)
    assert "Hint" not in you.labels
    assert you.press("b").where == "play.curtain"


def with_a_star(levels=()):
    """A position in which a seat other than the mover holds a star, and that seat."""
    for moves in range(1, 40):
        match = example("cubes-4-players", moves, levels)
        for seat in range(1, 4):
            if seat != match.game.mover and match.game.swaps(seat):
                return match, seat
    raise AssertionError


def test_asking_who_swaps_shows_no_hand_and_tells_nobodys_star(player):
    match, _ = with_a_star()
    you = player().open(match).lift().press("y").pick("cubes.swap")
    assert (you.where, you.screen.at, you.table.viewer) == ("play.who", 0, NOBODY)
    assert (you.press("b").where, you.table.viewer) == ("play.curtain", NOBODY)


def test_only_its_owner_spends_a_star_and_the_mover_is_told(player):
    match, seat = with_a_star()
    mover, star = match.game.mover, match.game.swaps(seat)[0]
    you = player().open(match).lift().press("y").pick("cubes.swap").press("next " * seat + "a")
    assert (you.where, you.screen.name) == ("play.curtain", you.table.seats.name(seat))
    assert you.press("a a").match.moves[-1] == star
    assert (you.where, you.screen.name) == ("play.curtain", you.table.seats.name(mover))
    assert you.screen.entries[-1][0] == seat


def test_a_swap_while_a_computers_move_is_shown_cancels_nothing(player):
    match, seat = with_a_star()
    match.skills = [0 if other == seat else 2 for other in range(4)]
    you, made = player(animated=True), len(match.moves)
    you.handheld.open(match)
    while len(match.moves) == made:
        you.handheld.wait(20)
    announced, star = match.moves[:], match.game.swaps(seat)[0]
    you.handheld.tap("b")
    you.handheld.wait(700)
    you.handheld.tap("a")
    you.handheld.wait(50)
    assert match.moves == announced + [star]
    log = you.table.director.referee.log
    assert [event[1] for event in log if event[0] == cubes.SWAPPED][-1] == seat


@each_game
def test_every_decision_is_saved(player, data, name):
    you = player().pick(name, "menu.new").press("a")
    for _ in range(4):
        assert written(first_move(you.lift()).match) == (data / f"{name}.txt").read_bytes()


@pytest.mark.parametrize("levels", [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_continue_starts_with_the_curtain_down_whoever_is_to_move(player, data, levels):
    store(data, example("cubes-2-players", 6, levels))
    you = player().press("a")
    assert (you.where, you.table.viewer, len(you.match.moves)) == ("play.curtain", NOBODY, 6)


def test_that_it_cannot_save_is_said_once_and_the_game_goes_on(player, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left")

    monkeypatch.setattr(files, "write", full)
    you = player().pick("cubes", "menu.new").press("a")
    assert "can't be saved" in you.screen.text
    assert first_move(you.press("a").lift()).lift().where == "cubes.table"
    assert "will be lost" in you.press("y").pick("Leave").screen.text
    assert you.press("a").where == "play.pause"
    assert you.press("a on a").where == "shell.title"


def test_a_power_cut_between_the_results_and_the_next_deal_loses_nothing(player):
    count = example("bento-3-rounds").deals[1][0]
    match = example("bento-3-rounds", count)
    assert player().open(match).where == "bento.results"
    you = player().press("a").read_results()
    assert (you.where, you.game.round) == ("play.curtain", 2)
    assert you.match.moves == match.moves


@each_game
def test_a_win_is_counted_once_and_the_game_is_kept(player, data, name):
    winner = example(name + "-2-players").game.winners()[0]
    match = example(name + "-2-players", None, [0 if seat == winner else 2 for seat in (0, 1)])
    store(data, match)
    assert player().press("a").where == name + ".results"
    player().press("a").read_results()  # a restart comes back to results that weren't read
    assert player().pick(name).labels[0] == "Meet the rivals"
    you = player().pick(name, "Wins and replays")
    assert you.values == {"Game 1": "Cat won"}
    assert you.screen.wins == list("1000000")
    assert (you.screen.scores[2 - 1], you.screen.scores[6 - 1]) == ("-", "1/1")
    assert (data / "finished" / f"0001-{name}.txt").read_bytes() == written(match)


def test_a_loss_is_the_computers_win(player, data):
    match = example("cubes-2-players")
    match.skills[match.game.winners()[0]] = 10
    store(data, match)
    records = player().press("a").read_results().press("b").pick("Wins and replays").screen
    assert (records.wins[-1], records.scores[10 - 1]) == ("1", "0/1")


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
        match = example("cubes-4-players", 1, (1, 1, 1, 1))
        match.skills[match.game.mover - 1] = 0
        you.handheld.open(match)
        you.handheld.wait(20)
        start = you.handheld.hardware.now
        for key in keys:
            you.handheld.tap(key)
        while not you.table.asking:
            you.handheld.wait(20)
        return you.handheld.hardware.now - start

    assert time_taken() - time_taken("a") > 3 * 1000  # a second for each of three turns


@each_game
def test_computers_alone_play_to_the_end(player, name):
    moves = len(example(name + "-2-players").moves) - 8
    you = player().open(example(name + "-2-players", moves, (1, 2)))
    assert you.game.finished
    assert you.read_results().where == "shell.game"


def test_opening_a_position_replaces_no_other_game(player, data):
    earlier = [store(data, example("cubes-4-players", 9)).read_bytes()]
    player().open(example("cubes-2-players", 5))
    earlier.append((data / "cubes.txt").read_bytes())
    player().open(example("cubes-2-players", 3))
    player().open(example("cubes-2-players", 4))  # holds all that the save does
    assert [path.read_bytes() for path in sorted(data.glob("cubes-*"))] == earlier


def test_a_finished_game_that_is_opened_touches_no_file_and_can_be_watched(player, data):
    before = store(data, example("cubes-4-players", 9)).read_bytes()
    for _ in range(3):
        you = player().open(example("cubes-2-players")).read_results()
        assert (you.table.message, you.match.moves) == ("The start of the game.", [])
        assert you.press("on").lift().match.moves
    assert [path.read_bytes() for path in data.iterdir()] == [before]


def test_a_win_goes_to_the_player_in_that_seat(player, data):
    match = example("cubes-2-players")
    store(data, match)
    you = player()
    you.app.settings.set("seats.cubes", "53" if match.game.winners() == [0] else "35")
    you.app.restart()
    assert Tally(you.press("a").app.settings, "cubes").wins == [0, 0, 0, 0, 1, 0, 0]


def test_a_number_among_the_keys_cuts_the_power_after_so_long(tmp_path):
    from picobento.tools.cli import main

    start = store(tmp_path, example("bento-2-players", 0), "start")
    for keys, moves in ("a 250", 0), ("a 250 a 100", 1):
        data = tmp_path / str(moves)
        assert main(["play", "--open", str(start), "--data", str(data), "--keys", keys]) == 0
        saved = record.read((data / "bento.txt").read_text().splitlines())
        assert [saved.game.text(move)[:5] for move in saved.moves[:1]] == ["place"] * moves
