"""A turn at the table: what the cursor reaches, what is asked, refused and taken back."""

import copy
from statistics import mean

import pytest

from picobento.core.bento import sight
from picobento.core.bento.layout import (
    IN_COLUMN,
    IN_ROW,
    NEXT,
    NO_BARAN,
    NONE,
    OUTSIDE_BOX,
    PASS,
    PLACE,
    SKIP,
    SOY,
    unpack,
    xy,
)
from picobento.firmware import flows
from picobento.firmware.games import TABLETOPS
from picobento.firmware.screens.bento.board import RECENT
from picobento.firmware.screens.bento.layout import SLOTS
from picobento.firmware.screens.play.seats import CHECK_ME, NO_HELP, SHOW_ME
from picobento.firmware.ui import sound
from picobento.tools.assets import cache
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.wiring import boards

WORDS = {OUTSIDE_BOX: "box", IN_ROW: "row", IN_COLUMN: "column", NO_BARAN: "grass"}


def after(laid):
    return lambda game, move: game.box.laid == laid and game.phase == PLACE


def takes(game, move):
    return unpack(move)[0] == PLACE and game.gain(move)[0] > 1


def inside(x, y, w, h, area):
    left, top, width, height = area
    return left <= x <= left + width - w and top <= y <= top + height - h


def shows(board, cell):
    return inside(*board.place(cell), board.cut.w, board.cut.h, board.area)


@pytest.mark.parametrize("board", ["pico-lcd-1.3", "display-pack-2", "picopad"])
@pytest.mark.parametrize("laid", [0, 3, 9, 16, 24])
def test_the_cursor_reaches_every_legal_placement_and_no_other(example, sit, make, board, laid):
    match, _ = example("2-players", after(laid))
    handheld = sit(match, board)
    table, legal = handheld.screen, set(match.game.placements())
    box = table.scene.board
    for move in legal:
        make(handheld, move, commit=False)
        assert box.ghost == move and shows(box, unpack(move)[3]) and box.cut.w >= 40
        cells = {unpack(other)[3] for other in legal if unpack(other)[1] == unpack(move)[1]}
        assert set(table.choice.cells) == set(box.dots) == cells


def test_the_dots_belong_to_the_card_under_the_cursor(example, sit):
    match, _ = example("2-players", after(12))
    handheld, seen = sit(match), set()
    table, legal = handheld.screen, [unpack(move) for move in match.game.placements()]
    for _ in table.scene.tray.items:
        dots = frozenset(table.scene.board.dots)
        assert dots == {cell for _, card, _, cell in legal if card == table.choice.card()}
        seen.add(dots)
        handheld.press("right")
    assert len(seen) > 2


def test_the_cards_that_fit_nowhere_are_dimmed_and_come_last(example, sit):
    match, _ = example("2-players", after(22))
    tray, game = sit(match).screen.scene.tray, match.game
    unfit = set(game.hand(game.mover)) - {unpack(move)[1] for move in game.placements()}
    assert unfit and set(tray.dimmed) == unfit == set(tray.items[-1 - len(unfit) : -1])


def test_a_card_is_laid_in_a_handful_of_presses(example, sit, make):
    counts = []
    for laid in range(0, 25, 3):
        match, move = example("2-players", after(laid))
        if unpack(move)[0] == PLACE:
            counts.append(make(sit(match), move))
    assert mean(counts) <= 7


def test_a_alone_plays_a_round_and_its_first_stops_are_no_advice(example, sit):
    match, _ = example("2-players", after(0))
    handheld, overlooked = sit(match), 0
    while not match.game.over:
        game, choice = match.game, handheld.screen.choice
        if choice.aiming:
            best = max(game.gain(move) for move in game.placements())
            overlooked += game.gain(choice.move()) < best
        handheld.press("a")
    assert match.game.box.laid > 15 and overlooked


def test_the_preview_rings_the_cubes_that_the_card_then_takes(example, sit, make):
    match, move = example("2-players", takes)
    handheld = sit(match)
    scene, mover = handheld.screen.scene, match.game.mover
    make(handheld, move, commit=False)
    ringed = sum(cubes.count(scene.board.ringed) for cubes in scene.board.cubes.values())
    assert scene.tray.gain[0] == ringed
    before = match.game.neta[mover]
    handheld.press("a")
    assert match.game.neta[mover] - before == ringed


def test_a_pass_has_to_be_confirmed(example, sit):
    match, _ = example("2-players", after(9))
    handheld, mover = sit(match), match.game.mover
    for keys in ("left a a", "a b"):
        handheld.press(keys)
        assert not match.game.out[mover] and handheld.screen.asking
    handheld.press("a down a")
    assert match.game.out[mover]


