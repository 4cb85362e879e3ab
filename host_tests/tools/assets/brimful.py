"""A language whose texts are as long as `texts --check` lets them be."""

import functools
from collections import defaultdict

from picobento.tools.assets import rooms, texts
from picobento.tools.assets.own import Own

CODE = "full"
FILLERS = " llll llll llll llll llll llll", " llll", "l"


@functools.cache
def brimful():
    """The texts grow in turn, so those that share a room share what is spare."""
    language = dict(texts.built_in("en").texts)
    declared = rooms.Rooms(language)
    ruler, homes = rooms.Ruler(language, declared), defaultdict(list)
    for room in declared.rooms:
        for key in declared.shown_in(room):
            homes[key].append(room)
    placed = {part for room in declared.rooms for _, parts in room.paragraphs for part in parts}
    values = {key for choices in declared.values.values() for keys in choices for key in keys}

    def grows(key, filler):
        before = language[key]
        language[key] = before.replace("|", filler + "|") + filler
        if any(ruler.excess(room)[0] for room in homes[key]):
            language[key] = before
        return language[key] != before

    for filler in FILLERS:
        growing = sorted(homes.keys() & placed - values)
        while growing:
            growing = [key for key in growing if grows(key, filler)]
    return Own(code=CODE, texts=language)
