"""Make one drag-and-drop file of MicroPython and the game, for a Pico, Pico 2 or their W.

Copying it to a board replaces all the board's files, the saves too. `picobento pull` fetches
them first and `picobento push` puts them back; `picobento flash` leaves them alone.

examples:
  picobento uf2 --board pico-lcd-1.3 --firmware RPI_PICO-v1.28.0.uf2 --out picobento.uf2
"""

import argparse
from pathlib import Path

from picobento.tools.assets import options
from picobento.tools.errors import UserError, printable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", required=True, metavar="NAME", help="see `picobento boards`, or a file's path")
    add("--firmware", required=True, type=Path, metavar="FILE.uf2", help="from micropython.org")
    add("--out", required=True, type=Path, metavar="FILE.uf2", help="the file to write")
    options.add(parser)


def run(args: argparse.Namespace) -> None:
    from picobento.tools import outputs
    from picobento.tools.builder import build, compiler
    from picobento.tools.flash import uf2
    from picobento.tools.wiring import boards

    board, own = boards.load(args.board), options.read(args)
    firmware = uf2.read(args.firmware)
    if args.out.exists() and args.out.samefile(args.firmware):
        raise UserError(f"--out would overwrite {args.firmware}; choose another name")
    if not firmware.is_stock:
        print(uf2.NOT_STOCK)
    arch = None if firmware.family == uf2.RP2350_RISCV else compiler.RP2040
    if not arch:
        print("This firmware is for the RISC-V cores, so the kernels go as slower bytecode.")
    image = uf2.combine(firmware, build.files(board, arch, own=own))
    args.out.parent.mkdir(parents=True, exist_ok=True)
    outputs.write_named(args.out, image, "a UF2 image")
    drive = "RPI-RP2" if firmware.family == uf2.RP2040 else "RP2350"
    print(printable(f"Wrote {args.out}."))
    print(f"Hold BOOTSEL while you start the board, and copy it to the {drive} drive.")
    print("It replaces all the board's files, the saves too; `picobento pull` fetches them first.")
