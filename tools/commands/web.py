"""Write a static site that plays the handheld in a browser.

The first run downloads MicroPython's WebAssembly build with npm. The site needs
no other host, and works from any folder of any web server. It can be installed
as an app, and once loaded it starts with no network.

examples:
  picobento web --out site
  picobento web --out site --install
  python -m http.server --directory site     then open http://localhost:8000
"""

import argparse
from pathlib import Path

from picobento.tools.assets import options
from picobento.tools.errors import UserError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="the site's folder")
    parser.add_argument(
        "--install", action="store_true", help="add a page of images for blank boards"
    )
    parser.add_argument(
        "--firmware",
        type=Path,
        metavar="FILE.uf2",
        help="for --install: MicroPython (default: download it)",
    )
    options.add(parser)


def run(args: argparse.Namespace) -> None:
    from picobento.tools import outputs
    from picobento.tools.assets.own import LIST, dropped_from
    from picobento.tools.flash import official
    from picobento.tools.web import build, install, offline

    if args.out.exists() and not args.out.is_dir():
        raise UserError(f"{args.out} is a file; --out needs a folder")
    if args.out.resolve() == build.PAGE.resolve():
        raise UserError(f"{args.out} is picobento's own source; choose another --out")
    own = options.read(args)
    files, gone = build.files(own), dropped_from(args.out / LIST, own)
    if args.install or args.firmware:
        files = install.added(files, official.firmware("rp2040", args.firmware), own)
    files = offline.sealed(files)
    outputs.report(*outputs.write_tree(files, args.out, "web"))
    for sentence in gone:
        print(sentence)
    print(f"Wrote {len(files)} files, {sum(map(len, files.values())) >> 10} KiB, to {args.out}.")
    print(f'To play: python -m http.server --directory "{args.out}", then open localhost:8000')
