"""Walks through every screen under MicroPython, and prints their names and the texts' keys.

Arguments: this folder, the board's module, the assets folder, the data folder, the language.
After each press every text fits its box, and what was repainted equals a fresh picture.
"""

import os
import sys

from picobento.core import review
from picobento.core.games import GAMES
from picobento.core.rng import Rng
from picobento.firmware import flows, looking_back
from picobento.firmware.assets import language
from picobento.firmware.games import TABLETOPS
from picobento.firmware.link import post_office
from picobento.firmware.play import post
from picobento.firmware.players import profiles, progress, tour, wins
from picobento.firmware.posting import Office
from picobento.firmware.screens.shell.crash import Crash
from picobento.firmware.screens.shell.records import PAGE
from picobento.firmware.store import files
from picobento.firmware.store.saves import Save, discard, under_way
from picobento.tools.simulator.handheld import Handheld

sys.path.append(sys.argv[1])
sys.path.append(sys.argv[1] + "/../link")
from desk import Desk  # noqa: E402
from player import EXAMPLES, Player, example  # noqa: E402
from rivalry import finish  # noqa: E402
from solver import learn, solution  # noqa: E402

FIDGETS = ("a", "a", "a", "on", "next", "back", "b", "x")


class Tourist(Player):
    def __init__(self, handheld):
        super().__init__(handheld)
        self.seen = set()
        self.read = set()
        push, tr = self.app.push, language.tr

        def translated(key, *values):
            self.read.add(key)
            return tr(key, *values)

        def noted(screen):
            self.seen.add(
                type(screen).__module__.split(".screens.")[-1] + "." + type(screen).__name__
            )
            push(screen)

        self.app.push = noted
        for module in sys.modules.values():
            if getattr(module, "tr", None) is tr:
                module.tr = translated
        self.app.canvas.show = lambda: None  # the simulated panel would take most of the time

    def press(self, keys=""):
        for key in keys.split() or [""]:
            super().press(key)
            before = bytes(self.app.canvas.buffer)
            self.app.repaint()
            self.app.paint()
            assert before == self.app.canvas.buffer, self.where + " left stale pixels"
        return self

    def home(self):
        self.app.restart()
        return self.press()


def first_start(you, code):
    you.press().pick(code, "lesson.later", "pause.settings")
    you.app.device.has_sound = you.app.settings.newer = True
    you.press("b a" + " on a a a a a a" * 4)
    you.app.settings.newer = False
    you.pick("settings.hardware").press("b b").pick("settings.about")
    you.home().pick("menu.me", "help", "help", "animal", "name").press("a " * 8 + "x")
    you.pick("name").press("b " * 8 + "x").pick("who").press("back " * 2)
    you.app.settings.set("player", 1)
    for notice in "saves.settings_newer", "saves.settings_damaged":
        you.app.settings.notice = notice
        you.home()
    for warning in True, False:
        you.app.bar.warning = warning
        you.home()
    you.app.restart(iter([Crash(you.app, MemoryError())]))
    you.press("a")
    with open(you.app.device.data + "/crash.log") as log:
        assert "MemoryError" in log.read()


def set_up(you, name):
    """Every value of every choice."""
    you.home().pick(name, "menu.records").press("b").pick("menu.new").press("on a a a a on")
    while you.screen.at:
        if you.screen.key().startswith("seat"):
            you.press("a " + "next " * you.screen.at * 2 + "a")
        else:
            you.press("a " * 7)
        you.press("on")
    you.app.settings.set("setup." + name, "2 1 1 0 0")
    you.press("b").pick("menu.new").press("a a")


def give_up(you):
    game = you.game
    you.table.offer([move for move in game.legal() if " " not in game.text(move)][0])
    return you.press()


def guides(you, name):
    you.home().pick(name, "pause.rules")
    while you.where == "play.rules":
        you.press("a")
    learn(you.pick("menu.learn")).pick("lesson.later", "menu.puzzles").press("a")
    puzzles = TABLETOPS[name].puzzles
    you.play(solution(name, 0)[0])
    you.press("a y").pick("puzzles.again")
    for mark in puzzles.MARKS:
        progress.solve(you.app.settings, name, mark)
    you.app.restart(flows.solve(you.app, TABLETOPS[name], 0))
    you.press().play(solution(name, 0)[0])
    goals = {}
    for number in range(len(puzzles.MARKS)):
        goals[puzzles.puzzle(number).goal] = number
    for number in goals.values():
        you.app.restart(flows.solve(you.app, TABLETOPS[name], number))
        you.press()
    give_up(you).press("b")
    you.app.settings.set("lesson." + name, 1)
    you.home().pick(name, "menu.learn").press("b")
    endless_puzzles(you, name)


