"""What `picobento build` ships, and how it treats the folder that it writes to."""

import pytest

from picobento.tools.assets import own, texts
from picobento.tools.builder import build, compiler, sources
from picobento.tools.cli import main
from picobento.tools.errors import UserError
from picobento.tools.flash import choices, uf2
from picobento.tools.in_place import image
from picobento.tools.wiring import boards

ARMV6M = 4
PICO_W_BYTES = 848 << 10
ROOM_FOR_SAVES = 50  # blocks: twenty finished games, two saves and the settings


@pytest.fixture(scope="module")
def game():
    return build.files(boards.load("picopad"))


def tree(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_build_writes_the_boards_files_and_no_others(tmp_path, game):
    assert main(["build", "--board", "picopad", "--out", str(tmp_path / "new folder")]) == 0
    assert tree(tmp_path / "new folder") == game | choices.note(boards.load("picopad"))


def test_the_board_compiles_nothing_large_and_no_source_shadows_a_module(game):
    source = {name: len(game[name]) for name in game if name.endswith(".py")}
    assert source.keys() == {"main.py", "picobento/notice.py"}
    assert max(source.values()) < 4000


def test_only_the_kernels_are_machine_code_and_that_is_mpy_6_3_for_the_rp2040():
    for name, code in build.modules(boards.load("picopad"), compiler.RP2040).items():
        flags = ARMV6M << 2 | 3 if "@kernel" in source_of(name) or "kernels" in name else 0
        assert code[:3] == bytes((ord("M"), 6, flags)), name


def source_of(module):
    return sources.read(path) if (path := sources.find(module)) else ""


def test_nothing_of_the_pc_or_of_other_boards_and_runtimes_is_shipped(game):
    unwanted = ("tools/", "boards/", "drivers/circuit", "drivers/browser", "saves/")
    modules = build.modules(boards.load("picopad"), None)
    shipped = [*game, *(name.replace(".", "/") for name in modules)]
    assert not [name for name in shipped if any(word in name for word in unwanted)]


def test_the_game_fits_a_pico_w_with_room_for_the_saves(game):
    volume = uf2.littlefs(PICO_W_BYTES, uf2.pack(game, PICO_W_BYTES))
    links = image.links_size(game["picobento/image/plan"]) // uf2.SECTOR
    assert volume.used_block_count + links + ROOM_FOR_SAVES <= volume.block_count


def test_a_build_replaces_an_earlier_one_and_loses_none_of_the_users_files(tmp_path):
    mine = {"main.py": b"mine", "notes.txt": b"mine", "picobento/notes.txt": b"mine"}
    (tmp_path / "picobento").mkdir()
    for name, content in mine.items():
        (tmp_path / name).write_bytes(content)
    first = {"main.py": b"1", "picobento/stale.py": b"1", "picobento/edited.py": b"1"}
    assert build.write(first, tmp_path) == [tmp_path / "main.py.bak"]
    (tmp_path / "picobento/edited.py").write_bytes(b"mine")
    assert build.write({"main.py": b"2"}, tmp_path) == []
    kept = {"main.py.bak": b"mine", "picobento/edited.py": b"mine"}
    assert tree(tmp_path) == {**mine, **kept, "main.py": b"2"}


def test_out_must_be_a_folder(tmp_path, capsys):
    (tmp_path / "file").write_text("mine")
    assert main(["build", "--board", "picopad", "--out", str(tmp_path / "file")]) == 1
    assert "needs a folder" in capsys.readouterr().err


def test_a_language_is_kept_compressed_on_a_board_and_read_back_whole():
    mine = own.Own({}, "de", texts.built_in("fr").texts)
    stored = build.own_list(mine)[build.OWN]
    assert len(stored) < len(mine.listed()) / 2
    assert (
        own.with_kept(own.NOTHING, stored, ()).texts
        == own.with_kept(own.NOTHING, mine.listed(), ()).texts
        != {}
    )
    with pytest.raises(UserError, match="damaged"):
        own.with_kept(own.NOTHING, stored[:-9], ())
