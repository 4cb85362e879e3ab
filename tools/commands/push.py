"""Put records, or a folder from `pull`, on a handheld.

Each file is checked first. A game under way becomes that game's save, and a finished one joins
the last games. What they replace stays on the board, as NAME-replaced-1.txt.

examples:
  picobento push saves
  picobento push game.txt --port COM5
"""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="a record, or a folder from `pull`")
    add("--port", help="the serial port, such as /dev/ttyACM0 or COM5 (default: find it)")


def run(args: argparse.Namespace) -> None:
    from picobento.tools.flash import push
    from picobento.tools.flash.link import connect

    parcel = push.pack(args.files)
    with connect(args.port) as link:
        push.push(link, parcel)
