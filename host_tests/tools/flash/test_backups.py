"""Any sequence of play, `pull` and `push` ends with every game once, and every tally right."""

import ast
import os
import random
import shutil
from pathlib import Path

import pytest

from host_tests.firmware.link.desk import Desk
from host_tests.firmware.shell.fixtures import written
from host_tests.firmware.shell.player import Player
from picobento.core import baselines
from picobento.core.game import HUMAN, NOBODY
from picobento.core.rng import Rng
from picobento.firmware import flows
from picobento.firmware.players import profiles, progress, seating, tour, wins
from picobento.firmware.players.plan import Plan
from picobento.firmware.store import archive, files, results, saves
from picobento.firmware.store.settings import Settings
from picobento.tools.assets import cache
from picobento.tools.backup import trees
from picobento.tools.flash import push as pushing
from picobento.tools.flash.link import checksum
from picobento.tools.flash.pull import pull
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.wiring import boards

RELEASES = Path(__file__).parents[2] / "release"
FAMILIES = ("Ami", "Ben"), ("Ben", "Cleo"), ("Dan", "Ami")


class Cut(BaseException):
    pass


class Board:
    """A handheld's flash as a folder. It is its own `Link`, which fails after `writes`."""

    def __init__(self, root, names=()):
        self.root, self.data, self.writes = root, str(root / "saves"), -1
        root.mkdir(exist_ok=True)
        for player, name in enumerate(names):
            settings = self.settings
            settings.set(profiles.own(player, "name"), name)
            settings.save()

    @property
    def settings(self):
        return Settings(self.data)

    def survey(self, folder):
        found = [self.root / folder, *(self.root / folder).rglob("*")]
        return {
            path.relative_to(self.root).as_posix(): path.is_file()
            and checksum(path.read_bytes())
            or None
            for path in found
            if path.exists()
        }

    def read(self, name, _):
        return (self.root / name).read_bytes()

    def value(self, _):
        return 4096, 4096, 352, 300

    def replace(self, name, content):
        self.spend()
        (self.root / name).write_bytes(content)

    def run(self, source):
        self.spend()
        path = self.root / ast.literal_eval(source[source.index("(") :])
        path.mkdir() if source.startswith("os.mkdir") else path.unlink()

    def spend(self):
        self.writes -= 1
        if self.writes == -1:
            raise Cut

    def push(self, *paths):
        pushing.push(self, pushing.pack(paths), lambda _: None)

    def start(self, name, seed, seated=(0, NOBODY), rival=0):
        plan, settings = Plan(name, 0), self.settings
        plan.skills = [1 if player == NOBODY else HUMAN for player in seated]
        match = plan.deal(Rng(seed))
        match.rival = rival
        seating.sign(settings, match, seated)
        settings.save()
        save = saves.Save(self.data, match)
        save.write()
        return save

    def play(self, save, rng, moves=1000):
        advance(save.match, rng, moves, save.match.play)
        save.write()
        if save.match.game.finished:
            settings = self.settings
            wins.finish(settings, save, seating.Players(settings).seated(save.match))
            save.mark_seen()
        return save

    def games(self, entries):
        return [saves.read(self.data, entry)[0] for entry in entries]

    def finished(self):
        return self.games(archive.entries(self.data))

    def under_way(self):
        return self.games([e for e in saves.under_way(self.data) if "finished" not in e])

    def switch_on(self, seed):
        handheld = Handheld(boards.load("picopad"), str(cache.folder()), self.data, seed, "en")
        handheld.app.settings.set("welcomed", 1)
        handheld.app.animated, handheld.app.canvas.show = 0, lambda: None
        return Player(handheld).press()


def advance(match, rng, moves, play):
    choose = baselines.BASELINES[match.name].random_move
    for _ in range(moves):
        if not match.game.finished:
            play(choose(match.game.view(match.game.mover), rng))


def link(pair, seed, moves):
    """The whole firmware of two handhelds. The host makes the moves of both."""
    two = Desk(2, lambda at: pair[at].switch_on(seed + at))
    two[0].app.restart(flows.together(two[0].app, None))
    two[1].app.restart(flows.together(two[1].app, None))
    two.run(1200).pick(0, "bento").press(0, "a").until(two.seated)
    host, guest = (you.table.director.venue for you in two.players)
    advance(
        host.referee.match, Rng(seed), moves, lambda m: host.session.note(host.referee.follow(m))
    )
    two.until(lambda: guest.referee.match.moves == host.referee.match.moves).run(100)
    if host.referee.finished():
        two.until(lambda: host.filed and guest.filed)


