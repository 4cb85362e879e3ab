"""Measure speed and memory against their budgets.

It runs on this PC's MicroPython; given an image, on the emulated RP2040, which takes most
of an hour; or on a real board, whose game and saves it leaves alone.

examples:
  picobento bench
  picobento bench --firmware RPI_PICO-v1.28.0.uf2 --only moves frame
  picobento bench --port COM5 --board picopad --json
"""

import argparse
import json
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from picobento.tools.errors import UserError

if TYPE_CHECKING:
    from picobento.tools.bench.measure import Row
    from picobento.tools.bench.targets import Target

PARTS = ("moves", "search", "frame", "screens", "heap", "records")


def configure(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--firmware", type=Path, metavar="FILE.uf2", help="a MicroPython image")
    where.add_argument("--port", help="a real board's serial port; needs --board")
    add = parser.add_argument
    add("--board", metavar="NAME", help="default: pico-lcd-1.3 for the frame, else picopad")
    add("--only", nargs="+", choices=PARTS, default=PARTS, metavar="PART", help=" ".join(PARTS))
    add("--busy-usb", action="store_true", help="emulate rp2040py's own, very busy, USB host")
    add("--json", action="store_true", help="print one JSON object")


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from picobento.tools.bench.measure import Bench
    from picobento.tools.wiring import boards

    if args.port and not args.board:
        raise UserError("--port needs --board, so that the right pins are driven")
    if args.busy_usb and not args.firmware:
        raise UserError("--busy-usb needs --firmware")
    small, large = (boards.load(args.board or name) for name in ("pico-lcd-1.3", "picopad"))
    with ExitStack() as stack:
        bench = Bench(_target(args, stack), small, large)
        parts = tqdm(args.only, desc="Measuring", unit="part", leave=False, disable=None)
        rows = [row for part in parts for row in getattr(bench, part)()]
    if args.json:
        figures = [{**row._asdict(), "what": row.what.strip(), "met": row.met} for row in rows]
        print(json.dumps({"method": bench.target.method, "rows": figures}))
    else:
        print(f"Method: {bench.target.method}.", *map(_line, rows), sep="\n")


def _target(args: argparse.Namespace, stack: ExitStack) -> "Target":
    from picobento.tools.bench import targets
    from picobento.tools.flash import uf2
    from picobento.tools.flash.link import connect

    if args.firmware:
        uf2.read(args.firmware)  # a wrong file is refused before any work
        return targets.Emulated(args.firmware, args.busy_usb)
    if args.port:
        attached = targets.Attached(stack.enter_context(connect(args.port)))
        stack.callback(attached.clean)
        return attached
    return targets.Pc()


def _line(row: "Row") -> str:
    budget = ""
    if row.met is not None:
        limit = f">= {row.at_least}" if row.at_most is None else f"<= {row.at_most}"
        budget = f"{limit:8}{'met' if row.met else 'MISSED'}"
    value = f"{row.value:.3g}" if row.value < 100 else f"{row.value:.0f}"
    return f"{row.what:36}{value:>8} {row.unit:3} {budget:16}{row.note}".rstrip()
