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

    Found = tuple[int, str, str]  # a number, the entry, and why it was set aside

FINISHED, REPLACED = "finished/", "replaced"
# Empty files. A handheld has no calendar, so one marks the game that was saved last.
LATEST = ".latest"
UNSEEN = ".unseen"  # a finished game whose results haven't been read


def path(folder: str, entry: str) -> str:
    return "%s/%s.txt" % (folder, entry)


def parts(entry: str) -> "tuple[int, str, str]":
    """Its number or 0, its game or `settings`, and any word for why it was set aside."""
    words = entry.split("/")[-1].split("-")
    if words[1:] and words[0].encode().isdigit():
        return int(words[0]), words[1], "".join(words[2:3])
    if words[1:] and words[-1].encode().isdigit():
        return int(words[-1]), words[0], "-".join(words[1:-1])
    return 0, "-".join(words), ""


def number_of(entry: str) -> int:
    return parts(entry)[0]


def game_of(entry: str) -> str:
    return parts(entry)[1]


def _found(names: "list[str]", of: "Sequence[str]", inside: str = "") -> "list[Found]":
    """Of those games, with the highest number first."""
    found = []
    for name in names:
        name = name[:-4] if name.endswith(".new") and name[:-4] not in names else name
        if name.endswith(".txt"):
            number, game, why = parts(name[:-4])
            if game in of:
                found.append((number, inside + name[:-4], why))
    found.sort(reverse=True)
    return found


def under_way(folder: str, games: "Sequence[str]") -> "list[str]":
    """The last played first. A game whose results haven't been read is among them."""
    names = files.names(folder)
    found = _found(names, games)
    entries = [FINISHED + name[: -len(UNSEEN)] for name in names if name.endswith(UNSEEN)]
    entries = [e for e in entries if game_of(e) in games and files.find(path(folder, e))]
    latest = [(e + LATEST not in names, e) for _, e, _ in found if e in games]
    entries += [entry for _, entry in sorted(latest)]
    for kind in "", REPLACED:
        entries += [entry for number, entry, why in found if number and why == kind]
    if REPLACED in names:
        found = _found(files.names(folder + "/" + REPLACED), games, REPLACED + "/")
        entries += [entry for _, entry, _ in found]
    return entries


def finished(folder: str, games: "Sequence[str]") -> "list[str]":
    """The newest first."""
    found = _found(files.names(folder + "/" + FINISHED), games, FINISHED)
    return [entry for number, entry, _ in found if number]


def copies(folder: str, games: "list[str]") -> "list[str]":
    """The kept copies of those games' saves, and of the settings."""
    names = [name for name in files.names(folder) if "-" in name]
    return [
        entry
        for _, entry, why in _found(names, games + ["settings"])
        if why in (files.DAMAGED, files.EDITED) or entry.startswith("settings-" + REPLACED)
    ]


def _numbered(folder: str, name: str) -> "list[str]":
    return [e for number, e, why in _found(files.names(folder), [name]) if number and not why]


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
