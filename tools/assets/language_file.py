"""Reads a language file: a version line, the code, `[section]` headings and `name = text` lines.

In a text, `\\n` starts a line, `{0}` stands for a value, and `|` parts the plural forms.
The browser's MicroPython runs this too, so it does without `re`.
"""

from picobento.core.errors import Invalid, RecordError
from picobento.core.words import INVISIBLE, SPACES, UNDECODABLE, plain_words, read_version
from picobento.formats.text import split_lines, undecodable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Texts = dict[str, str]  # by key, which is `section.name`

TITLE, VERSION = "picobento-language", 1
ENGLISH = "en"
NO_CODES = ("art", "aux", "con", "nul", "prn")  # as file names, they are the art's or Windows'
UNNAMED = "own"  # the code of a file that gives none, and isn't named after one
LETTERS, DIGITS = "abcdefghijklmnopqrstuvwxyz", "0123456789"
WIDE_EQUALS = "\uff1d"


def code_of(stem: str) -> str:
    """For a file of that name which gives no code itself."""
    code = stem.lower().replace("_", "-")
    return code if _is_code(code) else UNNAMED


def read(text: str, code: str) -> "tuple[str, Texts, dict[str, int]]":
    """The code, the texts, and the line of each key and section. Raises `Invalid`, with the line.

    The text must be in Unicode's composed form. `code` stands in for a `code` line.
    """
    texts: Texts = {}
    lines: dict[str, int] = {}
    section = ""
    for number, line in _body(text):
        if WIDE_EQUALS in line.split("=", 1)[0]:
            line = line.replace(WIDE_EQUALS, "=", 1)
        name, equals, value = line.partition("=")
        name = "".join(plain_words(name))
        key = section + "." + name
        words = [] if section and equals else plain_words(line)
        plain = " ".join(words)
        try:
            if "\x1b" in line:
                raise Invalid("a terminal's colour codes have been copied with the text")
            if heading := heading_in(line):
                section = heading
                lines.setdefault(section, number)
            elif words[:1] == [TITLE] and not section:
                read_version(words, VERSION)
            elif not section and plain.startswith("code") and not _is_key(plain[4:5].strip("-")):
                code = plain[4:].lstrip(" =:").replace("_", "-")
                if not _is_code(code):
                    raise Invalid("`%s` can't be a language's code, such as de or pt-br" % code)
            elif not (section and equals and _is_key(name)):
                raise Invalid("expected `[section]`, or below it `name = text` on one line")
            elif key in texts:
                raise Invalid("`%s` is repeated from line %d" % (key, lines[key]))
            else:
                forms = value.replace("\\n", "\n").split("|")
                texts[key], lines[key] = "|".join([_stripped(form) for form in forms]), number
        except RecordError as error:
            raise error.at(number)
    if not texts:
        raise Invalid("there is no `name = text` line, so this is no language").at(1)
    return code, texts, lines


def heading_in(line: str) -> str:
    """The section that a line starts, or ""."""
    plain = " ".join(plain_words(line)) if "[" in line or "\uff3b" in line else ""
    name = plain[1:-1].strip()
    return name if plain.startswith("[") and plain.endswith("]") and _is_key(name) else ""


def placeholders(text: str) -> "set[int]":
    return {number for number in range(10) if "{%d}" % number in text} if "{" in text else set()


def _is_key(word: str) -> bool:
    return bool(word) and not word.strip(LETTERS + DIGITS + "_-")


def _is_code(word: str) -> bool:
    """Such as de, or pt-br."""
    language, dash, region = word.partition("-")
    if dash and not (2 <= len(region) <= 8 and not region.strip(LETTERS + DIGITS)):
        return False
    return 2 <= len(language) <= 3 and not language.strip(LETTERS) and word not in NO_CODES


def _stripped(text: str, also: str = "") -> str:
    """MicroPython's `strip` knows only ASCII, and takes other characters apart."""
    spaces = list(SPACES + also)
    while (text := text.strip()) and text[0] in spaces:
        text = text[1:]
    while text and text[-1] in spaces and text[-1] not in also:
        text = text[:-1].rstrip()
    return text


def _body(text: str) -> "Iterator[tuple[int, str]]":
    """The numbered lines, without comments or what a mail or a chat has put around them."""
    if "\0[\0" in text:
        raise undecodable(1)
    for unseen in INVISIBLE:
        text = text.replace(unseen, "")
    lines = [_stripped(line, ">") for line in split_lines(text.replace("\t", " "))]
    titles = [at for at, line in enumerate(lines) if plain_words(line[:40])[:1] == [TITLE]]
    entries = [at for at, line in enumerate(lines) if "=" in line.strip("=") or WIDE_EQUALS in line]
    start = titles[0] if titles and titles[:1] < entries[-1:] else 0
    for at in range(start, len(lines)):
        line = lines[at]
        if " " not in line and ("\xa0=" in line or "=\xa0" in line):
            line = line.replace("\xa0", " ")  # a mail has changed every space
        if entries and at > entries[-1] and line in ("", "--"):
            return  # a signature may follow
        if line and not any(line.startswith(mark) for mark in ("#", "\uff03", "```", "~~~")):
            if UNDECODABLE in line:
                raise undecodable(at + 1)
            yield at + 1, line
