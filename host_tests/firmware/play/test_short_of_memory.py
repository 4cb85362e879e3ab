"""What a table does without, in a heap such as a Pico W's."""

import builtins

import pytest

from host_tests.firmware.shell.fixtures import each_game
from host_tests.firmware.shell.player import example
from picobento.core import computer
from picobento.core.game import TOP_SKILL
from picobento.firmware import loader
from picobento.firmware.directors.host import STAND_IN, Host
from picobento.firmware.screens.bento.scene import Scene
from picobento.firmware.screens.cubes.stage import Stage

WAYS_IN = {
    "game": lambda you, name: you.open(example(name + "-2-players", 0)).lift(),
    "lesson": lambda you, name: you.pick(name, "Learn to play"),
    "puzzle": lambda you, name: you.pick(name, "menu.puzzles").press("a"),
}


@pytest.fixture
def you(player, monkeypatch):
    monkeypatch.setattr(loader, "dire", lambda: True)
    you = player()
    you.app.cramped = True
    return you


def fail_once(thing, method):
    def refuse(*_):
        delattr(thing, method)
        raise MemoryError

    setattr(thing, method, refuse)


@each_game
@pytest.mark.parametrize("way_in", WAYS_IN)
def test_a_table_makes_way_for_its_menu_and_then_asks_again(you, name, way_in):
    before = WAYS_IN[way_in](you, name).handheld.picture()
    for keys in "b", "x b":
        assert you.press("y").table.away
        assert you.press(keys).table.asking
        assert you.handheld.picture() == before


@each_game
def test_a_hints_cursor_is_back_after_the_menu(you, name):
    you.app.device.effort = 5
    hinted = WAYS_IN["game"](you, name).press("y").pick("Hint").table.suggested
    you.press("y x b")
    while not you.match.moves:
        you.press("a")
    assert you.match.moves[0] == hinted


@each_game
def test_a_picture_that_runs_out_of_memory_is_begun_again(you, name):
    before = WAYS_IN["game"](you, name).handheld.picture()
    you.press("on")
    fail_once(you.table, "draw")
    assert you.press("back").handheld.picture() == before
    assert "draw" not in vars(you.table)


@each_game
def test_an_animation_that_runs_out_of_memory_is_left_out(you, name):
    table = WAYS_IN["game"](you, name).table
    fail_once(table, "retell")
    you.play(next(you.game.legal())).lift()
    assert "retell" not in vars(table)
    assert you.table is table and table.asking and table.view.mover == you.game.mover


@pytest.mark.parametrize(
    ("name", "kind", "method"), [("bento", Scene, "show"), ("cubes", Stage, "build")]
)
def test_a_scene_that_was_half_made_is_made_again(you, monkeypatch, name, kind, method):
    def painted_afresh():
        table.put_away()
        table.cut_short()
        return you.press().handheld.picture()

    def refuse(*_):
        monkeypatch.setattr(kind, method, plain)
        raise MemoryError

    table = WAYS_IN["game"](you, name).table
    whole, plain = painted_afresh(), getattr(kind, method)
    monkeypatch.setattr(kind, method, refuse)
    assert painted_afresh() == whole
    assert getattr(kind, method) is plain


@each_game
def test_a_lessons_mark_is_back_after_the_rules(you, name):
    WAYS_IN["lesson"](you, name).table.point_at(next(you.game.legal()))
    marked = you.press().handheld.picture()
    assert you.press("y x b").handheld.picture() == marked


@each_game
def test_a_finished_game_is_filed_before_its_results(you, data, name):
    whole = example(name + "-2-players")
    you.open(example(name + "-2-players", len(whole.moves) - 12)).lift()
    while you.where == name + ".table":
        you.play(whole.moves[len(you.match.moves)]).lift()
    assert you.where == name + ".results"
    assert [path.name for path in (data / "finished").iterdir()] == [f"0001-{name}.txt"]


@pytest.mark.parametrize("way_in", WAYS_IN)
def test_a_cube_is_placed_though_its_kernel_has_no_room_beside_the_stage(you, monkeypatch, way_in):
    table, plain, refused = WAYS_IN[way_in](you, "cubes").table, builtins.__import__, []

    def load(name, *args):
        if name.endswith("survey_kernels") and table.steering:
            refused.append(name)
            raise MemoryError
        return plain(name, *args)

    game, move = you.game, next(you.game.legal())
    built = len(game.cubes)
    monkeypatch.setattr(builtins, "__import__", load)
    you.play(move)
    assert len(refused) == 1 and game.cubes[built] == move


@each_game
def test_a_computer_whose_search_has_no_room_moves_by_rule_of_thumb(you, monkeypatch, name):
    plain, skills = computer.think, []

    def think(name, view, skill, *rest):
        skills.append(skill)
        if skill > STAND_IN:
            raise MemoryError
        return plain(name, view, skill, *rest)

    monkeypatch.setattr(computer, "think", think)
    match = example(name + "-2-players", 0)
    match.skills[match.game.mover] = TOP_SKILL
    table = you.open(match).lift().table
    assert skills[:2] == [TOP_SKILL, STAND_IN]
    assert you.table is table and table.asking and you.match.moves


@each_game
def test_the_scene_makes_way_for_a_view_that_has_no_room(you, name):
    table = WAYS_IN["game"](you, name).table
    old = table.view
    fail_once(table.director, "view")
    table.director.show()
    assert table.away and table.view is not old


@each_game
def test_a_move_that_cant_be_shown_beside_its_animation_is_shown_after_it(you, name):
    table = WAYS_IN["game"](you, name).table
    fail_once(table.director, "show")
    you.play(next(you.game.legal())).lift()
    assert "show" not in vars(table.director)
    assert you.table is table and table.asking and table.view.mover == you.game.mover


@each_game
def test_a_computers_last_move_is_shown_before_the_game_is_filed(you, monkeypatch, name):
    match = example(name + "-2-players", len(example(name + "-2-players").moves) - 2)
    match.skills[:] = [1, 1]
    filed, plain = [], Host.retell

    def retell(host, events):
        filed.append(host.filed)
        return plain(host, events)

    monkeypatch.setattr(Host, "retell", retell)
    assert you.open(match).lift().where == name + ".results"
    assert you.table.director.filed and filed and not any(filed)
