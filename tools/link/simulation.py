"""Whole linked games on a bad wire, with devices that restart. Also runs under MicroPython.

    python -m picobento.tools.link.simulation bento|cubes FIRST_SEED GAMES

A device here is the firmware's lobby and session, with a list of lines for its save and a
careless player at its buttons. A game fails unless every device ends with the host's record, and
every line that any device ever saved is in it.
"""

import sys

from picobento.core import computer, record
from picobento.core.game import HUMAN, MOST_PLAYERS, NOBODY
from picobento.core.games import GAMES
from picobento.core.match import Match
from picobento.core.referee import Referee
from picobento.core.rng import Rng
from picobento.firmware.link.hosting import Hosting
from picobento.firmware.link.joining import Joining
from picobento.firmware.link.lobby import Lobby
from picobento.firmware.link.roster import COMPUTER, Roster, read_roster
from picobento.firmware.link.wire import Wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.game import Event

TICK_MS = 50
BYTES_A_TICK = 576  # at 115,200 baud
BUFFER = 512
LONGEST_GAME_MS = 3_600_000
TRIAL_MS = 400
# One in so many ticks, for each wire or device.
DAMAGE, ERASE, RESTART = 12, 150, 600
SET_LINES = {"bento": "card r1 NESW EW 4,gari 1,points 1 2 5 -3", "cubes": "rummiks 2"}


class Line:
    """One device's port: the wire into it, and the way to the next."""

    next: "Line"

    def __init__(self, rng: Rng) -> None:
        self.rng = rng
        self.arrived = self.leaving = b""
        self.damaged = 0

    def read(self, most: int) -> "bytes | None":
        data, self.arrived = self.arrived[:most], self.arrived[most:]
        return data or None

    def write(self, data: bytes) -> int:
        taken = data[: BUFFER - len(self.leaving)]
        self.leaving += taken
        return len(taken)

    def close(self) -> None:
        self.arrived = self.leaving = b""

    def carry(self) -> None:
        data, self.leaving, rng = self.leaving[:BYTES_A_TICK], self.leaving[BYTES_A_TICK:], self.rng
        if data and not rng.below(DAMAGE):
            self.damaged += 1
            start = rng.below(len(data))
            span = data[start : start + 1 + rng.below(80)]
            corrupted = bytes((span[0] ^ 1 + rng.below(255),)) + span[1:]
            data = (
                data[:start]
                + (b"", span + span, corrupted)[rng.below(3)]
                + data[start + len(span) :]
            )
        self.next.arrived = (self.next.arrived + data)[:BUFFER]


class Device:
    """`saved` and `note` are all that outlasts a restart."""

    def __init__(self, name: bytes, rng: Rng) -> None:
        self.name, self.rng, self.port = name, rng, Line(rng)
        self.saved: list[str] = []
        self.note = b""
        self.off_until = self.restarts = self.trial_from = 0
        self.start(0)

    def start(self, now: int) -> None:
        self.port.close()
        self.lobby = Lobby(Wire(self.port, self.name, now), [(0, "", self.name.decode())])
        self.session: Hosting | Joining | None = None
        self.stored = 0, 0
        if self.saved:
            self.enter(read_roster(self.note), Referee(record.read(self.saved)))

    def enter(self, roster: Roster, referee: "Referee | None") -> None:
        wire = self.lobby.wire
        if referee and roster.devices[0] == self.name:
            self.session = Hosting(wire, roster, referee)
        else:
            self.session = Joining(wire, roster, referee)
        self.session.listener, self.note = self, roster.text()
        if self.saved and referee:
            self.stored = len(referee.match.moves), len(referee.match.deals)

    def heard(self, events: "Sequence[Event]") -> None:
        assert self.session and self.session.referee
        match = self.session.referee.match
        self.saved += list(match.lines(*self.stored))
        self.stored = len(match.moves), len(match.deals)

    def reseated(self) -> None:
        assert self.session
        self.note = self.session.roster.text()

    def run(self, now: int) -> None:
        rng = self.rng
        if now < self.off_until:
            self.port.close()
            return
        if self.off_until:
            self.off_until = 0
            self.start(now)
        if not rng.below(RESTART):
            self.off_until, self.restarts = now + TICK_MS + rng.below(5000), self.restarts + 1
        elif not rng.below(ERASE):
            self.port.arrived = self.port.arrived[:32]  # all that the UART's own queue holds
        elif self.session:
            while self.port.arrived:
                self.session.poll(now)
            self.session.poll(now)
            if not self.session.missing() and not self.session.behind:
                self.play(self.session, now)
        else:
            self.lobby.poll(now)
            if self.lobby.invitation:
                self.enter(self.lobby.invitation, None)

    def play(self, session: "Hosting | Joining", now: int) -> None:
        referee, rng, people = session.referee, self.rng, session.people()
        if not referee or session.wish or referee.finished():
            return
        game, due, anyone = referee.match.game, referee.due(), people[rng.below(len(people))]
        hosts = isinstance(session, Hosting)
        if not referee.on_trial:
            self.trial_from = now
        if referee.on_trial:
            if anyone in referee.callers() and not rng.below(8 if referee.is_foul() else 60):
                self.move(session, anyone, "call %d" % (anyone + 1))
            elif hosts and now - self.trial_from > TRIAL_MS:
                self.heard(referee.call(computer.first_call(referee, rng)[0]))
        elif referee.over():
            if hosts:
                self.heard(referee.deal(rng))
        elif referee.turns.asides(game, anyone) and not rng.below(20):
            self.move(session, anyone, game.text(referee.turns.asides(game, anyone)[0]))
        elif due in people or hosts and session.is_computer(due):
            name, view = referee.match.name, referee.view(due)
            move = computer.choose(name, view, 1, rng)
            stumble = GAMES[name].stumble
            self.move(session, due, game.text(stumble(view, move, 1, rng) if stumble else move))
        session.send_due()

    def move(self, session: "Hosting | Joining", seat: int, line: str) -> None:
        if isinstance(session, Hosting):
            session.make(seat, line.encode())
            session.report()
        else:
            session.ask_for(seat, line)


