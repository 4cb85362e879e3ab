"""Before a game: each device says who sits at it, until one of them starts a game as its host.

Each also says whom it takes for the host. Of two that want to be at once the lower name is, and it
starts only when all the others have said so.
"""

from picobento.core.cast import TAG_LENGTH, is_tag
from picobento.core.game import MOST_PLAYERS
from picobento.core.version import VERSION
from picobento.firmware.drivers.clock import since
from picobento.firmware.link.roster import HOST, read_roster
from picobento.firmware.link.session import BEAT_MS, DIFFERS, ENDED
from picobento.firmware.link.wire import FINE, OTHER_VERSION, SILENCE_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.link.roster import Roster
    from picobento.firmware.link.wire import Wire

    Person = tuple[int, str, str]  # an animal, a name or "", and a tag

LONGEST_NAME = 8  # characters
NO_HOST = b"-"


class Lobby:
    def __init__(self, wire: "Wire", people: "list[Person]") -> None:
        self.wire, self.people = wire, people
        self.invitation: Roster | None = None  # of a game in which this device has a part
        self.under_way = b""  # a game that others are playing
        self.ended = b""  # the last one, whose results others may still be reading
        self._overheard = 0
        self._others: list[tuple[bytes, list[Person] | None]] = []  # None: another release
        self._hosts: dict[bytes, bytes] = {}  # whom each of the others takes for the host
        self._claims = False
        self._said = -1

    def claim(self) -> None:
        """Offer to be the host, unless another has."""
        self._claims, self._said = self.host() == NO_HOST, -1

    def host(self) -> bytes:
        claims = [name for name, _ in self._others if self._hosts.get(name) == name]
        return min(claims + [self.wire.name] * self._claims or [NO_HOST])

    def is_elected(self) -> bool:
        name = self.wire.name
        return self.host() == name and all(self._hosts[other] == name for other, _ in self.others())

    def others(self) -> "list[tuple[bytes, list[Person]]]":
        """The other devices and their people, in the order in which they came."""
        return [(name, people) for name, people in self._others if people]

    def trouble(self) -> int:
        if any(people is None for _, people in self._others):
            return OTHER_VERSION
        return self.wire.trouble()

    def ready(self) -> bool:
        """Whether there is someone to play with, and every frame gets all the way round."""
        wire = self.wire
        return bool(self.others()) and wire.hears(wire.name) and self.trouble() == FINE

    def poll(self, now: int) -> None:
        wire = self.wire
        for sender, message in wire.receive(now):
            try:
                self._take(sender, message.split(b" "))
            except (ValueError, IndexError):
                pass
        if self._said < 0 or since(self._said, now) >= BEAT_MS:
            self._said = now
            if since(self._overheard, now) >= SILENCE_MS:
                self.under_way = b""
            self._others = [other for other in self._others if wire.hears(other[0])]
            self._hosts = {name: self._hosts[name] for name, _ in self._others}
            people = [
                "%d%s%s" % (animal, tag, name.replace(" ", "_")[:LONGEST_NAME])
                for animal, name, tag in self.people
            ]
            wire.send(" ".join(["hello", VERSION, self.host().decode()] + people).encode())

    def _take(self, sender: bytes, words: "list[bytes]") -> None:
        if words[1] == self.ended:
            return
        if words[0] in (b"game", b"have"):
            self.under_way, self._overheard = words[1], self.wire.now
        if words[0] == b"game" and words[4] not in (DIFFERS, ENDED):
            roster = read_roster(b" ".join(words[1:2] + words[6:]))
            if sender == roster.devices[HOST] and self.wire.name in roster.devices:
                self.invitation = roster
        elif words[0] == b"hello":
            same = words[1].decode() == VERSION
            people = [_person(word) for word in words[3 : 2 + MOST_PLAYERS]] if same else None
            self._greet(sender, people, words[2] if same else NO_HOST)

    def _greet(self, sender: bytes, people: "list[Person] | None", its_host: bytes) -> None:
        names, host = [name for name, _ in self._others], self.host()
        if sender in names:
            self._others[names.index(sender)] = sender, people
        elif len(names) < MOST_PLAYERS - 1:
            self._others.append((sender, people))
        self._hosts[sender] = its_host
        self._claims = self._claims and self.host() == self.wire.name
        if len(names) != len(self._others) or host != self.host():
            self._said = -1  # so that the others hear of it at once


def _person(word: bytes) -> "Person":
    """A name goes into the record, so it holds nothing that would end its line."""
    text = word.decode()
    animal, tag = int(text[:1]), text[1 : 1 + TAG_LENGTH]
    name = text[1 + TAG_LENGTH :][:LONGEST_NAME].replace("_", " ")
    if animal >= MOST_PLAYERS or not is_tag(tag) or any(c < " " or c == "#" for c in name):
        raise ValueError
    return animal, " ".join(name.split()), tag
