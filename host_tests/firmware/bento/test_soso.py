"""Soso at the table."""

import pytest

from host_tests.firmware.shell.fixtures import store
from host_tests.firmware.shell.player import Player
from picobento.core.bento import sight
from picobento.core.bento.layout import (
    BAN,
    CALL,
    FOUL,
    GIVE,
    MISCALL,
    NONE,
    OUTSIDE_BOX,
    PLACE,
    SOY,
    unpack,
)
from picobento.core.computer import TRIAL_MS
from picobento.core.game import HUMAN, NOBODY, TOP_SKILL
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.screens.play.seats import CHECK_ME, SHOW_ME


def foul(game, move):
    return unpack(move)[0] == FOUL and game.stock and not any(game.bans)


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
    scene, board, card = table.scene, table.scene.board, unpack(wrong)[1]
    assert not scene.tray.dimmed and not board.dots
    assert scene.tray.items == game.hand(game.mover) + [NONE]
    for move in [wrong] + [move for move in game.placements() if unpack(move)[1] == card]:
        make(handheld, move, commit=False)
        marks = board.dots, board.ringed, board.lines, board.fault
        looks.append((scene.alert, scene.note, scene.tray.gain, table.hints(), marks))
        assert table.choice.cells == game.box.border()
    assert len(looks) > 1 and all(look == looks[0] for look in looks)


@pytest.mark.parametrize("help", [SHOW_ME, CHECK_ME])
def test_a_seat_with_a_handicap_cannot_foul(example, sit, help):
    match, _ = example("soso", lambda game, _: game.box.laid == 22 and game.phase == PLACE)
    handheld, count = sit(match, help=help), len(match.moves)
    scene = handheld.screen.scene
    assert bool(scene.board.dots) == (help == SHOW_ME)
    handheld.press("left left a")
    while not match.game.box.fault(handheld.screen.choice.move()):
        handheld.press("x" if help == SHOW_ME else "down")
    handheld.press("a")
    assert len(match.moves) == count and scene.alert


def test_the_window_is_the_same_for_right_and_wrong_cards(example, sit, make):
    windows = []
    for wrong in (True, False):
        match, move = example("soso", foul)
        handheld, tunes = sit(match), []
        table, scene = handheld.screen, handheld.screen.scene
        move = move if wrong else match.game.placements()[0]
        make(handheld, move, commit=False)
        handheld.app.sound.play = tunes.append
        handheld.press("a")
        board = scene.board
        assert not any(scene.tray.items) and board.cursor == unpack(move)[3]
        look = scene.message, scene.bar.scores, board.fault, board.cubes, table.hints(), tunes[:]
        handheld.tap("a")  # the mover can't cut it short
        windows.append((look, run_until(handheld, lambda table=table: not table.instant)))
    assert windows[0] == windows[1] and windows[0][1] > TRIAL_MS - 200


def test_the_windows_caption_takes_no_room_from_the_box(example, sit, make):
    match, move = example("soso", foul)
    handheld = sit(match)
    scene = handheld.screen.scene
    make(handheld, move)
    assert scene.caption.dots and scene.board.area == scene.layout.box


def test_a_caller_says_who_they_are_sees_the_rule_and_takes_gari(example, sit, make):
    match, move = example("soso", foul)
    handheld, game = sit(match), match.game
    scene, culprit = handheld.screen.scene, game.box.culprits(move)[0]
    caller = min(seat for seat in range(game.players) if seat != game.mover)
    gari = game.gari[caller]
    make(handheld, move)
    handheld.press("b")
    handheld.tap("a")
    run_until(handheld, lambda: scene.alert)
    assert culprit in scene.board.culprits
    handheld.settle()
    assert match.moves[-2:] == [move, sight.choosing(CALL, caller)]
    assert game.gari[caller] == gari + 1 and on_top(handheld) == "Curtain"


def test_whoever_calls_a_right_card_is_banned(example, sit, make):
    match, _ = example("soso", foul)
    handheld, game, count = sit(match), match.game, len(match.moves)
    caller = min(seat for seat in range(game.players) if seat != game.mover)
    make(handheld, game.placements()[0])
    handheld.press("b a")
    assert match.moves[count + 1] == sight.choosing(MISCALL, caller) and game.bans[caller] == BAN


def test_a_banned_player_is_not_offered_as_the_caller(example, sit):
    match, _ = example("soso", lambda game, _: game.phase == PLACE and max(game.bans) > 1)
    handheld, game = sit(match), match.game
    table, mover = handheld.screen, game.mover
    handheld.press("a a")
    allowed = [seat for seat in range(game.players) if seat != mover and not game.bans[seat]]
    assert table.director.trial.callers == allowed and len(allowed) < game.players - 1


def test_a_save_that_ends_with_a_foul_opens_the_window_again(example, sit):
    match, _ = example("soso", lambda game, _: game.phase == CALL)
    handheld, count = sit(match), len(match.moves)
    scene = handheld.screen.scene
    assert unpack(scene.board.ghost)[1:] == unpack(match.game.last)[1:]
    assert not any(scene.tray.items)
    run_until(handheld, lambda: len(match.moves) > count)
    assert match.moves[count] == sight.choosing(CALL, NONE)


