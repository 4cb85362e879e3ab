"""Counts a finished game. The keys in the settings, for each game NAME:

wins.NAME.PLAYER     games won by that player, from 1
wins.NAME.computer   games won by a computer against people
met.NAME.LEVEL       a player's own: games alone in which the strongest rival was about that level
beat.NAME.LEVEL      those of them that the player won
winners.NAME         `NUMBER:ANIMALS` for each kept game, newest first: `42:1 41:23`
"""

from picobento.core.game import HUMAN, LEVELS, NOBODY
from picobento.firmware import players

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.match import Match
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.store.saves import Saves
    from picobento.firmware.store.settings import Settings


def count(saves: "Saves", match: "Match", seats: "Seats", settings: "Settings") -> None:
    name, skills, winners = match.name, match.skills, match.game.winners()
    won = [seats.players[seat] for seat in winners if seats.players[seat] != NOBODY]
    keys = ["wins.%s.%d" % (name, player + 1) for player in won]
    if HUMAN in skills and any(skills[seat] != HUMAN for seat in winners):
        keys.append("wins.%s.computer" % name)
    if skills.count(HUMAN) == 1:
        level = min([(abs(skill - max(skills)), at) for at, skill in enumerate(LEVELS) if at])[1]
        for word in ("met", "beat") if won else ("met",):
            keys.append(players.own(max(seats.players + [0]), "%s.%s.%d" % (word, name, level)))
    entries = saves.finished() if saves.finish(match, settings, keys) else ()
    kept = [int(entry.split("-")[0]) for entry in entries]
    if kept:
        known = winners_of(settings, name)
        known[kept[0]] = "".join([str(seats.animals[seat] + 1) for seat in winners])
        notes = ["%d:%s" % (number, known[number]) for number in kept if number in known]
        settings.set("winners." + name, " ".join(notes))
        settings.save()


def winners_of(settings: "Settings", name: str) -> "dict[int, str]":
    """The winners of the kept games, so that listing them needn't replay them."""
    known = {}
    for note in settings.get("winners." + name, "").split():
        words = note.split(":")
        if not words[0].strip("0123456789") and words[0] and not words[-1].strip("123456"):
            known[int(words[0])] = words[-1]
    return known