def check(board, before):
    """Nothing has vanished or gone back, nothing is there twice, and the tallies are counts."""
    games, settings = board.finished() + board.under_way(), board.settings
    for match in before:
        assert any(
            g.deals == match.deals and g.moves[: len(match.moves)] == match.moves for g in games
        )
    assert len(set(map(written, games))) == len(games)
    for name in "bento", "cubes":
        ended = [match for match in board.finished() if match.name == name]
        winners = [match.names[seat] for match in ended for seat in match.game.winners()]
        names, tally = seating.Players(settings).names, wins.Tally(settings, name)
        assert tally.wins[:6] == [winners.count(called) if called else 0 for called in names]
        for (one, other), score in tally.pairs.items():
            both = [tally.people[p][0].names[tally.people[p][1]] for p in (one, other)]
            met = [match for match in ended if set(both) == set(match.names)]
            alone = [m.names[m.game.winners()[0]] for m in met if len(m.game.winners()) == 1]
            assert not other.isdigit() or score == [alone.count(called) for called in both]


def recover(board):
    """After a power cut, Continue leads to the results of a game that has ended."""
    while ended := [e for e in saves.under_way(board.data) if board.games([e])[0].game.finished]:
        board.play(saves.load(board.data, ended[0])[0], None)


@pytest.mark.parametrize("seed", range(6))
def test_no_game_vanishes_and_every_tally_is_a_count_of_the_games(tmp_path, monkeypatch, seed):
    chance, rng = random.Random(seed), Rng(seed)
    family = [Board(tmp_path / str(at), names) for at, names in enumerate(FAMILIES)]
    folders = [tmp_path / "backup", tmp_path / "another"]

    def cutting(call):
        def unless_cut(*args):
            board.spend()
            return call(*args)

        return unless_cut

    for step in range(30):
        board, folder = chance.choice(family), chance.choice(folders)
        before = board.finished() + board.under_way()
        act = chance.choice("start start go go go end end pull pull push push link".split())
        board.writes = chance.choice([-1, -1, -1, chance.randrange(6)])
        try:
            with monkeypatch.context() as patch:
                if act in ("start", "go", "end"):
                    patch.setattr(os, "rename", cutting(os.rename))
                    patch.setattr(files, "write", cutting(files.write))
                if act == "start":
                    seated = chance.choice([(0, NOBODY), (1, NOBODY), (0, 1), (1, 0)])
                    board.start(chance.choice(["bento", "cubes"]), 100 * seed + step, seated)
                elif act in ("go", "end") and saves.under_way(board.data):
                    save = saves.load(board.data, chance.choice(saves.under_way(board.data)))[0]
                    board.play(save, rng, 5 if act == "go" else 1000)
            if act == "pull":
                pull(board, folder)
            elif act == "push" and folder.exists():
                board.push(folder)
            elif act == "link":
                other = chance.choice([one for one in family if one is not board])
                link([board, other], 1000 + 100 * seed + 2 * step, chance.choice([6, 1000]))
        except Cut:
            board.writes = -1
            if act == "push":
                board.push(folder)
        board.writes = -1
        recover(board)
        check(board, before)

    everything = [match for board in family for match in board.finished()]
    for board in family:
        pull(board, folders[0])
    for board in family:
        board.push(folders[0])
        check(board, everything)
    kept = [sorted(map(written, board.finished() + board.under_way())) for board in family]
    assert kept[0] == kept[1] == kept[2] != []


@pytest.fixture
def board(tmp_path):
    return Board(tmp_path / "board", ["Ami"])


def test_a_folder_pushed_to_a_board_with_games_of_its_own_keeps_each_games_people(tmp_path, board):
    other = Board(tmp_path / "other", ["Ben"])
    for at, one in enumerate([board, other]):
        one.play(one.start("cubes", at), Rng(at))
        one.start("cubes", 10 + at, rival=1 - at)
    pull(other, tmp_path / "out")
    board.push(tmp_path / "out")
    you = board.switch_on(0).pick("cubes", "menu.records")
    for match, shown in zip(board.finished(), you.values.values(), strict=True):
        assert shown.startswith(match.names[match.game.winners()[0]] or ("Cat", "Dog"))
    assert you.press("b").pick("menu.resume").labels == ["Ami, Noro", "Ben, Cat"]


@pytest.mark.parametrize("pruned", [False, True])
def test_two_pulls_into_one_folder_restore_every_game_and_none_that_has_ended(
    tmp_path, board, pruned
):
    out, save = tmp_path / "out", board.start("bento", 99)
    pull(board, out)
    board.play(save, Rng(1))
    if pruned:
        os.remove(save.path())
    for seed in range(21):
        board.play(board.start("cubes", seed), Rng(seed))
    pull(board, out)
    new = Board(tmp_path / "new")
    new.push(out)
    assert [*map(written, new.finished())] == [*map(written, board.finished())]
    assert not new.under_way() and len([*results.lines(new.data)]) == 22
    assert [path.name for path in out.glob("*.bak*")] == ["bento.txt.bak"] * pruned


def test_an_old_backup_undoes_nothing(tmp_path, board):
    out, save = tmp_path / "out", board.play(board.start("bento", 1), Rng(1), 9)
    pull(board, out)
    settings = board.settings
    settings.set("name", "Amy")
    tour.advance(settings, 0, "bento", 4)
    settings.save()
    board.play(save, Rng(2), 9)
    before = board.survey("saves")
    board.push(out)
    assert board.survey("saves") == before


