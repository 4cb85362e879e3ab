import os
import random
import shutil
from pathlib import Path

import pytest

from picobento.core import record
from picobento.core.game import LEVELS
from picobento.firmware.players import wins
from picobento.firmware.store import archive, files, results, saves
from picobento.firmware.store.save_reader import LOST, MENDED, NONE, TOO_NEW, WHOLE
from picobento.firmware.store.saves import Save
from picobento.firmware.store.settings import Settings

EXAMPLES = Path(__file__).parents[2] / "examples"


def example(name, lines=None):
    return record.read((EXAMPLES / f"{name}.txt").read_text().splitlines()[:lines])


def text(match):
    return "".join(line + "\n" for line in match.lines()).encode()


def decide(match):
    match.play(next(match.game.legal()))


@pytest.fixture
def folder(tmp_path):
    return str(tmp_path)


def finish(save, settings=None):
    """The first player has the winner's seat."""
    winner = save.match.game.winners()[0]
    seated = [0 if seat == winner else -1 for seat in range(len(save.match.skills))]
    done = wins.finish(settings or Settings(save.folder), save, seated)
    save.mark_seen()
    return done


def wins_in(folder, name="cubes"):
    return wins.Tally(Settings(folder), name).wins[0]


def test_the_save_is_the_record_after_every_line_and_every_undo(folder, tmp_path):
    lines = (EXAMPLES / "bento-3-rounds.txt").read_text().splitlines()
    match = example("bento-3-rounds", 10)
    save = Save(folder, match)
    for number, line in enumerate(lines[10:]):
        match.read(line.split())
        if match.game.dealing:
            continue
        assert save.write() and (tmp_path / "bento.txt").read_bytes() == text(match)
        if number % 20 == 1:
            move = match.moves[-1]
            match.rewind(len(match.moves) - 1, match.position(len(match.moves) - 1))
            assert save.write() and (tmp_path / "bento.txt").read_bytes() == text(match)
            match.play(move)
    assert saves.under_way(folder) == ["bento"]


def test_another_move_in_place_of_one_taken_back_is_saved(folder):
    match = example("bento-2-players", 10)
    save = Save(folder, match)
    save.write()
    match.rewind(len(match.moves) - 1, match.position(len(match.moves) - 1))
    decide(match)
    save.write()
    assert saves.read(folder, "bento")[0].moves == match.moves


def test_a_decision_is_appended_after_a_restart_too(folder, monkeypatch):
    Save(folder, example("cubes-steady", 10)).write()
    save, state = saves.load(folder, "cubes")
    monkeypatch.delattr(os, "rename")
    decide(save.match)
    assert state == WHOLE and save.write()
    assert saves.read(folder, "cubes")[0].moves == save.match.moves


def test_every_game_keeps_a_save_and_the_last_one_played_comes_first(folder):
    assert saves.under_way(folder) == [] and saves.load(folder, "bento") == (None, NONE)
    names = "cubes-steady", "bento-2-players", "bento-soso", "cubes-4-players", "bento-3-rounds"
    matches = [example(name, 20) for name in names]
    for match in matches:
        Save(folder, match).write()
    for match in matches * 2:
        entries = {text(saves.read(folder, e)[0]): e for e in saves.under_way(folder)}
        assert sorted(entries) == sorted(map(text, matches))
        save = saves.load(folder, entries[text(match)])[0]
        decide(match)
        decide(save.match)
        assert save.write() and saves.under_way(folder)[0] == match.name
        assert text(saves.read(folder, match.name)[0]) == text(match)


def test_when_a_game_ends_the_one_before_it_is_the_latest_again(folder):
    earlier = example("cubes-steady", 10)
    Save(folder, earlier).write()
    assert finish(Save(folder, example("cubes-rare-3")))
    assert saves.under_way(folder) == ["cubes"]
    assert text(saves.read(folder, "cubes")[0]) == text(earlier)


def test_the_longest_name_is_read_back(folder):
    match = example("cubes-steady", 10)
    match.names[0] = "🍣" * 5000
    Save(folder, match).write()
    assert saves.load(folder, "cubes")[1] == WHOLE


@pytest.mark.parametrize("entry", ["bento", "bento-2"])
@pytest.mark.parametrize("tail", [b"place r5 1", b"\xff" * 3000, b"\0\0\0\n", b"next 9\nnext 1\n"])
def test_a_damaged_save_gives_its_good_part_and_is_kept_aside(folder, tmp_path, tail, entry):
    good = text(example("bento-2-players", 30))
    (tmp_path / f"{entry}.txt").write_bytes(good + tail)
    save, state = saves.load(folder, entry)
    assert (text(save.match), state) == (good, MENDED)
    assert (tmp_path / "bento-damaged-1.txt").read_bytes() == good + tail
    assert saves.load(folder, "bento")[1] == WHOLE


