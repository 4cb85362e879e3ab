"""A site with a user's own set and language."""

import pytest

from host_tests.tools.web.conftest import FOLDER, serving
from picobento.tools import cli


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("www")
    (root / "deck.txt").write_text("picobento-set 1\ngame bento\ngari 9\n")
    (root / "de.txt").write_text("[language]\nname = Deutsch\n")
    own = "--set", str(root / "deck.txt"), "--lang", str(root / "de.txt")
    assert cli.main(["web", *own, "--out", str(root / "games" / "pico bento")]) == 0
    with serving(root) as address:
        yield address + FOLDER


def test_a_first_visit_offers_ones_own_language_and_set(visit):
    tab = visit("?seed=5", "welcomed 1")
    assert tab.screen == "shell.languages"
    tab.press("a a")
    for _ in range(3):  # down the game's menu, to a new game
        tab.press("a")
        if tab.screen == "shell.setup":
            break
        tab.press("b down")
    tab.press("a")
    assert "\nlanguage de\n" in tab.stored("settings.txt")
    assert "\ngari 9\n" in tab.stored("bento.txt")
