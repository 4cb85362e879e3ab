"""The image's layout and its linking, for real, on the PC's MicroPython over littlefs in RAM."""

import ast
import re

import pytest

from host_tests.tools.flash.stand_in import StandIn, built
from picobento.firmware.boot.files import IMAGE, READY
from picobento.tools.builder import build, compiler, sources
from picobento.tools.errors import UserError
from picobento.tools.in_place import image
from picobento.tools.micropython import runtime

SAVE = {"saves/bento.txt": b"picobento 1\nmine\n"}
SETTING_UP = "Setting up"
SAMPLE = """\
LARGE = (2**30 - 1, 2**30, -(2**30) - 1, 2**62, -(10**40), -1)
MIXED = (None, True, False, ..., "\u00e9t\u00e9 \u3042", b"\\0\\xff", ("no name at all",), "append")


@kernel
def total(cells: ptr8, count: int) -> int:
    found = 0
    for at in range(count):
        found += cells[at]
    return found


class Counter:
    def upwards(self, step=2):
        def inner():
            yield from [step * at for at in range(3)]

        return list(inner())


def fail():
    raise KeyError
"""
ASSETS = {"art": {"sheet": {"cat": (b"12", b"")}, "many": {str(n * n): n for n in range(150)}}}
MOUNT = f"""\
import sys
from picobento.mount import board_flash, mount
assets, modules = mount({IMAGE!r}, board_flash(), lambda: print({SETTING_UP!r}))
found = assets, list(modules)
"""


def mounter():
    return build.mounter(runtime.viper_arch())


def sample(tmp_path, source=SAMPLE, assets=ASSETS):
    (path := tmp_path / "sample.py").write_text(source, encoding="utf-8")
    modules = {"pack.sample": compiler.compile_module("pack.sample", path, runtime.viper_arch())}
    files = image.files(modules, assets, image.PC)
    return {f"{IMAGE}/{name}": content for name, content in files.items()} | mounter()


def run(board, source, before=""):
    """`source` is compiled once the image is mounted, as a line at the REPL is."""
    return board.boot(before=f"{before}\n{MOUNT}exec({source!r}, dict(image=found))")[0]


def test_every_kind_of_object_means_in_flash_what_it_means_in_its_source(tmp_path):
    source = (
        "from pack.sample import *\n"
        "assets = image[0]\n"
        "print((LARGE, MIXED[:3] + MIXED[4:], MIXED[3] is ..., LARGE[4] + 1, total(b'123', 3),"
        " Counter().upwards(), assets['sheet'], assets['many'], '2' in assets['many'],"
        " [assets['many'][str(n * n)] for n in range(150)]))"
    )
    said = run(StandIn(tmp_path, sample(tmp_path)), source)
    plain = {"kernel": lambda function: function, "ptr8": bytes}
    exec(SAMPLE, plain)
    large, mixed, parts = plain["LARGE"], plain["MIXED"], ASSETS["art"]
    assert ast.literal_eval(said.splitlines()[1]) == (
        *(large, mixed[:3] + mixed[4:], True, 1 - 10**40, 150, [0, 2, 4]),
        *(parts["sheet"], parts["many"], False, list(range(150))),
    )


def test_a_traceback_has_the_true_line(tmp_path):
    said = run(StandIn(tmp_path, sample(tmp_path)), "from pack import sample; sample.fail()")
    assert f'"pack.sample", line {len(SAMPLE.splitlines())}, in fail' in said


def test_an_asset_cannot_be_changed(tmp_path):
    said = run(StandIn(tmp_path, sample(tmp_path)), "image[0]['sheet']['cat'] = 1")
    assert "TypeError" in said


@pytest.mark.parametrize(
    ("source", "cause"), [("x = 0.5", "has a float"), (f"x = b'{'a' * 9000}'", "split it")]
)
def test_what_cannot_lie_in_flash_is_refused(tmp_path, source, cause):
    with pytest.raises(UserError, match=cause):
        sample(tmp_path, source)