def test_a_deal_that_was_cut_off_gives_back_the_round_before(folder, tmp_path):
    lines = (EXAMPLES / "bento-3-rounds.txt").read_bytes().splitlines(keepends=True)
    (tmp_path / "bento.txt").write_bytes(b"".join(lines[:108]))
    match, state = saves.read(folder, "bento")
    whole = example("bento-3-rounds", 105)
    assert (state, text(match), match.game.scores()) == (MENDED, text(whole), whole.game.scores())
    assert match.game.over and not match.game.dealing


@pytest.mark.parametrize("content", [b"", b"\xff" * 99, b"picobento 1\ngame bento\n", None])
def test_a_save_with_no_good_part_is_kept_aside(folder, tmp_path, content):
    content = text(example("cubes-steady")) if content is None else content
    (tmp_path / "bento.txt").write_bytes(content)
    assert saves.load(folder, "bento") == (None, LOST) and not saves.under_way(folder)
    assert (tmp_path / "bento-damaged-1.txt").read_bytes() == content


def test_no_damaged_save_takes_the_place_of_another(folder, tmp_path):
    for number in range(8):
        (tmp_path / "bento.txt").write_text(str(number))
        saves.load(folder, "bento")
    assert [path.read_text() for path in sorted(tmp_path.iterdir())] == list("01234567")


def test_a_damaged_save_that_could_not_be_moved_is_moved_by_the_next_write(
    folder, tmp_path, monkeypatch
):
    damaged = text(example("cubes-steady", 10)) + b"???"
    (tmp_path / "cubes.txt").write_bytes(damaged)
    with monkeypatch.context() as patch:
        patch.setattr(os, "rename", lambda *_: open(tmp_path / "no" / "room"))
        save, state = saves.load(folder, "cubes")
    decide(save.match)
    assert state == MENDED and save.write()
    assert (tmp_path / "cubes-damaged-1.txt").read_bytes() == damaged


def test_a_save_from_a_newer_version_is_left_alone(folder, tmp_path):
    newer = b"picobento 9\n\xff anything"
    (tmp_path / "cubes.txt").write_bytes(newer)
    begun = example("cubes-steady", 10)
    assert Save(folder, begun).write() and finish(Save(folder, example("cubes-steady")))
    assert saves.load(folder, "cubes") == (None, TOO_NEW)
    assert (tmp_path / "cubes.txt").read_bytes() == newer
    assert text(saves.read(folder, "cubes-1")[0]) == text(begun)


def numbered(number):
    match = example("cubes-rare-3")
    match.names[0] = f"No. {number}"
    return match


@pytest.fixture
def flash(monkeypatch, tmp_path):
    """A handheld's file system, of so many blocks."""

    def fit(blocks):
        monkeypatch.setattr(files, "ON_A_PC", False)
        monkeypatch.setattr(files, "room", lambda _: 4096 * (blocks - len([*tmp_path.rglob("*")])))

    return fit


@pytest.mark.parametrize(("blocks", "kept"), [(None, 45), (72, 34), (40, 20), (24, 10)])
def test_finished_games_are_kept_newest_first_as_room_allows(folder, tmp_path, flash, blocks, kept):
    (tmp_path / "finished").mkdir()
    (tmp_path / "finished" / "my-notes.txt").write_text("not ours")
    if blocks:
        flash(blocks)
    for number in range(45):
        save = Save(folder, numbered(number))
        assert finish(save) and finish(save)
    assert archive.entries(folder) == [f"finished/{45 - n:04}-cubes" for n in range(kept)]
    assert len(list((tmp_path / "finished").iterdir())) == kept + 1
    assert text(saves.read(folder, "finished/0045-cubes")[0]) == text(save.match)
    assert wins_in(folder) == 45 and not saves.under_way(folder)


def test_the_very_same_game_is_counted_and_kept_once(folder):
    assert finish(Save(folder, numbered(1))) and finish(Save(folder, numbered(1)))
    assert (wins_in(folder), len(archive.entries(folder)), saves.under_way(folder)) == (1, 1, [])


@pytest.mark.parametrize("damage", [b"\xff\n", b"9c1d22ab 16ce73f7 cubes 0 +0/0/", b"\r\n# mine"])
def test_a_damaged_line_of_results_costs_no_other(folder, tmp_path, damage):
    finish(Save(folder, numbered(1)))
    with open(tmp_path / "results.txt", "ab") as file:
        file.write(damage)
    assert finish(Save(folder, numbered(2))) and wins_in(folder) == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_results_in_an_editors_encoding_lose_nothing(folder, tmp_path, encoding):
    match, path = numbered(1), tmp_path / "results.txt"
    match.names[0] = "はなこ"
    finish(Save(folder, match))
    ours = path.read_text("utf-8")
    edited = ours.replace("\n", "\r\n").encode(encoding)
    path.write_bytes(edited)
    assert wins_in(folder) == 1 and finish(Save(folder, numbered(2))) and wins_in(folder) == 2
    assert "はなこ" in ours and path.read_text("utf-8").startswith(ours)
    assert (tmp_path / "results-edited-1.txt").read_bytes() == edited


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_results_from_a_newer_version_are_left_alone(folder, tmp_path, encoding):
    newer = "picobento-results 2\n9c1d22ab 16ce73f7 cubes 0 +0/0//\n".encode(encoding)
    (tmp_path / "results.txt").write_bytes(newer)
    assert finish(Save(folder, numbered(1))) and len(archive.entries(folder)) == 1
    assert (tmp_path / "results.txt").read_bytes() == newer and not list(results.lines(folder))


