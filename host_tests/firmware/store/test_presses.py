"""The whole handheld, on a folder that holds what people leave there."""

import random

import pytest

from host_tests.firmware.shell.fixtures import both_sizes
from host_tests.firmware.shell.player import Player, example
from host_tests.firmware.store.test_edited import CASES, EDITS, SETTINGS, match_of
from picobento.firmware.assets.language import tr

KEYS = "a a a a a a b x y up down down left right".split()
ODD_VALUES = ["", "0", "-1", "art", "../x", "9" * 40, "1.5", "é", "0 0 0 0 0 0 0 0 0 0", "7:7 :"]
SETTING_KEYS = "language backlight volume sleep animations welcomed".split() + [
    f"{key}.{game}"
    for key in ("setup", "solved", "learnt", "winners", "counted", "tour", "lost", "touring")
    for game in ("bento", "cubes")
]


def foreign(rng, clean, newer=False):
    """A file that we didn't write: edited, damaged, or nothing of ours at all."""
    text = rng.choice([clean, clean, clean + "next 9\n", "a poem"])
    text = clean.replace(" 1\n", " 9\n", 1) if newer else text
    return EDITS[rng.choice(sorted(EDITS))](text + f"\n# {rng.random()}")


@pytest.mark.parametrize("seed", range(8))
def test_no_presses_make_a_file_that_we_did_not_write_disappear(player, data, seed):
    rng = random.Random(seed)
    games = {name: (CASES / f"clean-{name}.txt").read_text() for name in ("bento", "cubes")}
    theirs = {"notes.txt": b"notes", "cubes.latest": b"?"}
    for number, (name, text) in enumerate({**games, "settings": SETTINGS}.items()):
        theirs[f"{name}.txt"] = foreign(rng, text, newer=number == seed % 6)
    theirs |= {f"finished/{n:04}-cubes.txt": foreign(rng, games["cubes"]) for n in range(1, 23)}
    theirs |= {f"bento-{why}-1.txt": why.encode() for why in ("damaged", "edited", "replaced")}
    (data / "finished").mkdir()
    for name, content in theirs.items():
        (data / name).write_bytes(content)
    for start in rng.sample(["resume", "new", "open", "end", "settings"], 5):
        handheld = player(seed=seed).handheld
        name = rng.choice(sorted(games))
        if start == "open":
            handheld.open(match_of(games[name]))
        elif start == "end":
            handheld.open(example("cubes-rare-3", 9))
        else:
            you = Player(handheld)
            you.press("a" if you.where == "shell.dialog" else "")
            you.pick("pause.settings" if start == "settings" else name)
            if start == "new":
                you.pick("menu.new").press("a down a")
        handheld.press(" ".join(rng.choices(KEYS, k=12)))
        found = {path.read_bytes() for path in data.rglob("*") if path.is_file()}
        assert [name for name in theirs if theirs[name] not in found] == []
    assert found > set(theirs.values())


@pytest.mark.parametrize("value", ODD_VALUES)
def test_no_value_in_the_settings_stops_the_game_or_darkens_the_screen(switch_on, data, value):
    lines = "".join(f"{key} {value}\n" for key in SETTING_KEYS)
    (data / "settings.txt").write_text(f"picobento-settings 1\n{lines}", encoding="utf-8")
    handheld = switch_on("picopad", "")
    you = Player(handheld).press()
    while you.where != "shell.title":
        you.press("a" if you.where == "shell.languages" else "b")
    assert handheld.picture().getbbox()
    you.pick("pause.settings").press("down right down right down right b")
    for game in ("bento", "cubes"):
        you.pick(game)
        for item in ("menu.new", "menu.puzzles", "menu.records"):
            you.pick(item).press("b")
        you.press("b")


@both_sizes
@pytest.mark.parametrize("language", ["en", "fr", "ja"])
@pytest.mark.parametrize(
    ("content", "key"), [(b"\xff\0", "damaged"), (b"picobento-settings 2", "newer")], ids=str
)
def test_the_title_says_once_that_the_settings_were_not_read(
    player, data, board, language, content, key
):
    (data / "settings.txt").write_bytes(content)
    you = player(board, language)
    assert you.screen.text == tr(f"saves.settings_{key}")
    assert you.press("a").pick("pause.settings").press("b").where == "shell.title"


def test_a_name_without_glyphs_shows_as_the_seats_animal_and_stays_in_the_record(player, data):
    named = (CASES / "name-kanji.txt").read_text(encoding="utf-8")
    shown = [
        player("picopad").open(match_of(text)).table.director.seats.name(1)
        for text in (named.replace("太郎", "Taro"), named.replace("太郎", ""), named)
    ]
    assert shown == ["Taro", "Dog", "Dog"]
    assert "seat 2 human 太郎" in (data / "bento.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("damage", ["", "round 2\nrows", "place zz"])
def test_a_kept_game_is_read_as_its_replay_goes_on_and_damage_is_told(player, data, damage):
    whole = example("bento-3-rounds").record()
    text = whole[: whole.index("round 2")] if damage else whole
    (data / "finished").mkdir()
    (data / "finished" / "0001-bento.txt").write_text(text + damage)
    you = player().pick("bento").pick("menu.records").press("a")
    you.app.paint = lambda: setattr(you.app.damage, "count", 0)
    replay = you.screen.director
    assert not replay.record.moves
    while not replay.ended:
        you.press("a")
    assert replay.referee.match.record() == match_of(text).record()
    assert (getattr(you.screen, "text", "") == tr("saves.mended")) == bool(damage)
