"""Which screen follows which.

A flow is a generator. It yields a screen, and goes on once that has closed. So no menu knows
where it leads, and the way through the menus reads from top to bottom.
"""

from picobento.core.game import FEWEST_PLAYERS
from picobento.firmware.assets import own_sets
from picobento.firmware.assets.language import tr
from picobento.firmware.games import TABLETOPS
from picobento.firmware.input.buttons import A, X
from picobento.firmware.link import post_office
from picobento.firmware.looking_back import offer_reviews, records, search
from picobento.firmware.play.linked import Linked
from picobento.firmware.play.loop import Loop
from picobento.firmware.play.review import Review
from picobento.firmware.play.venue import Venue
from picobento.firmware.players import tour, upgrade
from picobento.firmware.playing import (
    begin,
    gather,
    go_on,
    here,
    new_game,
    open_copy,
    play_again,
    resume,
    take_up,
)
from picobento.firmware.school import learn, solve
from picobento.firmware.screens.shell.dialog import Notice, Wait
from picobento.firmware.screens.shell.game import GameMenu
from picobento.firmware.screens.shell.languages import ask_language
from picobento.firmware.screens.shell.player import Player
from picobento.firmware.screens.shell.settings import SettingsMenu
from picobento.firmware.screens.shell.title import Title
from picobento.firmware.screens.shell.welcome import Welcome
from picobento.firmware.screens.tour.ending import Ending
from picobento.firmware.screens.tour.map import Map
from picobento.firmware.screens.tour.meeting import Meeting
from picobento.firmware.screens.tour.parting import Parting
from picobento.firmware.store import saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from picobento.core.match import Match
    from picobento.firmware.app import App, Flow, Screen
    from picobento.firmware.playing import Playing
    from picobento.firmware.screens.play.tabletop import Tabletop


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
            yield from after(app, go_on(app))
        elif key == "post.title" and post_office.office:
            yield from after(app, post_office.office.new_game(app))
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
    yield from ask_language(app)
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
        if key == "menu.resume":
            yield from sit_down(app, go_on(app, game.name))
        elif key == "saves.copies":
            yield from sit_down(app, open_copy(app, game))
        elif key == "menu.new" or key == "menu.learn" and (yield from learn(app, game)):
            yield from sit_down(app, new_game(app, game))
        elif key == "menu.tour":
            yield from sit_down(app, meet_rivals(app, game))
        elif key == "menu.puzzles":
            yield from solve(app, game)
        elif key == "menu.records":
            yield from records(app, game)
        elif key == "pause.rules" and game.rule_book:
            own_set = own_sets.chosen(app.settings, game.name)
            yield game.rule_book(app, game.rules.game(FEWEST_PLAYERS, 1, (), own_set))
        menu = GameMenu(app, game, key)
        yield menu
        key = menu.chosen()
        if not key:
            return


def sit_down(app: "App", opening: "Playing") -> "Generator[Screen, None, str]":
    """Play where `opening` leads, and then do what is chosen at the results.

    Returns the name of the game, or "" if none began. Leaving one unfinished starts `main` afresh.
    """
    venue, name = (yield from opening), ""
    while venue:
        name = venue.referee.match.name
        table = Loop(app, TABLETOPS[name], venue).table
        yield table
        button, app.chore = table.answer, None
        del table  # its room is needed for what follows
        if isinstance(venue, Linked) and venue.dissolved:
            venue = here(app, venue.record)
            venue.resumed = True
        elif venue.seats.rival():
            venue = yield from meet_rivals(app, TABLETOPS[name], venue)
        elif button == A and venue.people():
            venue = yield from play_again(app, venue)
        else:
            among = venue.people() if button == X else []
            yield from offer_reviews(app, TABLETOPS[name], venue.referee.match, venue.seats, among)
            break
    return name


def after(app: "App", opening: "Playing") -> "Flow":
    """For a game that isn't begun from its own menu, which follows it."""
    name = yield from sit_down(app, opening)
    if name:
        yield from game_menu(app, TABLETOPS[name])


def open_record(app: "App", match: "Match") -> "Flow":
    """In place of the title."""
    if match.game.finished and not (match.posted and post_office.office):
        yield from take_up(app, match)
        yield from game_menu(app, TABLETOPS[match.name], "menu.records")
    else:
        yield from catch_up(app)
        yield from after(app, take_up(app, match))


def together(app: "App", match: "Match | None" = None) -> "Flow":
    yield from catch_up(app)
    yield from after(app, gather(app, match))


def meet_rivals(app: "App", game: "Tabletop", ended: "Venue | None" = None) -> "Playing":
    """From the map, or from a game of the tour that has just `ended`, to the next."""
    beaten = ended.seats.rival() if ended else 0
    again = ended and (yield from part(app, game, ended))
    rival = beaten if again else 0
    while True:
        if not again:
            rivals = Map(app, game.name, beaten, rival)
            yield rivals
            rival = rivals.answer
        if rival < 0:
            return None
        meeting = Meeting(app, game, rival)
        yield meeting
        while meeting.chosen() == "tour.easier":
            meeting = Meeting(app, game, meeting.rival - 1)
            yield meeting
        rival, beaten, again, key = meeting.rival, 0, False, meeting.chosen()
        if key == "menu.resume":
            return (yield from resume(app, meeting.saved[0].entry))
        if key:
            return (yield from begin(app, meeting.agreed(), rival, key == "tour.hints"))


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
