"""`picobento match`."""

import json
import shlex
import sys

import pytest

from picobento.tools import cli
from picobento.tools.arena import contest
from picobento.tools.replay import records

PYTHON = shlex.quote(sys.executable)


@pytest.fixture
def match(capsys):
    def run(words, *more):
        status = cli.main(["match", *words.split(), *map(str, more)])
        out, errors = capsys.readouterr()
        return errors if status else out

    return run


@pytest.mark.parametrize("game", ["bento --rounds 2", "cubes"])
def test_either_runtime_gives_the_same_results(match, game):
    name, *options = game.split()
    words = f"{name} 1 greedy random --games 3 --seed 4 --json"
    here, there = (match(words, *options, "--runtime", name) for name in ("cpython", "micropython"))
    assert json.loads(here) == json.loads(there)


def test_seats_go_round_and_the_records_bear_out_the_rates(match, tmp_path):
    out = match("bento 1 2 1 --rounds 1 --games 60 --json --records", tmp_path)
    wins, shared = 0, 0
    for number, path in enumerate(sorted(tmp_path.iterdir())):
        played = records.load(path)
        seat, winners = played.skills.index(6), played.game.winners()
        assert played.game.finished and seat == (1 - number) % 3
        wins += (seat in winners) / min(len(winners), 2)
        shared += seat in winners and len(winners) > 1
    row = json.loads(out)["players"][1]
    assert shared and (row["wins"], row["rate"]) == (wins, round(wins / 60, 4))


@pytest.mark.parametrize(
    ("wins", "games", "ends"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))]
)
def test_the_interval_is_wilsons(wins, games, ends):
    assert contest.interval(wins, games) == pytest.approx(ends, abs=1e-4)


@pytest.mark.parametrize("game", ["bento", "cubes"])
def test_an_outside_program_plays_through_the_bot_protocol(match, game):
    program = f"run:{PYTHON} -m picobento bot --level 1"
    out = match(f"{game} greedy", program, "--games", 2)
    assert f"{game}: 2 games" in out and "bot --level 1" in out


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("pass", "ended without answering"),
        ("print('dance', flush=True); sys.stdin.read()", "answered `dance`"),
        ("print('next 1', flush=True); sys.stdin.read()", "answered `next 1`"),
        ("print(flush=True); sys.stdin.read()", "answered ``"),
        ("sys.stdin.read()", "gave no answer in 0.2 s"),
    ],
)
def test_a_program_that_misbehaves_is_named(match, code, cause):
    program = f"run:{PYTHON} -c {shlex.quote('import sys; ' + code)}"
    timeout = 0.2 if "no answer" in cause else 60
    error = match("bento", program, "random", "--runtime", "cpython", "--timeout", timeout)
    assert cause in error and error.count("\n") == 1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("bento 1", "2 to 6 players"),
        ("bento 1 4", "unknown player `4`"),
        ("bento 1 ismcts:x", "unknown player"),
        ("bento 1 run:no-such-program", "can't be started"),
        ("bento 1 run:", "can't be started"),
        ("bento 1 1 --games 0", "at least 1"),
        ("bento 1 1 --rounds 6", "from 1 to 5"),
        ("cubes 1 1 --option soso", "no option `soso`"),
    ],
)
def test_a_mistake_gets_one_line(match, words, cause):
    error = match(words, "--runtime", "cpython")
    assert cause in error and error.count("\n") == 1
