"""Looking back at a finished game."""

import importlib
import random
import re

import pytest

from host_tests.core.bento.tables import result
from host_tests.firmware.shell.fixtures import both_schemes, both_sizes, each_game, store, written
from host_tests.firmware.shell.player import example
from host_tests.firmware.shell.rivalry import finish
from picobento.core import review
from picobento.firmware.games import TABLETOPS
from picobento.firmware.looking_back import offer_reviews
from picobento.firmware.play.review import ANSWERED, SHOWN

EFFORT = 20


@pytest.fixture
def offered(player, data):
    def after(record, board="pico-lcd-1.3", language="en", levels=(0, 1)):
        store(data, example(record, None, levels))
        you = player(board, language)
        you.app.device.effort = EFFORT
        return you.press("a").read_results()

    return after


def first_mistake(you):
    you.press("a")
    while not you.table.director.finding.loss:
        you.press("a").lift()
    return you.table.director.finding


def show_me(you):
    """Past the rival's answer, if there is one."""
    you.lift()
    return you.press("a") if you.table.message.startswith("After your move") else you


def files(data):
    return {path: path.read_bytes() for path in data.rglob("*") if path.is_file()}


@each_game
def test_one_press_skips_the_offer_or_the_rest(offered, name):
    assert offered(name + "-2-players").press("b").where == "shell.game"
    assert offered(name + "-2-players").press("a b").where == "shell.game"


@pytest.mark.parametrize("record", ["bento-3-rounds", "bento-soso", "cubes-steady"])
def test_the_engines_findings_are_shown_in_turn_and_no_file_is_touched(offered, data, record):
    you = offered(record, levels=[0] + [1] * (example(record).game.players - 1))
    match, before, shown = you.screen.search.match, files(data), []
    you.app.canvas.show = lambda: None
    you.press("a")
    while you.where != "play.cheer":
        finding = you.table.director.finding
        shown.append((finding.index, finding.better))
        assert not {"soso", "steady"} & set(you.table.view.options)
        assert show_me(you.press("x")).table.picture
        you.press("a").lift()
    found = [one for one in review.review(example(record), 0, EFFORT) if one]
    assert shown == [(one.index, one.better) for one in found] != []
    assert you.press("a").where == "shell.game"
    assert files(data) == before
    assert written(match) in before.values()


@each_game
@both_schemes
def test_a_try_is_compared_and_the_better_move_is_praised(offered, name, board):
    you = offered(name + "-2-players", board)
    finding = first_mistake(you)
    assert "the move that you made" in you.press("a").play(finding.made).lift().screen.text
    assert you.press("a").play(finding.better).lift().table.message.startswith("You found it! ")


@pytest.mark.parametrize(
    ("verdict", "words"),
    [
        (review.BETTER, "is better than"),
        (review.ALIKE, "as good as"),
        (review.WORSE, "gives away"),
        (review.UNSURE, "can't tell"),
    ],
)
def test_another_try_gets_the_judges_verdict(offered, monkeypatch, verdict, words):
    def attempt(*_):
        yield None
        return verdict

    monkeypatch.setattr(review, "attempt", attempt)
    you = offered("bento-2-players")
    finding = first_mistake(you)
    other = next(move for move in you.game.legal() if move not in (finding.made, finding.better))
    you.press("a").table.offer(other)
    assert words in you.press().screen.text
    assert show_me(you.press("b y").pick("Show me")).table.message.startswith("This is better. ")


def threatened(you):
    """Put a turn with a rival's answer in place of the first finding."""
    director = you.press("a").table.director
    match = director.search.match
    reason = importlib.import_module(f"picobento.core.{match.name}.reasons").reason
    for index, (game, made) in enumerate(match.steps()):
        view = game.view(0)
        for better in view.legal() if game.mover == 0 and index > 20 else ():
            finding = review.Finding(index, view, made)
            finding.better, finding.loss = better, review.POINT
            finding.reason = reason(view, made, better)
            if finding.reason[0] == "gift" and result(review.sequel(match, finding)):
                director.search.finding = finding
                director.lay_out()
                you.table.direct(director, director.look_back())
                return finding
    raise AssertionError("nothing was given away")


