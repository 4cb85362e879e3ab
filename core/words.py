"""The words and numbers of a line that someone typed, in any of our text formats.

MicroPython has no `unicodedata`, so the characters that matter are listed here.
"""

from .errors import Invalid, TooNew

MOST_DIGITS = 9  # so that any number is a small int
LONGEST_QUOTE = 24
UNDECODABLE = "\uffff"  # stands for bytes that aren't text; Unicode keeps it for such uses

SPACES = (
    "\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009"
    "\u200a\u2028\u2029\u202f\u205f\u2800\u3000\u3164"
)
INVISIBLE = (
    "\x1a\xad\u034f\u061c\u180e\u200b\u200c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2061"
    "\u2062\u2063\u2064\u2066\u2067\u2068\u2069\ufeff\ufffc"
)
FIRST_FULL_WIDTH, LAST_FULL_WIDTH, FULL_WIDTH_OFFSET = 0xFF01, 0xFF5E, 0xFEE0
LOOKALIKES = (
    ("'", "\u2018\u2019\u201b\u02bc\u02b9\u2032\xb4"),
    ("-", "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\u30fc\uff70"),
    ('"', "\u201c\u201d\u201e\xab\xbb\u300c\u300d"),
    ("*", "\u2217\u2022\xb7\u30fb\u25e6\u25aa\u25cf\u2023"),
    ("|", "\u2502\u2503\u258e"),
    ("", "\u200d\ufe0e\ufe0f"),  # invisible too, but an emoji in a name needs them
)


def read_number(word: str, least: int, most: int) -> "int | None":
    """ASCII digits with an optional sign. None for any other word, or a number out of range."""
    digits = word.encode()  # MicroPython searches all its names for each slice of a `str`
    if not digits.isdigit() and digits[:1] in b"+-":
        digits = digits[1:]
    if digits.isdigit() and len(digits) <= MOST_DIGITS and least <= (found := int(word)) <= most:
        return found
    return None


def number(word: str, what: str, least: int, most: int) -> int:
    """As `read_number`, but raises `Invalid`."""
    found = read_number(word, least, most)
    if found is None:
        given = ", not " + quoted(word) if word else ""
        raise Invalid("%s must be a number from %d to %d" % (what, least, most) + given)
    return found


def quoted(text: str, mark: str = "`") -> str:
    """A user's text for an error message: short, and without control codes."""
    shown = "".join([letter if " " <= letter != "\x7f" else "?" for letter in text[:LONGEST_QUOTE]])
    return mark + shown + "..." * (len(text) > LONGEST_QUOTE) + mark


def is_version_line(words: "list[str]", title: str) -> bool:
    """Whether it reads `TITLE N`. So does a heading such as "Picobento 2026"."""
    return len(words) == 2 and words[0] == title and words[1].encode().isdigit()


def read_version(words: "list[str]", newest: int) -> int:
    """The N of a format's line `TITLE N`. Raises `Invalid` or `TooNew`."""
    digits = words[1].lstrip("0") if is_version_line(words, words[0]) else ""
    if not digits:
        raise Invalid("`%s` takes the format's version, as in `%s 1`" % (words[0], words[0]))
    version = read_number(digits, 1, newest)
    if not version:
        cause = "version %s of `%s` is newer than this picobento, which reads %d; update picobento"
        raise TooNew(cause % (digits, words[0], newest))
    return version


def typed_words(line: str) -> "list[str]":
    """The words before any comment, in their own letters."""
    return _visible(line).split()


def _visible(line: str) -> str:
    line = line.split("#", 1)[0] if "#" in line else line
    if "\x1a" in line or not _is_ascii(line):
        visible = [letter for letter in line.split("\uff03", 1)[0] if letter not in INVISIBLE]
        line = "".join([" " if letter in SPACES else letter for letter in visible])
    return line


def plain(word: str) -> str:
    """In lower case, with ASCII in place of whatever looks like it."""
    return word.lower() if _is_ascii(word) else "".join([_plain_letter(letter) for letter in word])


def plain_words(line: str) -> "list[str]":
    return plain(_visible(line)).split()


def names_a_person(words: "list[str]") -> bool:
    return len(words) > 3 and words[0] == "seat" and words[2] == "human"


def name_in(line: str) -> "list[str]":
    """The words after `human`, which keep their letters and their case."""
    typed = typed_words(line)
    words = [plain(word) for word in typed]
    return typed[words.index("human") + 1 :] if "human" in words else []


def record_words(line: str) -> "list[str]":
    """A record's line as the handheld would have written it."""
    words = plain_words(line)
    return words[:3] + name_in(line) if names_a_person(words) else words


def _is_ascii(text: str) -> bool:
    return len(text.encode()) == len(text)


def _plain_letter(letter: str) -> str:
    code = ord(letter)
    if FIRST_FULL_WIDTH <= code <= LAST_FULL_WIDTH:
        code -= FULL_WIDTH_OFFSET
    if code < 0x80:
        return chr(code).lower()
    for sign, lookalikes in LOOKALIKES:
        if letter in lookalikes:
            return sign
    return letter
