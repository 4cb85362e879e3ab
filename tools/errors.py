"""The one kind of error that the command shows without a traceback, and text fit for a terminal."""

import sys
import unicodedata

# These turn the rest of a line round, or start a new one.
STEERING = "\u2028\u2029\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


class UserError(Exception):
    """One line that names the cause and, where it can, what to do."""


def complain(message: str) -> None:
    print("picobento:", "\n".join(map(printable, message.split("\n"))), file=sys.stderr)


def printable(text: str) -> str:
    """A user's text, with whatever a terminal would obey spelled out: `\\x1b`."""
    return "".join(
        ascii(letter)[1:-1]
        if unicodedata.category(letter) in ("Cc", "Cs") or letter in STEERING
        else letter
        for letter in text
    )
