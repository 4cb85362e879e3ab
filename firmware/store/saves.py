"""A game's save: a record that grows by a line at every decision.

No game takes another's file. The one that is being played has the game's own name, and whatever
had that name moves to a numbered one.
"""

from binascii import crc32

from picobento.core.games import GAMES
from picobento.core.match import FORMAT_VERSION
from picobento.firmware.store import archive, files, save_reader, shelf, typed
from picobento.firmware.store.save_reader import LOST, MENDED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.match import Match

NOTHING = None, 0, 0


class Save:
    """`entry` is "" until it has a file. With `why_kept`, that file isn't ours to replace."""

    def __init__(self, folder: str, match: "Match", entry: str = "", why_kept: str = "") -> None:
        files.prepare(folder)
        self.folder, self.match, self.entry, self._why_kept = folder, match, entry, why_kept
        self._size = files.size(self.path()) if entry else -1
        # What is on the flash: the match's edition, and how many of its moves and deals.
        self._stored = self._state() if self._size >= 0 and not why_kept else NOTHING
        self._in_front = False

    def path(self) -> str:
        return shelf.path(self.folder, self.entry)

    def is_filed(self) -> bool:
        return self.entry.startswith(shelf.FINISHED)

    def _state(self) -> "tuple[object, int, int]":
        return self.match.edition, len(self.match.moves), len(self.match.deals)

    def write(self) -> bool:
        """Bring the file up to date. False if that can't be done; the next call tries again."""
        state = self._state()
        if self.is_filed() or not self.match.deals or self._in_front and state == self._stored:
            return True
        if self.entry and files.size(self.path()) != self._size:  # someone else has been at it
            self.entry, self._why_kept, self._stored, self._in_front = "", "", NOTHING, False
        self._in_front = self._in_front or files.attempt(self._bring_forward)
        if self.entry and state != self._stored:
            self._store()
        return state == self._stored

    def _store(self) -> None:
        (edition, moves, deals), self._stored = self._stored, NOTHING
        try:
            if edition is self.match.edition:
                self._size += files.write(self.path(), "ab", self.match.lines(moves, deals))
            else:
                self._size = files.replace(self.path(), self.match.lines(), self._why_kept)
            self._stored, self._why_kept = self._state(), ""
        except OSError:
            self._size = files.size(self.path())

    def _bring_forward(self) -> None:
        """A later release's save stays where it is."""
        folder, name = self.folder, self.match.name
        latest = shelf.path(folder, name)
        taken = self.entry != name and files.find(latest)
        if not (taken and typed.is_newer(latest, "picobento", FORMAT_VERSION)):
            if taken:
                files.move(latest, shelf.path(folder, shelf.next_entry(folder, name)))
            if self.entry not in ("", name):
                files.move(self.path(), latest)
            self.entry = name
        self.entry = self.entry or shelf.next_entry(folder, name)
        shelf.mark_latest(folder, name)

    def file(self, again: bool = False) -> bool:
        """Move it among the finished games, with its results unseen. If it is finished `again`,
        it may be there already."""
        folder, name = self.folder, self.match.name
        twin = self._twin() if again else ""
        entry = twin or archive.next_entry(folder, name)
        files.attempt(files.write, shelf.unseen_mark(folder, entry), "ab", ())
        if twin:
            files.remove(self.path())
        elif not files.attempt(files.move, self.path(), shelf.path(folder, entry)):
            return False
        self.entry = entry
        shelf.close_up(folder, name)
        archive.make_room(folder, has_grown=True)
        return True

    def _twin(self) -> str:
        own = fingerprint(self.folder, self.entry)
        for entry in archive.entries(self.folder):
            if fingerprint(self.folder, entry) == own:
                return entry
        return ""

    def mark_seen(self) -> None:
        if self.is_filed():
            files.remove(shelf.unseen_mark(self.folder, self.entry))


def under_way(folder: str, name: str = "") -> "list[str]":
    """Of that game, or of all."""
    files.prepare(folder)
    return shelf.under_way(folder, [name] if name else list(GAMES))


def read(folder: str, entry: str) -> "tuple[Match | None, int]":
    """Any entry's match, and the state that it was found in. No file changes."""
    return save_reader.read(shelf.path(folder, entry), shelf.game_of(entry))[:2]


def fingerprint(folder: str, entry: str) -> str:
    """What a finished game is known by: its file as we wrote it, whatever an editor has added."""
    path = shelf.path(folder, entry)
    if own := save_reader.own_checksum(path, shelf.game_of(entry)):
        return own
    match, total = read(folder, entry)[0], 0
    for chunk in [match.record().encode()] if match else files.chunks(path):
        total = crc32(chunk, total)
    return "%08x" % total


def load(folder: str, entry: str) -> "tuple[Save | None, int]":
    """A game under way, and the state that it was found in. What is damaged is kept aside."""
    path, name = shelf.path(folder, entry), shelf.game_of(entry)
    match, state, why_kept = save_reader.read(path, name)
    save = Save(folder, match, entry, why_kept) if match else None
    if save and state == MENDED:
        save.write()
    elif state == LOST:
        files.attempt(files.move, path, files.spare_name(shelf.path(folder, name), why_kept))
        shelf.close_up(folder, name)
    return save, state


def adopt(folder: str, match: "Match") -> Save:
    """For a record from elsewhere. It takes over the file of a game of which it holds all."""
    for entry in under_way(folder, match.name):
        if not entry.startswith(shelf.FINISHED) and _holds(match, shelf.path(folder, entry)):
            save = Save(folder, match, entry)
            match.edition = object()
            return save
    return Save(folder, match)


def _holds(match: "Match", path: str) -> bool:
    lines, due, holds = match.lines(), b"", files.size(path) > 0
    for chunk in files.chunks(path):
        for line in lines if holds and len(due) < len(chunk) else ():
            due += line.encode() + b"\n"
            if len(due) >= len(chunk):
                break
        holds, due = holds and due.startswith(chunk), due[len(chunk) :]
    return holds and files.size(path) <= files.LARGEST_READ


def discard(folder: str, entry: str) -> None:
    """Remove a game under way or a kept copy. A finished game only leaves those under way.

    The other entries keep their names, as a list may be showing them.
    """
    is_filed = entry.startswith(shelf.FINISHED)
    files.remove(shelf.unseen_mark(folder, entry) if is_filed else shelf.path(folder, entry))
