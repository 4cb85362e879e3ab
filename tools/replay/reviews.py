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
Reviewer = Callable[[list[str], int], Findings]  # as `script.findings`

# Where a reason's numbers have the rival's answer.
THREATS = {"bento": {"opens": 0, "gift": 0}, "cubes": {"gift": 1, "block": 1}}
# By the keys of both games' `reasons.py`: what is said of the better move, or of the one made.
REASONS = {
    "bento": {
        "line": "it completes a line",
        "takes": "it takes cubes",
        "more": "it takes {1} cubes, not {2}",
        "fits": "a card still fits",
        "stop": "the card cost more than it gained",
        "blocks": "it leaves the others no cell",
        "opens": "the move made let a rival complete a line with `{threat}`",
        "gift": "the move made let a rival take {1} with `{threat}`",
        "arrows": "it earns a skip",
        "serves": "the dish that was laid served {0} more",
        "room": "{0} of the hand's cards fit after it, not {1}",
        "safe": "nobody else can take that cube next",
        "skip": "it makes a rival skip",
        "ends": "exact play shows it",
    },
    "cubes": {
        "out": "it goes out",
        "swap": "the rummik's cube has a good place",
        "bonus": "it gives more placements",
        "fits": "a cube still fits",
        "draws": "it starts no level that makes its maker draw",
        "raise": "its new level makes the others draw",
        "gift": "the move made opened a bonus for the others at `{threat}`",
        "chain": "it opens a bonus for another cube of the hand",
        "block": "it shuts the bonus that the others may take at `{threat}`",
        "safe": "it leaves no bonus to the others",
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
            "why": _why(match, found["reason"], found["numbers"]),
        }
        for number in ([seat] if seat else people or seats)
        for found in find(lines, number - 1)
    ]


def _why(match: Match, key: str, numbers: list[int]) -> str:
    at = THREATS[match.name].get(key)
    threat = "" if at is None else match.game.text(numbers[at])
    return REASONS[match.name][key].format(*numbers, threat=threat)


def describe(game: str, findings: Findings) -> list[str]:
    lines = []
    for found in findings:
        if found["better"]:
            verdict = "gave away about {loss:g} points; better is `{better}`".format(**found)
        else:
            verdict = "was a good move"
        start = "seat {seat}, move {move}: `{made}`".format(**found)
        lines.append(f"{start} {verdict}: {found['why']}")
    return lines or ["the review is sure of nothing"]