def test_when_nothing_fits_the_table_says_so_and_a_passes(example, sit):
    match, _ = example("5-players", lambda game, _: game.phase == PLACE and not game.placements())
    handheld, mover = sit(match), match.game.mover
    assert handheld.screen.scene.note == "No card fits. You have to pass."
    handheld.press("right a")
    assert handheld.screen.scene.alert
    handheld.press("b left a")
    assert match.game.out[mover]


@pytest.mark.parametrize("board", ["pico-lcd-1.3", "display-pack-2"])
@pytest.mark.parametrize("laid", [1, 14, 24])
def test_check_me_goes_anywhere_tells_nothing_first_and_shows_why(example, sit, make, board, laid):
    match, _ = example("2-players", after(laid))
    handheld, game, count = sit(match, board, help=CHECK_ME), match.game, len(match.moves)
    scene, hand, faults = handheld.screen.scene, game.hand(game.mover), set()
    assert scene.tray.items == hand + [NONE] and not scene.tray.dimmed
    for card in hand[0], hand[-1]:
        for cell in game.box.border():
            move = game.deck.laying(card, 0, cell)
            make(handheld, move, commit=False)
            box = scene.board
            assert not (scene.alert or box.dots or box.fault or box.lines or any(scene.tray.gain))
            assert shows(box, cell) and box.cut.w >= 40
            if game.box.fault(move) != OUTSIDE_BOX:
                assert all(shows(box, at) for at in range(256) if game.box.cells[at])
            if fault := game.box.fault(move):
                handheld.press("a")
                assert len(match.moves) == count and WORDS[fault] in scene.alert
                assert bool(box.culprits) == (fault != OUTSIDE_BOX)
                for other in box.culprits:
                    if fault == NO_BARAN:
                        assert game.box.cells[other] and abs(other - cell) in (1, 16)
                    else:
                        assert game.box.cells[other] >> 4 == sight.colour_of(card)
                faults.add(fault)
    assert faults and (laid < 24 or OUTSIDE_BOX in faults)
    make(handheld, game.placements()[0])
    assert len(match.moves) > count


def test_a_turn_that_breaks_the_join_is_refused_and_never_laid(example, sit, make):
    def one_way(game, move):
        return unpack(move)[0] == PLACE and game.box.fault(move ^ 256) == NO_BARAN

    match, move = example("2-players", one_way)
    handheld, count = sit(match), len(match.moves)
    make(handheld, move, commit=False)
    handheld.press("x")
    assert handheld.screen.scene.alert == "The green grass doesn't join"
    handheld.press("a")
    assert len(match.moves) == count
    handheld.press("x a")
    assert match.moves[count] == move


def test_steps_are_taken_back_to_the_start_of_the_turn_and_no_further(example, sit, make):
    match, move = example("2-players", after(0))
    handheld = sit(match)
    table = handheld.screen
    make(handheld, move)
    handheld.press("right a")
    assert len(match.moves) == 2 and match.game.phase == SOY
    handheld.press("b")
    assert match.moves == [move] and table.scene.shelf.at == 1
    handheld.press("b")
    assert not match.moves and table.choice.aiming and table.scene.board.ghost == move
    handheld.press("b b b")
    assert not table.choice.aiming and match.game.sizes[match.game.mover] == 18


def test_a_skipped_player_who_names_the_next_can_take_nothing_back(example, sit):
    def skipped(game, move):
        return game.phase == NEXT and len(game.choices()) > 1 and kinds[-1] == NEXT

    kinds = [PLACE]
    match, _ = example("6-players", lambda *step: skipped(*step) or kinds.append(step[1] >> 16))
    handheld, count = sit(match), len(match.moves)
    handheld.press("b")
    assert len(match.moves) == count and "bento.undo" not in handheld.screen.hints()


def test_a_seat_with_fewer_cards_is_shown_but_refused_as_the_next(example, sit):
    def uneven(game, move):
        rivals = set(game.playing()) - {game.mover}
        return game.phase == NEXT and 1 < len(game.choices()) < len(rivals)

    match, _ = example("6-players", uneven)
    handheld, count = sit(match), len(match.moves)
    handheld.press("left a")
    assert len(match.moves) == count and "more cards" in handheld.screen.scene.alert


def test_nobody_need_be_skipped(example, sit, make):
    match, _ = example("6-players", lambda game, _: game.phase == SKIP and not any(game.skips))
    make(sit(match), sight.choosing(SKIP, NONE))
    assert sight.choosing(SKIP, NONE) in match.moves[-2:] and not any(match.game.skips)


def test_the_cards_laid_since_ones_own_are_marked(example, sit):
    match, _ = example("6-players", after(14))
    laid = [(game.mover, move & 255) for game, move in match.steps() if move >> 16 == PLACE]
    own = max(at for at, (seat, _) in enumerate(laid) if seat == match.game.mover)
    marks = sit(match).screen.scene.board.marks
    recent = {cell for cell in range(256) if marks[cell] & RECENT}
    assert recent and recent == {cell for _, cell in laid[own + 1 :][-len(recent) :]}


