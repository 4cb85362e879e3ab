"""Reviews records under either runtime: a line of JSON in, with `findings`' arguments; one out."""

import json
import sys

from picobento.core import record
from picobento.core.review import judge_of, review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

OTHER_LUCK = 1_000_000  # a seed that no review uses


def findings(lines: "list[str]", seat: int, check: int = 0) -> "list[dict[str, Any]]":
    """With `check`, each mistake is also weighed anew with that many times the work."""
    match, found = record.read(lines), []
    for finding in review(match, seat):
        if not finding:
            continue
        entry = {
            "index": finding.index,
            "made": finding.made,
            "better": finding.better,
            "loss": finding.loss,
            "reason": finding.reason[0],
            "numbers": list(finding.reason[1]),
        }
        if check and finding.loss:
            judge = judge_of(match.name, finding.view, OTHER_LUCK, 100 * check)
            weighing = judge.weigh(finding.made, finding.better)
            try:
                while True:
                    next(weighing)
            except StopIteration as end:
                entry["checked"] = end.value[0]
        found.append(entry)
    return found


if __name__ == "__main__":
    for request in sys.stdin:
        print(json.dumps(findings(*json.loads(request))))
