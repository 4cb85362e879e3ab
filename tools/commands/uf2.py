"""Make one drag-and-drop file of MicroPython and the game, for a Pico or a Pico W.

Copying it to a board replaces all the board's files, the saves too. `picobento pull` fetches
them first, and `picobento flash` updates a board without touching them.

examples:
  picobento uf2 --board pico-lcd-1.3 --firmware RPI_PICO-v1.28.0.uf2 --out picobento.uf2
"""

import argparse
from pathlib import Path

from picobento.tools.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", required=True, metavar="NAME", help="see `picobento boards`, or a file's path")
    add("--firmware", required=True, type=Path, metavar="FILE.uf2", help="from micropython.org")
    add("--out", required=True, type=Path, metavar="FILE.uf2", help="the file to write")


def run(args: argparse.Namespace) -> None:
    from picobento.tools.builder import build
    from picobento.tools.flash import uf2
    from picobento.tools.wiring import boards

    board = boards.load(args.board)
    firmware = uf2.read(args.firmware)
    if args.out.exists() and args.out.samefile(args.firmware):
        raise UserError(f"--out would overwrite {args.firmware}; choose another name")
    image = uf2.combine(firmware, build.files(board))
    args.out.parent.mkdir(parents=True, exist_ok=True)
    args.out.write_bytes(image)
    print(f"Wrote {args.out}. Hold BOOTSEL, plug the board in, and copy it to the RPI-RP2 drive.")
    print("It replaces all the board's files, the saves too; `picobento pull` fetches them first.")
