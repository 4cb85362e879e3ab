"""Reads the settings' file: quickly if it is as we wrote it, and else with all tolerance."""

from picobento.firmware.store import files

SIGNS_OF_EDITING = (b"#", b"=", b":", b"\r", b"\t", b"\0", b"  ", b"\n ", b"\n\n", b"\npicobento")


def read(path: str, title: str, version: int, room: int) -> "tuple[bytes, str, str]":
    """The lines as `Settings` keeps them, the key of a notice, and why the file must be kept."""
    found = files.find(path)
    size = files.size(found) if found else 0
    if not (found and size):
        return b"\n", "", ""
    lines = _as_written(found, ("%s %d\n" % (title, version)).encode()) if size <= room else b""
    plain = lines and max(lines) < 128 and lines == lines.lower()
    if plain and not [sign for sign in SIGNS_OF_EDITING if sign in lines]:
        return lines, "", ""
    from picobento.firmware.store import edited_settings

    its_version, text, whole = edited_settings.read(found, title, room)
    if its_version > version:
        return b"\n", "saves.settings_newer", ""
    if not whole:
        return text.encode(), "saves.settings_damaged", files.DAMAGED
    ours = text.encode() == lines  # which may hold a name with capitals
    return text.encode(), "", "" if ours else files.EDITED


def _as_written(path: str, start: bytes) -> bytes:
    """The lines after `start`, from its newline on; nothing if the file isn't of that shape."""
    try:
        with open(path, "rb") as file:
            content = file.read(files.size(path))
    except OSError:
        return b""
    return content[len(start) - 1 :] if content.startswith(start) and content[-1:] == b"\n" else b""
