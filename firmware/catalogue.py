"""What the build knows of the modules. It stays on flash, in the pack "modules".

A part of that pack is a bucket of lines, each a key and then words:

    MODULE   the size and name of each module that importing it loads, in order, itself last
    ?SCREEN  the modules, sprite sheets and sections of text that are likely to be wanted next

In a likely name, * stands for the game in hand.
"""

from picobento.firmware import packs

BUCKETS = 32
LIKELY = "?"
USUAL_SIZE = 3000


def bucket(key: bytes) -> str:
    return str(sum(key) % BUCKETS)


def _words(name: str) -> "list[str]":
    key = name.encode()
    try:
        lines = packs.read("modules", bucket(key))
    except OSError:  # loose modules, as a test has them, come with no catalogue
        return []
    start = lines.find(b"\n" + key + b" ")
    return [] if start < 0 else lines[start : lines.index(b"\n", start + 1)].decode().split()[1:]


def steps(module: str) -> "list[tuple[str, int]]":
    """The modules to load for this one, each after those that it imports, with their sizes."""
    words = _words(module)
    found = [(words[at + 1], int(words[at])) for at in range(0, len(words), 2)]
    return found or [(module, USUAL_SIZE)]


def likely(screen: str, game: str) -> "list[str]":
    """The likeliest first."""
    return [word.replace("*", game) for word in _words(LIKELY + screen) if game or "*" not in word]
