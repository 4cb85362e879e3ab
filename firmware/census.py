"""Finds the modules whose code an object still needs, by following its attributes."""

import sys

SHORT_LIST = 12  # a longer list holds one kind of thing, so its first item speaks for it
PLAIN = {int, bool, str, bytes, bytearray, type(None)}
MODULE = type(sys)
GENERATOR = type(None for _ in ())


def take(root: object, seen: "set[int]", modules: "set[str]") -> bool:
    """Add to `modules` all that `root` leads to, passing by the objects whose ids are in `seen`.

    True if a generator was met: its variables can't be looked into.
    """
    hidden = False
    waiting = [root]
    while waiting:
        thing = waiting.pop()
        kind = type(thing)
        if kind in PLAIN:
            continue
        if isinstance(thing, tuple):
            waiting.extend(thing)
        elif isinstance(thing, list) and (not thing or type(thing[0]) in (int, bytes, str)):
            continue
        elif id(thing) not in seen:
            seen.add(id(thing))
            if isinstance(thing, list):
                waiting.extend(thing if len(thing) <= SHORT_LIST else thing[:1])
            elif isinstance(thing, dict):
                waiting.extend(thing.values())
            elif isinstance(thing, MODULE):
                modules.add(thing.__name__)
            elif kind is GENERATOR:
                hidden = True
            elif scope := getattr(thing, "__globals__", None):
                modules.add(scope["__name__"])
            elif kind is type:
                modules.add(getattr(thing, "__module__", ""))
            else:
                modules.add(getattr(kind, "__module__", ""))
                waiting.extend(getattr(thing, "__dict__", {}).values())
    return hidden
