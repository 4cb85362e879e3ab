"""Whether texts fit their rooms on the screen.

The files of `firmware/rooms/` declare the room that each text has on the smallest screen with the
widest key pictures. The tests fill every room to the brim, and play in that language.

  WIDTHxLINES KEYS              A box, in pixels and lines, for any one of these texts. A key may
                                have *, ? and [ ], and "a literal" stands for itself.
  WIDTHxLINES KEYS + KEYS       The box holds one of each, side by side or run together.
  WIDTHxLINES KEYS / WIDTH KEYS One below the other. & stands for the first one's key, and a text
                                that doesn't exist is left out.
  values KEYS = KEYS , KEYS     What {0}, {1}... may be. The widest is taken.

PERSON is any animal's name, or a player's own of eight letters.
Large type counts as half the width. A box that grows has the lines that it may take.
"""

import fnmatch
import functools
import itertools
import re
from array import array
from collections.abc import Collection, Iterator
from typing import NamedTuple

from picobento.firmware.gfx.canvas import LONGEST_TEXT, Canvas
from picobento.tools.assets import fonts, texts
from picobento.tools.assets.lines import Line, read_lines
from picobento.tools.assets.texts import Texts

FOLDER = texts.TEXTS.parent / "rooms"
MOST_CHARACTERS = LONGEST_TEXT - 2
# A person is an animal, or has a name of their own: this one is of the greatest length.
ALIASES = {"PERSON": ["play.name?", '"Marianna"']}
SIZE = re.compile(r"(\d+)x(\d+)")
WORD = re.compile(r'"[^"]*"|\S+')


class Paragraph(NamedTuple):
    width: int
    parts: tuple[str, ...]  # keys, and literals in their quotation marks


class Room(NamedTuple):
    """One choice of texts for a declared box. Its paragraphs stand below each other."""

    lines: int
    paragraphs: tuple[Paragraph, ...]


class Rooms:
    def __init__(self, keys: Collection[str]) -> None:
        self.keys = keys
        self.rooms: list[Room] = []
        self.values: dict[str, list[list[str]]] = {}  # by key: for each value, what it may be
        self.idle: list[str] = []  # the patterns that match no key
        for line in itertools.chain(*map(read_lines, sorted(FOLDER.glob("*.txt")))):
            words = WORD.findall(line.text)
            if words[0] == "values" and "=" in words:
                keys, values = _split(words[1:], "=")
                for key in self._matches(keys):
                    self.values[key] = [self._matches(value) for value in _split(values, ",")]
            else:
                self.rooms += self._read_room(line, words)

    def _read_room(self, line: Line, words: list[str]) -> Iterator[Room]:
        if not (size := SIZE.fullmatch(words[0])):
            raise line.error("expected `WIDTHxLINES KEYS`, or `values KEYS = VALUES`")
        paragraphs = []
        for terms in _split(words[1:], "/"):
            width = int(terms.pop(0) if terms[0].isdigit() else size[1])
            choices = itertools.product(*map(self._matches, _split(terms, "+")))
            paragraphs.append([Paragraph(width, parts) for parts in choices])
        for chosen in itertools.product(*paragraphs):
            first, named = chosen[0].parts[0], []
            for width, parts in chosen:
                parts = tuple(part.replace("&", first) for part in parts)
                if all(part in self.keys or part[0] == '"' for part in parts):
                    named.append(Paragraph(width, parts))
            yield Room(int(size[2]), tuple(named))

    def _matches(self, patterns: list[str]) -> list[str]:
        found = []
        for pattern in (each for word in patterns for each in ALIASES.get(word, [word])):
            keys = [pattern] if pattern[0] in '"&' else fnmatch.filter(self.keys, pattern)
            self.idle += [] if keys else [pattern]
            found += keys
        return found

    def shown_in(self, room: Room) -> list[str]:
        """The keys of its texts, and of all that may be their values."""
        keys = [part for paragraph in room.paragraphs for part in paragraph.parts]
        for key in keys:
            keys += itertools.chain(*self.values.get(key, ()))
        return [key for key in dict.fromkeys(keys) if key in self.keys]


def _split(words: list[str], sign: str) -> list[list[str]]:
    groups: list[list[str]] = [[]]
    for word in words:
        if word == sign:
            groups.append([])
        else:
            groups[-1].append(word)
    return groups


class Ruler:
    """Sets a language's texts as the handheld does. It keeps up with changes to `language`."""

    def __init__(self, language: Texts, rooms: Rooms) -> None:
        self.language, self.rooms = language, rooms
        canvas = Canvas(0, 0)
        canvas.font = array("H", fonts.pack(language.values(), "checked"))
        self.width = functools.cache(canvas.measure)
        self.lines = functools.cache(canvas.lines)

    def forms(self, part: str) -> list[tuple[str, list[str]]]:
        """Each plural form with its widest values, and the keys of what is in each."""
        if part[0] == '"':
            return [(part[1:-1], [])]
        values = [
            max(itertools.chain(*map(self.forms, choices)), key=lambda form: self.width(form[0]))
            for choices in self.rooms.values.get(part, ())
        ]
        shown = [text for text, _ in values]
        shown += ["0"] * (10 - len(shown))
        keys = [part] + [key for _, inner in values for key in inner]
        return [(form.format(*shown), keys) for form in self.language[part].split("|")]

    def excess(self, room: Room) -> tuple[str, list[str]]:
        """How the room overflows, or "", and the keys of the texts that fill it."""
        lines, keys = 0, []
        for width, parts in room.paragraphs:
            joined = []
            for forms in itertools.product(*map(self.forms, parts)):
                joined.append("".join(text for text, _ in forms))
                keys += [key for _, inner in forms for key in inner]
            if max(map(len, joined)) > MOST_CHARACTERS:
                return f"more than the {MOST_CHARACTERS} characters that a text may have", keys
            if room.lines == 1 and (needed := max(map(self.width, joined))) > width:
                return f"{needed} pixels, with room for {width}", keys
            lines += max(self.lines(text, width) for text in joined)
        if lines > room.lines:
            width = room.paragraphs[0].width
            return f"{lines} lines of {width} pixels, with room for {room.lines}", keys
        return "", keys


def overflows(language: Texts, english: Texts, own: Collection[str]) -> dict[str, str]:
    """Why each of the keys in `own` doesn't fit.

    Of texts that share a room, the one that has grown most against the English is named.
    """
    rooms = Rooms(english)
    ruler, original = Ruler(language, rooms), Ruler(english, rooms)
    found: dict[str, str] = {}
    for room in rooms.rooms:
        excess, keys = ruler.excess(room)
        if excess and (ours := [key for key in keys if key in own]):
            key = max(ours, key=lambda k: ruler.width(language[k]) - original.width(english[k]))
            others = ", ".join(f"`{other}`" for other in dict.fromkeys(keys) if other != key)
            found.setdefault(key, (f"with {others} it" if others else "it") + f" takes {excess}")
    return found
