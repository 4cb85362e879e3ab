"""What lies in the data folder, by name alone. An entry is a record's path there, less `.txt`.

bento                 that game's latest save
bento-3               another game under way; a higher number was played later
finished/0042-bento   a finished game
bento-damaged-1       a kept copy; also `-edited-`, and the same of `settings`

Saves that 1.0 and 1.1 set aside, `bento-replaced-1` and `replaced/0001-bento`, are under way too.
"""

import os

from picobento.firmware.store import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

FINISHED, REPLACED = "finished/", "replaced"
# Empty files. A handheld has no calendar, so one marks the game that was saved last.
LATEST = ".latest"
UNSEEN = ".unseen"  # a finished game whose results haven't been read


def path(folder: str, entry: str) -> str:
    return "%s/%s.txt" % (folder, entry)


def _words(entry: str) -> "list[str]":
    return entry.split("/")[-1].split("-")


def game_of(entry: str) -> str:
    words = _words(entry)
    return words[-1] if len(words) == 1 else words[words[0].isdigit()]


def number_of(entry: str) -> int:
    """0 if it has none."""
    for word in _words(entry):
        if word.encode().isdigit():
            return int(word)
    return 0


def _entries(folder: str, inside: str = "") -> "list[str]":
    """The highest number first."""
    names = [name.split(".") for name in files.names(folder + "/" + inside)]
    found = {inside + name[0] for name in names if name[1:] in (["txt"], ["txt", "new"])}
    return sorted(found, key=lambda entry: (number_of(entry), entry), reverse=True)


def under_way(folder: str, games: "Sequence[str]") -> "list[str]":
    """The last played first. A game whose results haven't been read is among them."""
    names = files.names(folder)
    entries = [FINISHED + name[: -len(UNSEEN)] for name in names if name.endswith(UNSEEN)]
    entries = [entry for entry in entries if files.find(path(folder, entry))]
    found = _entries(folder)
    entries += sorted([e for e in found if e in games], key=lambda e: (e + LATEST not in names, e))
    for middle in [], [REPLACED]:
        entries += [entry for entry in found if number_of(entry) and _words(entry)[1:-1] == middle]
    entries += _entries(folder, REPLACED + "/") if REPLACED in names else []
    return [entry for entry in entries if game_of(entry) in games]


def finished(folder: str, games: "Sequence[str]") -> "list[str]":
    """The newest first."""
    return [e for e in _entries(folder, FINISHED) if number_of(e) and game_of(e) in games]


def copies(folder: str, of: "Sequence[str]") -> "list[str]":
    """The kept copies of those games' saves, and of the settings."""
    starts = ["%s-%s-" % (name, why) for name in of for why in (files.DAMAGED, files.EDITED)]
    starts.append("settings-")
    return [e for e in _entries(folder) if number_of(e) and any(map(e.startswith, starts))]


def _numbered(folder: str, name: str) -> "list[str]":
    return [entry for entry in _entries(folder) if entry == "%s-%d" % (name, number_of(entry))]


def next_entry(folder: str, name: str) -> str:
    """For another game under way."""
    taken = _numbered(folder, name)
    return "%s-%d" % (name, number_of(taken[0]) + 1 if taken else 1)


def mark_latest(folder: str, name: str) -> None:
    names = files.names(folder)
    if name + LATEST not in names:
        files.write("%s/%s%s" % (folder, name, LATEST), "ab", ())
    for other in names:
        if other.endswith(LATEST) and other != name + LATEST:
            if not files.size(folder + "/" + other):
                os.remove(folder + "/" + other)


def unseen_mark(folder: str, entry: str) -> str:
    return "%s/%s%s" % (folder, entry[len(FINISHED) :], UNSEEN)


def close_up(folder: str, name: str) -> None:
    """If that game's latest save has gone, the one before it takes its name."""
    if not files.find(path(folder, name)):
        for entry in _numbered(folder, name)[:1]:
            files.attempt(files.move, path(folder, entry), path(folder, name))
