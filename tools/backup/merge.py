"""Adds all that another data folder holds to one's own: each game once, and nothing stale."""

from picobento.core.games import GAMES
from picobento.core.referee import Referee
from picobento.firmware.link import notes
from picobento.firmware.players import wins
from picobento.firmware.players.seating import Players
from picobento.firmware.players.upgrade import upgrade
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
    upgrade(theirs)
    is_new = not (saves.under_way(own) or archive.entries(own))
    if not ours.keys() and files.find(theirs.path):
        _copy(files.find(theirs.path) or "", ours.path)
        ours = Settings(own)
    left_out = people.merge(ours, theirs)
    remarks = ["Left out %s's progress, as there are six players already." % p for p in left_out]
    _merge_results(own, other)
    _merge_finished(ours, other)
    remarks += _merge_under_way(own, other, front)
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
    return {files.fingerprint(shelf.path(folder, entry)) for entry in archive.entries(folder)}


def _merge_finished(settings: Settings, other: str) -> None:
    """A game keeps its number if that is free. One that no folder has counted is counted now."""
    own, incoming = settings.folder, archive.entries(other)
    present, numbers = _fingerprints(own), {shelf.number_of(e) for e in archive.entries(own)}
    counted = {line[: results.KEY] for line in results.lines(own)}
    last = max(list(numbers) + [shelf.number_of(entry) for entry in incoming] + [0])
    for entry in reversed(incoming):
        path, number = shelf.path(other, entry), shelf.number_of(entry)
        fingerprint = files.fingerprint(path)
        if fingerprint in present:
            continue
        if number in numbers:
            number = last = last + 1
        present.add(fingerprint)
        numbers.add(number)
        files.prepare(own + "/" + shelf.FINISHED[:-1])
        _copy(path, shelf.path(own, archive.entry_of(number, shelf.game_of(entry))))
        match = None if fingerprint in counted else saves.read(other, entry)[0]
        if match and match.game.finished:
            # Without tags it is from a release that counted it in the settings.
            old = not any(match.tags)
            seated = Players(settings).seated(match, ())
            wins.count(settings, match, fingerprint, seated, old)


def _under_way(folder: str) -> "list[tuple[str, Match]]":
    found = []
    for entry in saves.under_way(folder):
        match, state = saves.read(folder, entry)
        if match and state == save_reader.WHOLE and not entry.startswith(shelf.FINISHED):
            found.append((entry, match))
    return found


def _merge_under_way(own: str, other: str, front: bool) -> "list[str]":
    ours, theirs, remarks = _under_way(own), _under_way(other), []
    ended, gone = _ended(own, [match for _, match in ours + theirs])
    for entry, match in ours[:]:
        if any(holds(later, match) for later in ended):
            saves.discard(own, entry)
            ours.remove((entry, match))
    arrivals: list[tuple[str, Match]] = []
    for entry, match in theirs:
        if results.deal_of(match) in gone or any(holds(later, match) for later in ended):
            remarks.append("Left out %s.txt, as that game has ended since." % entry)
        elif not any(_outdates(rival, match) for _, rival in ours + arrivals):
            arrivals = [(e, earlier) for e, earlier in arrivals if not holds(match, earlier)]
            arrivals.append((entry, match))
    latest = [entry for entry, _ in theirs[:1] if front]
    for entry, match in reversed(arrivals):
        _admit(own, shelf.path(other, entry), match.name, front and entry == match.name)
        latest = latest or [entry] * (not ours)
    for entry, match in _under_way(own) if arrivals else ():
        if any(holds(later, match) and not holds(match, later, True) for _, later in arrivals):
            saves.discard(own, entry)
    for name in GAMES:
        shelf.close_up(own, name)
    for entry, match in arrivals:
        if entry in latest:
            shelf.mark_latest(own, match.name)
    return remarks


def _admit(own: str, path: str, name: str, front: bool) -> None:
    to = shelf.path(own, shelf.next_entry(own, name))
    if front and saves.read(own, name)[1] != save_reader.TOO_NEW:
        files.move(shelf.path(own, name), to)
        to = shelf.path(own, name)
    _copy(files.find(path) or path, to)


def _ended(own: str, matches: "list[Match]") -> "tuple[list[Match], set[str]]":
    """The finished games that have the deal of one of these, and the deals of any whose record
    has gone."""
    deals = {results.deal_of(match) for match in matches}
    wanted = {line[: results.KEY]: line.split()[1] for line in results.lines(own)}
    wanted = {key: deal for key, deal in wanted.items() if deal in deals}
    present = _fingerprints(own) if wanted else set()
    starts = [match.deals[0][1].encode() for match in matches]
    ended = []
    for entry in archive.entries(own) if matches else ():
        content = b"".join(list(files.chunks(shelf.path(own, entry))))
        match = saves.read(own, entry)[0] if any(start in content for start in starts) else None
        ended += [match] if match and match.game.finished else []
    return ended, {deal for key, deal in wanted.items() if key not in present}


def _outdates(held: "Match", match: "Match") -> bool:
    """Whether a game that is held makes an incoming one needless."""
    return holds(held, match, True) or holds(held, match) and not holds(match, held, True)


def holds(later: "Match", match: "Match", all_of_it: bool = False) -> bool:
    """Whether `later` is the same game, at least as far on.

    Unless `all_of_it` must be there, the steps of the last turn may have been taken back.
    """
    if (later.name, later.deals[: len(match.deals)]) != (match.name, match.deals):
        return False
    for mine, theirs in zip(match.tags, later.tags):
        if mine and theirs and mine != theirs:
            return False
    rules = [(one.game.rounds, one.game.options) for one in (later, match)]
    count = len(match.moves) if all_of_it else Referee(match).final_moves()
    return rules[0] == rules[1] and later.moves[:count] == match.moves[:count]


def _drop_idle_notes(settings: Settings) -> None:
    if notes.keys(settings):
        wanted = [notes.key_of(match) for _, match in _under_way(settings.folder)]
        for key in notes.keys(settings):
            if key not in wanted:
                settings.drop(key)
