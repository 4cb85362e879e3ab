"""Two separate browsers play by links alone."""

import base64
import json
import textwrap
import zlib

import pytest

import picobento
from host_tests.firmware.shell.fixtures import each_game, written
from host_tests.tools.web.conftest import PHONE
from picobento.core import baselines
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.screens.shell.post_setup import PostSetup
from picobento.formats import letter
from picobento.tools import cli

SHARING = "window.sent = []; navigator.share = async ({ url }) => void sent.push(url);"
SETTINGS = "welcomed 1\nanimations 0\nname "
HARM = [").", "%E2%80%8B", "!!", "?", "&utm_source=chat", ">"]


def take_turn(tab):
    """Only A, until a link has been shared; "" at the last results."""
    for _ in range(100):
        if sent := tab.page.evaluate("sent.splice(0)"):
            return sent[0]
        if tab.screen.endswith("results") and "finished/" in tab.page.evaluate(
            "Object.keys(localStorage).join()"
        ):
            return ""
        tab.press("down a" if tab.screen == "shell.dialog" else "a")
        tab.page.wait_for_timeout(30)
    raise AssertionError(tab.screen)


def follow(tab, link):
    tab.page.evaluate("document.getElementById('screen').dataset.state = 'busy'")
    tab.page.goto(link)
    tab.settle()


@each_game
def test_two_browsers_finish_a_game_by_links_alone(visit, name):
    ami = visit(settings=SETTINGS + "Ami", script=SHARING, **PHONE)
    ben = visit("?seed=6&lang=en", SETTINGS + "<b>Ben", SHARING, **PHONE)
    ami.press("down down a down a a" if name == "cubes" else "down down a a a")
    links = [take_turn(ami)]
    while links[-1]:
        tab = (ami, ben)[len(links) % 2]
        follow(tab, links[-1] + HARM[len(links) % len(HARM)])
        links.append(take_turn(tab))
    ended = letter.record_in(links[-2]).decode()
    assert picobento.loads(ended).finished and "seat 2 human <b>Ben\n" in ended
    assert tab.stored(f"finished/0001-{name}.txt") == ended
    assert max(map(len, links)) < 2000 and not ami.page.query_selector("main b")


def link_of(match):
    packed = base64.urlsafe_b64encode(zlib.compress(written(match))).decode().rstrip("=")
    return f"https://games.example.org/picobento/#post1.{packed}.end"


def whole_game(name, seed):
    match, rng = Match(name, 2, PostSetup.most_rounds), Rng(seed)
    match.posted, match.names, match.animals = True, ["Marianna", "はなこさんたろう"], [0, 1]
    match.tags = ["3fa2c1", "77b0e4"]
    while not match.game.finished:
        choose, game = baselines.BASELINES[name].random_move, match.game
        match.deal(rng) if game.over else match.play(choose(game.view(game.mover), rng))
    return match


@each_game
def test_the_longest_game_that_is_on_offer_fits_2000_characters(name):
    assert max(len(link_of(whole_game(name, seed))) for seed in range(8)) < 2000


def test_the_commands_take_a_link(tmp_path, capsys):
    match = whole_game("bento", 0)
    link = link_of(match)
    for given in link, link + ").", link.removesuffix(".end"):
        assert cli.main(["replay", given, "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["scores"] == match.game.scores()
    assert cli.main(["play", "--open", link, "--screenshot", str(tmp_path / "shot.png")]) == 0


def test_a_link_that_a_mail_has_wrapped_and_quoted_can_be_pasted(visit):
    link, tab = link_of(whole_game("bento", 0)), visit()
    mail = "Your turn!\n> " + "\n> ".join(textwrap.wrap(link, 72)) + "\n\nAmi"
    assert cli.main(["replay", mail]) == 0
    tab.page.click("summary[data-text=paste]")
    tab.page.fill("#typed", mail)
    tab.page.click("#open")
    tab.page.wait_for_selector("#screen[data-screen='bento.results']")


@pytest.mark.parametrize(
    ("harm", "words", "said"),
    [
        (lambda link: link[:-40], "cut short", "cut short"),
        (lambda link: link[:200] + link[201:], "damaged", "damaged"),
        (lambda link: link.replace("#post1", "#post2"), "newer picobento", "newer version"),
        (lambda link: link[:-4] + "A" * 8000, "at most 8000", "damaged"),
    ],
    ids=["cut", "damaged", "newer", "long"],
)
def test_a_link_that_cannot_be_read_is_refused_with_the_cause(visit, capsys, harm, words, said):
    link = harm(link_of(whole_game("bento", 0)))
    assert cli.main(["replay", link]) == 1
    errors = capsys.readouterr().err
    assert words in errors and errors.count("\n") == 1
    tab = visit("?lang=en" + link[link.index("#") :])
    assert said in tab.page.text_content("#posted") and tab.screen == "shell.title"
