"""The texts of the chosen language."""

from array import array

from picobento.firmware.assets import sheets
from picobento.firmware.assets.text_kernels import PAGES, fingerprint, row_of, unpack

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

code = ""
_prints: "Sequence[bytes]" = ()
_pages: "Sequence[bytes]" = ()
_pairs = b""
_text = memoryview(bytearray(0))  # room for the longest


def installed() -> "list[str]":
    return sheets.read("languages").decode().split()


def choose(language: str) -> "array[int]":
    """Switch to a language, and return its font. The first stands in for one not installed."""
    global code, _prints, _pages, _pairs, _text
    codes = installed()
    code = language if language in codes else codes[0]
    _prints, (_pages, _pairs, longest) = sheets.parts["prints"], sheets.parts[code + ".texts"]  # type: ignore[assignment, misc]
    _text = memoryview(bytearray(longest))  # type: ignore[has-type]
    return array("H", b"".join(sheets.parts[code + ".font"]))  # type: ignore[arg-type]


def tr(key: str, *values: "int | str") -> str:
    """The text `section.name`, with `values` for {0}, {1}... The last picks the plural form."""
    text = _stored(key)
    if "|" in text:
        count = int(values[-1]) if str(values[-1]).isdigit() else 100
        # The build's table has a digit for each number up to 199. The hundreds repeat.
        form = tr("language.plurals")[count if count < 100 else 100 + count % 100]
        text = text.split("|")[ord(form) - ord("0")]
    return text.format(*values) if values else text


def _stored(key: str) -> str:
    number = fingerprint(key.encode(), len(key))
    prints = _prints[number % PAGES]
    row = row_of(prints, len(prints), number // PAGES)
    if row < 0:
        raise KeyError(key)
    size = unpack(len(_text), _text, _pages[number % PAGES], row, _pairs)
    return str(_text[:size], "utf-8")