def endless_puzzles(you, name):
    def solve():
        for move in you.table.director.puzzle.answer:
            you.play(move)

    you.app.device.today = lambda: 4  # a Monday
    you.app.settings.set("rank." + name, 2)
    you.home().pick(name, "menu.puzzles").press("a")
    solve()
    give_up(you.press("a")).press("on a b next a")
    solve()
    you.press("a next a a a a a a")
    solve()
    you.press("a")


def written(match):
    return "\n".join(match.lines()) + "\n"


def alone(you):
    """With no game under way, Continue will have no list."""
    for entry in under_way(you.app.device.data):
        discard(you.app.device.data, entry)
    return you


def save(you, name, content):
    alone(you)
    with open(you.app.device.data + "/" + name + ".txt", "wb") as file:
        file.write(content.encode())
    return you.home()


class Shared:
    """A game that both have won."""

    def __init__(self, game):
        self.game = game

    def __getattr__(self, name):
        return (lambda: [0, 1]) if name == "winners" else getattr(self.game, name)


def saves(you, name):
    text = written(example(name + "-2-players", None, (0, 1)))
    save(you, name, "picobento 9\n").pick(name).press("a a")
    blocked = you.app.device.data + "/" + name + "-1.txt.tmp"
    os.mkdir(blocked)
    you.pick("menu.new").press("a").lift().press("a").lift().press("y").pick("pause.leave")
    os.rmdir(blocked)
    for levels in (0, 1), (1, 0):
        save(you, name, written(example(name + "-2-players", 0, levels))).pick(name).press("a")
    you.open(example(name + "-2-players", 0)).lift().press("y").pick("pause.log")
    save(you, name, "?").pick(name).press("a a")
    save(you, name, text[:-30]).pick(name).press("a a").home().pick(name, "menu.new").press("a")
    save(you, name, text).pick(name).press("a").read_results()
    you.press("b").pick("menu.records").press("b")
    for count in range(PAGE + 1):
        match = example(name + "-2-players")
        match.names = ["Marianna", "No. %d" % count]
        if not count:
            match.game = Shared(match.game)
        wins.finish(you.app.settings, Save(you.app.device.data, match), [0, 1])
    alone(you).pick("menu.records", "records.pairs").press("b")
    you.pick("records.older", "records.newer").press("a on back x").read_results()


def stored(you, name):
    """The lists of games under way and of copies, and a full flash."""
    data = alone(you).app.device.data
    for record in "bento-3-rounds", "bento-6-players", "cubes-4-players":
        Save(data, example(record, 130 if "rounds" in record else 20)).write()
    wins.finish(you.app.settings, Save(data, example(name + "-2-players")), [0, 1])
    you.home().press("a on on on x on a b").pick(name, "saves.copies").press("on on b")
    room, files.room = files.room, lambda _: 0
    you.pick("menu.new").press("a a a a b")
    files.room = room
    alone(you)


def rivals(you, name):
    """Each rival's greeting, its offer of help, and its words after a win and after a loss."""
    settings = you.app.settings
    for rival in range(1, tour.RIVALS + 1):
        settings.set("tour." + name, rival - 1)
        you.home().pick(name, "menu.tour").press("prior next a b")
        settings.set("lost." + name, tour.PATIENCE)
        you.press("a on on")
        if rival == 1:
            you.pick("tour.play").home().pick(name, "menu.tour").press("a")
        for won in (False, True) if rival == tour.RIVALS or name == min(GAMES) else ():
            finish(alone(you), name, rival, won).read_results().press("a a")
        settings.set("lost." + name, 0)
    finish(alone(you), name, 7, False, 4).read_results()


def reviews(you, name):
    """Each verdict on a try, and both ways for a review to end."""
    record, attempt = example(name + "-2-players"), review.attempt
    save(you, name, written(record)).pick(name).press("a").read_results().press("a")
    director = you.table.director
    while not director.finding.loss:
        you.press("a").lift()
    finding = director.finding
    other = [move for move in you.game.legal() if move not in (finding.made, finding.better)][0]
    you.press("y b a")
    for verdict in review.BETTER, review.ALIKE, review.WORSE, review.UNSURE:

        def judged(*_, verdict=verdict):
            yield None
            return verdict

        review.attempt = judged
        you.table.offer(other)
        you.press().lift().press("b")
    review.attempt, sequel = attempt, review.sequel

    def answered(*_):
        yield None
        return [finding.made]

    review.sequel = answered
    director.act("review.show")
    you.press().lift().press("a")
    review.sequel = sequel
    director.act("puzzles.again")
    you.press()
    you.play(finding.made).lift().press("a").play(finding.better).lift()
    while you.where != "play.cheer":
        you.press("x a").lift()
    you.press("a a").table.director.search.mistakes = 0
    you.table.director.search.finding = None
    you.table.direct(you.table.director, you.table.director.look_back())
    you.press().press("a")


