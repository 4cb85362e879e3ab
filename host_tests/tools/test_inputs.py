"""Reading any file that a user names."""

import os
import threading

import pytest

from picobento.tools.errors import UserError
from picobento.tools.replay import inputs

JAPANESE = ["太郎", "はなこ", "Amiの棋譜", "ﾀﾛｳ", "g6’\u3000０"]
WESTERN = ["Zoé", "Léa", "Hélène", "O’Neil", "ça", "Émile", "g6’ –1\xa00", "“Ami”", "Müller"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *[(encoding, JAPANESE + WESTERN) for encoding in ("utf-8", "utf-8-sig", "utf-16")],
        ("shift_jis", JAPANESE),
        ("iso2022_jp", JAPANESE[:3]),
        ("cp1252", WESTERN),
    ],
)
def test_text_reads_the_same_however_it_was_saved(tmp_path, encoding, names):
    for name in names:
        (tmp_path / "file").write_bytes(f"human {name}\r\nb\rc\n".encode(encoding))
        assert inputs.read_text(tmp_path / "file", "a set") == f"human {name}\nb\nc\n"


def test_what_is_no_small_file_is_refused_by_name(tmp_path):
    with (tmp_path / "film").open("wb") as file:
        file.truncate(4 << 30)
    (tmp_path / "cut").write_bytes("a\nb".encode("utf-16")[:-1])
    for path, cause in {
        tmp_path / "film": "film: over 1 MB, which is too large for a set",
        tmp_path / "cut": "cut: line 2: not UTF-16",
        tmp_path / "gone": "gone: No such file",
        tmp_path: "is a folder, not a set",
        os.devnull: "is a device, not a set",
    }.items():
        with pytest.raises(UserError, match=cause):
            inputs.read_text(path, "a set")


def test_a_pipe_is_read_and_one_that_nobody_writes_to_is_empty(tmp_path, monkeypatch):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    threading.Timer(0.05, pipe.write_bytes, [b"late"]).start()
    assert inputs.read_bytes(pipe, "a record") == b"late"
    monkeypatch.setattr(inputs, "WRITER_SECONDS", 0.01)
    assert inputs.read_bytes(pipe, "a record") == b""
