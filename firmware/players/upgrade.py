"""Moves what 1.0 and 1.1 noted in the settings to where it belongs. For each game NAME:

seats.NAME     a digit for each seat of the save: the player, from 1, or 0       into the save
touring.NAME   its rival, a mark of its first deal, and perhaps `hints`          into the save
link.NAME      its link's note                                                   under its deal
counted.NAME   not 0 if the save has been counted, but not yet filed             into the results
winners.NAME   `NUMBER:SEATS:WINNERS` for each finished game, as in `42:1a:a`.   into the results
               An animal is a digit and a rival a letter. `SEATS:` may be missing

After a power cut in here it is all done again, and comes to the same.
"""

from picobento.core.game import HUMAN, NOBODY, TOP_SKILL
from picobento.core.games import GAMES
from picobento.firmware.link import notes
from picobento.firmware.players import profiles, seating, wins
from picobento.firmware.store import archive, files, results, saves, shelf
from picobento.firmware.store.glance import Glance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.match import Match
    from picobento.firmware.store.settings import Settings

OF_THE_SAVE = "seats.", "touring.", "link.", "counted."
ANIMALS = "123456abcdefghij"
MARKS = 99_991


def is_due(settings: "Settings") -> bool:
    return any(
        settings.has_any(key + name) for key in OF_THE_SAVE + ("winners.",) for name in GAMES
    )


def _has_notes(settings: "Settings", name: str) -> bool:
    return any(settings.get(key + name, "") not in ("", "0") for key in OF_THE_SAVE)


def upgrade(settings: "Settings") -> None:
    for name in sorted(GAMES) if is_due(settings) else ():
        if files.attempt(_move_winners, settings, name):
            settings.drop("winners." + name)
        if not _has_notes(settings, name) or _sign_save(settings, name):
            for key in OF_THE_SAVE:
                settings.drop(key + name)
        settings.save()


def _sign_save(settings: "Settings", name: str) -> bool:
    """False if it has to be tried again."""
    save = saves.load(settings.folder, name)[0]
    if not save:
        return True
    match, digits = save.match, settings.get("seats." + name, "")
    seated = seating.Players(settings).seated(match)
    if len(digits) == len(seated) and not digits.strip("0123456"):
        seated = [int(d) - 1 if s == HUMAN else NOBODY for d, s in zip(digits, match.skills)]
    if match.cast_version() < 3:
        _sign(settings, match, seated)
    if not (settings.save() and save.write()):
        return False
    is_counted = match.game.finished and settings.get("counted." + name, 0)
    return not is_counted or wins.finish(settings, save, seated, True)


def _sign(settings: "Settings", match: "Match", seated: "list[int]") -> None:
    words, mark = settings.get("touring." + match.name, "").split(), 0
    for letter in match.deals[0][1].encode():
        mark = (mark * 31 + letter) % MARKS
    for rival in range(1, TOP_SKILL + 1) if match.people() == [0] else ():
        if words[:2] == [str(rival), str(mark)]:
            match.rival, match.hints = rival, words[2:] == ["hints"]
    seating.sign(settings, match, seated)
    note = notes.parse(settings.get("link." + match.name, ""), match)
    if note:
        match.animals = note[1].animals[:]
        notes.write(settings, match, *note)


def _move_winners(settings: "Settings", name: str) -> None:
    folder, known = settings.folder, {}
    for note in settings.get("winners." + name, "").split():
        words = note.split(":")
        if words[1:] and not "".join(words[1:]).strip(ANIMALS):
            known[words[0]] = words[1] if words[2:] else ANIMALS, words[-1]
    for entry in reversed(archive.entries(folder)) if known else ():
        noted = known.get(str(shelf.number_of(entry))) if shelf.game_of(entry) == name else None
        fingerprint = saves.fingerprint(folder, entry) if noted else ""
        if noted and not results.has(folder, fingerprint):
            try:
                cast = Glance(shelf.path(folder, entry))
                cast.animals = [ANIMALS.index(noted[0][seat]) for seat in range(len(cast.skills))]
            except (ValueError, IndexError):
                continue
            _tag_lone_person(settings, cast, int(fingerprint, 16))
            winners = [seat for seat, one in enumerate(cast.animals) if ANIMALS[one] in noted[1]]
            text = results.text(name, cast, winners, True)
            results.add(folder, ["%s %s %s" % (fingerprint, "0" * results.KEY, text)])


def _tag_lone_person(settings: "Settings", cast: Glance, chance: int) -> None:
    """Someone who played alone was a player here, and if unnamed, is whoever has that animal."""
    people, animals = cast.people(), profiles.animals(settings)
    if len(people) == 1 and not cast.names[people[0]] and cast.animals[people[0]] in animals:
        player = animals.index(cast.animals[people[0]])
        cast.tags[people[0]] = profiles.tag(settings, player, chance)
        settings.save()
