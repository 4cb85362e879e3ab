"""Whatever names the commands are given, in whatever order, the user's files survive."""

import io
import random
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image

from host_tests.tools.test_uf2 import image
from picobento.tools import cli, outputs
from picobento.tools.builder import build
from picobento.tools.flash import link, uf2
from picobento.tools.web import build as web
from picobento.tools.web import offline

RECORD = (Path(__file__).parents[1] / "cases" / "clean-bento.txt").read_bytes()
FILES = ["game.txt", "photo.png", "record.png", "in.uf2", "other.uf2", "new.png", "a/main.py"]
FOLDERS = [".", "a", "b", "new", "game.txt"]
COMMANDS = [
    "play --screenshot {file} --seed {seed}",
    "play --open game.txt --data {folder} --screenshot new.png",
    "replay game.txt --picture {file}",
    "uf2 --board picopad --firmware in.uf2 --out {file}",
    "match cubes random random --games 1 --runtime cpython --records {folder}",
    "match cubes random random random --games 1 --runtime cpython --records {folder}",
    "build --board picopad --out {folder}",
    "web --out {folder}",
    "pull --out {folder}",
]


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The commands write for real. What is slow to make, or needs a board, is made up."""
    rng = random.Random(0)

    def some(*names):
        return lambda *_, **__: {name: rng.randbytes(8) for name in rng.sample(names, 2)}

    board = SimpleNamespace(
        survey=lambda folder: {f"{folder}/{name}": 1 for name in ("bento.txt", "game.txt")},
        read=lambda *_: rng.randbytes(8),
    )
    monkeypatch.setattr(build, "files", some("main.py", "picobento/notice.py", "game.txt"))
    monkeypatch.setattr(web, "files", some("index.html", "main.js", "page.css"))
    monkeypatch.setattr(offline, "sealed", lambda files: files)
    monkeypatch.setattr(uf2, "combine", lambda *_: b"UF2\n" + rng.randbytes(8))
    monkeypatch.setattr(link, "connect", lambda *_, **__: nullcontext(board))
    monkeypatch.setattr(outputs, "user_cache_path", lambda _: tmp_path / "cache")
    (tmp_path / "home").mkdir()
    monkeypatch.chdir(tmp_path / "home")
    return tmp_path / "home"


def contents(home):
    return [path.read_bytes() for path in home.rglob("*") if path.is_file()]


def furnish(home):
    photo = io.BytesIO()
    Image.new("RGB", (4, 4), "red").save(photo, "PNG")
    theirs = {
        "game.txt": RECORD,
        "record.png": RECORD + b"# named by mistake",
        "photo.png": photo.getvalue(),
        "in.uf2": image(),
        "other.uf2": image(banner=b"MicroPython v1.27.0"),
    }
    for folder in ("a", "b"):
        for name in ("main.py", "main.py.bak", "index.html", "bento.txt", "cubes-0-0001.txt"):
            theirs[f"{folder}/{name}"] = f"my {name} in {folder}".encode()
    for name, content in theirs.items():
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_bytes(content)
    return set(theirs.values())


@pytest.mark.parametrize("seed", range(2))
def test_no_run_of_commands_makes_a_users_file_disappear(home, seed):
    rng, theirs, worked = random.Random(seed), furnish(home), set()
    runs = [
        (command, command.format(file=place, folder=place, seed=seed))
        for command in COMMANDS
        for place in (FILES if "{file}" in command else FOLDERS)
    ]
    rng.shuffle(runs)
    for number, (command, run) in enumerate(runs):
        if cli.main(run.split()) == 0:
            worked.add(command)
        assert theirs <= set(contents(home)), run
        if (home / "game.txt").read_bytes() != RECORD:  # it was in the way, and the user wants it
            outputs.write(home / "game.txt", RECORD)
        edited = rng.choice(sorted(path for path in home.rglob("*") if path.is_file()))
        if edited.read_bytes() not in theirs:  # what we wrote is theirs once they change it
            theirs.add(edited.read_bytes() + b"\n# %d\n" % number)
            edited.write_bytes(edited.read_bytes() + b"\n# %d\n" % number)
    assert worked == set(COMMANDS)


@pytest.mark.parametrize(
    "run",
    [
        "play --screenshot game.txt",
        "replay game.txt --picture record.png",
        "uf2 --board picopad --firmware in.uf2 --out game.txt",
        "uf2 --board picopad --firmware in.uf2 --out a/../in.uf2",
    ],
)
def test_an_output_named_after_a_file_of_another_kind_is_refused(home, run, capsys):
    theirs = furnish(home)
    assert cli.main(run.split()) == 1 and "choose another name" in capsys.readouterr().err
    assert sorted(contents(home)) == sorted(theirs)


def test_one_runs_records_survive_the_next_and_a_site_survives_a_build(home):
    for run in (COMMANDS[4], "web --out {folder}", COMMANDS[5], COMMANDS[6], COMMANDS[5]):
        before = set(contents(home))
        assert cli.main(run.format(folder="out").split()) == 0
        assert before <= set(contents(home))
    assert len(list(home.glob("out/cubes-*"))) == 2
