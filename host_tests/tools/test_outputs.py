"""The one way in which commands write."""

import pytest

from picobento.tools import outputs
from picobento.tools.errors import UserError


@pytest.fixture
def out(tmp_path, monkeypatch):
    monkeypatch.setattr(outputs, "user_cache_path", lambda _: tmp_path / "cache")
    (tmp_path / "out").mkdir()
    return tmp_path / "out"


def held(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_file_in_the_way_is_kept_unless_nothing_is_lost_with_it(out):
    for content in (b"", b"one", b"one", b"two", b"three"):
        outputs.write(out / "a", content)
    assert outputs.write(out / "a", b"three more", b"three more".startswith) is None
    assert held(out) == {"a": b"three more", "a.bak": b"one", "a.bak2": b"two"}


def test_a_named_file_of_another_kind_is_refused(out):
    (out / "game.txt").write_bytes(b"picobento 1")
    with pytest.raises(UserError, match="game.txt exists and is not a picture"):
        outputs.write_named(out / "game.txt", b"GIF8 ours", "a picture")
    assert held(out) == {"game.txt": b"picobento 1"}


def test_our_own_last_picture_is_replaced_and_anyone_elses_is_kept(out, capsys):
    (out / "a").write_bytes(b"GIF8 photo")
    for content in (b"GIF8 first", b"GIF8 second"):
        outputs.write_named(out / "a", content, "a picture")
    assert held(out) == {"a": b"GIF8 second", "a.bak": b"GIF8 photo"}
    assert capsys.readouterr().err == f"Kept your a as {out / 'a.bak'}.\n"


def test_a_tree_removes_only_its_own_kinds_unchanged_files(out):
    outputs.write_tree({"page": b"site"}, out, "web")
    outputs.write_tree({"x/old": b"1", "edited": b"2", "main": b"3", "lib": b"4"}, out, "build")
    (out / "edited").write_bytes(b"mine")
    (out / "main").write_bytes(b"my main")
    assert outputs.write_tree({"main": b"5", "lib": b"6"}, out, "build") == [out / "main.bak"]
    kept = {"page": b"site", "edited": b"mine", "main.bak": b"my main"}
    assert held(out) == {"main": b"5", "lib": b"6", **kept}


def test_a_link_in_the_way_keeps_what_it_points_to(out):
    (out / "real").write_bytes(b"mine")
    (out / "link").symlink_to("real")
    outputs.write(out / "link", b"ours")
    assert held(out) == {"real": b"mine", "link": b"ours", "link.bak": b"mine"}