@each_game
def test_show_me_first_plays_what_the_rival_could_do(offered, name):
    you = offered(name + "-2-players")
    finding = threatened(you)
    director = you.lift().table.director
    message = you.press("x").lift().table.message
    assert message == f"After your move, {director.seats.name(1)} could do this."
    moves = director.referee.match.moves
    assert moves[0] == finding.made and moves[-1] in finding.reason[1]
    assert you.press("a").table.message.startswith("This is better. Your move ")
    assert not moves and you.table.suggested == finding.better


def test_nothing_to_learn_is_said_kindly(offered, monkeypatch):
    monkeypatch.setattr(review.Review, "findings", lambda _: iter([None]))
    assert "nothing to put right" in offered("cubes-2-players").press("a").screen.text


def test_each_person_has_a_look_of_their_own(offered):
    you = offered("cubes-2-players", levels=(0, 0))
    assert you.labels == ["Cat's moves", "Dog's moves", "Not now"]
    assert you.pick("Dog's moves").table.viewer == 1
    assert you.press("b").labels == ["Cat's moves", "Not now"]


def test_a_kept_game_is_offered_from_the_list_and_from_its_replay(offered):
    you = offered("cubes-2-players").press("b").pick("menu.records")
    assert you.press("x").where == "review.offer"
    assert you.press("b a y").pick("Find better moves").press("a b").where == "shell.records"


def test_a_review_on_the_tour_leads_back_to_the_map(player):
    you = finish(player(), "cubes", 1, False).read_results().pick("Find better moves")
    assert you.table.seats.name(1) == "Noro"
    assert you.press("b").where == "tour.map"


@each_game
@pytest.mark.parametrize("language", ["en", "fr", "ja"])
def test_every_reason_has_a_picture_and_a_line_that_fit(offered, name, language):
    keys = re.findall(
        r"^    (\w+) ", importlib.import_module(f"picobento.core.{name}.reasons").__doc__, re.M
    )
    pictures = importlib.import_module("picobento.firmware.screens.review." + name).PICTURES
    assert sorted(keys) == sorted(pictures)
    you = offered(name + "-2-players", language=language)
    finding, lines = first_mistake(you), set()
    for key in keys:
        threatens = key in ("blocks", "opens", "gift")
        numbers = (finding.better if threatens else 1, 2, 1)
        finding.reason = key, numbers[: 3 if key == "more" else 2] if name == "bento" else (0, 1)
        you.table.director.set_up(SHOWN, "review.instead", finding.better)
        lines.add(you.press().table.message)
    assert len(lines) == len(keys)


@each_game
@both_sizes
def test_the_review_looks_as_pinned(offered, golden, name, board):
    you = offered(name + "-2-players", board)
    golden(you.handheld, "review-offer")
    first_mistake(you)
    golden(show_me(you.press("x")).handheld, "review-" + name)


def test_a_press_before_the_first_finding_waits_for_it_and_b_still_leaves(offered):
    def waiting():
        you = offered("bento-2-players", levels=(0, 0))
        you.handheld.tap("down")
        you.handheld.tap("a")
        assert (you.where, you.screen.text) == ("review.offer", "Let me look at your moves...")
        return you

    assert waiting().press().table.director.finding.view.mover == 1
    you = waiting()
    you.handheld.tap("b")
    assert you.press().where == "shell.game"


@pytest.mark.parametrize("record", ["bento-soso", "cubes-steady"])
def test_no_run_of_quick_presses_upsets_a_review(offered, data, record):
    you, rng = offered(record, levels=()), random.Random(1)
    you.app.animated, you.app.canvas.show = 1, lambda: None
    offer, match, before, phases = you.screen, you.screen.search.match, files(data), set()
    for _ in range(400):
        if you.where.split(".")[0] == "shell" and you.where != "shell.dialog":
            game = TABLETOPS[match.name]
            you.app.restart(offer_reviews(you.app, game, match, offer.seats, offer.among))
        you.handheld.tap(rng.choices("a right down x y b".split(), (12, 5, 3, 2, 1, 1))[0])
        you.handheld.wait(rng.choice((20, 120, 700)))
        if you.app.stack and hasattr(you.table, "asking"):
            phases.add(you.table.director.phase)
    assert len(phases - {ANSWERED}) == 4
    assert files(data) == before
