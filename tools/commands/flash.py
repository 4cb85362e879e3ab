"""Install the game on a board that runs MicroPython 1.23 or later, or CircuitPython.

Saves are kept, and so is a copy of your own main.py. If a flash is cut off, flash again.
Your own sets and language are installed only if you give them again each time.

examples:
  picobento flash --board pico-lcd-1.3
  picobento flash --board my_wiring.py --port COM5
  picobento flash --board picopad --set my-deck.txt --lang de.txt
  picobento flash --board picopad --circuitpython
"""

import argparse
from pathlib import Path

from picobento.tools.assets import options
from picobento.tools.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", required=True, metavar="NAME", help="see `picobento boards`, or a file's path")
    add("--port", help="the serial port, such as /dev/ttyACM0 or COM5 (default: find it)")
    add("--circuitpython", action="store_true", help="copy to the CIRCUITPY drive")
    add("--drive", type=Path, metavar="DIR", help="where that drive is (default: find it)")
    options.add(parser)


def run(args: argparse.Namespace) -> None:
    from picobento.tools.wiring import boards

    board, own = boards.load(args.board), options.read(args)
    if args.circuitpython:
        from picobento.tools.circuitpython.build import files
        from picobento.tools.circuitpython.install import install

        if args.port:
            raise UserError("CircuitPython is installed on its drive; use --drive, not --port")
        install(files(args.board, own), args.drive)
        _tell_of_the_language(own.code)
        return
    if args.drive:
        raise UserError("--drive goes with --circuitpython; MicroPython takes --port")

    from picobento.tools.flash import install as flasher
    from picobento.tools.flash.link import connect

    with connect(args.port) as link:
        print(f"Found MicroPython {link.version} on {link.port}.")
        flasher.install(link, board, own=own)
        tried = flasher.check_start(link)
    print("The game starts, and the board is reset." if tried else "It has no pins to play on.")
    _tell_of_the_language(own.code)


def _tell_of_the_language(code: str) -> None:
    if code:
        print(f"A handheld on which a language was chosen keeps it; Settings offers `{code}`.")
