"""Adds all that another data folder holds to one's own: each game once, and nothing stale."""

from picobento.core.games import GAMES
from picobento.core.referee import Referee
from picobento.firmware.link import notes
from picobento.firmware.players import wins
from picobento.firmware.players.seating import Players
from picobento.firmware.players.upgrade import is_due, upgrade
from picobento.firmware.store import archive, files, results, save_reader, saves, shelf
from picobento.firmware.store.settings import Settings
from picobento.tools.backup import people

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.match import Match

KEEPSAKES = "crash.log", "own.txt"


def merge(own: str, other: str, front: bool = True) -> "list[str]":
    """Returns remarks for the user. `other` is scratch: it may change too.

    With `front`, its latest saves become the latest here, if they are news. Raises `ValueError`,
    before anything changes, if either folder's settings are a later release's.
    """
    ours, theirs = Settings(own), Settings(other)
    if ours.newer or theirs.newer:
        raise ValueError("these settings are from a newer picobento; update this one")
    upgrade(ours)
    if is_due(theirs):
        people.lend_tags(ours, theirs)
        upgrade(theirs)
    is_new = not (saves.under_way(own) or archive.entries(own))
    if not ours.keys() and files.find(theirs.path):
        _copy(files.find(theirs.path) or "", ours.path)
        ours = Settings(own)
    remarks = people.merge(ours, theirs)
    _merge_results(own, other)
    _merge_finished(ours, other, bool(files.find(theirs.path)))
    remarks += _merge_under_way(ours, other, front)
    _drop_idle_notes(ours)
    ours.save()
    copies = [entry + ".txt" for entry in shelf.copies(other, list(GAMES))]
    for name in list(KEEPSAKES) + copies * is_new:
        if files.size(other + "/" + name) >= 0 > files.size(own + "/" + name):
            _copy(other + "/" + name, own + "/" + name)
    return remarks


def _copy(path: str, to: str) -> None:
    with open(path, "rb") as source, open(to, "wb") as target:
        target.write(source.read())


def _merge_results(own: str, other: str) -> None:
    known = {line[: results.KEY] for line in results.lines(own)}
    added = [line for line in results.lines(other) if line[: results.KEY] not in known]
    if added:
        results.add(own, added)


def _fingerprints(folder: str) -> "set[str]":
    return {saves.fingerprint(folder, entry) for entry in archive.entries(folder)}


def _merge_finished(settings: Settings, other: str, has_counts: bool) -> None:
    """A game keeps its name if its number is free. One that no folder has counted is counted now.

    If it has no tags, it is from a release that counted it in any settings that came with it.
    """
    own, incoming = settings.folder, archive.entries(other)
    present, numbers = _fingerprints(own), {shelf.number_of(e) for e in archive.entries(own)}
    counted = {line[: results.KEY] for line in results.lines(own)}
    last = max(list(numbers) + [shelf.number_of(entry) for entry in incoming] + [0])
    for entry in reversed(incoming):
        fingerprint, to = saves.fingerprint(other, entry), entry
        is_news = fingerprint not in present
        if is_news:
            if shelf.number_of(entry) in numbers:
                last += 1
                to = archive.entry_of(last, shelf.game_of(entry))
            present.add(fingerprint)
            numbers.add(shelf.number_of(to))
            files.prepare(own + "/" + shelf.FINISHED[:-1])
            _copy(shelf.path(other, entry), shelf.path(own, to))
        match = None if fingerprint in counted else saves.read(other, entry)[0]
        if match and match.game.finished:
            old = not any(match.tags) and (has_counts or not is_news)
            wins.count(settings, match, fingerprint, Players(settings).seated(match, ()), old)
            counted.add(fingerprint)


def _read(settings: Settings, folder: str, entry: str) -> "Match | None":
    """To compare, not to store: a player has their first tag, whichever the record gives."""
    match, state = saves.read(folder, entry)
    if not match or state != save_reader.WHOLE:
        return None
    for tags in Players(settings).tags:
        match.tags = [tags[0] if tag in tags else tag for tag in match.tags]
    return match