def test_a_step_that_was_taken_back_after_the_backup_makes_no_second_game(tmp_path, board):
    save = board.play(board.start("bento", 1, (0, 1)), Rng(1), 1)
    pull(board, tmp_path / "out")
    save.match.rewind(0, save.match.position(0))
    board.play(save, Rng(7), 9).write()
    board.push(tmp_path / "out")
    assert [*map(written, board.under_way())] == [written(save.match)]


def settings_after(ours, theirs):
    own, other = ({"settings.txt": b"picobento-settings 1\n" + text} for text in (ours, theirs))
    tree, remarks = trees.merged(own, [other], True)
    return set(tree["settings.txt"].decode().splitlines()[1:]), remarks


def test_each_player_gets_their_best_progress_and_the_board_keeps_its_choices():
    ours = b"name Ami\np2.name Ben\np2.solved.bento 101\np2.tour.bento 2\nvolume 25\n"
    theirs = b"name Ben\nsolved.bento 0101\ntour.bento 5\nwins.cubes.1 3\nvolume 75\nsleep 2\n"
    assert settings_after(ours, theirs)[0] == {
        *("name Ami", "p2.name Ben", "p2.solved.bento 1111", "p2.tour.bento 5"),
        *("wins.cubes.2 3", "volume 25", "sleep 2"),
    }


def test_a_seventh_player_is_named_and_takes_nobodys_place():
    ours = "".join(f"{profiles.own(n, 'name')} No{n}\n" for n in range(6)).encode()
    lines, remarks = settings_after(ours, b"name Zoe\ntour.bento 5\n")
    assert lines == set(ours.decode().splitlines()) and "Zoe" in remarks[0]


@pytest.mark.parametrize("name", ["1.0.0/data", "1.1.0/family"])
def test_a_backup_of_an_earlier_release_comes_whole_and_counts_once(tmp_path, name):
    old, new = Board(tmp_path / "old"), Board(tmp_path / "new")
    shutil.copytree(RELEASES / name, old.data)
    old.switch_on(0)
    for _ in range(2):
        new.push(RELEASES / name)
        old.push(RELEASES / name)
    for game in "bento", "cubes":
        tallies = [wins.Tally(board.settings, game) for board in (old, new)]
        before = wins.Tally(Settings(str(RELEASES / name)), game)
        assert tallies[0].wins == tallies[1].wins == before.wins
        assert progress.has_learnt(old.settings, game) == progress.has_learnt(new.settings, game)
    for games in Board.finished, Board.under_way:
        assert sorted(map(written, games(old))) == sorted(map(written, games(new))) != []


def test_a_backup_from_1_1_doubles_nothing_after_the_board_has_gone_on(tmp_path):
    old = RELEASES / "1.1.0/family"
    board = Board(tmp_path / "board")
    shutil.copytree(old, board.data)
    settings = board.settings
    for player in 0, 2:
        profiles.tag(settings, player, 0xABCDE0)
    settings.set("p3.name", "Cleo")
    settings.save()
    board.switch_on(0)
    board.play(saves.load(board.data, "bento")[0], Rng(1))
    before = board.survey("saves")
    board.push(old)
    assert board.survey("saves") == before


@pytest.mark.parametrize("edit", [b"# my best game\n", b"\r\n"])
def test_a_finished_game_that_someone_has_written_in_or_renamed_is_still_one(tmp_path, board, edit):
    out = tmp_path / "out"
    board.play(board.start("cubes", 1), Rng(1))
    pull(board, out)
    path = (out / "finished/0001-cubes.txt").rename(out / "finished/0001-cubes-best.txt")
    path.write_bytes(path.read_bytes() + edit)
    (out / "results.txt").write_bytes((out / "results.txt").read_bytes() + b"9c1d22ab \n")
    new = Board(tmp_path / "new")
    new.push(out)
    board.start("cubes", 2)
    for _ in range(2):
        pull(board, out)
    board.push(out)
    for one in board, new:
        assert len(one.finished()) == sum(wins.Tally(one.settings, "cubes").wins) == 1
    assert path.read_bytes().endswith(edit) if path.exists() else [*out.rglob("*.bak")]


def test_a_game_that_is_tried_again_outlasts_a_push_of_another(tmp_path, board):
    early = board.play(board.start("cubes", 1), Rng(1)).match.cut(4)
    saves.adopt(board.data, early).write()
    other = Board(tmp_path / "other").start("bento", 2)
    board.push(Path(other.path()))
    assert written(early) in map(written, board.under_way())


@pytest.mark.parametrize("writes", range(5))
def test_a_second_push_finishes_one_that_was_cut_off(tmp_path, board, writes):
    other = Board(tmp_path / "other", ["Ami"])
    paths = [Path(other.play(other.start("cubes", 2), Rng(2)).path())]
    paths.append(Path(other.start("bento", 3).path()))
    board.start("bento", 1)
    board.writes = writes
    with pytest.raises(Cut):
        board.push(*paths)
    board.push(*paths)
    assert (len(board.under_way()), len(board.finished())) == (2, 1)
    check(board, other.finished() + other.under_way())
