"""What the handheld's review finds in a record, as text and as JSON."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from picobento.core.game import HUMAN
from picobento.core.match import Match
from picobento.core.review import POINT
from picobento.tools.scripts import review as script

Findings = list[dict[str, Any]]
Reviewer = Callable[[list[str], int, int], Findings]  # as `script.findings`

# By the keys of both games' `reasons.py`: what is said of the better move, or of the one made.
REASONS = {
    "bento": {
        "line": "it completes a line",
        "takes": "it takes cubes",
        "fits": "a card still fits",
        "stop": "any card would cost more than it gains",
        "blocks": "it leaves the others no cell",
        "gift": "it leaves the others less to take",
        "arrows": "it earns a skip",
        "room": "more of the hand still fits after it",
        "serves": "it serves the others fewer cubes",
        "keep": "it leaves the better hand",
        "safe": "nobody else can take that cube next",
        "feeds": "it makes a smaller heap for the others",
        "cube": "that cube gives least away",
        "skip": "that is the player to skip",
        "wait": "it keeps cards for later cubes",
        "name": "that is the player to name",
    },
    "cubes": {
        "out": "it goes out",
        "swap": "the rummik's cube has a good place",
        "bonus": "it gives more placements",
        "fits": "a cube still fits",
        "draws": "it starts no level that makes its maker draw",
        "raise": "its new level makes the others draw",
        "gift": "it opens no bonus for the others",
        "chain": "it opens a bonus for another cube of the hand",
        "block": "it shuts a bonus that the others may take",
        "safe": "it leaves no bonus to the others",
        "keep": "it leaves the better hand or building",
        "wait": "it is better to wait",
    },
}


@contextmanager
def reviewer(runtime: str) -> Iterator[Reviewer]:
    """`runtime` is "cpython" or "micropython"; the findings are the same."""
    if runtime == "cpython":
        yield script.findings
        return
    from picobento.tools.micropython.runtime import micropython

    with micropython() as compiled:
        path = Path(script.__file__)
        yield lambda *args: json.loads(compiled.run(path, stdin=json.dumps(args) + "\n"))


def review(match: Match, seat: int | None, find: Reviewer) -> Findings:
    """For that seat, counted from 1; else for every person, or every seat if none is a person's."""
    seats = range(1, match.game.players + 1)
    people = [number for number in seats if match.skills[number - 1] == HUMAN]
    lines = list(match.lines())
    return [
        {
            "seat": number,
            "move": found["index"] + 1,
            "made": match.game.text(found["made"]),
            "better": match.game.text(found["better"]) if found["loss"] else None,
            "loss": found["loss"] / POINT,
            "reason": found["reason"],
        }
        for number in ([seat] if seat else people or seats)
        for found in find(lines, number - 1, 0)
    ]


def describe(game: str, findings: Findings) -> list[str]:
    lines = []
    for found in findings:
        if found["better"]:
            verdict = "gave away about {loss:g} points; better is `{better}`".format(**found)
        else:
            verdict = "was a best move"
        start = "seat {seat}, move {move}: `{made}`".format(**found)
        lines.append(f"{start} {verdict}: {REASONS[game][found['reason']]}")
    return lines or ["the review is sure of nothing"]
