from pathlib import Path

import pytest

from picobento.core import record
from picobento.core.errors import Illegal

EXAMPLES = Path(__file__).parents[1] / "examples"
NAMES = ["bento-3-rounds", "bento-soso", "cubes-steady"]


def lines_of(name):
    return (EXAMPLES / f"{name}.txt").read_text().splitlines()


def state(game):
    return game.over, game.mover, game.scores(), sorted(game.legal())


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.txt")), ids=lambda path: path.stem)
def test_a_record_is_written_as_it_was_read(path):
    lines = [line.split("#")[0].strip() for line in path.read_text().splitlines()]
    assert [line for line in record.read(lines).lines() if not line.startswith("seat")] == lines


@pytest.mark.parametrize("name", NAMES)
def test_steps_and_positions_show_the_game_before_each_move(name):
    reader, before = record.Reader(), {}
    for line in lines_of(name):
        if reader.match and not reader.match.game.dealing:
            before[len(reader.match.moves)] = state(reader.match.game)
        reader.read(line)
    match = reader.end()
    steps = [(state(game), move) for game, move in match.steps(5)]
    assert steps == [(before[count], match.moves[count]) for count in range(5, len(match.moves))]
    counts = [0, 17, match.deals[-1][0], len(match.moves) - 1]
    assert [state(match.position(count)) for count in counts] == [before[n] for n in counts]
    assert state(match.position(len(match.moves))) == state(match.game)


def test_rewinding_stops_at_the_deal():
    match = record.read(lines_of("bento-3-rounds")[:112])
    with pytest.raises(IndexError):
        match.rewind(match.deals[-1][0] - 1, match.game)


def test_an_illegal_move_changes_nothing():
    match = record.read(lines_of("bento-2-players")[:10])
    before = state(match.game), match.moves[:]
    with pytest.raises(Illegal):
        match.play(match.moves[0])
    assert (state(match.game), match.moves) == before


def test_a_position_of_this_round_is_replayed_from_its_deal(monkeypatch):
    match = record.read(lines_of("bento-3-rounds"))
    monkeypatch.delattr(type(match.game), "read_deal")
    assert match.position(match.deals[-1][0]).round == 3


@pytest.mark.parametrize(("skill", "version", "line"), [(6, 1, "computer 2"), (7, 2, "skill 7")])
def test_a_record_is_of_version_2_only_if_it_needs_to_be(skill, version, line):
    match = record.read(lines_of("cubes-steady"))
    match.skills[1] = skill
    lines = list(match.lines())
    assert (lines[0], "seat 2 " + line in lines) == (f"picobento {version}", True)
    assert record.read(lines).skills == match.skills