def test_results_that_a_cut_has_left_as_a_draft_still_count(folder, tmp_path):
    finish(Save(folder, numbered(1)))
    (tmp_path / "results.txt").rename(tmp_path / "results.txt.new")
    assert wins_in(folder) == 1 and finish(Save(folder, numbered(2))) and wins_in(folder) == 2
    assert [path.name for path in tmp_path.glob("results*")] == ["results.txt"]


class Cut(BaseException):
    pass


@pytest.mark.parametrize("overwrites", [False, True], ids=["windows", "fat"])
def test_a_cut_loses_nothing_where_renaming_over_a_file_takes_two_steps(
    tmp_path, monkeypatch, overwrites
):
    real_rename, real_remove = os.rename, os.remove

    def step(action, *paths):
        nonlocal steps_left
        steps_left -= 1
        if not steps_left:
            raise Cut
        action(*paths)

    def rename(old, new):
        if os.path.exists(new):
            if not overwrites:
                raise FileExistsError
            step(real_remove, new)
        step(real_rename, old, new)

    monkeypatch.setattr(os, "rename", rename)
    monkeypatch.setattr(os, "remove", lambda path: step(real_remove, path))
    whole = example("cubes-rare-3")
    for cut in range(1, 99):
        steps_left = -1
        folder, other = str(tmp_path / str(cut)), example("cubes-steady", 10)
        settings = Settings(folder)
        settings.set("wins.cubes.1", 7)
        assert settings.save() and Save(folder, example("cubes-rare-3", -1)).write()
        assert Save(folder, other).write()
        steps_left = cut
        try:
            finish(saves.adopt(folder, whole))
            break
        except Cut:
            found = [saves.load(folder, entry) for entry in saves.under_way(folder)]
        assert all(state == WHOLE for _, state in found)
        assert sum(text(save.match) == text(other) for save, _ in found) == 1
        if not archive.entries(folder):
            assert (
                sum(save.match.moves in (whole.moves, whole.moves[:-1]) for save, _ in found) == 1
            )
            assert finish(saves.adopt(folder, whole))
        assert wins_in(folder) == 8
        assert [text(saves.read(folder, e)[0]) for e in archive.entries(folder)] == [text(whole)]
    assert 8 <= cut < 98


@pytest.mark.parametrize("name", ["bento-soso", "cubes-steady"])
def test_any_damage_leaves_a_game_that_can_go_on_or_the_original_kept(tmp_path, name):
    rng, match = random.Random(name), example(name)
    game, whole = match.name, text(match)
    for number in range(60):
        start = rng.randrange(len(whole))
        junk = rng.choice([b"", b"\n", b"\xff" * 256, rng.randbytes(rng.randint(1, 4))])
        damaged = whole[:start] + junk + whole[start + rng.choice([0, 1, 9, 9999]) :]
        folder = tmp_path / str(number)
        folder.mkdir()
        (folder / f"{game}.txt").write_bytes(damaged)
        save, state = saves.load(str(folder), game)
        found = save and save.match
        assert damaged in [path.read_bytes() for path in folder.iterdir()]
        intact = whole[:start].rpartition(b"\n")[0]
        if b"\nfirst" in intact and not intact.split(b"\n")[-1].startswith((b"ro", b"hand")):
            assert text(found).startswith(intact)
        if found:
            assert state in (WHOLE, MENDED) and saves.load(str(folder), game)[1] == WHOLE


def test_what_version_1_stored_still_opens(tmp_path):
    """The files in `version-1` are promised for ever: add a folder, never change that one."""
    folder = str(shutil.copytree(Path(__file__).parent / "version-1", tmp_path / "data"))
    settings = Settings(folder)
    assert (settings.get("language", ""), settings.get("wins.cubes.1", 0)) == ("ja", 1)
    assert saves.under_way(folder) + archive.entries(folder) == [
        "cubes",
        "bento",
        "finished/0001-cubes",
    ]
    for name, scores in {
        "bento": [4, 7, 4, 8],
        "cubes": [4, 2, 6],
        "finished/0001-cubes": [3, 0, 4],
    }.items():
        match, state = saves.read(folder, name)
        assert (match.game.scores(), state) == (scores, WHOLE)
    match = saves.read(folder, "bento")[0]
    assert (match.names[0], match.skills, match.game.options) == (
        "はなこ",
        [0, LEVELS[3], 0, 0],
        ("soso",),
    )
