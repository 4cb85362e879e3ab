"""Which screen follows which.

A flow is a generator. It yields a screen, and goes on once that has closed. So no menu knows
where it leads, and the way through the menus reads from top to bottom.
"""

from picobento.core.game import FEWEST_PLAYERS, NOBODY
from picobento.core.referee import Referee
from picobento.core.review import Review as Search
from picobento.firmware.assets import own_sets
from picobento.firmware.assets.language import tr
from picobento.firmware.games import TABLETOPS
from picobento.firmware.input.buttons import A, X
from picobento.firmware.link import notes
from picobento.firmware.play import post, replay
from picobento.firmware.play.link_setup import LinkSetup, rejoin
from picobento.firmware.play.linked import Linked
from picobento.firmware.play.loop import Loop
from picobento.firmware.play.review import Review
from picobento.firmware.play.venue import Venue
from picobento.firmware.players import profiles, seating, tour, upgrade, wins
from picobento.firmware.players.plan import Plan, rematch
from picobento.firmware.school import learn, solve
from picobento.firmware.screens.link.lobby import Lobby
from picobento.firmware.screens.review.offer import Offer
from picobento.firmware.screens.shell.continuing import Continuing, Full, kept_copies, saved_games
from picobento.firmware.screens.shell.dialog import Notice, Wait
from picobento.firmware.screens.shell.game import GameMenu
from picobento.firmware.screens.shell.languages import Languages
from picobento.firmware.screens.shell.player import Player
from picobento.firmware.screens.shell.post_setup import PostSetup
from picobento.firmware.screens.shell.records import Records
from picobento.firmware.screens.shell.settings import SettingsMenu
from picobento.firmware.screens.shell.setup import Setup
from picobento.firmware.screens.shell.title import Title
from picobento.firmware.screens.shell.welcome import Welcome
from picobento.firmware.screens.tour.ending import Ending
from picobento.firmware.screens.tour.map import Map
from picobento.firmware.screens.tour.meeting import Meeting
from picobento.firmware.screens.tour.parting import Parting
from picobento.firmware.store import archive, saves, shelf
from picobento.firmware.store.save_reader import MENDED, TOO_NEW, WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from picobento.core.match import Match
    from picobento.firmware.app import App, Flow, Screen
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.screens.play.tabletop import Tabletop

    Playing = Generator[Screen, None, Venue | None]  # a flow that returns a finished game, if any

EXCUSES = {MENDED: "saves.mended", TOO_NEW: "saves.too_new"}


def main(app: "App", key: str = "") -> "Flow":
    """From the title on. `key` has been chosen there already."""
    names = sorted(TABLETOPS)
    yield from catch_up(app)
    if not key:
        yield from greet(app)
    while True:
        if key in TABLETOPS:
            app.sound.theme(key)
            yield from game_menu(app, TABLETOPS[key])
        elif key == "menu.resume":
            yield from after(app, (yield from go_on(app)))
        elif key == "menu.together":
            yield from together(app)
        elif key:
            yield Player(app) if key == "menu.me" else SettingsMenu(app)
        title = Title(app, names, key)
        yield title
        key = title.chosen()


def catch_up(app: "App") -> "Flow":
    """On the first start after an update from 1.0 or 1.1."""
    if upgrade.is_due(app.settings):
        yield Wait(app, tr("saves.wait"))
        upgrade.upgrade(app.settings)
        app.device.flush()


def greet(app: "App") -> "Flow":
    """What comes before the title: on the first start, the language and the tutorials."""
    settings = app.settings
    if not settings.get("language", ""):
        yield Languages(app)
    if settings.notice:
        notice, settings.notice = settings.notice, ""
        yield Notice(app, tr(notice))
    if not settings.get("welcomed", 0):
        settings.set("welcomed", 1)
        if not saves.under_way(app.device.data):
            welcome = Welcome(app, [name for name in sorted(TABLETOPS) if TABLETOPS[name].lessons])
            yield welcome
            app.keep_settings()
            if welcome.chosen() in TABLETOPS:
                yield from game_menu(app, TABLETOPS[welcome.chosen()], "menu.learn")


