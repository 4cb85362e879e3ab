"""The words of a line as someone typed it, and as the handheld would have written them.

The PC's and the browser's readers use this too. MicroPython's strings know no Unicode classes.
"""

SPACES = "\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u2800\u3000\u3164"
SET_SPACES = 0x2000, 0x200A  # the typesetter's, from an em to a hair
INVISIBLE = "\x1a\xad\u034f\u061c\u180e\u200b\u200c\u200e\u200f\ufeff\ufffc"
STEERS, MARKS = (0x202A, 0x202E), (0x2060, 0x2069)  # invisible too
JOINERS = "\u200d\ufe0e\ufe0f"  # invisible, but a name's emoji needs them
FULL_WIDTH, FULL_WIDTH_OFFSET = (0xFF01, 0xFF5E), 0xFEE0
LOOKALIKES = (
    ("'", "\u2018\u2019\u201b\u02bc\u02b9\u2032\xb4"),
    ("-", "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\u30fc\uff70"),
    ('"', "\u201c\u201d\u201e\xab\xbb\u300c\u300d"),
    ("*", "\u2217\u2022\xb7\u30fb\u25e6\u25aa\u25cf\u2023"),
    ("|", "\u2502\u2503\u258e"),
    ("", JOINERS),
)
ACCENTS = {
    "\u0300": "aàeèiìoòuùAÀEÈIÌOÒUÙ",
    "\u0301": "aáeéiíoóuúyýAÁEÉIÍOÓUÚYÝ",
    "\u0302": "aâeêiîoôuûAÂEÊIÎOÔUÛ",
    "\u0303": "aãnñoõAÃNÑOÕ",
    "\u0308": "aäeëiïoöuüyÿAÄEËIÏOÖUÜ",
    "\u0327": "cçCÇ",
}
VOICING = 0x3099  # a kana with this mark is the next character, and with the next mark, the second
VOICED = {
    "\u3099": "かきくけこさしすせそたちつてとはひふへほカキクケコサシスセソタチツテトハヒフヘホ",
    "\u309a": "はひふへほハヒフヘホ",
}


def is_ascii(text: str) -> bool:
    return len(text.encode()) == len(text)


def typed_words(line: str) -> "list[str]":
    """The words before any comment, in their own letters."""
    line = line.split("#", 1)[0]
    if "\x1a" in line or not is_ascii(line):
        line = "".join([_seen(letter) for letter in line.split("\uff03", 1)[0]])
    return line.split()


def _seen(letter: str) -> str:
    code = ord(letter)
    if letter in SPACES or SET_SPACES[0] <= code <= SET_SPACES[1]:
        return " "
    hidden = STEERS[0] <= code <= STEERS[1] or MARKS[0] <= code <= MARKS[1]
    return "" if hidden or letter in INVISIBLE else letter


def plain(word: str) -> str:
    """In lower case, with ASCII in place of whatever looks like it."""
    return word.lower() if is_ascii(word) else "".join([_plain(letter) for letter in word])


def _plain(letter: str) -> str:
    code = ord(letter)
    if FULL_WIDTH[0] <= code <= FULL_WIDTH[1]:
        code -= FULL_WIDTH_OFFSET
    if code < 0x80:
        return chr(code).lower()
    for sign, lookalikes in LOOKALIKES:
        if letter in lookalikes:
            return sign
    return letter


def plain_words(line: str) -> "list[str]":
    return " ".join([plain(word) for word in typed_words(line)]).split()


def name_in(line: str) -> "list[str]":
    """The words after `human`, which keep their letters and their case."""
    typed = typed_words(line)
    words = [plain(word) for word in typed]
    return composed(" ".join(typed[words.index("human") + 1 :])).split() if "human" in words else []


def composed(name: str) -> str:
    """With each accent joined to its letter, as the fonts have them and macOS doesn't."""
    signs = [""]
    for sign in name:
        last = signs[-1]
        at = ACCENTS.get(sign, "").find(last) if last and is_ascii(last) else -1
        if at >= 0:
            signs[-1] = ACCENTS[sign][at + 1]
        elif last and last in VOICED.get(sign, ""):
            signs[-1] = chr(ord(last) + ord(sign) - VOICING + 1)
        else:
            signs.append(sign)
    return "".join(signs)


def is_named(words: "list[str]") -> bool:
    return len(words) > 3 and words[0] == "seat" and words[2] == "human"


def is_number(word: str) -> bool:
    return word.isdigit() and is_ascii(word)


def is_first_line(words: "list[str]", title: str) -> bool:
    """Whether it has the form of a format's own line. So has a heading such as `Picobento 2026`."""
    return len(words) == 2 and words[0] == title and is_number(words[1])
