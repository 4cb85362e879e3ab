"""Gathers art, sets and texts into the packs that `firmware/packs.py` reads."""

import zlib
from collections.abc import Iterator

from picobento.core.games import GAMES
from picobento.firmware.language import piece_of
from picobento.firmware.packs import BUCKETS, DIGITS, bucket
from picobento.tools.assets import art, fonts, texts
from picobento.tools.assets.own import LIST, NOTHING, Own
from picobento.tools.builder import sources

ART = sources.folder("firmware") / "art"
LONGEST_SECTION, PIECE = 1150, 750  # bytes


def languages(own: Own = NOTHING) -> dict[str, texts.Sections]:
    """By code, starting with the one that a new handheld speaks. English fills any gaps."""
    spoken = {code: texts.built_in(code).texts for code in texts.codes()}
    english = spoken[texts.ENGLISH]
    spoken |= {own.code: own.texts} if own.texts else {}
    order = sorted(spoken, key=lambda code: code != own.code)
    return {code: texts.by_section(english | spoken[code]) for code in order}


def compile_all(own: Own = NOTHING, catalogue: dict[str, bytes] | None = None) -> dict[str, bytes]:
    """Every file of the assets' folder, by its name. A build has a `catalogue` of its code."""
    spoken = languages(own)
    names = {code: sections["language"]["name"] for code, sections in spoken.items()}
    listed = {"languages": " ".join(spoken).encode()}
    packs = {"art.pack": pack(_art() | _sets(own) | listed | (catalogue or {}))}
    for code, sections in spoken.items():
        sections["languages"] = names
        parts = dict(part for name, section in sections.items() for part in _cut(name, section))
        written = (text for section in sections.values() for text in section.values())
        packs[f"{code}.pack"] = pack(parts | {"font": fonts.pack(written, code)})
    return packs | ({LIST: own.listed()} if own.listed() else {})


def _cut(name: str, section: dict[str, str]) -> Iterator[tuple[str, bytes]]:
    """A long section goes in pieces, as a heap in use has no large gaps. See `language.tr`."""
    whole = texts.pack_section(section)
    if len(whole) <= LONGEST_SECTION:
        yield name, whole
        return
    count = min(-(-len(whole) // PIECE), 255)
    yield name, bytes([count])
    for at in range(count):
        piece = {key: text for key, text in section.items() if piece_of(key.encode(), count) == at}
        yield f"{name}{at}", texts.pack_section(piece)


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
    buckets, offset = [b" "] * BUCKETS, 0
    for name, content in parts.items():
        buckets[bucket(name.encode())] += f"{name}:{offset}:{len(content)} ".encode()
        offset += len(content)
    width = max(map(len, buckets))
    index = b"".join(entries.ljust(width) for entries in buckets)
    return b"%0*d" % (DIGITS, width) + index + b"".join(parts.values())
