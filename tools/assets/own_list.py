"""The file in which a user's sets and language are kept. The browser's MicroPython runs this too.

It is the version line, then a JSON object. That may have "start", a language's code; a set's lines
under its game's name; and "language", which is a code and the texts by key.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LIST, TITLE, VERSION = "own.txt", "picobento-own", 2
START, LANGUAGE = "start", "language"


def decode(listed: bytes) -> "dict[str, Any]":
    """Raises `ValueError`. Version 1 only names the things: `set GAME`, `language CODE`."""
    title, _, rest = listed.decode().partition("\n")
    words = title.replace("\ufeff", "").split()
    if words == [TITLE, "1"]:
        named = [line.split() for line in rest.splitlines() if line.strip()]
        return {which if kind == "set" else kind: [which] for kind, which in named}
    if listed and words != [TITLE, str(VERSION)]:
        raise ValueError("it is damaged, or from a newer picobento")
    return dict(json.loads(rest or "{}"))
