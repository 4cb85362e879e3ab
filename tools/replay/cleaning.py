"""Cleans the lines of a record that someone typed or mailed, for the core's reader.

It runs under MicroPython too, in the browser, where strings know no Unicode classes.
"""

from picobento.core.errors import Invalid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

SIZE_LIMIT = 1 << 20
LINE_ENDS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
SPACES = "\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(
    [chr(code) for code in range(0x2000, 0x200B)]
)
FULL_WIDTH_OFFSET = 0xFEE0
PLAIN = {
    chr(code + offset): chr(code).lower()
    for code in range(ord("!"), ord("~") + 1)
    for offset in (0, FULL_WIDTH_OFFSET)
}
PLAIN["\N{RIGHT SINGLE QUOTATION MARK}"] = "'"
PLAIN["\N{MINUS SIGN}"] = "-"


def check_size(size: int) -> None:
    if size > SIZE_LIMIT:
        raise Invalid("over 1 MB, which is too large for a record")


def undecodable(before: str, encoding: str) -> Invalid:
    """The refusal of a file that is in `encoding` only as far as the end of `before`."""
    return at_line(len(split_lines(before)), "not %s; save the file as UTF-8" % encoding)


def clean_text(text: str) -> "Iterator[str]":
    """One clean line for each of `text`, so that they keep their numbers."""
    if "\0p\0" in text and "picobento" not in text:
        raise at_line(1, "neither UTF-8 nor UTF-16 with a byte order mark; save the file as UTF-8")
    lines = split_lines(text)
    start = _first_line(lines)
    for number, line in enumerate(lines, 1):
        yield clean(line, number) if number >= start else ""


def split_lines(text: str) -> "list[str]":
    for end in LINE_ENDS:
        text = text.replace(end, "\n")
    return text.split("\n")


def is_first_line(line: str) -> bool:
    words = plain_words(line)
    return len(words) == 2 and words[0] == "picobento" and not words[1].strip("0123456789")


def plain_words(line: str) -> "list[str]":
    return [_plain(word) for word in _words(line)]


def clean(line: str, number: int) -> str:
    """A line as the handheld would write it. A name keeps its letters and their case."""
    typed = _words(line)
    words = [_plain(word) for word in typed]
    name = typed[3:] if words[:1] == ["seat"] and words[2:3] == ["human"] else []
    text = " ".join(words[: len(words) - len(name)])
    for letter in text:
        if not " " <= letter <= "~":
            raise at_line(number, "the character %s has no meaning here" % _called(letter))
    return " ".join([text] + name)


def at_line(number: int, cause: str) -> Invalid:
    error = Invalid("line %d: %s" % (number, cause))
    error.line = number
    return error


def _plain(word: str) -> str:
    return "".join([PLAIN.get(letter, letter) for letter in word])


def _called(letter: str) -> str:
    try:
        from unicodedata import name
    except ImportError:
        return "U+%04X" % ord(letter)
    return "U+%04X (%s)" % (ord(letter), name(letter, "a control code").lower())


def _words(line: str) -> "list[str]":
    if not line:
        return []
    line = line.split("#", 1)[0].split("\N{FULLWIDTH NUMBER SIGN}", 1)[0]
    for space in SPACES:
        if space in line:
            line = line.replace(space, " ")
    # Not `lstrip`: MicroPython's takes its argument apart into bytes, which other letters share.
    marks = 0
    for letter in line:
        if letter != "\N{BYTE ORDER MARK}":
            break
        marks += 1
    return line[marks:].split()


def _first_line(lines: "list[str]") -> int:
    """The number of the `picobento` line. A letter above it may well start with that word too."""
    near_miss = len(lines) + 1
    for number, line in enumerate(lines, 1):
        if plain_words(line)[:1] == ["picobento"]:
            if is_first_line(line):
                return number
            near_miss = number
    return near_miss
