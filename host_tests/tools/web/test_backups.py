"""One file with all games and progress, between browsers and on its way to a handheld."""

import io
import zipfile
import zlib

import pytest

from host_tests.tools.positions import EXAMPLES, example_start
from picobento.tools.flash import push
from picobento.tools.web import backups, zips

SETTINGS = b"picobento-settings 1\nwelcomed 1\n"


def inflate(packed, most):
    return zlib.decompressobj(-zlib.MAX_WBITS).decompress(packed, most)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(content := io.BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def test_everything_goes_to_another_browser_and_push_takes_the_same_file(visit, tmp_path):
    old = visit(settings="welcomed 1\nlearnt.cubes 1")
    old.open(example_start("bento-2-players", tmp_path).read_bytes())
    old.open(b"picobento-set 1\ngame cubes\nrummiks 1\n")
    with old.page.expect_download() as download:
        old.page.click("#backup")
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    assert {name: old.stored(name).encode() for name in files} == files
    assert push.pack([path]).trees[0]["bento.txt"] == files["bento.txt"]

    new = visit()
    new.open(example_start("cubes-2-players", tmp_path).read_bytes())
    assert "cut short" in new.open(path.read_bytes()[:-30], path.name)
    finished = (EXAMPLES / "cubes-stalemate.txt").read_bytes()
    by_hand = {"saves/" + name: files[name] for name in files}
    for content in path.read_bytes(), zipped(by_hand | {"saves/finished/0007-cubes.txt": finished}):
        assert new.open(content, path.name) == ""
    new.reload()
    rows = new.page.eval_on_selector_all("[data-file]", "all => all.map((row) => row.dataset.file)")
    assert rows == ["bento.txt", "cubes.txt", "finished/0007-cubes.txt"]
    assert new.download("bento.txt").encode() == files["bento.txt"]
    assert "learnt.cubes 1" in new.stored("settings.txt")
    assert new.page.is_visible("[data-own=cubes]")


def test_a_name_never_leads_out_of_the_data_folder():
    names = (
        "../../a.txt",
        "/b.txt",
        "x\\finished\\c.txt",
        "__MACOSX/._d.txt",
        "e/",
        "f/..",
        "finished",
    )
    found = zips.unpack(zipped(dict.fromkeys(names, b"")), inflate)
    assert sorted(found) == ["a.txt", "b.txt", "finished/c.txt"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (zipped({"holiday.jpg": b"?"}), "no games and no settings"),
        (zipped({"settings.txt": b"picobento-settings 9\n"}), "newer"),
        (zipped({"settings.txt": SETTINGS}, zipfile.ZIP_BZIP2), "unusual compression"),
        (zipped({"a/settings.txt": SETTINGS, "b/settings.txt": SETTINGS}), "twice"),
        (zipped({"settings.txt": bytes(zips.MOST_BYTES + 1)}), "too much"),
        (zips.pack({"settings.txt": SETTINGS}).replace(b"welcomed", b"Welcomed"), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_is_refused_with_its_cause_and_changes_nothing(tmp_path, content, cause):
    (data := tmp_path / "saves").mkdir()
    (data / "settings.txt").write_bytes(SETTINGS)
    with pytest.raises(ValueError, match=cause):
        backups.restore(content, str(data), inflate)
    assert [path.read_bytes() for path in tmp_path.rglob("*.*")] == [SETTINGS]


def test_a_zip_file_that_is_cut_or_has_a_wrong_byte_is_refused_or_reads_right():
    files = {"settings.txt": SETTINGS, "finished/0001-bento.txt": b"picobento 1\n"}
    whole = zips.pack(files)
    assert zips.unpack(whole, inflate) == files
    for at in range(len(whole)):
        for content in whole[:at], whole[:at] + b"\xf0" + whole[at + 1 :]:
            try:
                assert set(zips.unpack(content, inflate).values()) <= set(files.values())
            except ValueError as error:
                assert str(error)
