"""Put records, or a folder from `pull`, on a handheld.

Each file is checked first, and is added to what the board has: every game once, and each player's
best progress. A game under way becomes the one that Continue offers first.

examples:
  picobento push saves
  picobento push game.txt --port COM5
"""

import argparse
from pathlib import Path


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="a record, or a backup's folder or zip")
    add("--port", help="the serial port, such as /dev/ttyACM0 or COM5 (default: find it)")


def run(args: argparse.Namespace) -> None:
    from picobento.tools.flash import push
    from picobento.tools.flash.link import connect

    parcel = push.pack(args.files)
    with connect(args.port) as link:
        push.push(link, parcel)
