"""The finished games: all of them on a PC, and on a handheld as many as it has room for."""

from picobento.core.games import GAMES
from picobento.firmware.store import files, save_reader, shelf

# The oldest go while less than a reserve is free, which leaves room for an update. The last few
# stay until a new game needs their room.
RESERVE, LAST_FEW = 128 * 1024, 20
ROOM_FOR_A_GAME = 32 * 1024  # its save, and the drafts of that, the settings and the results
MOST_LISTED = 200  # as their names have to fit in a handheld's RAM


def entries(folder: str) -> "list[str]":
    return shelf.finished(folder, list(GAMES))


def entry_of(number: int, name: str) -> str:
    return "%s%04d-%s" % (shelf.FINISHED, number, name)


def next_entry(folder: str, name: str) -> str:
    files.prepare(folder + "/" + shelf.FINISHED[:-1])
    return entry_of(sum([shelf.number_of(newest) for newest in entries(folder)[:1]]) + 1, name)


def has_room(count: int, free: int) -> bool:
    """Whether a handheld may keep so many finished games, with so many bytes free."""
    return count <= MOST_LISTED and free >= (RESERVE if count > LAST_FEW else ROOM_FOR_A_GAME)


def make_room(folder: str, has_grown: bool = False) -> bool:
    """False if even then a new game wouldn't fit. The newest always stays."""
    free = files.room(folder)
    kept = entries(folder) if not files.ON_A_PC and (has_grown or free < RESERVE) else []
    count = len(kept)
    while kept[1:] and not has_room(count, free):
        entry = kept.pop()
        if _is_ours(folder, entry):
            files.remove(shelf.path(folder, entry))
            count, free = count - 1, files.room(folder)
    return free >= ROOM_FOR_A_GAME


def _is_ours(folder: str, entry: str) -> bool:
    """Not a game that someone has named, written in or brought from a newer handheld."""
    name = shelf.game_of(entry)
    usual = entry_of(shelf.number_of(entry), name)
    is_usual = entry.split("-" + shelf.REPLACED)[0] == usual
    return is_usual and bool(save_reader.own_checksum(shelf.path(folder, entry), name))
