"""Play together, on whole handhelds and through their buttons."""

import pytest

from host_tests.firmware.link.desk import Desk
from host_tests.firmware.shell.fixtures import each_game, store, written
from host_tests.firmware.shell.player import Player, example
from host_tests.firmware.shell.rivalry import played
from picobento.core import record
from picobento.core.game import NOBODY
from picobento.core.games import GAMES
from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware import flows
from picobento.firmware.assets import own_sets
from picobento.firmware.players.wins import Tally
from picobento.tools.assets import cache
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.wiring import boards

DEAL = "picobento", "game", "players", "bag", "first"


@pytest.fixture
def desk(tmp_path):
    def switch_on(at):
        (tmp_path / str(at)).mkdir(exist_ok=True)
        board = boards.load(("pico-lcd-1.3", "picopad", "pico-lcd-2")[at % 3])
        handheld = Handheld(board, str(cache.folder()), str(tmp_path / str(at)), at, "en")
        handheld.app.settings.set("welcomed", 1)
        handheld.app.animated, handheld.device.effort = 0, 2
        handheld.app.canvas.show = lambda: None
        return Player(handheld).press()

    return lambda count: Desk(count, switch_on)


def started(desk, name):
    desk.gather().pick(0, name).press(0, "a")
    return desk.until(desk.seated).run(200)


def opened(desk, match, here=(0,)):
    for at in range(len(desk.players)):
        desk[at].app.restart(flows.together(desk[at].app, None if at else match))
        desk[at].handheld.step()
        desk[at].screen.setup.sit(list(here))
        desk.run(600)
    return desk.until(desk.seated).run(1000)


def saves(tmp_path, name):
    return [path.read_bytes() for path in sorted(tmp_path.glob(f"*/**/*{name}.txt"))]


@each_game
def test_three_handhelds_find_each_other_and_file_the_same_game(desk, tmp_path, name):
    three = desk(3).gather()
    assert [len(three[at].screen.people) for at in range(3)] == [3, 3, 3]
    three.pick(0, name).press(0, "a").until(three.seated).run(200)
    assert [three[at].table.seats.animals for at in range(3)] == [[0, 1, 2]] * 3
    assert sorted(three[at].table.viewer for at in range(3)) == [0, 1, 2]
    three.play(1000).until(lambda: all(you.table.director.venue.filed for you in three.players))
    filed = [path.read_bytes() for path in tmp_path.glob(f"*/finished/0001-{name}.txt")]
    assert filed == [written(three[0].match)] * 3 and three[0].game.finished
    for at in range(3):
        won = three[at].table.viewer in three[at].game.winners()
        assert Tally(three[at].app.settings, name).wins == [won] + [0] * 6


def test_two_who_share_a_handheld_have_its_curtain_and_a_computer_plays_too(desk):
    two = desk(2).gather().pick(1, "here").run(1200)
    two.pick(0, "cubes").pick(0, "count").pick(0, "start").until(two.seated)
    assert two[1].match.skills == [0, 0, 0, 1]
    seen = set()
    while len(two[0].match.moves) < 8:
        two.play(1)
        seen |= {(at, two[at].table.viewer) for at in (0, 1)} | {two[1].where}
    assert {(0, 0), (1, NOBODY), "play.curtain"} <= seen
    assert not {(0, 1), (0, 2), (1, 0), (1, 3)} & seen


def test_a_pulled_cable_is_named_and_the_game_goes_on_when_it_is_back(desk, tmp_path):
    three = started(desk(3), "bento").play(4)
    three.unplugged.add(1)
    three.wire()
    three.run(4500)
    missing = three[0].table.seats.name(three[1].table.viewer)
    for at in 0, 2:
        assert three[at].screen.text.startswith("Waiting for " + missing)
    three.unplugged.clear()
    three.wire()
    assert {three.run(1500)[at].where for at in range(3)} == {"bento.table"}
    three.play(4)
    assert saves(tmp_path, "bento") == [written(three[0].match)] * 3


@pytest.mark.parametrize("who", [0, 1])
def test_a_handheld_that_restarts_rejoins_by_continue(desk, tmp_path, who):
    two = started(desk(2), "cubes").play(5)
    two.restart(who)
    assert two.run(4000)[1 - who].where == "link.stopped"
    two.press(who, "a").until(two.seated).play(5)
    assert len(two[0].match.moves) >= 10
    assert saves(tmp_path, "cubes") == [written(two[0].match)] * 2


