"""Print a language's texts to translate, or check your translation.

To play in it, give the file to `play`, `build`, `flash`, `uf2` or `web` with --lang.

examples:
  picobento texts --show en > de.txt
  picobento texts --check de.txt      status 1 if a text doesn't fit or can't be drawn
  picobento play --lang de.txt
"""

import argparse
import io
import sys
from pathlib import Path

from picobento.tools.errors import printable


def configure(parser: argparse.ArgumentParser) -> None:
    which = parser.add_mutually_exclusive_group(required=True).add_argument
    which("--show", type=str.lower, metavar="CODE", help="print en, fr or ja as one file")
    which("--check", type=Path, metavar="FILE", help="list what is missing or doesn't fit, by line")


def run(args: argparse.Namespace) -> int:
    from picobento.tools.assets import checking, texts

    if args.check is None:
        if isinstance(sys.stdout, io.TextIOWrapper):  # it is a file, whatever the locale
            sys.stdout.reconfigure(encoding="utf-8")
        print(texts.show(args.show), end="")
        return 0
    report = checking.check(texts.load(args.check))
    for finding in report.findings:
        print(printable(f"{args.check}: {finding}"))
    print(report.summary())
    return int(bool(report.of(*checking.FAULTS)))
