"""The texts of the chosen language."""

from array import array

from picobento.firmware import loader, packs

code = ""


def choose(language: str) -> "array[int]":
    """Switch to a language, and return its font. The first stands in for one not installed."""
    global code
    installed = packs.read("art", "languages").decode().split()
    code = language if language in installed else installed[0]
    loader.speak(code)
    return loader.insist(_font, code)


def _font(language: str) -> "array[int]":
    return array("H", packs.read(language, "font"))


def piece_of(name: bytes, pieces: int) -> int:
    return sum(name) % pieces


def tr(key: str, *values: "int | str") -> str:
    """The text `section.name`, with `values` for {0}, {1}... The last picks singular or plural."""
    name = key.index(".") + 1
    section, own = loader.section(key[:name]), key.encode()[name:]
    if len(section) == 1:  # a long one only says into how many pieces it is cut
        section = loader.section("%s%d." % (key[: name - 1], piece_of(own, section[0])))
    # A section is `name=text` entries, with a zero byte on both sides of each.
    start = section.index(b"\0" + own + b"=") + len(own) + 2
    text = section[start : section.index(b"\0", start)].decode()
    if "|" in text:
        text = text.split("|")[str(values[-1]) not in tr("language.singular").split()]
    return text.format(*values) if values else text
