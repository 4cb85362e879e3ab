"""Finds the modules whose code an object still needs, by following its attributes."""

import sys

SHORT_LIST = 12  # a longer list holds one kind of thing, so its first item speaks for it
PLAIN = {int, bool, str, bytes, bytearray, type(None)}
MODULE = type(sys)
GENERATOR = type(None for _ in ())


def take(root: object, seen: "set[int]", modules: "set[str]") -> bool:
    """Add to `modules` all that `root` leads to, passing by the objects whose ids are in `seen`.

    `seen` gains the objects met. True if a generator was met: its variables are hidden.
    It runs when memory is short, so it makes nothing large.
    """
    hidden = False
    trail = [iter((root,))]
    while trail:
        for thing in trail[-1]:
            kind = type(thing)
            if kind in PLAIN:
                continue
            if isinstance(thing, (list, tuple)):
                if kind is list and thing and type(thing[0]) in (int, bytes, str):
                    continue
                trail.append(
                    iter(thing if kind is tuple or len(thing) <= SHORT_LIST else thing[:1])
                )
                break
            if kind is GENERATOR:
                hidden = hidden or id(thing) not in seen
            elif isinstance(thing, MODULE):
                modules.add(thing.__name__)
            elif kind is type:
                modules.add(getattr(thing, "__module__", ""))
            elif scope := getattr(thing, "__globals__", None):
                modules.add(scope["__name__"])
            elif id(thing) not in seen:
                inside = thing if isinstance(thing, dict) else getattr(thing, "__dict__", None)
                modules.add(getattr(kind, "__module__", ""))
                if inside:
                    seen.add(id(thing))
                    trail.append(iter(inside.values()))
                    break
        else:
            trail.pop()
    return hidden