def _match(name: str, devices: int, rng: Rng) -> "tuple[Match, list[int]]":
    """Any options, perhaps a set, and more seats for computers and for people who share."""
    owners = list(range(devices))
    for _ in range(rng.below(MOST_PLAYERS - devices + 1)):
        owners.append(COMPUTER if rng.below(2) else rng.below(devices))
    rng.shuffle(owners)
    own_set = None
    if not rng.below(4):
        own_set = GAMES[name].new_set()
        for line in SET_LINES[name].split(","):
            own_set.read(line.split())
        own_set.check()
    options = tuple([option for option in GAMES[name].options if rng.below(2)])
    match = Match(name, len(owners), 1 + (not rng.below(5)), options, own_set)
    match.skills = [1 if owner == COMPUTER else HUMAN for owner in owners]
    match.deal(rng, NOBODY)
    return match, owners


def play(name: str, seed: int) -> "tuple[list[str], int, int]":
    """The record, and how many restarts and damages the game came through."""
    rng = Rng(seed)
    devices = [Device(b"%06x" % (at + 1), rng) for at in range(2 + seed % 5)]
    for at, device in enumerate(devices):
        devices[at - 1].port.next = device.port
    host = devices[0]
    for now in range(0, LONGEST_GAME_MS, TICK_MS):
        for device in devices:
            device.run(now)
            device.port.carry()
        if not host.session and host.lobby.ready() and len(host.lobby.others()) == len(devices) - 1:
            match, owners = _match(name, len(devices), rng)
            names = [host.name] + [other[0] for other in host.lobby.others()]
            host.enter(Roster(b"abcdef", names, owners, [0] * len(owners)), Referee(match))
            host.heard(())
        if any(device.session and device.session.differs for device in devices):
            raise AssertionError("%s, seed %d: the devices disagree" % (name, seed))
        if host.session and host.session.ended:
            # Saves are only ever added to, so equal ends mean that nothing saved was lost.
            if any(device.saved != host.saved for device in devices):
                raise AssertionError("%s, seed %d: the records differ" % (name, seed))
            restarts = sum([device.restarts for device in devices])
            return host.saved, restarts, sum([device.port.damaged for device in devices])
    raise AssertionError("%s, seed %d: the game never ends" % (name, seed))


def main(name: str, first: int, games: int) -> None:
    lines = restarts = damages = 0
    for seed in range(first, first + games):
        saved, restarted, damaged = play(name, seed)
        if not record.read(saved).game.finished:
            raise AssertionError("%s, seed %d: the record is unfinished" % (name, seed))
        lines, restarts, damages = lines + len(saved), restarts + restarted, damages + damaged
    print("%d games, %d lines, %d restarts, %d damages" % (games, lines, restarts, damages))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