def game_menu(app: "App", game: "Tabletop", key: str = "") -> "Flow":
    """`key` is where to go first."""
    while True:
        ended = None
        if key == "menu.resume":
            ended = yield from go_on(app, game.name)
        elif key == "post.title":
            ended = yield from new_post(app, game)
        elif key == "saves.copies":
            ended = yield from open_copy(app, game)
        elif key == "menu.new" or key == "menu.learn" and (yield from learn(app, game)):
            ended = yield from new_game(app, game)
        elif key == "menu.tour":
            yield from meet_rivals(app, game)
        elif key == "menu.puzzles":
            yield from solve(app, game)
        elif key == "menu.records":
            yield from records(app, game)
        elif key == "pause.rules" and game.rule_book:
            own_set = own_sets.chosen(app.settings, game.name)
            yield game.rule_book(app, game.rules.game(FEWEST_PLAYERS, 1, (), own_set))
        yield from wind_up(app, game, ended)
        menu = GameMenu(app, game, key)
        yield menu
        key = menu.chosen()
        if not key:
            return


# Real games. Leaving one that is unfinished starts `main` afresh, so these return only at its end.


def new_game(app: "App", game: "Tabletop") -> "Playing":
    setup = Setup(app, game.name)
    yield setup
    return (yield from begin(app, setup.plan)) if setup.chosen() else None


def begin(app: "App", plan: "Plan", rival: int = 0, hints: bool = False) -> "Playing":
    """A new game on this handheld alone. With a `rival` it is one of the tour."""
    match = plan.deal(app.rng)
    match.rival, match.hints = rival, hints
    seating.sign(app.settings, match, plan.seated)
    return (yield from start(app, match))


def start(app: "App", match: "Match") -> "Playing":
    app.keep_settings()
    yield from make_room(app)
    return (yield from take_place(app, saves.Save(app.device.data, match)))


def take_place(app: "App", save: saves.Save, resumed: bool = False) -> "Playing":
    """Play a save wherever it belongs: by post, over the link, or here."""
    if save.match.posted and post.office:
        seat = yield from find_seat(app, save.match)
        if seat == NOBODY:
            return None
        return (yield from play(app, post.Posted(app, save, seat), resumed))
    linked = rejoin(app, save) if resumed else None
    return (yield from play(app, linked or here(app, save), resumed))


def make_room(app: "App") -> "Flow":
    """If the player removes nothing, the new game says for itself that it can't be saved."""
    folder = app.device.data
    if not archive.make_room(folder):
        stored = kept_copies(app, list(TABLETOPS)) + list(reversed(saved_games(app)))
        if stored:
            yield Notice(app, tr("saves.full"))
            yield Full(app, "saves.which_goes", stored)


def here(app: "App", save: saves.Save) -> Venue:
    return Venue(app, Referee(save.match), seating.seats_of(app, save.match), save)


def play(app: "App", venue: Venue, resumed: bool = False) -> "Playing":
    game = TABLETOPS[venue.referee.match.name]
    table = Loop(app, game, venue, resumed).table
    yield table
    if isinstance(venue, Linked) and venue.dissolved:
        venue = Venue(app, venue.referee, seating.seats_of(app, venue.record.match), venue.record)
        table = Loop(app, game, venue, True).table
        yield table
    venue.way_on = table.answer
    app.chore = None
    return venue


def excuse(app: "App", state: int) -> "Flow":
    """A word about a file, if something was wrong with it."""
    if state != WHOLE:
        yield Notice(app, tr(EXCUSES.get(state, "saves.lost")))


def read(app: "App", entry: str) -> "Generator[Screen, None, Match | None]":
    yield Wait(app, tr("saves.wait"))
    match, state = saves.read(app.device.data, entry)
    yield from excuse(app, state)
    return match


def go_on(app: "App", name: str = "") -> "Playing":
    """Continue a game of that name, or any. If there are several, the player picks one."""
    entries = saves.under_way(app.device.data, name)
    if entries[1:]:
        page = Continuing(app, "menu.resume", saved_games(app, name))
        yield page
        entries = [page.chosen()] if page.chosen() else []
    return (yield from resume(app, entries[0])) if entries else None


def resume(app: "App", entry: str) -> "Playing":
    yield Wait(app, tr("saves.wait"))
    save, state = saves.load(app.device.data, entry)
    app.device.flush()
    yield from excuse(app, state)
    if not save:
        return None
    return (yield from take_place(app, save, True))


