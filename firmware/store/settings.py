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


class Settings:
    """A key is one word in lower case. A value is an int, or a short line of text with no `#`.

    They are kept as the file's own bytes, which take a fraction of the RAM of a dictionary, and
    carry keys that this release doesn't know.
    """

    def __init__(self, folder: str) -> None:
        from picobento.firmware.store.settings_file import read

        files.prepare(folder)
        self.path = folder + "/settings.txt"
        self._changed = False
        self._size = files.size(self.path)
        # `notice` is the key of a text about the file, until the player has been told. With
        # `_why_kept`, the file must be set aside before it is replaced.
        self._text, self.notice, self._why_kept = read(
            self.path, TITLE, SETTINGS_VERSION, LARGEST_FILE
        )
        self.newer = self.notice == "saves.settings_newer"  # then the file is left alone

    def get(self, key: str, default: "Value") -> "Value":
        """The value, of the type of `default`, which stands in for one that makes no sense."""
        text, line = self._text, b"\n" + key.encode() + b" "
        start = text.rfind(line)
        if start < 0:
            return default
        value = text[start + len(line) : text.find(b"\n", start + 1)]
        if isinstance(default, str):
            return value.decode().rstrip()
        try:
            number = int(value)
        except ValueError:
            return default
        least, most = RANGES.get(key, (number, number))
        return type(default)(number) if least <= number <= most else default

    def set(self, key: str, value: "int | str") -> None:
        value = " ".join(value.split()) if isinstance(value, str) else "%d" % value
        text, line = self._text, ("\n%s %s\n" % (key, value)).encode()
        start = text.rfind(b"\n" + key.encode() + b" ")
        if start < 0 or text.rfind(line) != start:
            if start >= 0:
                text = text[:start] + text[text.find(b"\n", start + 1) :]
            self._text = text[:-1] + line
            self._changed = True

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
