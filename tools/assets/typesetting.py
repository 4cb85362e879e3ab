"""Makes languages and sets into the parts that `firmware/assets/` reads.

The browser's MicroPython runs this too, for a file that is opened in the page.
"""

import struct
from binascii import crc32

from picobento.firmware.gfx.layout import ELLIPSIS
from picobento.tools.assets import pages
from picobento.tools.assets.language_file import ENGLISH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence
    from typing import Protocol

    from picobento.tools.assets.language_file import Texts

    Part = bytes | int | tuple["Part", ...] | Mapping[str, "Part"]
    Rule = Sequence[int]  # by number: its plural form

    class Kit(Protocol):
        """What a PC and a browser each come by in their own way."""

        def glyphs(self) -> Mapping[str, Sequence[int]]:
            """Each character's columns."""

        def rule(self, code: str) -> Rule:
            """CLDR's for that language, or else English's."""

        def paired(self, data: bytes) -> tuple[bytes, bytes]:
            """As `pages.language` takes it."""

        def name_of(self, character: str) -> str: ...


PIECE = 4000  # bytes: on a board nothing may be larger than a block of the flash
NAME = "language.name"

SINGULAR = "language.singular"  # a file may list the numbers that take the first of two forms
TABLE = "language.plurals"
NUMBERS = range(200)  # a greater number takes the form of 100 plus its last two digits
CATEGORIES = ("zero", "one", "two", "few", "many", "other")  # in the order of a text's forms

# Numbers and players' names may need any of ASCII, and any text may have to be cut short.
ALWAYS = "".join(map(chr, range(32, 127))) + ELLIPSIS
MOST_GLYPHS = 400  # the font lies in the heap, where a kanji takes 28 bytes
FOR_NAMES = "ÉÖáàâäåçéèêëíîïñóôöøúùûüß"  # a language with few glyphs has room for a friend's name
FEW_GLYPHS = 160


def rule_of(categories: "Sequence[str]") -> "Rule":
    """From CLDR's category for each of `NUMBERS`."""
    used = [category for category in CATEGORIES if category in categories]
    return tuple([used.index(category) for category in categories])


def resolved(kit: "Kit", code: str, own: "Texts", english: "Texts") -> "Texts":
    """A language's texts as the handheld takes them, with English in the gaps.

    Its texts may follow three rules: English's, its own, and one for texts with only two forms.
    So numbers are put in classes that all three agree on, and each text gets a form for each class.
    """
    of_two = kit.rule(code if max(kit.rule(code)) == 1 else ENGLISH)
    if SINGULAR in own:
        of_two = [int(str(number) not in own[SINGULAR].split()) for number in NUMBERS]
    by_number = list(zip(kit.rule(ENGLISH), of_two, kit.rule(code)))
    classes = sorted(set(by_number))
    whole = {key: text for key, text in (english | own).items() if key != SINGULAR}
    for key, text in whole.items():
        if len(forms := text.split("|")) > 1:
            rule = 0 if key not in own else 1 if len(forms) == 2 else 2
            whole[key] = "|".join([forms[choices[rule]] for choices in classes])
    return whole | {TABLE: "".join([chr(ord("0") + classes.index(each)) for each in by_number])}


def needed(texts: "Iterable[str]") -> "list[str]":
    return sorted(set(ALWAYS + "".join(texts)) - {"\n"})


def lacking(shapes: "Mapping[str, Sequence[int]]", text: str) -> "list[str]":
    return sorted([character for character in set(text) - {"\n"} if character not in shapes])


def font(shapes: "Mapping[str, Sequence[int]]", texts: "Iterable[str]", code: str) -> bytes:
    """As `firmware/gfx/layout.py` draws it."""
    used = needed(texts)
    if missing := lacking(shapes, "".join(used)):
        raise ValueError("the %s texts use %s, which no font has" % (code, " ".join(missing)))
    if len(used) < FEW_GLYPHS:
        used = needed(used + [FOR_NAMES])
    starts = [2 * len(used) + 2]
    columns: list[int] = []
    for character in used:
        columns += shapes[character]
        starts.append(starts[0] + len(columns))
    words = [len(used)] + [ord(character) for character in used] + starts + columns
    return b"".join([struct.pack("<H", word) for word in words])


def language_parts(kit: "Kit", spoken: "Sequence[tuple[str, Texts]]") -> "dict[str, Part]":
    """From each language's code and `resolved` texts. A new handheld speaks the first."""
    names = {"languages." + code: texts[NAME] for code, texts in spoken}
    rows = pages.rows(spoken[0][1] | names)  # every language has the same keys
    parts: dict[str, Part] = {"languages": " ".join([code for code, _ in spoken]).encode()}
    parts["prints"] = pages.prints(rows)
    for code, texts in spoken:
        packed = font(kit.glyphs(), (texts | names).values(), code)
        parts[code + ".texts"] = pages.language(rows, texts | names, kit.paired)
        pieces = [packed[at : at + PIECE] for at in range(0, len(packed), PIECE)]
        parts[code + ".font"] = tuple(pieces)
    return parts


def set_part(lines: "Iterable[str]") -> bytes:
    """As `firmware/assets/own_sets.py` reads it."""
    text = "".join(["\n" + line for line in lines]).encode()
    return ("%08x" % crc32(text)).encode() + text
