"""Reviews records under either runtime: a line of JSON in, with `findings`' arguments; one out."""

import json
import sys

from picobento.core import record
from picobento.core.review import review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def findings(lines: "list[str]", seat: int) -> "list[dict[str, Any]]":
    return [
        {
            "index": finding.index,
            "made": finding.made,
            "better": finding.better,
            "loss": finding.loss,
            "reason": finding.reason[0],
            "numbers": list(finding.reason[1]),
        }
        for finding in review(record.read(lines), seat)
        if finding
    ]


if __name__ == "__main__":
    for request in sys.stdin:
        print(json.dumps(findings(*json.loads(request))))
