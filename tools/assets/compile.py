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

from __future__ import annotations

import functools
import json
from collections.abc import Mapping
from typing import TYPE_CHECKING

from picobento.core.games import GAMES
from picobento.firmware.assets.packs import FILE
from picobento.tools.assets import art, kit, texts, typesetting
from picobento.tools.assets.own import NOTHING, Own
from picobento.tools.builder import sources
from picobento.tools.errors import UserError
from picobento.tools.in_place.image import CODE

if TYPE_CHECKING:
    from picobento.tools.assets.typesetting import Part

ART = sources.folder("firmware") / "art"


def spoken(own: Own = NOTHING) -> dict[str, texts.Texts]:
    """Each language as it is written, by code, starting with the one that a new handheld speaks."""
    written = {code: texts.built_in(code).texts for code in texts.codes()}
    written |= {own.texts_code: own.texts} if own.texts else {}
    return {code: written[code] for code in sorted(written, key=lambda code: code != own.code)}


def _resolved(own: Own) -> list[tuple[str, texts.Texts]]:
    english = texts.built_in(texts.ENGLISH).texts
    return [
        (code, typesetting.resolved(kit, code, its, english)) for code, its in spoken(own).items()
    ]


def languages(own: Own = NOTHING) -> dict[str, texts.Sections]:
    """The same as the handheld takes them. English fills any gaps."""
    return {code: texts.by_section(resolved) for code, resolved in _resolved(own)}


def compile_all(own: Own = NOTHING) -> dict[str, bytes]:
    """Every file of the assets' folder, by its name."""
    return {FILE: pack({**art_parts(), **text_parts(own)})}


def by_file(own: Own = NOTHING) -> dict[str, dict[str, Part]]:
    """The parts for each text file of an image: ours beside the code, and a user's apart."""
    files: dict[str, dict[str, Part]] = {CODE: dict(art_parts())}
    for name, part in text_parts(own).items():
        is_theirs = name.endswith(".set") or own.texts and name.startswith(own.texts_code + ".")
        files.setdefault("own" if is_theirs and part else CODE, {})[name] = part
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
    parts: dict[str, Part] = {f"{game}.set": b"" for game in GAMES}
    parts |= {f"{game}.set": typesetting.set_part(own.sets[game].lines()) for game in own.sets}
    try:
        return parts | typesetting.language_parts(kit, _resolved(own))
    except ValueError as error:
        raise UserError(str(error)) from None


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
