"""The scores on every screen, the ending, and what moves by itself."""

import random

import pytest

from host_tests.firmware.cubes.positions import BOARDS, afresh, alone, built, choose, on_top, seated
from picobento.core.cubes.lessons import position
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.screens.cubes.layout import BAR
from picobento.firmware.screens.cubes.painter import icon
from picobento.firmware.screens.play.mood import CALM, GLOATING, THINKING, WINCING


def played(seed, players=2, rounds=1, until=lambda game: game.finished):
    match, rng, dealer = Match("cubes", players, rounds), random.Random(seed), Rng(seed)
    match.skills = [0] + [1] * (players - 1)
    match.deal(dealer)
    while not until(match.game):
        if match.game.over:
            match.deal(dealer)
        else:
            match.play(choose(match.game, rng))
    return match


def drawn(handheld):
    """The texts and the sprites of the whole picture, each by its y and x."""
    canvas, texts, sprites = handheld.app.canvas, {}, {}
    canvas.text = lambda text, x, y, *rest: texts.update({(y, x): text})
    canvas.blit = lambda sprite, x, y, *rest: sprites.update({(y, x): sprite})
    afresh(handheld)
    del canvas.text, canvas.blit
    return texts, sprites


def numbers(texts, top=0, bottom=224):
    return [int(texts[at]) for at in sorted(texts) if top <= at[0] < bottom and texts[at].isdigit()]


def at_the_results(switch_on, match, board=BOARDS[0], language="en"):
    handheld = switch_on(board, language, whole=True)
    handheld.open(match)
    while not handheld.app.stack or on_top(handheld) != "Results":
        handheld.wait(4)
    return handheld


@pytest.mark.parametrize("seed", range(8))
def test_a_count_at_the_table_is_the_referees_and_says_what_it_counts(switch_on, seed):
    rng = random.Random(seed)
    number, cubes = rng.randint(1, 3), rng.randint(1, 4)

    def until(game):
        return game.round == number and len(game.cubes) >= cubes and not game.over

    match = alone(played(seed, rng.randint(2, 6), 3, until))
    game = match.game
    game.hands[game.mover] += [0] * rng.choice((0, 12))
    handheld = seated(switch_on, match, rng.choice(BOARDS))
    texts, sprites = drawn(handheld)
    assert numbers(texts, bottom=BAR) == game.sizes()
    labels = [
        at for at in sprites if at[0] < BAR and sprites[at] in (icon("cube"), icon("cube", 1))
    ]
    assert len(labels) == game.players
    handheld.press("x")
    for _ in range(2):  # with a level off, too
        texts, _ = drawn(handheld)
        earlier = [score - size for score, size in zip(game.scores(), game.sizes())]
        assert numbers(texts) == earlier * (number > 1)
        assert ("Points from earlier games" in texts.values()) == (number > 1)
        handheld.press("a")


@pytest.mark.parametrize("seed", range(6))
def test_the_points_are_counted_up_a_cube_at_a_time_to_the_referees(switch_on, seed):
    rng = random.Random(seed)
    rounds = rng.randint(1, 3)
    number = rng.randint(1, rounds)
    match = played(seed, rng.randint(2, 6), rounds, lambda game: game.over and game.round == number)
    handheld = at_the_results(switch_on, match, rng.choice(BOARDS))
    results, scores, sizes = handheld.screen, match.game.scores(), match.game.sizes()
    counts = set()
    while not results.decided:
        texts, _ = drawn(handheld)
        if shown := [int(texts[at]) for at in sorted(texts) if at[1] > 200 and texts[at].isdigit()]:
            assert "Cubes left" in texts.values()
            left = [max(size - results.counted, 0) for size in sizes]
            assert shown == [scores[seat] - left[seat] for seat in results.order]
            counts.add(results.counted)
        handheld.hardware.now += max(results.pause, 1)
        handheld.step()
    assert counts == set(range(max(sizes) + 1))
    texts, _ = drawn(handheld)
    assert [int(texts[at]) for at in sorted(texts) if at[1] > 200] == sorted(scores)


