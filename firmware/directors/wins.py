"""Counts a finished game. The keys in the settings, for each game NAME:

wins.NAME.SEAT       games won by a human in that seat, from 1
wins.NAME.computer   games won by a computer against humans
met.NAME.LEVEL       games of a lone human whose strongest rival had that level
beat.NAME.LEVEL      those of them that the human won
winners.NAME         `NUMBER:SEATS` for each kept game, newest first: `42:1 41:23`
"""

from picobento.core.game import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.match import Match
    from picobento.firmware.store.saves import Saves
    from picobento.firmware.store.settings import Settings


def count(saves: "Saves", match: "Match", settings: "Settings") -> None:
    name, winners = match.name, match.game.winners()
    levels = [skill and max((skill + 2) // 4, 1) for skill in match.skills]  # the nearest
    keys = ["wins.%s.%d" % (name, seat + 1) for seat in winners if levels[seat] == HUMAN]
    human_won = bool(keys)
    if HUMAN in levels and len(keys) < len(winners):
        keys.append("wins.%s.computer" % name)
    if levels.count(HUMAN) == 1:
        for word in ("met", "beat") if human_won else ("met",):
            keys.append("%s.%s.%d" % (word, name, max(levels)))
    entries = saves.finished() if saves.finish(match, settings, keys) else ()
    kept = [int(entry.split("-")[0]) for entry in entries]
    if kept:
        known = winners_of(settings, name)
        known[kept[0]] = "".join([str(seat + 1) for seat in winners])
        notes = ["%d:%s" % (number, known[number]) for number in kept if number in known]
        settings.set("winners." + name, " ".join(notes))
        settings.save()


def winners_of(settings: "Settings", name: str) -> "dict[int, str]":
    """The winning seats of the kept games, so that listing them needn't replay them."""
    known = {}
    for note in settings.get("winners." + name, "").split():
        words = note.split(":")
        if not words[0].strip("0123456789") and words[0] and not words[-1].strip("123456"):
            known[int(words[0])] = words[-1]
    return known
