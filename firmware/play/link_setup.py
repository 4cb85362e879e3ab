"""From "Play together" to a linked venue, as host or as guest; and back to one after a restart."""

from picobento.core.game import HUMAN, MOST_PLAYERS, NOBODY
from picobento.core.referee import Referee
from picobento.firmware.link import notes
from picobento.firmware.link.hosting import Hosting
from picobento.firmware.link.joining import Joining
from picobento.firmware.link.lobby import NO_HOST, Lobby
from picobento.firmware.link.roster import COMPUTER, HOST, Roster
from picobento.firmware.link.wire import Wire
from picobento.firmware.play.linked import Linked
from picobento.firmware.players import profiles, seating
from picobento.firmware.store import saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from picobento.core.game import Event
    from picobento.core.match import Match
    from picobento.firmware.app import App
    from picobento.firmware.drivers.device import Port
    from picobento.firmware.link.lobby import Person


def _clock(app: "App", port: "Port") -> "Callable[[], int]":
    """A simulated handheld's time may race or stand still, so a PC's port brings its own."""
    return getattr(port, "ticks", app.device.ticks)


class LinkSetup:
    """`here` are the players at this handheld. With a `match`, it starts once that is full.

    Once it has a `venue` it closes every screen, so that the game can begin.
    """

    def __init__(
        self, app: "App", port: "Port", match: "Match | None" = None, ended: "Linked | None" = None
    ) -> None:
        self.app, self.match, self.clock = app, match, _clock(app, port)
        name = notes.own_name(app.settings, app.device.entropy())
        self.lobby = Lobby(Wire(port, name, self.clock()), [])
        self.joining: Joining | None = None
        self.venue: Linked | None = None
        self.considered = b""  # the game under way that was last looked for among the saves
        self._offered: Match | None = None  # to be hosted, if the others agree
        here = [ended.seats.players[seat] for seat in ended.people()] if ended else []
        self.lobby.ended = ended.session.roster.game if ended else b""
        self.sit([p for p in here if p != NOBODY] or [profiles.current(app.settings)])

    def sit(self, here: "list[int]") -> None:
        settings, chance = self.app.settings, self.app.device.entropy()
        self.here = here
        self.lobby.people = [
            profiles.person(settings, player) + (profiles.tag(settings, player, chance),)
            for player in here
        ]

    def is_starting(self) -> bool:
        return bool(self.joining) or self.lobby.host() != NO_HOST

    def people(self) -> "list[tuple[int, Person]]":
        """Everyone who has come, with the place of their device; this handheld's first."""
        groups = [self.lobby.people] + [people for _, people in self.lobby.others()]
        return [(at, person) for at, group in enumerate(groups) for person in group][:MOST_PLAYERS]

    def poll(self, _: int) -> None:
        lobby, joining = self.lobby, self.joining
        if joining:
            joining.poll(self.clock())
            if not joining.referee and (joining.differs or joining.missing()):
                self.joining = lobby.invitation = None
            return
        lobby.poll(self.clock())
        if lobby.invitation:
            self._accept(lobby.invitation)
        elif lobby.under_way not in (b"", self.considered):
            self._come_back(lobby.under_way)
        elif self._offered and lobby.ready() and lobby.is_elected():
            self._start(self._offered)
        elif self.match and lobby.ready() and len(self.people()) >= len(self.match.people()):
            self.host(self.match)

    def _come_back(self, game: bytes) -> None:
        """The others may be waiting for this very handheld. Not if it is to host another deal."""
        app, self.considered = self.app, game
        awaited = notes.is_awaited(app.settings, game)
        for entry in saves.under_way(app.device.data) if awaited else ():
            save = saves.load(app.device.data, entry)[0]
            note = notes.read(app.settings, save.match) if save else None
            if save and note and note[1].game == game:
                if (self.match or save.match).deals[0] == save.match.deals[0]:
                    self._settle(rejoin(app, save))
                return

    def close(self) -> None:
        self.app.chore = None
        self.lobby.wire.port.close()

    def _settle(self, venue: "Linked | None") -> None:
        self.venue, self.app.chore = venue, None
        self.app.close_all()

    def host(self, match: "Match") -> None:
        """If someone else is quicker, it is their game that starts."""
        if not self.is_starting():
            self._offered = match
            self.lobby.claim()

    def _start(self, match: "Match") -> None:
        """People take their own seats, or else the next. Any others stay with this handheld."""
        app, wire, people = self.app, self.lobby.wire, self.people()
        owners = [HOST if skill == HUMAN else COMPUTER for skill in match.skills]
        seats, tags = match.people(), [person[2] for _, person in people]
        known = [seat for seat in seats if tags.count(match.tags[seat]) == 1]
        seats = known + [seat for seat in seats if seat not in known]
        own = [people[tags.index(match.tags[seat])] for seat in known]
        people = own + [person for person in people if person not in own]
        for seat, (owner, (animal, name, tag)) in zip(seats, people):
            owners[seat] = owner
            if self.lobby.ended:  # the seats of a game that is played again are for whoever comes
                match.vacate(seat, HUMAN)
            if not match.tags[seat]:
                match.animals[seat] = animal
            if not match.tags[seat] and match.names[seat] in ("", name):
                match.names[seat], match.tags[seat] = name, tag
        match.animals = seating.animals_for(match.animals, match.people())
        devices = [wire.name] + [name for name, _ in self.lobby.others()]
        roster = Roster(notes.fresh_name(app.device.entropy()), devices, owners, match.animals)
        referee = Referee(match)
        referee.go_on()
        save = self._keep(match, roster)
        self._settle(Linked(app, Hosting(wire, roster, referee), save, self.clock))

    def _accept(self, roster: Roster) -> None:
        self.app.settings.set("link.joining", self.lobby.wire.name.decode())
        self.app.keep_settings()
        self.joining = Joining(self.lobby.wire, roster)
        self.joining.listener = self

    def heard(self, events: "Sequence[Event]") -> None:
        """The host's record has come, all of it."""
        joining = self.joining
        assert joining and joining.referee
        save = self._keep(joining.referee.match, joining.roster)
        self._settle(Linked(self.app, joining, save, self.clock))

    def reseated(self) -> None:
        pass

    def _keep(self, match: "Match", roster: Roster) -> saves.Save:
        """The note, then the save."""
        app = self.app
        notes.write(app.settings, match, self.lobby.wire.name, roster)
        app.keep_settings()
        save = saves.adopt(app.device.data, match)
        save.write()
        app.settings.drop("link.joining")
        return save


def rejoin(app: "App", save: saves.Save) -> "Linked | None":
    """None if the save is no linked game's, or this board has no link."""
    note = None if save.is_filed() else notes.read(app.settings, save.match)
    port = app.device.open_link() if note else None
    if not (note and port):
        return None
    (name, roster), clock = note, _clock(app, port)
    end = Hosting if roster.devices[HOST] == name else Joining
    venue = Linked(app, end(Wire(port, name, clock()), roster, Referee(save.match)), save, clock)
    venue.resumed = True
    return venue
