"""Measure speed and memory against their budgets.

It runs on this PC's MicroPython; given an image, on the emulated RP2040, which takes a few
minutes; or on a real board, whose game and saves it leaves alone. Its exit status is 1 if a
budget is missed.

examples:
  picobento bench
  picobento bench --firmware RPI_PICO-v1.28.0.uf2 --only moves frame
  picobento bench --firmware RPI_PICO-v1.28.0.uf2 --profile 12
  picobento bench --port COM5 --board picopad --json
"""

import argparse
import json
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from picobento.tools.errors import UserError

if TYPE_CHECKING:
    from picobento.tools.bench.targets import Target

PARTS = ("moves", "search", "frame", "screens", "wander", "heap", "records")
ON_REQUEST = ("link",)  # it needs --firmware, and emulates eight boards


def configure(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--firmware", type=Path, metavar="FILE.uf2", help="a MicroPython image")
    where.add_argument("--port", help="a real board's serial port; needs --board")
    add = parser.add_argument
    add("--board", metavar="NAME", help="default: pico-lcd-1.3 for the frame, else picopad")
    every = PARTS + ON_REQUEST
    add("--only", nargs="+", choices=every, default=PARTS, metavar="PART", help=" ".join(every))
    add("--busy-usb", action="store_true", help="emulate rp2040py's own, very busy, USB host")
    add("--plain-loop", action="store_true", help="emulate with rp2040py's own, slow, loop")
    add(
        "--profile",
        nargs="*",
        type=int,
        metavar="PRESS",
        help="list the tour's presses, and where the time of these, or of the slowest, goes",
    )
    add("--no-pause", action="store_true", help="profile with presses only 250 ms apart")
    add("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from picobento.tools.bench.measure import Bench
    from picobento.tools.wiring import boards

    if args.port and not args.board:
        raise UserError("--port needs --board, so that the right pins are driven")
    profiling = args.profile is not None
    emulated = {
        "--busy-usb": args.busy_usb,
        "--plain-loop": args.plain_loop,
        "--profile": profiling,
        "--only link": "link" in args.only,
    }
    for flag, given in emulated.items():
        if given and not args.firmware:
            raise UserError(f"{flag} needs --firmware")
    if args.no_pause and not profiling:
        raise UserError("--no-pause needs --profile; the budgets are measured at both paces")
    if profiling and (args.json or args.only != PARTS):
        raise UserError("--profile prints its own report; leave out --json and --only")
    small, large = (boards.load(args.board or name) for name in ("pico-lcd-1.3", "picopad"))
    if args.firmware and (small.keys or small.active_high):
        raise UserError("the emulated RP2040 has only buttons from a pin to ground")
    with ExitStack() as stack:
        bench = Bench(_target(args, stack), small, large)
        if profiling:
            print(*bench.profile(args.profile, args.no_pause), sep="\n")
            return
        parts = tqdm(args.only, desc="Measuring", unit="part", leave=False, disable=None)
        found = [row for part in parts for row in getattr(bench, part)()]
    rows = [row._replace(slack=bench.target.slack) for row in found]
    if args.json:
        figures = [row.as_json() for row in rows]
        print(json.dumps({"method": bench.target.method, "rows": figures}))
    else:
        print(f"Method: {bench.target.method}.", *(row.as_line() for row in rows), sep="\n")
    if missed := [row.name for row in rows if row.met is False]:
        raise UserError(f"missed budgets: {', '.join(missed)}")


def _target(args: argparse.Namespace, stack: ExitStack) -> "Target":
    from picobento.tools.bench import targets
    from picobento.tools.flash import uf2
    from picobento.tools.flash.link import connect

    if args.firmware:
        uf2.read(args.firmware)  # a wrong file is refused before any work
        return targets.Emulated(args.firmware, args.busy_usb, quick=not args.plain_loop)
    if args.port:
        attached = targets.Attached(stack.enter_context(connect(args.port)))
        stack.callback(attached.clean)
        return attached
    return targets.Pc()