def open_copy(app: "App", game: "Tabletop") -> "Playing":
    page = Continuing(app, "saves.copies", kept_copies(app, [game.name]))
    yield page
    is_record = shelf.game_of(page.chosen()) == game.name
    match = (yield from read(app, page.chosen())) if is_record else None
    return (yield from take_up(app, match)) if match else None


def take_up(app: "App", match: "Match") -> "Playing":
    """Go on from a record. A finished game touches no file: it shows its results, then replays."""
    if match.posted and post.office:
        return (yield from receive(app, match))
    if match.game.finished:
        yield from watch(app, match, replay.RESULTS)
        return None
    yield from make_room(app)
    save = saves.adopt(app.device.data, match)
    if save.entry:
        notes.drop(app.settings, match)
        app.keep_settings()
    return (yield from play(app, here(app, save)))


def wind_up(app: "App", game: "Tabletop", ended: "Venue | None") -> "Flow":
    """After a game: its rival's parting words, or else what was chosen at its results."""
    while ended and ended.way_on == A and ended.people() and not ended.seats.rival():
        ended = yield from play_again(app, ended)
        game = TABLETOPS[ended.referee.match.name] if ended else game
    if ended and ended.seats.rival():
        yield from meet_rivals(app, game, ended)
    elif ended and ended.way_on == X:
        yield from offer_reviews(app, game, ended.referee.match, ended.seats, ended.people())


def play_again(app: "App", ended: Venue) -> "Playing":
    match, seated = ended.referee.match, ended.seats.players
    if isinstance(ended, Linked):
        return (yield from gather(app, rematch(match, app.rng) if ended.decides else None, ended))
    plan = Plan(match.name, 0)
    plan.read(app.settings.get("setup." + match.name, ""))
    plan.seated, plan.rounds = seated, match.game.rounds
    evens = plan.is_a_pair() and (plan.evens or match.game.head_start[1]) and not match.posted
    if evens:
        plan.evens, plan.lead = True, wins.lead(app.settings, match.name, seated)
    return (yield from start(app, rematch(match, app.rng, plan.head_start() if evens else None)))


def after(app: "App", ended: "Venue | None") -> "Flow":
    """For a game that wasn't begun from its own menu."""
    if ended:
        game = TABLETOPS[ended.referee.match.name]
        yield from wind_up(app, game, ended)
        yield from game_menu(app, game)


def open_record(app: "App", match: "Match") -> "Flow":
    """In place of the title."""
    if match.game.finished and not (match.posted and post.office):
        yield from take_up(app, match)
        yield from game_menu(app, TABLETOPS[match.name], "menu.records")
    else:
        yield from catch_up(app)
        yield from after(app, (yield from take_up(app, match)))


def together(app: "App", match: "Match | None" = None) -> "Flow":
    yield from catch_up(app)
    yield from after(app, (yield from gather(app, match)))


def gather(app: "App", match: "Match | None", ended: "Linked | None" = None) -> "Playing":
    """Look for other handhelds. With a `match`, host that once its seats are taken. The people of
    a game that has `ended` stay where they are."""
    yield from make_room(app)
    port = app.device.open_link()
    if not port:
        return None
    link = LinkSetup(app, port, match, ended)
    app.chore, key = link.poll, ""
    while not link.venue:
        lobby = Lobby(app, link, key)
        yield lobby
        key = lobby.chosen()
        if key in TABLETOPS:
            setup = Setup(app, key, [person[:2] for _, person in link.people()])
            yield setup
            if setup.chosen():
                link.host(setup.plan.deal(app.rng))
        elif not link.venue:
            link.close()
            return None
    return (yield from play(app, link.venue, link.resumed))


# By post.


def new_post(app: "App", game: "Tabletop") -> "Playing":
    setup = PostSetup(app, game.name)
    yield setup
    if not setup.chosen():
        return None
    match = setup.plan.deal(app.rng)
    match.posted = True
    seating.sign(app.settings, match, [profiles.current(app.settings), NOBODY])
    return (yield from start(app, match))


