"""Settings, win counts and puzzle progress: a version line, then `KEY VALUE` a line."""

from picobento.firmware.store import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeVar

    Value = TypeVar("Value", int, str)

SETTINGS_VERSION = 1
TITLE = "picobento-settings"
LARGEST_FILE = 16 * 1024
RANGES = {"backlight": (10, 100), "volume": (0, 100), "sleep": (0, 24 * 60)}
SIGNS_OF_EDITING = ("#", "=", ":", "\r", "\t", "\0", "  ", "\n ", "\n\n", "\npicobento")


class Settings:
    """A key is one word in lower case. A value is an int, or a short line of text with no `#`.

    They are kept as the file's own text, which takes a fraction of the RAM of a dictionary, and
    carries keys that this release doesn't know.
    """

    def __init__(self, folder: str) -> None:
        files.prepare(folder)
        self.path = folder + "/settings.txt"
        self.newer = False  # then the file is left alone
        self.notice = ""  # the key of a text about the file, until the player has been told
        self._why_kept = ""  # if the file must be set aside before it is replaced
        self._text = "\n"
        self._changed = False
        self._size = files.size(self.path)
        found = files.find(self.path)
        if found and not self._read_ours(found):
            self._read_edited(found)

    def _read_ours(self, path: str) -> bool:
        size, start = files.size(path), "%s %d\n" % (TITLE, SETTINGS_VERSION)
        if not 0 < size <= LARGEST_FILE:
            return not size
        try:
            with open(path, "rb") as file:
                text = file.read(size).decode()
        except (OSError, ValueError):
            return False
        if not (text.startswith(start) and text.endswith("\n")):
            return False
        self._text = text[len(start) - 1 :]
        plain = len(text) == size and text == text.lower()
        return plain and not [sign for sign in SIGNS_OF_EDITING if sign in text]

    def _read_edited(self, path: str) -> None:
        from picobento.firmware.store.edited_settings import read

        version, text, whole = read(path, TITLE, LARGEST_FILE)
        self.newer = version > SETTINGS_VERSION
        if self.newer:
            text, self.notice = "\n", "saves.settings_newer"
        elif not whole:
            self._why_kept, self.notice = files.DAMAGED, "saves.settings_damaged"
        elif text != self._text or text == "\n":  # our own may hold a name with capitals
            self._why_kept = files.EDITED
        self._text = text

    def get(self, key: str, default: "Value") -> "Value":
        """The value, of the type of `default`, which stands in for one that makes no sense."""
        start = self._text.rfind("\n%s " % key)
        if start < 0:
            return default
        value = self._text[start + len(key) + 2 : self._text.find("\n", start + 1)]
        if isinstance(default, str):
            return value.rstrip()
        try:
            number = int(value)
        except ValueError:
            return default
        least, most = RANGES.get(key, (number, number))
        return type(default)(number) if least <= number <= most else default

    def set(self, key: str, value: "int | str") -> None:
        value = " ".join(value.split()) if isinstance(value, str) else "%d" % value
        text, line = self._text, "\n%s %s\n" % (key, value)
        start = text.rfind("\n%s " % key)
        if start < 0 or text.rfind(line) != start:
            if start >= 0:
                text = text[:start] + text[text.find("\n", start + 1) :]
            self._text = text[:-1] + line
            self._changed = True

    def save(self) -> bool:
        """Write any changes. False if they can't be kept; the next call tries again."""
        if self._changed and not self.newer:
            text = "%s %d%s" % (TITLE, SETTINGS_VERSION, self._text[:-1])
            if len(text.encode()) < LARGEST_FILE:
                self._changed = not files.attempt(self._write, text)
        return not self._changed

    def _write(self, text: str) -> None:
        if files.size(self.path) != self._size:  # someone else has been at it
            self._why_kept = self._why_kept or files.EDITED
        self._size = files.replace(self.path, (text,), self._why_kept)
        self._why_kept = ""
