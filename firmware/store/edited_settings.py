"""Makes the most of settings that were edited on a PC, or damaged."""

from picobento.firmware.store import files, letters, typed

FILE_TO_ROOM = 4  # comments and UTF-16 make a file larger than the settings in it


def read(path: str, title: str, room: int) -> "tuple[int, str, bool]":
    """The version, the lines as `Settings` keeps them, and whether all could be read."""
    text, version, whole = "\n", 0, files.size(path) <= FILE_TO_ROOM * room
    try:
        first, version = typed.first_line(path, title)
        for index, line in enumerate(typed.lines(path, FILE_TO_ROOM * room)):
            setting = _setting(line) if index > first else ""
            if setting is None:  # a damaged line costs only its own setting
                whole = False
            elif setting:
                if len(text) + len(setting) >= room:
                    whole = False
                    break
                text += setting + "\n"
    except OSError:
        whole = False
    whole = whole and version > 0
    if not whole:  # what fills it may be rubbish, so leave room for what is to come
        text = text[: text.rfind("\n", 0, room // 2) + 1]
    return version, text, whole


def _setting(line: str) -> "str | None":
    """`KEY VALUE`, "" for a blank line, or None for one that can't be a setting."""
    words = letters.typed_words(line)
    if not words:
        return ""
    if words[1:2] in (["="], [":"]):
        del words[1]
    elif "=" in words[0] or ":" in words[0]:
        words = words[0].replace("=", " ").replace(":", " ").split() + words[1:] or [" "]
    key, values = letters.plain(words[0]), words[1:]
    if not (key and "!" <= min(key) <= max(key) <= "~") or values and min("".join(values)) < " ":
        return None
    plain = [letters.plain(value) for value in values]
    if key != words[0] or key == "language" or "".join(plain).isdigit():
        values = plain
    return "%s %s" % (key, " ".join(values))
