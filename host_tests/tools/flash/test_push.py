"""`picobento push`, through real mpremote, against the PC's MicroPython on littlefs."""

import zipfile
from pathlib import Path

import pytest

from host_tests.tools.flash.stand_in import BLOCK, StandIn
from picobento.tools.builder import compiler
from picobento.tools.cli import main
from picobento.tools.flash import uf2
from picobento.tools.replay import records

EXAMPLES = Path(__file__).parents[2] / "examples"
SETTINGS = b"picobento-settings 1\nlanguage fr\n"


def record(name, lines=None):
    text = list(records.load(EXAMPLES / f"{name}.txt").lines())[:lines]
    return "".join(line + "\n" for line in text).encode()


BEGUN, FURTHER = record("bento-2-players", 12), record("bento-2-players", 20)
OTHER = record("bento-5-players", 20)
ENDED, ANOTHER = record("cubes-2-players"), record("cubes-4-players")


def push(board, *paths):
    with board.plugged_in() as port:
        return main(["push", *map(str, paths), "--port", port])


def file(folder, name, content):
    compiler.write_tree({name: content}, folder)
    return folder / name


def test_a_new_handheld_gets_all_that_pull_took_and_a_second_push_writes_nothing(tmp_path, capsys):
    stored = {
        "saves/bento.txt": BEGUN,
        "saves/cubes.txt": record("cubes-steady"),  # the power failed before it was filed
        "saves/bento-1.txt": record("bento-soso", 30),
        "saves/bento.latest": b"",
        "saves/settings.txt": SETTINGS,
        "saves/crash.log": b"picobento-crash 1\n",
        "saves/bento-damaged-1.txt": b"\xff\0",
        "saves/finished/0007-cubes.txt": ENDED,
        "saves/finished/0009-cubes.txt": ANOTHER,
    }
    out = tmp_path / "セーブ"
    with StandIn(tmp_path, stored).plugged_in() as port:
        assert main(["pull", "--port", port, "--out", str(out)]) == 0
    file(out, "notes.txt", b"mine")
    board = StandIn(tmp_path)
    assert push(board, out) == 0
    restored = board.files()
    assert restored.pop("saves/results.txt").count(b" cubes old ") == 2 and restored == stored
    assert "notes.txt, which is none" in capsys.readouterr().out
    assert push(board, out) == 0
    assert not list(board.journal())


@pytest.mark.parametrize("held", [BEGUN, OTHER], ids=["the same game", "another"])
def test_a_mailed_record_becomes_the_latest_and_a_cut_at_any_write_loses_no_game(tmp_path, held):
    board = StandIn(tmp_path, {"saves/bento.txt": held, "saves/cubes.latest": b""}, size=64 * BLOCK)
    image = bytearray(board.flash.read_bytes())
    mailed = FURTHER.decode().replace("\n", "\r\n").encode("utf-16")
    assert push(board, file(tmp_path, "from Ann.txt", mailed)) == 0
    others = {"saves/bento-1.txt": OTHER} if held == OTHER else {}
    assert board.files() == {"saves/bento.txt": FURTHER, "saves/bento.latest": b"", **others}
    for place, data in board.journal():
        image[place : place + len(data)] = data
        files = uf2.unpack(bytes(image), BLOCK)
        assert files["saves/bento.txt"] in (held, FURTHER)
        assert any(content.startswith(held) for content in files.values())


def test_a_zip_of_more_games_than_fit_brings_the_newest_and_every_win(tmp_path, capsys):
    header = b"seat 1 human No. %d\nseat 2 human\nanimal 1 cat abcdef\n"
    signed = ENDED.replace(b"picobento 1", b"picobento 3")
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as packed:
        for number in range(1, 31):
            content = signed.replace(b"seat 1 human\nseat 2 human\n", header % number)
            packed.writestr(f"finished/{number:04}-cubes.txt", content)
    board = StandIn(tmp_path, size=48 * BLOCK)
    assert push(board, tmp_path / "all.zip") == 0
    files = board.files()
    assert files.pop("saves/results.txt").count(b" cubes 0 ") == 30
    assert sorted(files) == [f"saves/finished/{n:04}-cubes.txt" for n in range(31 - len(files), 31)]
    assert len(files) >= 20 and f"Left out the {30 - len(files)} oldest" in capsys.readouterr().out


@pytest.mark.parametrize(
    "files, words",
    [
        ({"a.txt": ENDED, "b.txt": BEGUN + b"nonsense\n" + BEGUN[-8:]}, "b.txt: line 13"),
        ({"results.txt": b"picobento-results 2\n"}, "newer picobento"),
        ({"a.txt": b"picobento 99\n"}, "a.txt"),
        ({"settings.txt": b"picobento-settings 99\n"}, "newer picobento"),
        ({"settings.txt": b"[editor]\n"}, "not settings"),
        ({"saves/cubes.txt": b"damaged\n"}, "cubes.txt"),
        ({"letters/to Ann.txt": b"Dear Ann"}, "holds nothing that `pull` wrote"),
    ],
)
def test_a_bad_file_is_refused_before_a_board_is_looked_for(tmp_path, capsys, files, words):
    compiler.write_tree(files, tmp_path)
    paths = [str(tmp_path / name.split("/")[0]) for name in files]
    assert main(["push", *paths, "--port", str(tmp_path / "no port")]) == 1
    errors = capsys.readouterr().err
    assert words in errors and errors.count("\n") == 1


def test_a_full_board_is_left_as_it_is(tmp_path, capsys):
    board = StandIn(tmp_path, {"saves/bento.txt": BEGUN}, size=8 * BLOCK)
    assert push(board, file(tmp_path, "game.txt", FURTHER)) == 1
    assert "not enough space" in capsys.readouterr().err and not list(board.journal())
