"""`picobento web`, and how it gets the interpreter. The `npm` here only copies a file."""

import os
import re

import pytest

from picobento.tools import cli
from picobento.tools.errors import UserError
from picobento.tools.web import build, interpreter


@pytest.fixture
def tarball(tmp_path, monkeypatch):
    """What `npm pack` would fetch. The cache is empty."""
    path, npm = tmp_path / interpreter.ARCHIVE, tmp_path / "npm"
    path.write_bytes(interpreter.archive())
    npm.write_text(f'#!/bin/sh\n[ "$1 $2" = "pack {interpreter.PACKAGE}" ] && cp "{path}" .\n')
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(interpreter, "user_cache_path", lambda _: tmp_path / "cache")
    monkeypatch.chdir(tmp_path)
    return path


def test_the_interpreter_is_downloaded_once_and_again_if_the_cache_is_damaged(tarball, tmp_path):
    cached = tmp_path / "cache" / "web" / tarball.name
    first = interpreter.files()
    assert first["micropython.wasm"].startswith(b"\0asm")
    cached.write_bytes(b"damaged")
    assert interpreter.files() == first
    tarball.unlink()
    assert interpreter.files() == first


def test_another_file_than_the_pinned_one_is_refused_and_not_kept(tarball, tmp_path):
    tarball.write_bytes(tarball.read_bytes() + b"\0")
    with pytest.raises(UserError, match="checksum"):
        interpreter.files()
    assert not list((tmp_path / "cache" / "web").iterdir())


def test_a_failed_download_is_one_line(tarball, capsys):
    tarball.unlink()
    assert cli.main(["web", "--out", "site"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "go online once" in line
    assert not os.path.exists("site")


def test_the_site_carries_its_licences_and_keeps_the_users_own_page(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert cli.main(["web", "--out", str(tmp_path)]) == 0
    assert (tmp_path / "index.html.bak").read_text() == "mine"
    licences = (tmp_path / "licences.txt").read_text(encoding="utf-8")
    assert all(words in licences for words in ("Damien P. George", "hereby granted", "M+"))


def test_every_language_of_the_page_has_every_text():
    source = (build.PAGE / "texts.js").read_text(encoding="utf-8")
    for part in source.split("const REFUSALS"):
        tables = part.split("  },\n")[:-1]
        first, *others = [re.findall(r'(\w+): "', table) for table in tables]
        assert others and all(keys == first for keys in others)