def find_seat(app: "App", match: "Match") -> "Generator[Screen, None, int]":
    """This device's seat, or NOBODY. Only the seat that is due can be taken from elsewhere."""
    seat = post.own_seat(app.settings, match)
    if seat != NOBODY:
        return seat
    seat = match.tags.index("") if "" in match.tags else post.due(match)
    if match.tags[seat]:
        name = seating.seats_of(app, match, [NOBODY] * 2).name(seat)
        question = Notice(app, tr("post.who", name), (tr("post.no"), tr("post.yes")))
        yield question
        if question.answer != 1:
            return NOBODY
    post.take_seat(app, match, seat)
    return seat


def receive(app: "App", match: "Match") -> "Playing":
    """A record has come by post. What is here already never goes back."""
    folder = app.device.data
    entry, own = post.held(folder, match) or ("", None)
    if match.game.finished and not own or own and own.game.finished and "/" in entry:
        yield from watch(app, own or match, replay.RESULTS)
        return None
    seat = yield from find_seat(app, own or match)
    if seat == NOBODY:
        return None
    objection = post.objection(own, seat, match) if own else ""
    if objection:
        yield Notice(app, tr(objection))
    if own and (objection or len(match.moves) == len(own.moves)):
        return (yield from resume(app, entry))
    if own:
        match.names[seat], match.tags[seat] = own.names[seat], own.tags[seat]
    save = saves.Save(folder, match, entry)
    match.edition = object()
    save.write()
    return (yield from play(app, post.Posted(app, save, seat, True)))


# The tour.


def meet_rivals(app: "App", game: "Tabletop", ended: "Venue | None" = None) -> "Flow":
    """From the map, or from a game of the tour that has just `ended`."""
    rival = beaten = 0
    while True:
        again = False
        if ended:
            rival, beaten = 0, ended.seats.rival()
            again = yield from part(app, game, ended)
        if again:
            rival = beaten
        else:
            rivals = Map(app, game.name, beaten, rival)
            yield rivals
            rival = rivals.answer
        if rival < 0:
            return
        meeting = Meeting(app, game, rival)
        yield meeting
        while meeting.chosen() == "tour.easier":
            meeting = Meeting(app, game, meeting.rival - 1)
            yield meeting
        rival, beaten, key, ended = meeting.rival, 0, meeting.chosen(), None
        if key == "menu.resume":
            ended = yield from resume(app, meeting.saved[0].entry)
        elif key:
            ended = yield from begin(app, meeting.agreed(), rival, key == "tour.hints")


def part(app: "App", game: "Tabletop", ended: Venue) -> "Generator[Screen, None, bool]":
    """True if the player wants the same rival again."""
    match, seats = ended.referee.match, ended.seats
    parting = Parting(app, seats, match.game.winners(), lambda seat: search(app, match, seat))
    yield parting
    if parting.search and parting.chosen().isdigit():
        yield Review(app, game, parting.search, seats).table
    if parting.won and seats.rival() == tour.RIVALS:
        yield Ending(app, game.name)
    return parting.chosen() == "tour.again"


# Looking back.


def records(app: "App", game: "Tabletop") -> "Flow":
    entry = ""
    while True:
        page = Records(app, game.name, entry)
        yield page
        entry = page.chosen()
        if not entry:
            return
        match = yield from read(app, shelf.FINISHED + entry)
        if match:
            yield from watch(app, match, replay.START, page.reviewing)


def watch(app: "App", match: "Match", first: int = replay.START, reviewing: bool = False) -> "Flow":
    """Replay a record, or review it."""
    game, people, seats = TABLETOPS[match.name], match.people(), seating.seats_of(app, match)
    seats.coached = False
    if not (reviewing and people and match.game.finished):
        table = replay.Replay(app, game, match, seats, first).table
        yield table
        if table.answer != replay.REVIEW:
            return
    yield from offer_reviews(app, game, match, seats, people)


def search(app: "App", match: "Match", seat: int) -> Search:
    return Search(match, seat, app.device.effort)


def offer_reviews(
    app: "App", game: "Tabletop", match: "Match", seats: "Seats", among: "list[int]"
) -> "Flow":
    while among and game.explain:
        offer = Offer(app, seats, among, lambda seat: search(app, match, seat))
        yield offer
        if not (offer.search and offer.chosen().isdigit()):
            return
        yield Review(app, game, offer.search, seats).table
        among = [seat for seat in among if seat != offer.seat]