def test_look_opens_only_ones_own_hand_passed_hands_and_the_spare_card(example, sit):
    match, _ = example("5-players", lambda game, move: any(game.out) and move >> 16 == PASS)
    handheld, game = sit(match), match.game
    handheld.press("x")
    seats = [game.mover] + [seat for seat in range(5) if game.out[seat]]
    shown = [cards for _, _, cards in handheld.screen.hands]
    assert shown == [game.hand(seat) for seat in seats] + [[game.spare]]


@pytest.mark.parametrize("board", ["pico-lcd-1.3", "display-pack-2"])
def test_a_hand_swollen_by_gifts_scrolls_and_is_never_clipped(example, sit, develop, board):
    match, _ = example("2-players", after(0))
    game = match.game
    for card in game.hand(1 - game.mover)[1:]:
        game.shift(1 - game.mover, card, -1)
        game.shift(game.mover, card, 1)
    handheld = sit(match, board)
    tray, visited = handheld.screen.scene.tray, set()
    for _ in range(36):
        visited.add(tray.items[tray.at])
        assert tray.first <= tray.at < tray.first + SLOTS
        assert inside(*tray.place(tray.at), tray.cut.w, tray.cut.h, tray.area)
        handheld.press("y" if handheld.app.device.four_keys else "right")
    assert visited == {NONE, *game.hand(game.mover)} and tray.pitch >= min(tray.cut.w, tray.cut.h)
    develop(handheld)


def test_a_hint_puts_the_cursor_on_its_move_and_goes_when_the_cursor_does(example, sit):
    match, _ = example("2-players", after(24))
    handheld = sit(match)
    scene = handheld.screen.scene
    handheld.press("y down a")
    assert scene.message and scene.board.ghost in match.game.placements()
    handheld.press("b")
    assert not scene.message


def overlap(one, other):
    return all(
        one[axis] < other[axis] + other[axis + 2] and other[axis] < one[axis] + one[axis + 2]
        for axis in (0, 1)
    )


@pytest.mark.parametrize("board, laid", [("pico-lcd-1.3", 3), ("picopad", 3), ("picopad", 24)])
def test_a_long_caption_covers_no_score_and_no_card_while_there_is_room(example, sit, board, laid):
    match, _ = example("2-players", after(laid))
    table = sit(match, board).screen
    scene, hand = table.scene, table.scene.tray.place(0)
    table.say("A caption\nof two lines")
    assert scene.tray.place(0) == hand and scene.board.cut.w >= 40
    for area in scene.tray.area, scene.bar.area, scene.board.area:
        assert not overlap(scene.caption.area, area)
    assert all(shows(scene.board, cell) for cell in range(256) if match.game.box.cells[cell])


def test_beside_a_full_box_a_caption_gives_way_to_whatever_is_the_question(example, sit):
    match, _ = example("2-players", after(24))
    handheld = sit(match)
    scene, shot = handheld.screen.scene, handheld.screen.scene.board.shot
    handheld.screen.say("A caption\nof two lines")
    assert inside(*scene.caption.area, scene.board.area)
    handheld.press("right")
    assert not scene.caption.area[3]
    handheld.press("a")
    assert scene.caption.area == scene.tray.area and scene.board.shot == shot and shot[0] == 40


@pytest.mark.parametrize("help", [SHOW_ME, CHECK_ME, NO_HELP])
def test_with_help_each_card_in_hand_tells_what_it_would_eat(example, sit, help):
    match, move = example("2-players", takes)
    snacks = sit(match, help=help).screen.scene.tray.snacks
    assert snacks[unpack(move)[1] >> 3] == match.game.gain(move)[0] * (help != NO_HELP)
    assert any(snacks) == (help != NO_HELP)


def test_no_card_gives_a_puzzle_away(switch_on):
    handheld = switch_on()
    handheld.app.restart(flows.solve(handheld.app, TABLETOPS["bento"], 1))
    handheld.settle()
    assert handheld.screen.scene.board.cubes and not any(handheld.screen.scene.tray.snacks)


def test_gari_lies_in_just_the_cells_where_a_card_could_earn_it(example):
    prizes = 0
    for game, _ in example("3-rounds")[0].steps():
        for cell, edges in enumerate(sight.edges(game)) if game.phase == PLACE else ():
            if not edges or game.box.cells[cell]:
                continue
            moves = [game.deck.laying(colour << 3 | 1, 0, cell) for colour in range(6)]
            gari = max([game.gain(move)[1] for move in moves if not game.box.fault(move)] + [0])
            assert sight.prize(game, cell) == gari
            prizes += gari
    assert prizes


