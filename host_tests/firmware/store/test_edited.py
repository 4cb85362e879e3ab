"""Saves and settings that have been on a PC. None is ever lost, and most read as clean ones."""

import os
from pathlib import Path

import pytest

from picobento.core import record
from picobento.firmware.store import archive, files, saves
from picobento.firmware.store import settings as settings_file
from picobento.firmware.store.glance import Glance
from picobento.firmware.store.save_reader import LOST, MENDED, TOO_NEW, WHOLE
from picobento.firmware.store.saves import Save
from picobento.firmware.store.settings import Settings

CASES = Path(__file__).parents[2] / "cases"
CLEAN = (CASES / "clean-bento.txt").read_text()
SETTINGS = "picobento-settings 1\nlanguage fr\nwins.bento.computer 3\nsolved.bento 1110\n"
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
EDITS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: ("🍣\r\n" * 200 + text).encode("utf-16"),
    "utf-16, high byte first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "a title": lambda text: f"Picobento 2026\n\nAt grandma's, 2026\n{text}".encode(),
    "a long title": lambda text: ("é" * 3000 + "\n" + text).encode(),
    "comments": lambda text: text.replace("\n", " # 2026\n").encode(),
    "capitals": lambda text: text.upper().encode(),
    "first capitals": lambda text: "\n".join(map(str.capitalize, text.split("\n"))).encode(),
    "typography": lambda text: text.replace("'", "’").replace(" ", "\xa0").encode(),
    "full width": lambda text: text.translate(FULL_WIDTH).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "a title in windows-1252": lambda text: f"Noël\n{text}".encode("cp1252"),
    "comments in shift-jis": lambda text: text.replace("\n", " # 棋譜\n").encode("shift_jis"),
}


def match_of(text):
    return record.read(text.splitlines())


def another():
    return match_of(CLEAN[: CLEAN.index("place")] + "pass\n")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*.txt") if path.is_file()}


@pytest.fixture
def folder(tmp_path):
    return str(tmp_path)


@pytest.mark.parametrize("edit", [*EDITS, "save-bom", "save-note"])
def test_an_edited_save_resumes_and_is_kept_when_the_game_goes_on(folder, tmp_path, edit):
    edited = EDITS[edit](CLEAN) if edit in EDITS else (CASES / f"{edit}.txt").read_bytes()
    (tmp_path / "bento.txt").write_bytes(edited)
    glance, (save, state) = Glance(f"{folder}/bento.txt"), saves.load(folder, "bento")
    match = save.match
    assert glance.skills == match.skills
    assert (glance.round, glance.placed) == (1, CLEAN.count("\nplace "))
    assert state == WHOLE and match.moves == match_of(CLEAN).moves
    assert contents(tmp_path) == {"bento.txt": edited}
    match.play(next(match.game.legal()))
    assert save.write()
    ours = "".join(line + "\n" for line in match.lines()).encode()
    assert contents(tmp_path) == {"bento.txt": ours, "bento-edited-1.txt": edited}


@pytest.mark.parametrize("word", ["players", "seat", "computer", "first", "place"])
def test_a_list_knows_a_save_that_was_edited_below_its_first_lines(folder, tmp_path, word):
    ours = CLEAN.replace("round 1", "seat 1 human Ami\nseat 2 computer 2\nround 1")
    ours = match_of(ours).record()
    (tmp_path / "bento.txt").write_text(ours.replace(word, word.capitalize()))
    glance, match = Glance(f"{folder}/bento.txt"), match_of(ours)
    assert (glance.skills, glance.names) == (match.skills, match.names)
    assert (glance.round, glance.placed) == (1, ours.count("\nplace "))


def test_a_name_keeps_its_letters_in_an_edited_save(folder, tmp_path):
    named = CLEAN.replace("round 1", "SEAT 2 Human Zoë O’Neil 🍣\nround 1")
    (tmp_path / "bento.txt").write_bytes(named.encode())
    assert saves.read(folder, "bento")[0].names == ["", "Zoë O’Neil 🍣"]