@pytest.mark.parametrize("board, language", [(BOARDS[0], "fr"), (BOARDS[1], "ja")])
def test_the_building_rises_and_turns_round_and_leaves_no_stale_pixel(switch_on, board, language):
    match = played(3, 3)
    handheld, seen = at_the_results(switch_on, match, board, language), []
    results = handheld.screen
    while results.task:
        seen.append((len(results.scene.building.cubes), results.scene.building.turns))
        handheld.hardware.now += max(results.pause, 1)
        handheld.step()
        if len(seen) % 5 == 0:
            assert handheld.picture() == afresh(handheld)
    count = len(match.game.cubes)
    rising, turning = [(n, 0) for n in range(1, count + 1)], [(count, n) for n in (1, 2, 3)]
    assert list(dict.fromkeys(seen)) == rising + turning
    assert not handheld.app.canvas.overflow


def test_a_press_skips_to_the_same_verdict_and_hammering_does_not_pass_it(switch_on):
    handheld = at_the_results(switch_on, played(1))
    handheld.settle()
    verdict = handheld.picture()
    for ms in (700, 2500, 4000):
        handheld = at_the_results(switch_on, played(1))
        handheld.wait(ms)
        for _ in range(4):
            handheld.tap("a")
            handheld.wait(100)
        handheld.settle()
        assert handheld.picture() == verdict


def test_with_animations_off_the_verdict_is_the_first_picture(switch_on):
    handheld = switch_on()
    handheld.app.animated = False
    handheld.open(played(1))
    while not handheld.app.stack or on_top(handheld) != "Results":
        handheld.step()
    assert handheld.screen.decided and not handheld.screen.task


def test_a_computer_that_loses_winces_and_a_person_who_loses_does_not(switch_on):
    moods = set()
    for seed in range(6):
        handheld = at_the_results(switch_on, played(seed))
        handheld.screen.hurry()
        handheld.settle()
        moods.add(tuple(cameo[:2] for cameo in handheld.screen.cameos))
    assert moods == {((0, GLOATING), (1, WINCING)), ((1, GLOATING),)}


def test_a_rival_winces_at_a_bonus_and_then_thinks(switch_on):
    match = position("rrrrgggg 0 0 0,rrrrgggg 0 2 0,rrrrgggg 2 0 0", "rrrrgggg bbbbyyyy bbbbyyyy")
    match.skills[1] = 1
    handheld, moods = seated(switch_on, match), []
    table = handheld.screen
    for move in ("place rrrrgggg 2 2 0", "done"):
        table.offer(match.game.parse(move.split()))
        for _ in range(100):
            handheld.wait(20)
            moods += [(table.mood.seat, table.mood.mood)] * (table.mood.mood != CALM)
    assert list(dict.fromkeys(moods))[:2] == [(1, WINCING), (1, THINKING)]
    handheld.settle()
    assert table.mood.mood == CALM


@pytest.mark.parametrize("animated", [True, False])
@pytest.mark.parametrize("screen", ["Title", "CubesTable"])
def test_a_screen_that_is_left_alone_moves_a_little(switch_on, screen, animated):
    if screen == "Title":
        handheld = switch_on(BOARDS[1], whole=True)
        handheld.app.settings.set("welcomed", 1)
        handheld.settle()
    else:
        handheld = seated(switch_on, alone(built(12)), BOARDS[1])
    assert on_top(handheld) == screen
    handheld.app.animated, pictures, most = animated, set(), 0
    for step in range(100):
        sent = handheld.hardware.sent
        handheld.wait(60)
        most = max(most, handheld.hardware.sent - sent)
        pictures.add(handheld.picture().tobytes())
        if step > 50 and step % 4 == 0:
            handheld.app.paint()
            assert handheld.picture() == afresh(handheld)
    assert len(pictures) > 4 and most < 6000 if animated else len(pictures) == 1
