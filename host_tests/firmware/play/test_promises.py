"""What holds in every game, however its buttons are pressed."""

import random
import zlib

import pytest

from host_tests.firmware.play.scripted import act_out, any_match, copy_of, decide, script_for
from host_tests.firmware.shell.fixtures import both_schemes, each_game, written
from picobento.core import record
from picobento.core.errors import RecordError
from picobento.core.game import HUMAN, NOBODY
from picobento.core.referee import Referee
from picobento.firmware.play.loop import Loop
from picobento.firmware.players.wins import Tally

KEYS = ["a"] * 12 + ["right", "right", "left", "up", "down", "b", "x"]
TICK_MS = 20


def unseen(you):
    """Pictures that nobody looks at would take most of the time."""
    you.app.paint = lambda: setattr(you.app.damage, "count", 0)
    you.app.device.effort = 2
    return you


def live(you, ms):
    """Let time pass, in coarser steps than `Handheld.wait`."""
    for _ in range(0, ms, TICK_MS):
        you.handheld.hardware.now += TICK_MS
        you.handheld.step()


def won(you, name):
    return Tally(you.app.settings, name).wins


@each_game
@pytest.mark.parametrize("seed", range(10))
def test_a_cut_loses_no_move_and_an_ended_game_counts_once(player, data, monkeypatch, name, seed):
    rng, pressed, delays = random.Random(seed), [0], []
    match = any_match(name, seed, rounds=1 + (seed == 4))
    you = unseen(player(animated=True)).open(match)

    def timed(make):
        def made(referee, seat, *move):
            if seat != NOBODY and referee.match.skills[seat] == HUMAN:
                delays.append(you.handheld.hardware.now - pressed[0])
            return make(referee, seat, *move)

        return made

    monkeypatch.setattr(Referee, "commit", timed(Referee.commit))
    monkeypatch.setattr(Referee, "call", timed(Referee.call))
    save, kept = data / f"{name}.txt", data / "finished" / f"0001-{name}.txt"
    for _ in range(10_000):  # under Sosō most random cards are fouls, which bring no end nearer
        pressed[0] = you.handheld.hardware.now
        asks = you.where == "shell.dialog" or you.where == "play.who"
        you.handheld.tap(rng.choice(("a", "down", "b") if asks else KEYS))
        live(you, 80)
        assert (save if save.exists() else kept).read_bytes() == written(match)
        if kept.exists():
            break
        if rng.random() < 0.03:
            moves = match.moves
            you = unseen(player(animated=True)).press("a")
            match = you.table.director.referee.match
            assert match.moves == moves
            if kept.exists():  # the cut came between the last move and the results
                break
        live(you, rng.choice((rng.randrange(500), rng.randrange(2000))))
    assert match.game.finished and not save.exists()
    assert delays and max(delays) <= 100
    winners = match.game.winners()
    wins = [int(seat in winners and match.skills[seat] == HUMAN) for seat in range(6)]
    wins.append(int(any(match.skills[seat] for seat in winners)))
    assert won(player(), name) == wins
    assert [path.name for path in kept.parent.iterdir()] == [kept.name]


@each_game
@pytest.mark.parametrize("seed", range(8))
def test_pressing_only_a_ends_every_game_with_every_option(player, name, seed):
    match = any_match(name, seed)
    you = unseen(player()).open(match)
    for _ in range(3000):
        if match.game.finished:
            return
        you.handheld.tap("a")
        live(you, 2200 if you.where == "play.curtain" else 800)
    raise AssertionError(list(match.lines())[-10:])


@each_game
@pytest.mark.parametrize("seed", range(12))
def test_one_extra_a_or_b_makes_no_swap_or_call_and_shows_no_hand(player, monkeypatch, name, seed):
    """The odd seeds have Soso. Every third game has one person, whose B needs no second press."""
    rng, match, done = random.Random(seed), any_match(name, seed), []
    match.skills[1:] = [1 if seed % 3 == 0 else skill for skill in match.skills[1:]]
    you = unseen(player(animated=True)).open(match)
    table, commit, call = you.table, Referee.commit, Referee.call

    def committed(referee, seat, move):
        done.extend(["swap"] * (move in referee.turns.asides(referee.match.game, seat)))
        return commit(referee, seat, move)

    def called(referee, seat):
        done.extend(["call"] * (seat != NOBODY and match.skills[seat] == HUMAN))
        return call(referee, seat)

    monkeypatch.setattr(Referee, "commit", committed)
    monkeypatch.setattr(Referee, "call", called)
    hotseat, extras = table.director.hotseat, 0
    while extras < 120 and not match.game.over:
        live(you, 2100 if you.where == "play.curtain" else 700)
        you.handheld.tap(
            rng.choice(("a", "down", "b") if you.screen is not table else KEYS + ["b"] * 4)
        )
        live(you, rng.randrange(TICK_MS, 480))
        done.clear()
        viewer, extras = hotseat.viewer, extras + 1
        you.handheld.tap(rng.choice("ab"))
        live(you, 100)
        assert not done, list(match.lines())[-3:]
        assert not hotseat.wary() or hotseat.viewer in (viewer, NOBODY)
    assert extras > 10


