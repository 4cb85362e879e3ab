"""Compiles art, sets and texts into the parts that `firmware/assets/` looks up by name.

SHEET          each sprite's frames
NAME.palette   sixteen colours
GAME.set       a user's own set, or nothing
games          their names
languages      their codes
prints         what stands for the texts' keys
CODE.texts     the texts, in pages
CODE.font      the font, in pieces
"""

import functools
import json
import zlib
from collections.abc import Mapping

from picobento.core.games import GAMES
from picobento.firmware.assets.packs import FILE
from picobento.tools.assets import art, fonts, pages, plurals, texts
from picobento.tools.assets.own import NOTHING, Own
from picobento.tools.builder import sources

ART = sources.folder("firmware") / "art"
PIECE = 4000  # bytes: on a board nothing may be larger than a block of the flash

Part = bytes | int | tuple["Part", ...] | Mapping[str, "Part"]


def languages(own: Own = NOTHING) -> dict[str, texts.Sections]:
    """By code, starting with the one that a new handheld speaks. English fills any gaps."""
    spoken = {code: texts.built_in(code).texts for code in texts.codes()}
    english = spoken[texts.ENGLISH]
    spoken |= {own.texts_code: own.texts} if own.texts else {}
    order = sorted(spoken, key=lambda code: code != own.code)
    return {code: texts.by_section(plurals.resolved(code, spoken[code], english)) for code in order}


def compile_all(own: Own = NOTHING) -> dict[str, bytes]:
    """Every file of the assets' folder, by its name."""
    return {FILE: pack({**art_parts(), **text_parts(own)})}


def by_file(own: Own = NOTHING) -> dict[str, dict[str, Part]]:
    """The parts for each text file of an image: the art, each language, and the rest."""
    files = {"art": dict(art_parts())}
    for name, part in sorted(text_parts(own).items(), key=lambda item: item[0][:3] != "en."):
        code, _, kind = name.partition(".")
        files.setdefault(f"texts-{code}" if kind in ("texts", "font") else "own", {})[name] = part
    return files


@functools.cache
def art_parts() -> Mapping[str, Part]:
    parts: dict[str, Part] = {"games": " ".join(sorted(GAMES)).encode()}
    for path in sorted(ART.glob("*.txt")):
        parts[path.stem] = art.pack_sheet(art.read_sheet(path))
    for path in sorted(ART.glob("palettes/*.txt")):
        parts[f"{path.stem}.palette"] = b"".join(art.read_palette(path).values())
    return parts


def text_parts(own: Own = NOTHING) -> Mapping[str, Part]:
    """All that a user's own files can change."""
    spoken = languages(own)
    names = {code: sections["language"]["name"] for code, sections in spoken.items()}
    parts: dict[str, Part] = {"languages": " ".join(spoken).encode(), **_sets(own)}
    for code, sections in spoken.items():
        sections["languages"] = names
        keyed = {
            f"{name}.{key}": sections[name][key] for name in sections for key in sections[name]
        }
        font = fonts.pack(keyed.values(), code)
        parts["prints"] = pages.prints(keyed)  # every language has the same
        parts[f"{code}.texts"] = pages.language(keyed)
        parts[f"{code}.font"] = tuple(font[at : at + PIECE] for at in range(0, len(font), PIECE))
    return parts


def _sets(own: Own) -> dict[str, bytes]:
    """As `firmware/assets/own_sets.py` reads them."""
    parts = {f"{game}.set": b"" for game in GAMES}
    for game, own_set in own.sets.items():
        lines = "".join(f"\n{line}" for line in own_set.lines()).encode()
        parts[f"{game}.set"] = b"%08x" % zlib.crc32(lines) + lines
    return parts


def pack(parts: Mapping[str, Part]) -> bytes:
    """The file that `firmware/assets/packs.py` reads."""
    body = bytearray()

    def append(data: bytes) -> int:
        body.extend(data)
        return len(body) - len(data)

    def place(data: bytes) -> int:
        return ~append(len(data).to_bytes(2, "little") + data)

    def line(value: object) -> bytes:
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=place)
        return text.encode() + b"\n"

    places = {name: append(line(part)) for name, part in parts.items()}
    return line(places) + body