def game(you, record, rng):
    """Look into the pause menu's items, try the first choices of a game, then fidget."""
    alone(you)
    moves = len(example(record).moves) // 3
    while not you.open(example(record, moves)).lift().table.asking:
        moves += 1
    for item in you.press("y").screen.items[1:-1]:
        you.open(example(record, moves)).lift().press("y").pick(item[0]).press("on a a on b")
    you.app.settings.set("language", language.code)
    for steps in range(4):
        you.open(example(record, 0)).lift().press("next " * steps + "a a")
    you.open(example(record, moves))
    for _ in range(60):
        you.press(FIDGETS[rng.below(len(FIDGETS))])


def calls(you):
    """A card on trial, before someone who may call it, someone who may not, and a crowd."""
    record = example("bento-soso")
    lines = [record.game.text(move) for move in record.moves]
    miscall = [line[:7] for line in lines].index("miscall")
    for moves in range(miscall + 1, miscall + 12):
        for human in range(record.game.players) if lines[moves - 1][0] in "pf" else ():
            levels = [int(seat != human) for seat in range(record.game.players)]
            you.open(example("bento-soso", moves, levels))
    you.open(example("bento-soso", miscall)).press("b")
    for _ in range(3):
        you.open(example("bento-soso", 0)).lift().press("y")
        you.pick([item[0] for item in you.screen.items if "help" in item[0]][0])


def posted(you):
    """Each of the post's screens and refusals, and a head start."""

    class Postman:
        offer = send = lambda *_: None

    post_office.office, settings = Office(Postman()), you.app.settings
    settings.set("post.bento", "2 1 2")
    alone(you).home().pick("post.title").press("a a").lift()
    letter, objection = you.match, post.objection
    for why in "old", "stranger", "contradicts", "your_moves":
        post.objection = lambda *_, why=why: "post." + why
        you.open(letter.cut(0))
    post.objection, letter.tags = objection, ["aaaaaa", "bbbbbb"]
    alone(you).open(letter)
    ended = example("bento-2-players")
    ended.posted, ended.tags = True, [profiles.tag(settings, seat, 0) for seat in (0, 1)]
    ended.animals = [0, 1]
    for _ in range(2):
        ended.tags.reverse()
        ended.tags[ended.tags.index(profiles.tag(settings, 1, 0))] = "cccccc"
        save(you, "bento", written(ended)).press("a").lift()
        ended.tags[ended.tags.index("cccccc")] = profiles.tag(settings, 1, 0)
    post_office.office = None
    for name in sorted(GAMES):
        settings.set("setup." + name, "2 1 1 p1 p2")
        alone(you).home().pick(name, "menu.new", "ahead", "start").lift()
    settings.set("setup.bento", "2 1 1 p5 p6")
    you.home().pick("bento", "menu.new", "ahead")


def linked(you, switch_on):
    """The lobby with each of its troubles, and a game that stops for each of its reasons."""
    you.home().pick("menu.together")
    lobby = you.screen.setup.lobby
    lobby.poll, lobby.under_way = lambda now: None, b"abcdef"
    for trouble in range(6):
        lobby.trouble = lambda trouble=trouble: trouble
        you.press("300")
    you.home().app.animated = 0
    two = Desk(2, lambda at: switch_on() if at else you)
    two.gather().pick(0, "bento").pick(0, "rounds").pick(0, "start")
    two.until(two.seated).play(3)
    two.players[1] = None
    two.run(4000)[0].press("back back a b")
    you.table.director.venue.session.differs = True
    two.run(500)[0].press()
    you.app.animated = 1


def watch(you, record):
    you.app.restart(looking_back.watch(you.app, example(record)))
    you.app.animated = 0
    you.press("x")
    while you.screen is not you.table:
        you.press("a")
    you.app.animated = 1


def main(board, assets, data, code):
    wiring = __import__(board, None, None, ("BOARD",)).BOARD
    you = Tourist(Handheld(wiring, assets, data, 1, whole=True))
    you.app.device.effort = 5
    first_start(you, code)
    for entry in sorted(GAMES):
        for walk in set_up, guides, saves, stored, rivals, reviews:
            walk(you, entry)
    rng = Rng(1)
    for file in sorted(os.listdir(EXAMPLES)):
        if file.endswith(".txt") and "rare" not in file:
            game(you, file[:-4], rng)
    calls(you)
    posted(you)
    os.mkdir(data + "/guest")

    def guest():
        other = Player(Handheld(wiring, assets, data + "/guest", 2, code, whole=True))
        other.app.settings.set("welcomed", 1)
        other.app.canvas.show, other.app.animated = you.app.canvas.show, 0
        return other.press()

    for record in "bento-soso", "cubes-steady":
        watch(you, record)
    linked(you, guest)
    print(" ".join(you.read))
    print(" ".join(you.seen))


main(*sys.argv[2:])