@pytest.mark.parametrize("encoding", ["cp1250", "utf-16-le"])
def test_a_file_in_an_unmarked_encoding_is_never_guessed_at_but_kept(folder, tmp_path, encoding):
    save = CLEAN.replace("round 1", "seat 1 human Łoś\nround 1").encode(encoding)
    named = f"{SETTINGS}name.0 Łoś\n".encode(encoding)
    (tmp_path / "bento.txt").write_bytes(save)
    (tmp_path / "settings.txt").write_bytes(named)
    settings = Settings(folder)
    assert (settings.notice, settings.get("name.0", "")) == ("saves.settings_damaged", "")
    settings.set("volume", 25)
    assert saves.load(folder, "bento") == (None, LOST) and settings.save()
    kept = contents(tmp_path)
    assert (kept["bento-damaged-1.txt"], kept["settings-damaged-1.txt"]) == (save, named)


@pytest.mark.parametrize("edit", EDITS)
def test_a_newer_save_is_known_by_its_own_line_and_left_alone(folder, tmp_path, edit):
    newer = EDITS[edit]((CASES / "save-newer.txt").read_text())
    (tmp_path / "bento.txt").write_bytes(newer)
    assert saves.adopt(folder, another()).write() and saves.load(folder, "bento") == (None, TOO_NEW)
    assert Save(folder, another()).write() and contents(tmp_path)["bento.txt"] == newer


@pytest.mark.parametrize("keep", [False, True], ids=["new game", "opened record"])
@pytest.mark.parametrize("name", ["bento.txt", "bento.txt.new"])
@pytest.mark.parametrize(
    "old",
    [b"my recipes\n", b"\xff" * 99, (CLEAN + "next 1\n").encode(), b"# 2026\n" + CLEAN.encode()],
    ids=["foreign", "binary", "illegal", "annotated"],
)
def test_another_game_never_destroys_a_file_that_is_not_our_own(folder, tmp_path, old, name, keep):
    (tmp_path / name).write_bytes(old)
    assert (saves.adopt if keep else Save)(folder, another()).write()
    assert (
        old in contents(tmp_path).values()
        and saves.read(folder, "bento")[0].moves == another().moves
    )


def test_an_opened_record_takes_over_only_a_save_of_which_it_holds_all(folder, tmp_path):
    def opened(text):
        assert saves.adopt(folder, match_of(text)).write()
        return saves.under_way(folder)

    shorter = CLEAN[: CLEAN.rindex("next")]
    assert opened(shorter) == opened(shorter) == opened(CLEAN) == ["bento"]
    assert opened(shorter) == ["bento", "bento-1"]
    assert saves.read(folder, "bento-1")[0].moves == match_of(CLEAN).moves


def test_a_file_that_takes_the_saves_place_during_a_game_is_kept(folder, tmp_path):
    match = another()
    save = Save(folder, match)
    save.write()
    (tmp_path / "bento.txt").write_text(CLEAN)
    match.play(next(match.game.legal()))
    assert save.write() and saves.read(folder, "bento")[0].moves == match.moves
    assert (tmp_path / "bento-1.txt").read_text() == CLEAN


@pytest.mark.parametrize("kind", ["huge", "folder", "endless"])
def test_what_is_no_small_file_is_set_aside_unread(folder, tmp_path, kind):
    for path in (tmp_path / "bento.txt", tmp_path / "settings.txt"):
        if kind == "huge":
            path.touch()
            os.truncate(path, 4 << 30)
        else:
            path.mkdir() if kind == "folder" else path.symlink_to("/dev/zero")
    settings = Settings(folder)
    settings.set("volume", 25)
    assert saves.load(folder, "bento") == (None, LOST) and settings.save()
    assert (tmp_path / "bento-damaged-1.txt").exists()
    assert (tmp_path / "settings-damaged-1.txt").exists() or kind == "endless"


def test_a_move_that_was_cut_short_is_damage(folder, tmp_path):
    (tmp_path / "bento.txt").write_text(CLEAN + "place r3 1")
    assert saves.load(folder, "bento")[1] == MENDED


