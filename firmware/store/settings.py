"""Settings, players and their progress: a version line, then `KEY VALUE` a line."""

from picobento.core.errors import Invalid, TooNew
from picobento.core.words import plain, typed_words
from picobento.firmware.store import files, typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Value = TypeVar("Value", int, str)

SETTINGS_VERSION = 1
TITLE = "picobento-settings"
LARGEST_FILE = 16 * 1024
RANGES = {"backlight": (10, 100), "volume": (0, 100), "sleep": (0, 24 * 60)}
LARGEST_EDITED = 4 * LARGEST_FILE  # with its comments
SIGNS_OF_EDITING = (b"#", b"=", b":", b"\r", b"\t", b"\0", b"  ", b"\n ", b"\n\n", b"\npicobento")


class Settings:
    """A key is one word in lower case. A value is an int, or a short line of text with no `#`.

    They are kept as the file's own bytes, which take a fraction of the RAM of a dictionary, and
    carry keys that this release doesn't know.
    """

    def __init__(self, folder: str) -> None:
        files.prepare(folder)
        self.folder, self.path = folder, folder + "/settings.txt"
        self.notice = ""  # the key of a text about the file, until the player has been told
        self.newer = False  # a later release wrote the file, so it is left alone
        self._text = b"\n"  # every line has a newline before and after it
        self._changed = False
        self._size = files.size(self.path)
        self._why_kept = ""  # why the file must be set aside before it is replaced
        found = files.find(self.path)
        if found and files.size(found):
            self._read(found)

    def _read(self, path: str) -> None:
        stored = _stored_lines(path)
        if stored and max(stored) < 128 and stored == stored.lower():
            if not [sign for sign in SIGNS_OF_EDITING if sign in stored]:
                self._text = stored
                return
        try:
            self._text, whole = _edited_lines(path)
        except TooNew:
            self.notice, self.newer = "saves.settings_newer", True
            return
        except OSError:
            whole = False
        if not whole:  # much of it may be rubbish, so leave room for new settings
            self._text = self._text[: self._text.rfind(b"\n", 0, LARGEST_FILE // 2) + 1]
            self.notice, self._why_kept = "saves.settings_damaged", files.DAMAGED
        elif self._text != stored:
            self._why_kept = files.EDITED

    def get(self, key: str, default: "Value") -> "Value":
        """The value, of the type of `default`, which stands in for one that makes no sense."""
        value = self._find(b"\n" + key.encode() + b" ")
        if value is None:
            return default
        if isinstance(default, str):
            return value.decode().rstrip()
        return type(default)(_number(key, value.rstrip(), default))

    def _find(self, start: bytes) -> "bytes | None":
        """The rest of the last line that starts so."""
        text = self._text
        at = text.rfind(start)
        return None if at < 0 else text[at + len(start) : text.find(b"\n", at + 1)]

    def set(self, key: str, value: "int | str") -> None:
        value = " ".join(value.split()) if isinstance(value, str) else "%d" % value
        text, line = self._text, ("\n%s %s\n" % (key, value)).encode()
        start = text.rfind(b"\n" + key.encode() + b" ")
        if start < 0 or text.rfind(line) != start:
            if start >= 0:
                text = text[:start] + text[text.find(b"\n", start + 1) :]
            self._text = text[:-1] + line
            self._changed = True

    def drop(self, key: str) -> None:
        while (start := self._text.find(b"\n" + key.encode() + b" ")) >= 0:
            self._text = self._text[:start] + self._text[self._text.find(b"\n", start + 1) :]
            self._changed = True

    def has_any(self, start: str) -> bool:
        """Whether any key starts so."""
        return b"\n" + start.encode() in self._text

    def keys(self) -> "list[str]":
        return [line.split(b" ")[0].decode() for line in self._text.split(b"\n") if line]

    def save(self) -> bool:
        """Write any changes. False if they can't be kept; the next call tries again."""
        if self._changed and not self.newer:
            text = "%s %d%s" % (TITLE, SETTINGS_VERSION, self._text[:-1].decode())
            if len(text.encode()) < LARGEST_FILE:
                self._changed = not files.attempt(self._write, text)
        return not self._changed

    def _write(self, text: str) -> None:
        if files.size(self.path) != self._size:  # someone else has been at it
            self._why_kept = self._why_kept or files.EDITED
        self._size = files.replace(self.path, (text,), self._why_kept)
        self._why_kept = ""


def _number(key: str, value: bytes, default: int) -> int:
    if not (value.isdigit() or value[:1] in b"+-" and value[1:].isdigit()):
        return default
    number = int(value)
    return default if key in RANGES and not RANGES[key][0] <= number <= RANGES[key][1] else number


def _stored_lines(path: str) -> bytes:
    """What follows the version line, or nothing if the file doesn't start and end as ours do."""
    start, size = ("%s %d\n" % (TITLE, SETTINGS_VERSION)).encode(), files.size(path)
    try:
        with open(path, "rb") as file:
            content = file.read(size if size <= LARGEST_FILE else 0)
    except OSError:
        return b""
    return content[len(start) - 1 :] if content.startswith(start) and content[-1:] == b"\n" else b""


def _edited_lines(path: str) -> "tuple[bytes, bool]":
    """The lines as we would have written them, and whether all could be read."""
    text, whole = b"\n", files.size(path) <= LARGEST_EDITED
    try:
        first = typed.version_line(path, TITLE, SETTINGS_VERSION)
    except Invalid:
        first, whole = -1, False
    for index, line in enumerate(typed.lines(path, LARGEST_EDITED)):
        words = typed_words(line) if index > first else []
        if words:
            setting = _setting(words)
            if len(text) + len(setting) > LARGEST_FILE:
                return text, False
            text, whole = text + setting, whole and bool(setting)
    return text, whole


def _setting(words: "list[str]") -> bytes:
    """The line `KEY VALUE`, also for `Key = VALUE` or `key: VALUE`. Nothing if it is damaged."""
    if words[1:2] in (["="], [":"]):
        del words[1]
    elif "=" in words[0] or ":" in words[0]:
        words = words[0].replace("=", " ").replace(":", " ").split() + words[1:] or [" "]
    key, value = plain(words[0]), " ".join(words[1:])
    if not (key and "!" <= min(key) <= max(key) <= "~") or value and min(value) < " ":
        return b""
    if key != words[0] or key == "language" or plain(value).replace(" ", "").isdigit():
        value = plain(value)  # any other value may be a name, which keeps its letters
    return ("%s %s\n" % (key, value)).encode()
