from pathlib import Path

import pytest

from picobento.core import record
from picobento.core.errors import Illegal, Invalid, TooNew

EXAMPLES = Path(__file__).parents[1] / "examples"
BENTO = (EXAMPLES / "bento-2-players.txt").read_text().splitlines()
DEAL = BENTO[4:9]


def test_the_header_comes_in_any_order_and_says_who_plays():
    header = ["seat 2 computer 3", "option soso", "seat 1 human Ann Lee # me", "players 2"]
    match = record.read(["picobento 1", *header, "game bento", *DEAL])
    assert (match.skills, match.names) == ([0, 10], ["Ann Lee", ""])
    assert (match.game.rounds, match.game.options) == (3, ("soso",))


@pytest.mark.parametrize(
    ("header", "line", "cause"),
    [
        ("game go", 2, "unknown game `go`"),
        ("game bento; players 7", 3, "players must be a number from 2 to 6, not `7`"),
        ("game bento; players 2 2", 3, "not `2 2`"),
        ("game bento; players " + "9" * 5000, 3, "from 2 to 6"),
        ("game bento; players 2; rounds 6", 4, "from 1 to 5"),
        ("rounds; game bento; players 2", 2, "from 1 to 5"),
        ("game bento; players 2; players 2", 4, "`players` is repeated from line 3"),
        ("game bento; option soso; option soso", 4, "`option soso` is repeated"),
        ("game bento; seat 1 human; seat 01 computer 1", 4, "`seat 1` is repeated"),
        ("picobento 1", 2, "`picobento` is repeated"),
        ("game bento; option steady", 3, "bento has no option `steady`"),
        ("option soso; game cubes", 2, "cubes has no option `soso`"),
        ("game cubes; rounds 1", 3, "cubes has no rounds"),
        ("game bento; option", 3, "unknown option"),
        ("seat 3 human; game bento; players 2", 2, "the seat must be a number from 1 to 2"),
        ("game bento; seat 1 robot", 3, "`human NAME`, `computer LEVEL` or `skill N`"),
        ("game bento; seat 1 computer 4", 3, "level must be a number from 1 to 3"),
        ("game bento", 3, "`players` line"),
        ("players 2", 3, "`game` line"),
        ("game bento; players 2; round 1; rounds 2", 5, "belongs in the header"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_header_gets_its_line_and_cause(header, line, cause):
    with pytest.raises(Invalid, match=f"^line {line}: .*{cause}") as caught:
        record.read(["picobento 1", *header.split("; "), *DEAL])
    assert caught.value.line == line


@pytest.mark.parametrize("count", range(1, 9))
def test_a_record_may_not_end_in_its_header_or_inside_a_deal(count):
    where = "in its header" if count <= 4 else "inside a deal"
    with pytest.raises(Invalid, match=f"^line {count}: the record ends {where}$"):
        record.read([*BENTO[:count], "", "# the end"])


@pytest.mark.parametrize("version", ["4", "10", "9" * 5000], ids=len)
def test_a_newer_version_is_refused_by_name(version):
    with pytest.raises(TooNew, match=f"^line 1: version {version} "):
        record.read([f"picobento {version}", "whatever it holds"])


@pytest.mark.parametrize("lines", [BENTO[:4], BENTO[:6], BENTO[:10], BENTO], ids=len)
def test_a_move_that_is_not_due_is_illegal(lines):
    with pytest.raises(Illegal, match=f"^line {len(lines) + 1}: "):
        record.read([*lines, "pass"])
