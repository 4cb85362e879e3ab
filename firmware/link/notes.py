"""What a device keeps of a linked game beside its save. The keys in the settings:

link.DEAL      `1 DEAL DEVICE ROSTER`: this note's version, the checksum of the save's first deal,
               this device's name in the game, and the roster as the host announces it
link.joining   this device's name, from an invitation until the game's save has been written
left_link      the game that was left on purpose, to which only Continue leads back
"""

from picobento.firmware.link.roster import read_roster
from picobento.firmware.link.wire import is_name
from picobento.firmware.store.results import deal_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.match import Match
    from picobento.firmware.link.roster import Roster
    from picobento.firmware.store.settings import Settings

NOTE_VERSION = b"1"


def fresh_name(entropy: int) -> bytes:
    """Names are drawn for each game, so that copied settings never make twins."""
    return b"%06x" % (entropy & 0xFFFFFF)


def own_name(settings: "Settings", entropy: int) -> bytes:
    name = settings.get("link.joining", "").encode()
    return name if is_name(name) else fresh_name(entropy)


def write(settings: "Settings", match: "Match", name: bytes, roster: "Roster") -> None:
    note = b" ".join((NOTE_VERSION, _deal(match), name, roster.text()))
    settings.set(key_of(match), note.decode())


def drop(settings: "Settings", match: "Match") -> None:
    settings.drop(key_of(match))


def read(settings: "Settings", match: "Match") -> "tuple[bytes, Roster] | None":
    return parse(settings.get(key_of(match), ""), match)


def parse(note: str, match: "Match") -> "tuple[bytes, Roster] | None":
    """This device's name and the roster; None unless the note is about this very save."""
    try:
        version, deal, name, text = note.encode().split(b" ", 3)
        roster = read_roster(text)
    except ValueError:
        return None
    fits = name in roster.devices and len(roster.owners) == len(match.skills)
    return (name, roster) if fits and (version, deal) == (NOTE_VERSION, _deal(match)) else None


def keys(settings: "Settings") -> "list[str]":
    return [key for key in settings.keys() if key.startswith("link.")]


def is_awaited(settings: "Settings", game: bytes) -> bool:
    """Whether a save is of this linked game, and the device dropped out of it by accident."""
    noted = any(settings.get(key, "").encode().split()[3:4] == [game] for key in keys(settings))
    return noted and settings.get("left_link", "").encode() != game


def key_of(match: "Match") -> str:
    return "link." + _deal(match).decode()


def _deal(match: "Match") -> bytes:
    return deal_of(match).encode()
