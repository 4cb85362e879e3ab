"""A user's sets and language, opened in the page. It runs in the browser's MicroPython.

They are kept in the data folder as on a PC, and compiled at each start.
"""

import json

from picobento.core.errors import Invalid
from picobento.core.games import GAMES
from picobento.core.words import plain
from picobento.firmware.store import files
from picobento.formats import sets
from picobento.formats.text import RECORD, split_lines
from picobento.tools.assets import language_file, own_list, pages, typesetting, usable
from picobento.tools.assets.own_list import LANGUAGE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from picobento.firmware.drivers.device import Assets
    from picobento.formats.pasted import Unescape
    from picobento.tools.assets.language_file import Texts
    from picobento.tools.assets.typesetting import Part, Rule

SET = "set"
KIT = "kit.json.z"  # among the assets


def kind_of(text: str) -> str:
    """`SET`, `LANGUAGE` or `RECORD`. A language needs no version line, but then has sections."""
    start = plain(text[:4000])
    if sets.SET_TITLE in start:
        return SET
    if language_file.TITLE in start:
        return LANGUAGE
    lines = split_lines(start)
    has_record = any(RECORD + " " in line and "=" not in line and "#" not in line for line in lines)
    has_section = "=" in start and any(map(language_file.heading_in, lines))
    return LANGUAGE if has_section and not has_record else RECORD


class Kit:
    """The browser's `typesetting.Kit`, from the file `build.py` makes. Texts needn't be packed."""

    def __init__(self, content: bytes, categories: "Callable[[str], str]") -> None:
        self.english, self.spoken, self.shapes = json.loads(content)
        self.categories = categories
        self.rules: dict[str, Rule] = {}

    def glyphs(self) -> "dict[str, list[int]]":
        return self.shapes

    def rule(self, code: str) -> "Rule":
        if code not in self.rules:
            self.rules[code] = typesetting.rule_of(self.categories(code).split())
        return self.rules[code]

    def paired(self, data: bytes) -> "tuple[bytes, bytes]":
        return data, pages.NO_PAIRS

    def name_of(self, character: str) -> str:
        return ""


class OwnFiles:
    """It stands for the site's assets, with the parts that the user's files change."""

    def __init__(self, site: "Assets", data: str, kit: "Callable[[], Kit]") -> None:
        self.site, self.path, self.kit = site, data + "/" + own_list.LIST, kit
        self.things: dict[str, Any] = {}
        self.parts: dict[str, Part] = {}

    def __getitem__(self, name: str) -> object:
        return self.parts[name] if name in self.parts else self.site[name]

    def load(self) -> bool:
        """False if what was kept can't be read. The game then goes on without it."""
        self.things, self.parts = {}, {}
        try:
            if found := files.find(self.path):
                with open(found, "rb") as file:
                    things = own_list.decode(file.read())
                self.parts, self.things = self._compile(things), things
        except (ValueError, TypeError, AttributeError, KeyError, Invalid):
            return False
        return True

    def names(self) -> "list[list[str]]":
        """Each thing, and a language's name."""
        found = [[game, ""] for game in sorted(GAMES) if game in self.things]
        if LANGUAGE in self.things:
            code, texts = self.things[LANGUAGE]
            found.append([LANGUAGE, usable.named(code, texts)[typesetting.NAME]])
        return found

    def add_set(self, text: str, unescape: "Unescape") -> str:
        """Returns its game. Raises `Invalid`."""
        game, own_set = sets.read(text, unescape)
        self._keep(self.things | {game: list(own_set.lines())})
        return game

    def add_language(self, text: str, stem: str) -> "tuple[str, int]":
        """Returns its code, and for how many texts English stands in. Raises `Invalid`."""
        kit = self.kit()
        code, texts, lines = language_file.read(text, language_file.code_of(stem))
        findings, texts = usable.sift(kit, code, texts, lines, kit.english)
        for line, kind, cause in sorted(findings):
            if kind == usable.UNDRAWABLE:
                raise Invalid(cause).at(line)
        self._keep(self.things | {LANGUAGE: [code, usable.named(code, texts)]})
        return code, len([key for key in kit.english if key not in texts])

    def remove(self, name: str) -> None:
        self._keep({other: thing for other, thing in self.things.items() if other != name})

    def _keep(self, things: "dict[str, Any]") -> None:
        """A file that couldn't be read stays, under another name."""
        unread = files.find(self.path) and not self.things and not self.load()
        title = "%s %d" % (own_list.TITLE, own_list.VERSION)
        files.replace(self.path, [title, json.dumps(things)], files.DAMAGED if unread else "")

    def _compile(self, things: "dict[str, Any]") -> "dict[str, Part]":
        parts: dict[str, Part] = {}
        for game in GAMES:
            if game in things:
                own_set = sets.read_lines(game, things[game])
                parts[game + ".set"] = typesetting.set_part(own_set.lines())
        return parts | self._languages(*things[LANGUAGE]) if LANGUAGE in things else parts

    def _languages(self, code: str, texts: "Texts") -> "dict[str, Part]":
        """Every language has the others' names. The texts are sifted again, as a new version of
        the site may have other keys and values."""
        kit = self.kit()
        _, texts = usable.sift(kit, code, texts, dict.fromkeys(kit.english | texts, 0), kit.english)
        spoken = [(code, usable.named(code, texts))]
        spoken += [(other, its) for other, its in kit.spoken if other != code]
        whole = [(one, typesetting.resolved(kit, one, its, kit.english)) for one, its in spoken]
        return typesetting.language_parts(kit, whole)