@pytest.mark.parametrize(("keys", "people"), [("on a", [0]), ("on on a a", [0, 2])])
def test_a_seat_that_stays_away_goes_to_a_computer_or_a_neighbour(desk, keys, people):
    three = opened(desk(3), three_seats())
    three.players[three.holding(2)] = None
    three.wire()
    three.run(4000).press(0, keys).play(6)
    assert three[0].table.director.venue.people() == people
    assert written(next(you for you in three.players[1:] if you).match) == written(three[0].match)
    assert 2 in [event[1] for event in three[0].table.director.referee.log[-12:]]


def three_seats():
    lines = [
        line.replace("players 4", "players 3") for line in example("cubes-4-players", 0).lines()
    ]
    return record.read(
        [line for line in lines if not line.startswith(("seat", "first"))] + ["first 1"]
    )


@pytest.mark.parametrize("who", [0, 1])
def test_any_devices_save_can_be_finished_alone(desk, tmp_path, who):
    two = started(desk(2), "bento").play(5)
    moves = two[who].match.moves[:]
    two.players[1 - who] = None
    two.restart(who)
    two.press(who, "a a").run(4000).press(who, "back back a a")
    you = two[who].press()
    assert (sorted(you.match.skills), you.match.moves) == ([0, 4], moves)
    two.restart(who)
    you = two[who].press("a")
    assert (type(you.table.director.venue).__name__, sorted(you.match.skills)) == ("Venue", [0, 4])


def test_one_press_calls_soso(desk):
    match = example("bento-soso")
    foul = [match.game.text(move)[:4] for move in match.moves].index("foul")
    before = example("bento-soso", foul)
    all_of_them = opened(desk(before.game.players), before).run(3500)
    mover = before.game.mover
    caller = next(seat for seat in range(1, before.game.players) if before.game.may_call(seat))
    all_of_them[all_of_them.holding(mover)].table.offer(match.moves[foul])
    all_of_them.run(1000).press(all_of_them.holding(caller), "b").run(500)
    for you in all_of_them.players:
        assert you.game.text(you.match.moves[foul + 1]) == f"call {caller + 1}"


def test_b_offers_a_star_in_anothers_turn(desk):
    def holder(match):
        seats = [seat for seat in (1, 2, 3) if len(match.game.swaps(seat)) == 1]
        return [seat for seat in seats if seat != match.game.mover]

    match = next(m for m in (example("cubes-4-players", n) for n in range(1, 40)) if holder(m))
    seat = holder(match)[0]
    star = match.game.swaps(seat)[0]
    four = opened(desk(4), match)
    four.press(four.holding(seat), "b").run(700).press(four.holding(seat), "a").run(500)
    assert [you.match.moves[-1] for you in four.players] == [star] * 4


def test_the_hosts_set_goes_to_all_and_a_guests_save_is_kept(desk, tmp_path, monkeypatch):
    (tmp_path / "1").mkdir()
    before = store(tmp_path / "1", example("bento-5-players", 9)).read_bytes()
    two = desk(2).gather().pick(0, "bento")
    own_set = GAMES["bento"].new_set()
    own_set.read(["gari", "11"])
    monkeypatch.setattr(own_sets, "chosen", lambda settings, name: own_set)
    two.press(0, "a").until(two.seated)
    assert two[1].game.stock == 11
    assert (tmp_path / "1" / "bento-1.txt").read_bytes() == before


def test_a_handheld_alone_is_told_that_nobody_is_heard(desk):
    one = desk(1)
    one.unplugged.add(0)
    one.wire()
    assert one.gather().run(3000)[0].screen.status == "link.trouble1"
    assert one.pick(0, "bento")[0].where == "link.lobby"
    assert one.press(0, "b")[0].where == "shell.title"


def test_after_a_linked_game_each_handheld_offers_its_own_people_a_review(desk):
    two = started(desk(2), "cubes").play(1000)
    two.until(lambda: two[0].where == two[1].where == "cubes.results")
    for at in range(2):
        seat = two[at].table.viewer
        you = two[at].read_results()
        assert (you.where, you.screen.among, you.app.chore) == ("review.offer", [seat], None)
        assert you.press("a").table.viewer == seat


@pytest.mark.parametrize("who", [0, 1])
def test_a_handheld_that_restarts_rejoins_by_play_together_too(desk, tmp_path, who):
    two = started(desk(2), "bento").play(5)
    two.restart(who)
    two.run(4000).pick(who, "menu.together").until(two.seated).play(5)
    assert len(two[0].match.moves) >= 10
    assert saves(tmp_path, "bento") == [written(two[0].match)] * 2


