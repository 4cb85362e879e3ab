"""Copy the saves, finished games, settings and crash log from a handheld.

The board keeps them. They are added to what the folder holds, so one folder can back up several
handhelds. `picobento push` puts them back.

examples:
  picobento pull
  picobento pull --port COM5 --out "my games"
"""

import argparse
from pathlib import Path

from picobento.tools.errors import UserError, printable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", help="the serial port, such as /dev/ttyACM0 or COM5 (default: find it)")
    add("--out", type=Path, default=Path("saves"), metavar="DIR", help="default: saves")


def run(args: argparse.Namespace) -> None:
    from picobento.tools.flash.link import connect
    from picobento.tools.flash.pull import pull

    if args.out.exists() and not args.out.is_dir():
        raise UserError(f"{args.out} is a file; --out needs a folder")
    with connect(args.port) as link:
        written = pull(link, args.out)
    print("\n".join(printable(str(path)) for path in written) or "The board has nothing saved yet.")
