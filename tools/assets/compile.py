"""Gathers art and texts into the packs that `firmware/packs.py` reads."""

from picobento.tools.assets import art, texts
from picobento.tools.builder import sources

ART = sources.folder("firmware") / "art"
TEXTS = sources.folder("firmware") / "texts"


def language_codes() -> list[str]:
    """English first."""
    codes = {path.parent.name for path in TEXTS.glob("*/*.txt")}
    return sorted(codes, key=lambda code: (code != "en", code))


def languages() -> dict[str, texts.Sections]:
    """A language is a folder, with a file for each part of the game."""
    return {
        code: {
            name: section
            for path in sorted(TEXTS.glob(f"{code}/*.txt"))
            for name, section in texts.read_language(path).items()
        }
        for code in language_codes()
    }


def compile_all() -> dict[str, bytes]:
    """Every pack, by its file name. English fills in for a text that a language lacks."""
    spoken = languages()
    names = {code: own.get("language", {}).get("name", code) for code, own in spoken.items()}
    packs = {"art.pack": pack(_art() | {"languages": " ".join(spoken).encode()})}
    for code, own in spoken.items():
        sections = {name: english | own.get(name, {}) for name, english in spoken["en"].items()}
        sections["languages"] = names
        written = "".join(text for section in sections.values() for text in section.values())
        parts = {name: texts.pack_section(section) for name, section in sections.items()}
        parts["font"] = texts.pack_font(written, texts.read_fonts(ART / "fonts"), code)
        packs[f"{code}.pack"] = pack(parts)
    return packs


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
