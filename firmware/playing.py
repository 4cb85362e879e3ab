"""The flows into a real game: a new one, a saved one, a record, and the link.

Each returns the venue to play at, or None. `flows.sit_down` plays it, which keeps the stack short.
"""

from picobento.core.referee import Referee
from picobento.firmware.assets.language import tr
from picobento.firmware.games import TABLETOPS
from picobento.firmware.link import notes, post_office
from picobento.firmware.looking_back import excuse, read, watch
from picobento.firmware.play import replay
from picobento.firmware.play.link_setup import LinkSetup, rejoin
from picobento.firmware.play.linked import Linked
from picobento.firmware.play.venue import Venue
from picobento.firmware.players import seating, wins
from picobento.firmware.players.plan import EVEN, is_a_pair, rematch
from picobento.firmware.screens.link.lobby import Lobby
from picobento.firmware.screens.shell.continuing import Continuing, Full, saved_games
from picobento.firmware.screens.shell.dialog import Notice, Wait
from picobento.firmware.screens.shell.setup import Setup
from picobento.firmware.store import archive, saves, shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from picobento.core.match import Match
    from picobento.firmware.app import App, Flow, Screen
    from picobento.firmware.players.plan import Plan
    from picobento.firmware.screens.play.tabletop import Tabletop

    Playing = Generator[Screen, None, Venue | None]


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


def make_room(app: "App") -> "Flow":
    """If the player removes nothing, the new game says for itself that it can't be saved."""
    folder = app.device.data
    if not archive.make_room(folder):
        stored = saved_games(app, shelf.copies(folder, list(TABLETOPS)))
        begun = saved_games(app, saves.under_way(folder))
        stored += [saved for saved in reversed(begun) if not saved.has_ended]
        if stored:
            yield Notice(app, tr("saves.full"))
            yield Full(app, "saves.which_goes", stored)


def here(app: "App", save: saves.Save) -> Venue:
    return Venue(app, Referee(save.match), seating.seats_of(app, save.match), save)


def take_place(app: "App", save: saves.Save, resumed: bool = False) -> "Playing":
    """Wherever the save belongs: by post, over the link, or here."""
    if save.match.posted and post_office.office:
        return (yield from post_office.office.go_on(app, save, resumed))
    venue = (rejoin(app, save) if resumed else None) or here(app, save)
    venue.resumed = resumed
    return venue


def go_on(app: "App", name: str = "") -> "Playing":
    """Continue a game of that name, or any. If there are several, the player picks one."""
    entries = saves.under_way(app.device.data, name)
    if entries[1:]:
        page = Continuing(app, "menu.resume", saved_games(app, entries))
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
    copies = shelf.copies(app.device.data, [game.name])
    page = Continuing(app, "saves.copies", saved_games(app, copies))
    yield page
    is_record = shelf.game_of(page.chosen()) == game.name
    match = (yield from read(app, page.chosen())) if is_record else None
    return (yield from take_up(app, match)) if match else None


def take_up(app: "App", match: "Match") -> "Playing":
    """Go on from a record. A finished game touches no file: it shows its results, then replays."""
    if match.posted and post_office.office:
        return (yield from post_office.office.receive(app, match))
    if match.game.finished:
        yield from watch(app, match, replay.RESULTS)
        return None
    yield from make_room(app)
    save = saves.adopt(app.device.data, match)
    if save.entry:
        notes.drop(app.settings, match)
        app.keep_settings()
    return here(app, save)


def play_again(app: "App", ended: Venue) -> "Playing":
    match, seated = ended.referee.match, ended.seats.players
    if isinstance(ended, Linked):
        return (yield from gather(app, rematch(match, app.rng) if ended.decides else None, ended))
    evens = match.game.head_start[1] or EVEN in app.settings.get("setup." + match.name, "")
    evens = evens and is_a_pair(match.name, seated) and not match.posted
    lead = wins.lead(app.settings, match.name, seated) if evens else None
    return (yield from start(app, rematch(match, app.rng, lead)))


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
    return link.venue