def test_it_links_once_and_again_when_its_files_or_the_names_before_it_have_changed(tmp_path):
    """Within one process, as the next has its interpreter and its flash at other addresses."""
    art = f"open('{IMAGE}/art'"
    changes = (
        "pass",
        "pass",
        f"text = {art}, 'rb').read()\nwith {art}, 'wb') as file: file.write(text)",
        "hasattr(sys, 'another ' + 'name')",
    )
    before = f"""\
from picobento import layouts, link, memory, mount
import picobento
changes, own = [compile(change, "", "exec") for change in {changes!r}], dict(sys.modules)
layouts.check(b"picobento-image-2 0 0", mount._find_newest_pool())  # it brings names of its own
mount._add_names = mount._run = lambda *_: None
for change in changes:
    exec(change)
    linked = []
    mount.mount({IMAGE!r}, mount.board_flash(), lambda: linked.append(1))
    sys.modules.update(own)
    print(len(linked))
"""
    modules = {"pack.sample": compiler.compile_source("pack.sample", "", tmp_path / "x.py", None)}
    files = {
        f"{IMAGE}/{name}": data for name, data in image.files(modules, ASSETS, image.PC).items()
    }
    said = StandIn(tmp_path, files | mounter()).boot(before=before)[0]
    assert said.split() == ["1", "0", "1", "1"]


def test_an_owners_variables_are_still_there_at_the_repl(tmp_path):
    board = StandIn(tmp_path, sample(tmp_path))
    assert board.boot(before=f"upwards = 7\n{MOUNT}exec('print(upwards)')")[0].split()[-1] == "7"


@pytest.mark.parametrize("changed", ["version=(1, 22, 0)", "_mpy=7", "_mpy=0x2F06"])
def test_an_unknown_firmware_is_told_which_to_install_and_nothing_is_written(tmp_path, changed):
    pretending = (
        "real = sys.implementation\n"
        f"about = Record(dict(dict(version=real.version, _mpy=real._mpy), {changed}))\n"
        "own = {name: getattr(sys, name) for name in ('path', 'modules', 'version')}\n"
        "sys.modules['sys'] = Record(dict(own, implementation=about))"
    )
    board = StandIn(tmp_path, built("picopad"), board="picopad")
    said, picture = board.boot(before=pretending)
    assert "Install MicroPython 1.28" in said and READY not in said
    assert picture.getbbox() and not list(board.journal())


def test_another_layout_is_noticed_before_anything_is_written(tmp_path):
    board = StandIn(tmp_path, sample(tmp_path))
    before = "from picobento import layouts\n"
    before += "layouts.id = lambda x: id(x) + 8 * (x is dict)"
    assert "NotImplementedError: this MicroPython has another dict" in run(board, "", before)
    assert not list(board.journal())


def test_a_cut_at_any_write_of_the_first_start_loses_no_save_and_the_next_finishes(tmp_path):
    board = StandIn(tmp_path, sample(tmp_path) | SAVE)
    flash = bytearray(board.flash.read_bytes())
    run(board, "")
    writes = list(board.journal())
    assert len(writes) > 20
    for place, data in writes:
        flash[place : place + len(data) // 3] = data[: len(data) // 3]
        board.flash.write_bytes(flash)
        saving = "with open('saves/cubes.txt', 'wb') as file: file.write(bytes(20000))"
        assert run(board, "print(image[0]['many']['81'])", saving).split()[-1] == "9"
        assert board.files().items() >= SAVE.items()
        flash[place : place + len(data)] = data


def test_a_changed_word_changes_only_its_language_and_the_plan(tmp_path):
    one, other = (
        sample(tmp_path, assets={"en": {"a": "Hello"}, "fr": {"b": word}, **ASSETS})
        for word in ("Salut", "Bonjour")
    )
    assert {name for name in one if one[name] != other[name]} == {f"{IMAGE}/fr", f"{IMAGE}/plan"}


def test_only_the_start_up_speaks_of_memory():
    words = re.compile(r"MemoryError|\b(heap|gc|loader|unload\w*)\b|__import__|sys\.modules", re.I)
    own = ("picobento.firmware.in_place.", "picobento.firmware.boot.")
    modules = {
        name: path for name, path in sources.device_modules().items() if not name.startswith(own)
    }
    assert [name for name, path in modules.items() if words.search(sources.read(path))] == []


@pytest.mark.parametrize("text", [b"", b"0", b"picobento"])
def test_a_strings_hash_fits_a_boards_byte(text):
    """Or it would differ from an equal string that the board makes."""
    assert 0 < image._Image(image.BOARD, ["name"]).hash(text) < 256