def test_old_finished_games_go_only_if_they_are_as_we_wrote_them(folder, tmp_path, monkeypatch):
    finished = (CASES.parent / "examples" / "cubes-2-players.txt").read_text()
    theirs = {
        "1-cubes.txt": finished,
        "0002-cubes.txt": finished + "# my first win\n",
        "0003-cubes.txt": finished.replace("picobento 1", "picobento 9"),
        "0004-cubes.txt": "a poem",
    }
    (tmp_path / "finished").mkdir()
    for name, text in (theirs | {f"{n:04}-cubes.txt": finished for n in range(5, 26)}).items():
        (tmp_path / "finished" / name).write_text(text)
    monkeypatch.setattr(files, "ON_A_PC", False)
    monkeypatch.setattr(files, "room", lambda _: archive.ROOM_FOR_A_GAME)
    assert archive.make_room(folder)
    assert contents(tmp_path).keys() == {*theirs, *(f"{n:04}-cubes.txt" for n in range(10, 26))}


@pytest.mark.parametrize("edit", [*EDITS, "settings-note"])
def test_edited_settings_read_as_clean_ones_and_are_kept(tmp_path, edit):
    edited = EDITS[edit](SETTINGS) if edit in EDITS else (CASES / f"{edit}.txt").read_bytes()
    (tmp_path / "settings.txt").write_bytes(edited)
    for volume in (25, 50):
        settings = Settings(str(tmp_path))
        assert (settings.get("language", ""), settings.get("wins.bento.computer", 0)) == ("fr", 3)
        assert settings.get("solved.bento", "").startswith("1110")
        settings.set("volume", volume)
        assert settings.save()
    ours = (tmp_path / "settings.txt").read_bytes()
    assert ours.startswith(b"picobento-settings 1\nlanguage fr\n")
    assert contents(tmp_path) == {"settings.txt": ours, "settings-edited-1.txt": edited}


@pytest.mark.parametrize(
    "line", ["volume 75", "Volume = 75", "volume=75", "volume 75 ", "volume: ７５"]
)
def test_a_line_added_at_the_end_wins(tmp_path, line):
    (tmp_path / "settings.txt").write_text(f"{SETTINGS}volume 25\n{line}\n", encoding="utf-8")
    settings = Settings(str(tmp_path))
    assert settings.get("volume", 0) == 75
    settings.set("volume", 25)
    assert settings.save() and Settings(str(tmp_path)).get("volume", 0) == 25


@pytest.mark.parametrize("edit", EDITS)
def test_newer_settings_are_known_by_their_own_line_and_left_alone(tmp_path, edit):
    newer = EDITS[edit](SETTINGS.replace("settings 1", "settings 2"))
    (tmp_path / "settings.txt").write_bytes(newer)
    settings = Settings(str(tmp_path))
    settings.set("volume", 25)
    assert not settings.save() and contents(tmp_path) == {"settings.txt": newer}


@pytest.mark.parametrize(
    "rest", [b"\xff\0" * 50, b"x" * 99999, b"".join(b"key%d 1\n" % n for n in range(3000))], ids=len
)
def test_settings_that_cannot_all_be_read_give_what_they_can_and_are_kept(tmp_path, rest):
    (tmp_path / "settings.txt").write_bytes(SETTINGS.encode() + rest)
    settings = Settings(str(tmp_path))
    settings.set("volume", 25)
    assert settings.save() and Settings(str(tmp_path)).get("wins.bento.computer", 0) == 3
    assert contents(tmp_path)["settings-damaged-1.txt"] == SETTINGS.encode() + rest


def test_settings_never_grow_past_what_can_be_read_back(tmp_path):
    settings, count = Settings(str(tmp_path)), 0
    while settings.save():
        count += 1
        settings.set(f"player.{count}", "Zoë " + "1" * 400)
    again = Settings(str(tmp_path))
    assert count > settings_file.LARGEST_FILE // 430 and not again.notice
    assert again.get(f"player.{count - 1}", "").startswith("Zoë 111")


@pytest.mark.parametrize("line", ["backlight 0", "backlight 900", "volume -5", "sleep 1e9"])
def test_a_value_that_makes_no_sense_gives_the_default(tmp_path, line):
    (tmp_path / "settings.txt").write_text(f"{SETTINGS}{line}\n")
    assert Settings(str(tmp_path)).get(line.split()[0], 60) == 60