def _under_way(settings: Settings, folder: str) -> "list[tuple[str, Match]]":
    entries = [e for e in saves.under_way(folder) if not e.startswith(shelf.FINISHED)]
    found = [(entry, _read(settings, folder, entry)) for entry in entries]
    return [(entry, match) for entry, match in found if match]


def _merge_under_way(settings: Settings, other: str, front: bool) -> "list[str]":
    own, remarks = settings.folder, []
    ours, theirs = _under_way(settings, own), _under_way(settings, other)
    endings = _endings(settings, other, ours)
    for at, (entry, match) in enumerate(ours):
        if any(holds(ending, match) for ending in endings):
            remarks.append("%s.txt is no longer under way, as that game has ended." % entry)
            saves.discard(own, entry)
        elif any(match.record() == twin.record() for _, twin in ours[:at]):
            saves.discard(own, entry)
    ours, endings = _under_way(settings, own), _endings(settings, own, theirs)
    gone = _deals_without_a_record(own) if theirs else ()
    arrivals: list[tuple[str, Match]] = []
    for entry, match in theirs:
        if results.deal_of(match) in gone or any(holds(ending, match) for ending in endings):
            remarks.append("Left out %s.txt, as that game has ended since." % entry)
        elif not any(_outdates(held, match) for _, held in ours + arrivals):
            arrivals = [(e, earlier) for e, earlier in arrivals if not holds(match, earlier)]
            arrivals.append((entry, match))
    for entry, match in ours:
        if any(holds(later, match) for _, later in arrivals):
            saves.discard(own, entry)
    for entry, match in reversed(arrivals):
        _admit(own, shelf.path(other, entry), match.name, front and entry == match.name)
    for name in GAMES:
        shelf.close_up(own, name)
    if arrivals and (front or not ours) and arrivals[0][0] == theirs[0][0]:
        shelf.mark_latest(own, arrivals[0][1].name)
    return remarks


def _admit(own: str, path: str, name: str, front: bool) -> None:
    to = shelf.path(own, shelf.next_entry(own, name))
    if front and saves.read(own, name)[1] != save_reader.TOO_NEW:
        files.move(shelf.path(own, name), to)
        to = shelf.path(own, name)
    _copy(files.find(path) or path, to)


def _endings(settings: Settings, folder: str, begun: "list[tuple[str, Match]]") -> "list[Match]":
    """The folder's finished games that have the deal of one of these."""
    starts, endings = [match.deals[0][1].split("\n")[-2].encode() for _, match in begun], []
    for entry in archive.entries(folder) if begun else ():
        content = b"".join(list(files.chunks(shelf.path(folder, entry))))
        match = _read(settings, folder, entry) if any(s in content for s in starts) else None
        endings += [match] if match and match.game.finished else []
    return endings


def _deals_without_a_record(folder: str) -> "set[str]":
    """Of games that have ended, and whose record has made room for others."""
    present, lines = _fingerprints(folder), list(results.lines(folder))
    return {results.deal_in(line) for line in lines if line[: results.KEY] not in present}


def _outdates(held: "Match", match: "Match") -> bool:
    """Whether a game that is held makes an incoming one needless."""
    return holds(held, match, True) or holds(held, match) and not holds(match, held, True)


def holds(later: "Match", match: "Match", all_of_it: bool = False) -> bool:
    """Whether `later` is the same game, at least as far on.

    Unless `all_of_it` must be there, the steps of the last turn may have been taken back.
    """
    if (later.name, later.deals[: len(match.deals)]) != (match.name, match.deals):
        return False
    if later.has_a_stranger_to(match):
        return False
    rules = [(one.game.rounds, one.game.options) for one in (later, match)]
    count = len(match.moves) if all_of_it else Referee(match).final_moves()
    return rules[0] == rules[1] and later.moves[:count] == match.moves[:count]


def _drop_idle_notes(settings: Settings) -> None:
    if notes.keys(settings):
        wanted = [notes.key_of(match) for _, match in _under_way(settings, settings.folder)]
        for key in notes.keys(settings):
            if key not in wanted:
                settings.drop(key)