@pytest.mark.parametrize(("record", "where"), [("2-players", "table"), ("steady", "lobby")])
def test_a_host_that_opens_its_record_again_goes_back_to_that_game_and_to_no_other(
    desk, record, where
):
    two = opened(desk(2), example("cubes-2-players", 0)).play(3)
    two.restart(0)
    two[0].app.restart(flows.together(two[0].app, example("cubes-" + record, 0)))
    assert type(two.run(1500)[0].table).__module__.endswith(where)
    assert where == "lobby" or two[0].match.moves == two[1].match.moves != []


def test_a_latecomer_is_told_that_a_game_is_under_way(desk):
    three = desk(3)
    three.players[2] = None
    three.wire()
    for at in 0, 1:
        three[at].app.restart(
            flows.together(three[at].app, None if at else example("cubes-2-players", 0))
        )
    three.until(three.seated).restart(2)
    assert three.pick(2, "menu.together").run(4000)[2].screen.status == "link.under_way"


def test_the_host_shows_the_last_results_only_once_every_guest_has_the_whole_game(desk, tmp_path):
    whole = example("cubes-2-players")
    two = opened(desk(2), example("cubes-2-players", len(whole.moves) - 1))
    two.players[two.holding(two[0].game.mover)].table.offer(whole.moves[-1])
    two.unplugged.add(0)
    two.wire()
    assert two.run(2000)[0].game.finished and two[0].where == "cubes.table"
    two.unplugged.clear()
    two.wire()
    assert {two.run(4000)[at].where for at in (0, 1)} == {"cubes.results"}
    assert len(list(tmp_path.glob("*/finished/0001-cubes.txt"))) == 2


@pytest.mark.parametrize("at", [0, 1])
def test_a_call_that_is_overtaken_while_its_caller_is_chosen_calls_no_other_card(desk, at):
    match = Match("bento", 4, 1, ("soso",))
    match.deal(Rng(2), 2 - 2 * at)  # the other handheld's two people each lay a card
    while match.game.box.laid < 2:
        moves = {match.game.text(move): move for move in match.game.legal()}
        match.play(moves.get(f"next {4 - 2 * at}") or next(iter(moves.values())))
    two = opened(desk(2), match, [0, 1])
    host = two[0].table.director
    assert two.press(at, "b")[at].where == "play.who"
    host.venue.session.make(host.referee.callers()[0], b"call %d" % (host.referee.callers()[0] + 1))
    moves = two.run(500)[0].match.moves[:]
    two[at].table.director.venue.session.ask_for = None  # a guest doesn't even ask
    assert two.press(at, "on a").run(500)[0].match.moves == moves


def test_a_swap_that_is_overtaken_while_its_star_is_chosen_is_dropped(desk):
    match = example("cubes-2-players", 0)
    two = opened(desk(2), match)
    gone = match.game.parse(["swap", "1", "*r"])
    assert match.game.why_not(gone)
    two[0].table.director.venue.commit(0, gone)
    assert two.run(500)[0].match.moves == []
    assert two.play(2)[1].match.moves == match.moves != []


@each_game
def test_a_guest_who_waits_is_told_their_seat_and_what_the_buttons_do(desk, name):
    two = opened(desk(2), example(name + "-2-players", 0))
    at = 1 - two.holding(two[0].game.mover)
    while two[at].where == "cubes.black":
        two.press(at, "a").run(1000)
    table = two[at].table
    assert table.message == f"You are {table.seats.name(at)}." and "key.faster" not in table.hints()
    assert not two.press(at, "a").run(100)[at].table.hurried  # or the next move wouldn't be shown
    assert two.press(at, "x")[at].where == name + ".look"


def test_a_guest_can_call_for_as_long_as_the_host_keeps_the_card_on_trial(desk):
    match = Match("bento", 2, 1, ("soso",))
    match.deal(Rng(2), 1)
    while match.game.box.laid < 2:
        match.play(next(iter(match.game.legal())))
    two = opened(desk(2), match)
    assert two.press(0, "y").run(5000)[0].where == "play.pause"
    assert list(two.press(1, "b").run(500)[0].match.lines())[-2:].count("miscall 2") == 1


def test_those_who_leave_one_after_the_other_can_start_another_game(desk):
    two = started(desk(2), "bento").play(2)
    for at in 0, 1:
        two.press(at, "y").pick(at, "pause.leave").pick(at, "menu.together").run(800)
    assert two.pick(0, "cubes").press(0, "a").until(two.seated)[1].match.name == "cubes"


