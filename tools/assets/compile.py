"""Gathers art, sets and texts into the packs that `firmware/packs.py` reads."""

import zlib

from picobento.core.games import GAMES
from picobento.tools.assets import art, fonts, texts
from picobento.tools.assets.own import LIST, NOTHING, Own
from picobento.tools.builder import sources

ART = sources.folder("firmware") / "art"


def languages(own: Own = NOTHING) -> dict[str, texts.Sections]:
    """By code, starting with the one that a new handheld speaks. English fills any gaps."""
    spoken = {code: texts.built_in(code).texts for code in texts.codes()}
    english = spoken[texts.ENGLISH]
    spoken |= {own.code: own.texts} if own.texts else {}
    order = sorted(spoken, key=lambda code: code != own.code)
    return {code: texts.by_section(english | spoken[code]) for code in order}


def compile_all(own: Own = NOTHING) -> dict[str, bytes]:
    """Every file of the assets' folder, by its name."""
    spoken = languages(own)
    names = {code: sections["language"]["name"] for code, sections in spoken.items()}
    packs = {"art.pack": pack(_art() | _sets(own) | {"languages": " ".join(spoken).encode()})}
    for code, sections in spoken.items():
        sections["languages"] = names
        parts = {name: texts.pack_section(section) for name, section in sections.items()}
        written = (text for section in sections.values() for text in section.values())
        packs[f"{code}.pack"] = pack(parts | {"font": fonts.pack(written, code)})
    return packs | ({LIST: own.listed()} if own.listed() else {})


def _sets(own: Own) -> dict[str, bytes]:
    """As `firmware/own_sets.py` reads them. In the art's pack they take no block of their own."""
    parts = {f"{game[0]}.set": b"" for game in GAMES}
    for game, own_set in own.sets.items():
        lines = "".join(f"\n{line}" for line in own_set.lines()).encode()
        parts[f"{game}.set"] = b"%08x" % zlib.crc32(lines) + lines
    return parts


def _art() -> dict[str, bytes]:
    parts = {path.stem: art.pack_sheet(art.read_sheet(path)) for path in sorted(ART.glob("*.txt"))}
    for path in sorted(ART.glob("palettes/*.txt")):
        parts[f"{path.stem}.palette"] = b"".join(art.read_palette(path).values())
    return parts


def pack(parts: dict[str, bytes]) -> bytes:
    index, offset = " ", 0
    for name, content in parts.items():
        index += f"{name}:{offset}:{len(content)} "
        offset += len(content)
    return f"{len(index):04}{index}".encode() + b"".join(parts.values())