@pytest.mark.parametrize("board", ["pico-lcd-1.3", "picopad"])
def test_a_foul_in_a_seventh_line_shows_whole_and_scrolls_one_line_out_of_view(
    example, sit, make, board
):
    match, _ = example("soso", lambda game, _: game.box.laid == 22 and game.phase == PLACE)
    game = match.game
    moves = [game.deck.laying(game.hand(game.mover)[0], 0, cell) for cell in game.box.border()]
    move = next(move for move in moves if game.box.fault(move) == OUTSIDE_BOX)
    handheld = sit(match, board)
    make(handheld, move)
    box = handheld.screen.scene.board
    left, top, w, h = box.area
    assert box.ghost == move and handheld.screen.dots
    hidden = []
    for cell in [at for at in range(256) if game.box.cells[at] or at == move & 255]:
        x, y = box.place(cell)
        if not (left <= x <= left + w - box.cut.w and top <= y <= top + h - box.cut.h):
            hidden.append((x, y))
    assert box.cut.w >= 40 and box.place(move & 255) not in hidden
    assert min(len(set(axis)) for axis in zip(*hidden)) == 1


def test_a_gift_is_chosen_behind_the_curtain(example, sit, make):
    match, _ = example("soso", lambda game, _: game.phase == GIVE)
    handheld, game = sit(match, lift=False), match.game
    assert on_top(handheld) == "Curtain"
    handheld.press("a")
    assert handheld.screen.scene.tray.items == [NONE] + game.hand(game.caller)
    card = game.hand(game.caller)[-1]
    make(handheld, sight.choosing(GIVE, card))
    assert game.holds(game.mover, card) and on_top(handheld) == "Curtain"


@pytest.mark.parametrize("hurry", [False, True])
def test_a_sharp_computer_calls_a_foul_after_a_human_delay(example, sit, make, hurry):
    match, move = example("soso", foul)
    match.skills = [TOP_SKILL] * match.game.players
    match.skills[match.game.mover] = HUMAN
    handheld, count = sit(match), len(match.moves)
    make(handheld, move)
    if hurry:
        handheld.tap("a")
    delay = run_until(handheld, lambda: len(match.moves) > count + 1)
    assert delay < 100 if hurry else 1000 < delay < TRIAL_MS
    assert unpack(match.moves[count + 1])[0] == CALL and unpack(match.moves[count + 1])[3] != NONE


def test_a_computer_chooses_its_own_gift(example, sit):
    match, _ = example("soso", lambda game, _: game.phase == GIVE)
    match.skills[match.game.caller], count = 6, len(match.moves)
    sit(match)
    assert unpack(match.moves[count])[0] == GIVE


@pytest.mark.parametrize(("board", "menu"), [("pico-lcd-1.3", True), ("pico-lcd-2", False)])
def test_the_window_offers_no_menu_where_holding_b_would_call(example, sit, make, board, menu):
    match, wrong = example("soso", foul)
    handheld = sit(match, board)
    make(handheld, wrong)
    hints = handheld.screen.hints()
    assert "trial.call" in hints and ("key.menu" in hints) == menu


def test_b_while_a_card_is_still_landing_doesnt_spoil_the_call_that_follows(example, sit):
    match, wrong = example("soso", foul)
    handheld = sit(match)
    handheld.app.animated, director = True, handheld.screen.director
    director.table.offer(wrong)
    handheld.wait(50)
    handheld.tap("b")
    run_until(handheld, lambda: director.trial)
    handheld.wait(100)
    handheld.tap("b")
    handheld.wait(50)
    assert on_top(handheld) == "Who"


def test_a_dish_is_filled_in_sight_of_ones_hand_once_the_others_have_looked_away(
    example, sit, make
):
    def dish(game, move):
        return unpack(move)[0] == PLACE and game.box.laid and game.deck.dishes[unpack(move)[1]]

    match, move = example("soso", dish)
    handheld, mover = sit(match), match.game.mover
    make(handheld, move)
    run_until(handheld, lambda: on_top(handheld) == "Curtain")
    assert match.game.players > 2 and handheld.screen.seat == mover
    handheld.press("a")
    assert handheld.screen.view.phase == SOY and handheld.screen.asking
    assert handheld.screen.scene.tray.items == match.game.hand(mover)


@pytest.mark.parametrize("right", [False, True])
def test_a_game_that_is_resumed_in_the_countdown_is_nobodys_turn(
    example, switch_on, tmp_path, right
):
    def counting(game, _):
        return game.box.laid > 2 and game.fresh if right else game.phase == CALL

    store(tmp_path / "data", example("soso", counting)[0])
    handheld = switch_on()
    handheld.app.settings.set("welcomed", 1)
    you = Player(handheld).press("a")
    while you.where != "play.curtain":
        you.press("a")
    assert you.screen.seat == NOBODY and you.screen.title == "The game goes on."
    assert you.press("a").table.dots and you.table.viewer == NOBODY


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("also", ["", "out", "skips"])
def test_a_ban_shows_at_any_table_whatever_else_the_seat_wears(sit, develop, players, also):
    match, pictures = Match("bento", players, 1, ("soso",)), []
    match.deal(Rng(1), 0)
    table = (handheld := sit(match)).screen
    if also:
        getattr(table.view, also)[1] = 1
    for table.view.bans[1] in 0, BAN:
        table.show(table.view, table.viewer)
        pictures.append(develop(handheld).crop((0, 0, 240, 20)))
    assert pictures[0] != pictures[1]
