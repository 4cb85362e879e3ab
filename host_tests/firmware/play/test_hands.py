"""Whose hand, whose call and whose turn it is, when several people share a handheld."""

import pytest

from host_tests.firmware.play.scripted import any_match
from host_tests.firmware.shell.fixtures import each_game
from host_tests.firmware.shell.player import example
from picobento.core.game import HUMAN, NOBODY
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.games import TABLETOPS
from picobento.firmware.play.replay import Replay
from picobento.firmware.screens.play.curtain import HANDOVER_MS
from picobento.firmware.screens.play.seats import Seats


@each_game
@pytest.mark.parametrize("gap", [700, 1200, HANDOVER_MS - 200])
def test_a_curtain_between_two_people_waits_for_two_seconds_of_stillness(player, name, gap):
    match = any_match(name, 0, 3)
    match.skills = [HUMAN] * 3
    you = player().open(match)
    while you.where != "play.curtain":  # Cubes draws its black cube first
        you.press("a")
    you.handheld.tap("right")
    for _ in range(8):
        you.handheld.wait(gap)
        you.handheld.tap("a")
        assert you.where == "play.curtain" and you.table.viewer == NOBODY
    you.handheld.wait(HANDOVER_MS + 100)
    you.handheld.tap("a")
    assert you.press().table.viewer == match.game.mover


def test_the_curtain_of_a_swap_can_be_left_without_a_sight_of_any_hand(player):
    match = any_match("cubes", 0, 3)
    match.skills = [HUMAN] * 3
    you, moves = player().open(match).lift(), match.moves[:]
    you.press("y").pick(you.table.director.game.aside_key).press("next a")
    assert you.where == "play.curtain" and you.screen.seat != match.game.mover
    you.press("b")
    assert you.where == "play.curtain" and you.screen.seat == match.game.mover
    assert you.table.viewer == NOBODY and match.moves == moves


def test_a_b_is_booked_to_nobody_unasked_even_if_only_one_person_may_call(player):
    match = Match("bento", 2, 1, ("soso",))
    match.deal(Rng(1), 0)
    while not (match.game.box.laid and match.game.placements() and not match.game.phase):
        match.play(next(match.game.legal()))
    you = player().open(match).play(match.game.placements()[0])
    assert len(you.table.director.trial.callers) == 1
    assert you.press("b").where == "play.who"
    you.press("b 3500")
    assert not any(match.game.bans) and not you.table.director.trial


@pytest.mark.parametrize("name", ["bento-5-players", "bento-soso", "cubes-4-players"])
def test_a_replay_marks_the_seat_whose_move_it_shows(player, name):
    you, record = player(), example(name)
    you.app.paint = lambda: setattr(you.app.damage, "count", 0)
    seats = Seats(record.skills, [""] * len(record.skills))
    replay = Replay(you.app, TABLETOPS[record.name], record, seats)
    you.app.restart(iter([replay.table]))
    movers, marked = [game.mover for game, _ in record.steps()], set()
    for key in ["next"] * 30 + ["prior"] * 10:
        you.press(key)
        made = len(replay.referee.match.moves)
        if not record.game.text(record.moves[made - 1]).startswith(("swap", "miscall")):
            assert replay.table.marked == movers[made - 1]
        marked.add(replay.table.marked)
    assert len(marked) > 2