@pytest.mark.parametrize("count", [2, 3])
@pytest.mark.parametrize("lead_ms", [0, 20, 60])
def test_of_two_who_start_at_once_one_becomes_the_host_of_all(desk, tmp_path, count, lead_ms):
    all_of_them = desk(count).gather().pick(0, "bento").pick(1, "cubes").run(700)
    all_of_them[0].handheld.tap("a")
    all_of_them.run(lead_ms)[1].handheld.tap("a")
    all_of_them.run(20).until(lambda: sum(".table" in you.where for you in all_of_them.players))
    if all_of_them[1].where == "shell.setup":
        all_of_them.press(1, "a")
    all_of_them.until(all_of_them.seated).play(2)
    venues = [you.table.director.venue for you in all_of_them.players]
    assert sum(venue.decides for venue in venues) == 1
    assert len({path.read_bytes() for path in tmp_path.glob("*/[bc]*.txt")}) == 1


def finish_at_the_host(desk, winner):
    """The host makes every move, as its computers would, so that this seat wins."""
    venue = desk[0].table.director.venue
    whole = played("cubes", winner)
    for move in whole.moves[len(venue.referee.match.moves) :]:
        venue.session.note(venue.referee.follow(move))
    desk.until(lambda: venue.filed)


def start_of(winner):
    lines = list(played("cubes", winner).lines())
    return record.read([line for line in lines if line.split()[0] in DEAL])


def test_a_win_of_the_computer_that_took_over_is_not_the_guests(desk, tmp_path):
    two = opened(desk(2), start_of(1))
    two.unplugged.add(1)
    two.wire()
    two.run(4500).press(0, "on a")
    finish_at_the_host(two, 1)
    two.unplugged.clear()
    two.wire()
    two.until(lambda: two[1].table.director.venue.filed)
    assert Tally(two[0].app.settings, "cubes").wins == [0] * 6 + [1]
    assert Tally(two[1].app.settings, "cubes").wins == [0] * 7
    host, guest = saves(tmp_path, "cubes")
    assert host == guest and b"seat 2 skill 4" in host


def test_a_handheld_with_no_seat_keeps_its_own_game_and_is_charged_no_loss(desk, tmp_path):
    (tmp_path / "1").mkdir()
    before = store(tmp_path / "1", example("cubes-4-players", 9)).read_bytes()
    match = start_of(1)
    match.skills[1] = 2
    two = opened(desk(2), match)
    finish_at_the_host(two, 1)
    two.until(lambda: two[1].table.director.venue.filed)
    assert [sum(Tally(you.app.settings, "cubes").met) for you in two.players] == [1, 0]
    assert (tmp_path / "1" / "cubes.txt").read_bytes() == before


def test_two_linked_games_can_be_under_way(desk):
    two = started(desk(2), "bento").play(2)
    first = written(two[0].match)
    for at in 0, 1:
        two.press(at, "y").pick(at, "pause.leave").pick(at, "menu.together").run(800)
    two.pick(0, "bento").press(0, "a").until(two.seated).play(2)
    for at in 0, 1:
        two.restart(at)
        two.press(at, "a on a")
    two.until(two.seated).play(2)
    assert written(two[0].match) == written(two[1].match) != first
    assert written(two[0].match).startswith(first)


@pytest.mark.parametrize("first", [0, 1])
def test_play_again_is_one_press_on_each_handheld(desk, first):
    two = started(desk(2), "cubes").play(1000)
    two.until(lambda: all(you.table.director.venue.filed for you in two.players))
    ended = two[0].match
    for at in first, 1 - first:
        while "tour.again" not in two[at].screen.hints():
            two.press(at, "a").run(700)
        assert two.press(at, "a").run(600)[at].where in ("link.lobby", "cubes.table", "cubes.black")
        assert getattr(two[at].screen, "status", "") != "link.under_way"
    two.until(two.seated)
    assert two[1].match.deals != ended.deals and two[1].match.tags == ended.tags
    assert two[1].match.position(0).mover == 1 - ended.position(0).mover
    assert [two[at].table.director.venue.people() for at in (0, 1)] == [[0], [1]]


def test_whoever_comes_to_play_again_has_the_seat(desk):
    two = started(desk(2), "cubes").play(1000)
    two.until(lambda: all(you.table.director.venue.filed for you in two.players))
    two.run(1500).press(0, "a").press(1, "b b")
    two[1].app.settings.set("player", 3)
    two[1].app.settings.set("p3.name", "Cleo")
    two.pick(1, "menu.together").until(two.seated)
    assert (two[0].match.names, two[1].table.seats.players) == (["", "Cleo"], [NOBODY, 2])


def test_a_seat_that_is_played_on_without_the_link_goes_to_no_bystander(desk):
    two = started(desk(2), "bento").play(5)
    two.players[1] = None
    two.restart(0)
    two.press(0, "a a").run(4000).press(0, "back back a on a")
    assert (two[0].press().match.skills, two[0].table.seats.players) == ([0, 0], [0, NOBODY])