def known_to(seat, match, script):
    """What a seat sees at a real table in the course of a script; None if that isn't legal."""
    referee, seen = Referee(copy_of(match)), []
    game = referee.match.game
    for decision in [None] + script:
        try:
            if decision:
                decide(referee, *decision)
        except RecordError:
            return None
        if match.name == "bento":
            shown = [s for s in range(game.players) if s == seat or game.out[s] or game.over]
            seen.append(([game.hand(other) for other in shown], game.spare))
        else:
            sizes = [len(hand) for hand in game.hands]
            seen.append((game.hands[seat][:], sizes, game.blacks, list(game.cubes)))
    return seen, referee.match.moves


def twin_of(match, seat, script, rng):
    """Another deal, which gives that seat the same to see."""
    lines, known = [line.split() for line in match.lines()], known_to(seat, match, script)
    dealt = [
        (words, at) for words in lines if words[0] in ("hand", "bag") for at in range(len(words))
    ]
    dealt = [(words, at) for words, at in dealt if at >= (2 if words[0] == "hand" else 1)]
    for _ in range(150):
        (one, here), (other, there) = rng.sample(dealt, 2)
        one[here], other[there] = other[there], one[here]
        try:
            same = known_to(seat, record.read(map(" ".join, lines)), script) == known
        except RecordError:
            same = False
        if not same:
            one[here], other[there] = other[there], one[here]
    return record.read(map(" ".join, lines))


@each_game
@pytest.mark.parametrize("seed", range(5))
def test_what_a_seat_may_not_know_changes_none_of_its_pixels(player, monkeypatch, name, seed):
    match = any_match(name, seed, 3 if name == "bento" else 2)  # of two hands, each tells the other
    script = script_for(match, seed, 7)
    twin = twin_of(match, 0, script, random.Random(seed))
    assert twin.game.hands != match.game.hands

    def frames(dealt):
        you, rng, seen = player(animated=True, whole=True), random.Random(seed), []
        paint = you.app.paint
        you.app.canvas.show = lambda: None

        def photograph():
            """All but the frames between another's lifting the curtain and ending their turn."""
            paint()
            if you.table.viewer in (0, NOBODY):
                seen.append(zlib.crc32(you.app.canvas.buffer))

        def look_round():
            if you.table.asking and you.table.viewer == 0:
                for _ in range(3):
                    you.press(rng.choice(("right", "left", "x b", "y down b")))
                    live(you, rng.randrange(2000))
                you.press("y").pick("pause.log").press("b")
                if "pause.hint" in you.table.director.actions():
                    you.press("y").pick("pause.hint")

        you.app.paint = photograph
        act_out(you, dealt, script, monkeypatch, look_round)
        return seen

    first = frames(match)
    assert len(set(first)) > 20 and frames(twin) == first


@each_game
@both_schemes
@pytest.mark.parametrize("seed", range(5))
def test_a_again_and_again_never_lifts_a_curtain(player, name, board, seed):
    rng, match = random.Random(seed), any_match(name, seed, 3)
    match.skills[1] = HUMAN
    you = unseen(player(board, animated=True)).open(match).lift()
    hardware, curtain, presses = you.handheld.hardware, None, 0
    for _ in range(2000):
        hardware.hold(1 << 4)
        live(you, rng.choice((20, 60, 200)))
        hardware.hold(0)
        live(you, rng.choice((20, 300, 500, rng.randrange(20, 500))))
        if you.where != "play.curtain" and not curtain and you.app.presses.ignoring:
            you.press()  # the table has asked something new, and takes no hammered A either
            you.lift()
        if curtain:
            assert you.screen is curtain
            presses += 1
        elif you.where == "play.curtain":
            curtain = you.screen
        if presses == 25:
            break
    assert presses == 25 and you.table.viewer == NOBODY
    assert you.press("a").screen is not curtain


@each_game
@pytest.mark.parametrize("seed", range(5))
def test_an_animation_cut_at_any_frame_ends_in_the_same_picture(player, monkeypatch, name, seed):
    match = any_match(name, seed)
    script, rng, cuts = script_for(match, seed, 12), random.Random(seed), []
    retell = Loop.retell

    def cut_short(director, events):
        frames = retell(director, events)
        for _ in range(rng.randrange(30)):
            pause = next(frames, None)
            if pause is None:
                return
            yield pause
        cuts.append(events)
        director.show()

    def pictures():
        you, seen = player(animated=True, whole=True), []
        you.app.canvas.show = lambda: None

        def photograph():
            seen.append(bytes(you.app.canvas.buffer))
            you.app.repaint()
            you.app.paint()
            assert seen[-1] == you.app.canvas.buffer

        act_out(you, match, script, monkeypatch, photograph)
        return seen

    whole = pictures()
    monkeypatch.setattr(Loop, "retell", cut_short)
    assert pictures() == whole and any(cuts)
