"""What a device takes from the wire, and what it makes of a bad one."""

import random

import pytest

from host_tests.firmware.shell.player import example
from picobento.core.referee import Referee
from picobento.core.version import VERSION
from picobento.firmware.link import wire as wires
from picobento.firmware.link.hosting import Hosting
from picobento.firmware.link.joining import Joining
from picobento.firmware.link.journal import Journal
from picobento.firmware.link.lobby import Lobby
from picobento.firmware.link.roster import Roster
from picobento.firmware.link.wire import LONGEST_FRAME, MOST_READ, SILENCE_MS, Wire, checksum

GAME = b"abcdef"
NAMES = [b"%06x" % number for number in range(1, 7)]


class Port:
    def __init__(self):
        self.arrived, self.next = b"", None

    def read(self, most):
        data, self.arrived = self.arrived[:most], self.arrived[most:]
        return data

    def write(self, data):
        if self.next:
            self.next.arrived += data
        return len(data)


class Ring:
    """Devices made by `make(index, wire)`, each with one seat."""

    def __init__(self, count, make):
        self.now = 0
        self.ports = [Port() for _ in range(count)]
        for at, port in enumerate(self.ports):
            self.ports[at - 1].next = port
        self.devices = [make(at, Wire(port, NAMES[at], 0)) for at, port in enumerate(self.ports)]
        self.run(200)

    def run(self, ms):
        for _ in range(ms // 10):
            self.now += 10
            for device in self.devices:
                device.poll(self.now)
        return self


class Listener:
    def heard(self, events):
        pass

    def reseated(self):
        pass


def playing(record, moves):
    count = example(record).game.players

    def make(at, wire):
        roster = Roster(GAME, NAMES[:count], list(range(count)), list(range(count)))
        session = (Joining if at else Hosting)(wire, roster, Referee(example(record, moves)))
        session.listener = Listener()
        return session

    return Ring(count, make)


def gathering(count):
    return Ring(count, lambda at, wire: Lobby(wire, [(at, "", "abcdef")]))


def frame(sender, message, version=wires.VERSION):
    body = b" ".join((version, sender, message))
    return b"0" + body + b" " + checksum(body) + b"\n"


def records(ring):
    return [list(device.referee.match.lines()) for device in ring.devices]


@pytest.mark.parametrize("record", ["bento-3-rounds", "cubes-steady"])
def test_the_lines_are_numbered_as_in_the_record(record):
    match = example(record)
    journal = Journal(match)
    assert [journal.line(n)[0].decode() for n in range(journal.total())] == list(match.lines())


def test_a_move_is_taken_only_from_the_device_of_its_seat():
    ring = playing("cubes-4-players", 8)
    host, before = ring.devices[0], records(ring)
    mover, total = host.referee.due(), host.journal.total()
    other = mover % 3 + 1
    for seat in (mover, other):
        message = b"move %s %d %d done" % (GAME, total, seat + 1)
        ring.ports[0].arrived += frame(NAMES[other], message)
    assert records(ring.run(500)) == before
    ring.ports[0].arrived += frame(NAMES[mover], b"move %s %d %d done" % (GAME, total, mover + 1))
    assert records(ring.run(500)) == [before[0] + ["done"]] * 4


def test_of_two_calls_at_once_the_first_to_reach_the_host_counts():
    match = example("bento-soso")
    foul = [match.game.text(move)[:4] for move in match.moves].index("foul")
    ring = playing("bento-soso", foul + 1)
    callers = [seat for seat in ring.devices[0].referee.callers() if seat]
    assert len(callers) > 1
    for seat in callers:
        ring.devices[seat].ask_for(seat, f"call {seat + 1}")
    ends = {tuple(record[-2:]) for record in records(ring.run(1000))}
    assert ends == {(match.game.text(match.moves[foul]), f"call {max(callers) + 1}")}
    assert not any(device.wish for device in ring.devices)


def test_a_different_position_stops_every_device():
    ring = playing("cubes-4-players", 6)
    assert not any(device.differs for device in ring.run(1000).devices)
    guest = ring.devices[2]
    guest.referee.match.game.hands[0].pop()
    guest.journal = Journal(guest.referee.match)
    assert all(device.differs for device in ring.run(1500).devices)


def test_a_line_that_a_guests_own_rules_refuse_stops_the_game():
    ring = playing("cubes-2-players", 6)
    line = b"line %s %d 0 m. place rrrrbbbb 0 0 0" % (GAME, ring.devices[0].journal.total())
    before = records(ring)
    ring.ports[1].arrived += frame(NAMES[0], line)
    assert all(device.differs for device in ring.run(1000).devices)
    assert records(ring) == before


def test_a_guest_that_was_busy_for_long_doesnt_wait_for_itself():
    ring = playing("cubes-2-players", 6).run(SILENCE_MS + 1000)
    guest = ring.devices.pop()
    assert ring.run(SILENCE_MS + 1000).devices[0].missing() == [NAMES[1]]
    ring.devices.append(guest)
    for _ in range(500):
        assert not ring.run(10).devices[1].missing()
    assert not ring.devices[0].missing()


def test_a_break_in_the_ring_names_the_device_before_it_until_it_is_mended():
    ring = playing("cubes-4-players", 6).run(1000)
    ring.ports[1].next = None
    ring.run(SILENCE_MS + 1000)
    assert [ring.devices[at].missing() for at in (0, 1, 2, 3)] == [[NAMES[1]]] * 4
    ring.ports[1].next = ring.ports[2]
    assert [device.missing() for device in ring.run(1500).devices] == [[]] * 4


@pytest.mark.parametrize(
    ("rewire", "trouble"),
    [
        (lambda ports: None, wires.FINE),
        (lambda ports: setattr(ports[2], "next", None), wires.NOTHING_HEARD),
        (lambda ports: setattr(ports[0], "next", None), wires.OPEN_RING),
        (
            lambda ports: (setattr(ports[0], "next", ports[0]), setattr(ports[2], "next", None)),
            wires.LOOPED,
        ),
    ],
)
def test_wrong_wiring_is_told_apart(rewire, trouble):
    ring = gathering(3)
    rewire(ring.ports)
    lobby = ring.run(SILENCE_MS + 1000).devices[0]
    assert (lobby.trouble(), lobby.ready()) == (trouble, trouble == wires.FINE)


@pytest.mark.parametrize(
    ("data", "trouble"),
    [
        (random.Random(1).randbytes(8000), wires.NOISE),
        (frame(NAMES[5], b"hello 9.0.0 0", b"3"), wires.OTHER_VERSION),
        (frame(NAMES[5], b"hello 0.9.0 0"), wires.OTHER_VERSION),
    ],
    ids=["noise", "protocol", "release"],
)
def test_noise_and_other_versions_are_named(data, trouble):
    ring = gathering(2)
    ring.ports[0].arrived += data
    assert ring.run(200).devices[0].trouble() == trouble


def test_a_frame_whose_sender_has_gone_stops_going_round():
    ring = Ring(2, lambda at, wire: Relay(wire))
    ring.ports[0].arrived += frame(NAMES[5], b"hello")
    assert sum(relay.count for relay in ring.run(1000).devices) == 6


class Relay:
    def __init__(self, wire):
        self.wire, self.count = wire, 0

    def poll(self, now):
        self.count += len(self.wire.receive(now))


def test_a_flood_costs_bounded_work_and_memory():
    port = Port()
    port.write = lambda data: 0
    wire = Wire(port, NAMES[0], 0)
    port.arrived = b"x" * 50_000 + b"".join(frame(b"%06x" % n, b"hello") for n in range(2, 2000))
    while port.arrived:
        before = len(port.arrived)
        wire.receive(0)
        assert before - len(port.arrived) <= MOST_READ
        assert len(wire._partial) <= LONGEST_FRAME and len(wire._unsent) <= wires.MOST_UNSENT
        assert len(wire.heard) <= wires.MOST_NEIGHBOURS


@pytest.mark.parametrize("record", ["bento-soso", "cubes-steady"])
@pytest.mark.parametrize("seed", range(10))
def test_nonsense_with_a_right_checksum_crashes_nothing(record, seed):
    rng = random.Random(seed)
    lines = [line.encode() for line in example(record).lines()]
    odd = [b"", b"-1", b"9" * 30, b"\xff\xfe", b"../x", b"0", b"1", b"m.", b"o.", b"o-", b"#"]
    ring = playing(record, 9)
    host = ring.devices[0]
    fresh = Joining(Wire(Port(), NAMES[1], 0), host.roster)
    fresh.listener = Listener()
    lobby = Lobby(Wire(Port(), NAMES[1], 0), [(0, "", "abcdef")])
    for _ in range(300):
        at, total = rng.choice((0, 1)), host.journal.total()
        seating = host.roster.text().split(b" ", 1)[1]
        for device, number in ((ring.devices[at], total), (fresh, fresh._lines), (lobby, 0)):
            line = (
                lines[number] if rng.random() < 0.8 and number < len(lines) else rng.choice(lines)
            )
            words = rng.choice(
                (
                    b"line %s %d 0 %s %s" % (GAME, number, rng.choice(odd[7:10]), line),
                    b"move %s %d 2 %s" % (GAME, number, line),
                    b"have %s %d 0 -" % (GAME, rng.randrange(total)),
                    b"game %s %d - playing 0 %s" % (GAME, number + 1, seating),
                    b"hello %s 1Ann 2" % VERSION.encode(),
                )
            ).split(b" ")
            if rng.random() < 0.5:
                words[rng.randrange(len(words))] = rng.choice(odd)
            sender = NAMES[1] if device is host else NAMES[0]
            device.wire.port.arrived += frame(sender, b" ".join(words))
            device.poll(ring.now)
            device.differs = False
        ring.run(10)
    assert all(len(name) <= 8 for _, people in lobby.others() for _, name, _ in people)
    assert all(device.referee.match.deals for device in ring.devices)


def test_a_call_that_comes_too_late_is_not_made_of_the_next_card():
    match = example("bento-soso")
    words = [match.game.text(move).split()[0] for move in match.moves]
    first = next(at for at in range(1, 99) if words[at : at + 3] == ["place", "next", "place"])
    ring = playing("bento-soso", first + 1)
    host = ring.devices[0]
    seat = next(s for s in host.referee.callers() if s and s != match.position(first + 2).mover)
    ring.ports[seat].next, rest = None, ring.ports[seat].next
    ring.devices[seat].ask_for(seat, f"call {seat + 1}")
    for move in match.moves[first + 1 : first + 3]:
        host.referee.follow(move)
    ring.ports[seat].next = rest
    assert seat in host.referee.callers()
    assert ring.run(1500).devices[seat].referee.match.moves == match.moves[: first + 3]