def test_a_snack_runs_along_the_baran_and_flies_with_sounds(example, sit, make):
    match, move = example("2-players", takes)
    trails = sight.trails(match.game, move)
    assert [trail[0] for trail in trails] == match.game.snack(unpack(move)[1] >> 3)
    assert all(trail[-1] == unpack(move)[3] for trail in trails)
    assert all(abs(a - b) in (1, 16) for trail in trails for a, b in zip(trail, trail[1:]))
    handheld = sit(match)
    scene, tunes, flying = handheld.screen.scene, [], set()
    make(handheld, move, commit=False)
    handheld.app.animated, handheld.app.sound.play = True, tunes.append
    handheld.tap("a")
    while sound.GAIN not in tunes:
        flying |= {(x, y) for _, x, y in scene.flying}
        handheld.wait(10)
    assert tunes == [sound.PLACE] + [sound.TICK] * len(trails) + [sound.GAIN]
    size = scene.board.cut.cube
    stops = {scene.board.middle(cell, size) for trail in trails for cell in trail[1:]}
    assert stops <= flying


def test_only_what_can_still_count_is_drawn_on_a_laid_card(example, sit):
    match, _ = example("2-players", after(24))
    game, kept, dropped = match.game, 0, 0
    west, east, north, south = game.box.limits()
    for cell, pose in enumerate(game.box.cells):
        if not pose:
            continue
        (x, y), (arrows, baran) = xy(cell), divmod(sight.edges(game)[cell], 16)
        printed = game.deck.edges(pose >> 1, pose & 1)
        assert baran == printed[0]
        for edge, (far_x, far_y) in (
            (8, (x, y - 1)),
            (4, (x + 1, y)),
            (2, (x, y + 1)),
            (1, (x - 1, y)),
        ):
            free = not game.box.cells[136 + 16 * far_y + far_x]
            live = free and west <= far_x <= east and north <= far_y <= south
            assert arrows & edge == printed[1] & edge * live
        kept, dropped = kept + bool(arrows), dropped + (arrows != printed[1])
    assert kept and dropped and not sit(match).screen.scene.board.serving


def test_two_buttons_turn_a_card_and_look(example, make, tmp_path):
    board = copy.copy(boards.load("breadboard"))
    board.buttons = {key: pin for key, pin in board.buttons.items() if key not in "xy"}
    match, move = example("2-players", lambda game, move: unpack(move)[:3:2] == (PLACE, 1))
    handheld, count = Handheld(board, str(cache.folder()), str(tmp_path), 1, "en"), len(match.moves)
    handheld.open(match)
    handheld.press("hold-a")
    assert type(handheld.screen).__name__ == "Look"
    handheld.press("b")
    handheld.screen.director.act("pause.help0")  # on to Check me, which turns no card by itself
    handheld.settle()
    make(handheld, move)
    assert match.moves[count] == move and handheld.screen.seats.help[match.game.mover] == CHECK_ME


@pytest.mark.parametrize("board", ["pico-lcd-1.3", "picopad"])
@pytest.mark.parametrize("phase", [PLACE, SOY])
@pytest.mark.parametrize("laid", [2, 10, 16, 22])
def test_a_caption_never_covers_its_picture(example, sit, board, phase, laid):
    match, _ = example("2-players", lambda game, _: game.box.laid >= laid and game.phase == phase)
    table = sit(match, board).screen
    table.say("A caption\nof two lines", 0, "eat")
    assert not overlap(table.scene.caption.area, table.scene.caption.picture_area)


@pytest.mark.parametrize("board", ["pico-lcd-1.3", "picopad"])
def test_a_caption_and_its_picture_paint_only_their_own_places(example, sit, board):
    table = sit(example("2-players", after(2))[0], board).screen
    canvas, table.progress, filled = table.app.canvas, (3, 24), []
    table.say("A caption", 0, "eat")
    canvas.clip[:4] = type(canvas.clip)("H", (0, 0, canvas.width, canvas.height))
    canvas.fill, canvas.blit = lambda *box: filled.append(box[:4]), lambda *_: None
    canvas.tint = canvas.text = canvas.paragraph = canvas.plate = lambda *_: None
    caption = table.scene.caption
    caption.draw(canvas, table.scene.faces, ())
    assert all(inside(*box, caption.area) or inside(*box, caption.picture_area) for box in filled)


def test_on_a_square_panel_a_goal_of_one_line_hides_no_row_of_a_full_box(example, sit):
    handheld = sit(example("2-players", after(24))[0])
    scene = handheld.screen.scene
    handheld.screen.say("A goal")
    for keys in "", "right", "a":
        handheld.press(keys)
        assert scene.caption.area[3] and not overlap(scene.caption.area, scene.board.whole)
