"""Soso at the table."""

import pytest

from picobento.core.bento import soso as habits
from picobento.core.bento.layout import (
    BAN,
    CALL,
    FOUL,
    GIVE,
    KIND_SHIFT,
    MISCALL,
    NONE,
    PLACE,
    unpack,
)
from picobento.firmware.screens.bento.soso import WINDOW_MS


def foul(game, move):
    return move >> KIND_SHIFT == FOUL and game.stock and not any(game.bans)


def on_top(handheld):
    return type(handheld.screen).__name__


def run_until(handheld, done):
    start = handheld.hardware.now
    while not done():
        handheld.wait(10)
        assert handheld.hardware.now - start < 20_000
    return handheld.hardware.now - start


def test_nothing_betrays_whether_a_card_fits(example, sit, make):
    match, wrong = example("soso", foul)
    handheld, game = sit(match), match.game
    table, looks = handheld.screen, []
    card = unpack(wrong)[1]
    assert not table.dimmed and not table.board.dots
    for move in [wrong] + [move for move in game.placements() if unpack(move)[1] == card]:
        make(handheld, move, commit=False)
        board = table.board
        looks.append(
            (table.words, table.icons, table.hints(), board.dots, board.colour, board.lines)
        )
        assert table.cursor.options == game.box.border()
    assert len(looks) > 1 and all(look == looks[0] for look in looks)


def test_the_window_is_the_same_for_right_and_wrong_cards(example, sit, make):
    windows = []
    for wrong in (True, False):
        match, move = example("soso", foul)
        handheld, count, tunes = sit(match), len(match.moves), []
        table = handheld.screen
        make(handheld, move if wrong else match.game.placements()[0], commit=False)
        handheld.app.sound.play = tunes.append
        handheld.press("a")
        assert len(match.moves) == count and not any(table.tray)
        look = table.words, table.hints(), tunes[:]
        handheld.tap("a")  # the mover can't cut it short
        windows.append((look, run_until(handheld, lambda table=table: not table.instant)))
    assert windows[0] == windows[1] and windows[0][1] > WINDOW_MS - 200 > habits.LONGEST_DELAY


def test_a_caller_says_who_they_are_sees_the_rule_and_takes_gari(example, sit, make):
    match, move = example("soso", foul)
    handheld, game = sit(match), match.game
    table, mover, caller = handheld.screen, game.mover, (game.mover + 2) % game.players
    gari = game.gari[caller]
    make(handheld, move)
    handheld.press("b")
    assert table.tray == [seat for seat in range(game.players) if seat != mover] + [NONE]
    handheld.press(" ".join(["right"] * table.tray.index(caller)))
    handheld.tap("a")
    run_until(handheld, lambda: table.alert)
    assert table.board.culprit == game.box.culprit(move)
    handheld.settle()
    assert match.moves[-2:] == [move, CALL << KIND_SHIFT | caller]
    assert game.gari[caller] == gari + 1 and on_top(handheld) == "Curtain"


def test_whoever_calls_a_right_card_is_banned(example, sit, make):
    match, _ = example("soso", foul)
    handheld, game, count = sit(match), match.game, len(match.moves)
    table = handheld.screen
    make(handheld, game.placements()[0])
    handheld.press("b")
    caller = table.tray[0]
    handheld.press("a")
    assert match.moves[count + 1] == MISCALL << KIND_SHIFT | caller and game.bans[caller] == BAN


def test_a_banned_player_is_not_offered_as_the_caller(example, sit):
    match, _ = example("soso", lambda game, _: game.phase == PLACE and any(game.bans))
    handheld, game = sit(match), match.game
    handheld.press("a a b")
    allowed = [seat for seat in range(game.players) if seat != game.mover and not game.bans[seat]]
    assert handheld.screen.tray == allowed + [NONE] and len(allowed) < game.players - 1


def test_a_save_that_ends_with_a_foul_opens_the_window_again(example, sit):
    match, _ = example("soso", lambda game, _: game.phase == CALL)
    handheld, count = sit(match), len(match.moves)
    assert handheld.screen.board.move == match.game.last and not any(handheld.screen.tray)
    run_until(handheld, lambda: len(match.moves) > count)
    assert match.moves[count] == CALL << KIND_SHIFT | NONE


def test_a_gift_is_chosen_behind_the_curtain(example, sit, make):
    match, _ = example("soso", lambda game, _: game.phase == GIVE)
    handheld, game = sit(match), match.game
    assert on_top(handheld) == "Curtain"
    handheld.press("a")
    assert handheld.screen.tray == game.hand(game.caller) + [NONE]
    card = game.hand(game.caller)[-1]
    make(handheld, GIVE << KIND_SHIFT | card)
    assert game.holds(game.mover, card) and on_top(handheld) == "Curtain"


@pytest.mark.parametrize("hurry", [False, True])
def test_a_sharp_computer_calls_a_foul_after_a_human_delay(example, sit, make, hurry):
    match, move = example("soso", foul)
    match.skills = [3 * (seat != match.game.mover) for seat in range(match.game.players)]
    handheld, count = sit(match), len(match.moves)
    table = handheld.screen
    make(handheld, move)
    if hurry:
        handheld.tap("a")
    delay = run_until(handheld, lambda: not table.instant)
    assert delay < 100 if hurry else 1000 < delay < WINDOW_MS
    handheld.settle()
    assert match.moves[count + 1] >> KIND_SHIFT == CALL and match.moves[count + 1] & 255 != NONE


def test_a_computer_chooses_its_own_gift(example, sit):
    match, _ = example("soso", lambda game, _: game.phase == GIVE)
    match.skills[match.game.caller], count = 2, len(match.moves)
    sit(match)
    assert match.moves[count] >> KIND_SHIFT == GIVE
