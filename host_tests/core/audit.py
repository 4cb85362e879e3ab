"""Holds the reviews' advice against judges that share nothing with theirs.

    python -m host_tests.core.audit bento --moves 200
    python -m host_tests.core.audit cubes --moves 200

Both seats of games between weak computers are reviewed, until so many better moves are checked.
In each of those positions the player also tries two other moves, at random, for a verdict.
"""

import argparse
import itertools
import json
import math
from collections import Counter
from pathlib import Path

from host_tests.core.bento import exact
from picobento.core import review
from picobento.tools.micropython.runtime import micropython

SCRIPT = Path(__file__).with_name("audited.py")
MOST_CARDS = 14  # in both hands, for the slow solver
BATCH = 3  # games
VERDICTS = {review.BETTER: "better", review.ALIKE: "alike", review.WORSE: "worse"}


def reviews(runtime, game, seed, play_outs=0):
    """What `audited.py` prints for game after game."""
    for first in itertools.count(seed, BATCH):
        printed = runtime.run(SCRIPT, game, str(first), str(BATCH), str(play_outs))
        yield from map(json.loads, printed.splitlines())


def by_exact_play(turn):
    """What each of a turn's other moves really is, beside the one made."""
    solver = exact.read(turn["record"])
    made = solver.lead(turn["made"])
    for move, _ in turn["others"]:
        # The final lead is only compared, since to find it would take several times as long.
        if solver.reaches(move, made + 1):
            yield "better"
        else:
            yield "alike" if solver.reaches(move, made) else "worse"


def by_play_outs(turn):
    """Likewise: "alike" is a difference within twice its standard error."""
    for gains in turn["gains"]:
        mean = sum(gains) / len(gains)
        error = math.sqrt(sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1) / len(gains))
        yield "better" if mean > 2 * error else "worse" if mean < -2 * error else "alike"


def audit(runtime, game, moves, seed=0, play_outs=0):
    """Counts of ("advice", the truth), (a verdict, the truth), and ("lost", has a mistake)."""
    counts, advised, seats = Counter(), 0, reviews(runtime, game, seed, play_outs)
    while True:
        seat = next(seats)
        if seat["lost"]:
            counts["lost", bool(seat["turns"])] += 1
        for turn in seat["turns"]:
            if game == "bento" and turn["held"] > MOST_CARDS:
                counts["advice", "too early to solve"] += 1
                continue
            counts["unsure", ""] += turn["unsure"]
            truths = (by_exact_play if game == "bento" else by_play_outs)(turn)
            claims = ["advice"] + [VERDICTS[verdict] for _, verdict in turn["others"][1:]]
            counts.update(zip(claims, truths))
            advised += 1
            if advised == moves:
                return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("game", choices=("bento", "cubes"))
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--play-outs", type=int, default=200, help="of each move, at Cubes")
    args = parser.parse_args()
    with micropython() as runtime:
        play_outs = args.play_outs * (args.game == "cubes")
        counts = audit(runtime, args.game, args.moves, args.seed, play_outs)
    for (claim, truth), count in sorted(counts.items(), key=str):
        print(f"{claim:8} {truth!s:20} {count}")


if __name__ == "__main__":
    main()
