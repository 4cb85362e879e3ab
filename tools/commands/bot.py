"""Be a computer player that another program talks to.

Reads record lines on standard input. On the line `go` it prints its choice for the mover, and
doesn't play it. `picobento 1` starts a new game. The same seed and the same view of the game give
the same choice, on either runtime.

examples:
  (cat game.txt; echo go) | picobento bot --level 3
  picobento bot --level 2 --seed 7 --runtime micropython
"""

import argparse

from picobento.tools.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", type=int, choices=(1, 2, 3), required=True, help="3 is the best")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    parser.add_argument(
        "--runtime",
        choices=("cpython", "micropython"),
        default="cpython",
        help="micropython, from PATH, runs the kernels as machine code and is far quicker",
    )


def run(args: argparse.Namespace) -> None:
    import sys

    from picobento.tools.arena import protocol, runtimes

    if not sys.stdin:
        raise UserError("standard input is closed; the bot reads a record there")
    with runtimes.start(args.runtime) as service:
        lines = protocol.read_lines(sys.stdin.buffer)
        for choice in protocol.answers(lines, service, args.level, args.seed):
            print(choice, flush=True)
