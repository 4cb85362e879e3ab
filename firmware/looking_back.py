"""The flows that change no file: finished games, their replays and their reviews."""

from picobento.core.review import Review as Search
from picobento.firmware.assets.language import tr
from picobento.firmware.games import TABLETOPS
from picobento.firmware.play import replay
from picobento.firmware.play.review import Review
from picobento.firmware.players import seating
from picobento.firmware.screens.review.offer import Offer
from picobento.firmware.screens.shell.dialog import Notice, Wait
from picobento.firmware.screens.shell.records import Records
from picobento.firmware.store import saves, shelf
from picobento.firmware.store.save_reader import MENDED, TOO_NEW, WHOLE, Reading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from picobento.core.match import Match
    from picobento.firmware.app import App, Flow, Screen
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.screens.play.tabletop import Tabletop

EXCUSES = {MENDED: "saves.mended", TOO_NEW: "saves.too_new"}


def excuse(app: "App", state: int) -> "Flow":
    """A word about a file, if something was wrong with it."""
    if state != WHOLE:
        yield Notice(app, tr(EXCUSES.get(state, "saves.lost")))


def read(app: "App", entry: str) -> "Generator[Screen, None, Match | None]":
    yield Wait(app, tr("saves.wait"))
    match, state = saves.read(app.device.data, entry)
    yield from excuse(app, state)
    return match


def records(app: "App", game: "Tabletop") -> "Flow":
    entry = ""
    while True:
        page = Records(app, game.name, entry)
        yield page
        entry, reviewing = page.chosen(), page.reviewing
        del page  # its room is needed for what follows
        if not entry:
            return
        if reviewing or (yield from play_back(app, shelf.FINISHED + entry)):
            match = yield from read(app, shelf.FINISHED + entry)
            if match:
                yield from watch(app, match, replay.START, True)


def play_back(app: "App", entry: str) -> "Generator[Screen, None, bool]":
    """It starts as soon as its deal has been read. True if a review is asked for."""
    reading = Reading(shelf.path(app.device.data, entry))
    if reading.go_on() and reading.match:
        return (yield from show(app, reading.match, replay.START, reading))
    yield from excuse(app, reading.state)
    return False


def show(
    app: "App", match: "Match", first: int, reading: "Reading | None" = None
) -> "Generator[Screen, None, bool]":
    """A replay. True if a review is asked for."""
    game, seats = TABLETOPS[match.name], seats_at(app, match)
    table = replay.Replay(app, game, match, seats, first, reading).table
    yield table
    return table.answer == replay.REVIEW


def seats_at(app: "App", match: "Match") -> "Seats":
    seats = seating.seats_of(app, match)
    seats.coached = False
    return seats


def watch(app: "App", match: "Match", first: int = replay.START, reviewing: bool = False) -> "Flow":
    """Replay a record, or review it."""
    people = match.people()
    if reviewing and people and match.game.finished or (yield from show(app, match, first)):
        yield from offer_reviews(app, TABLETOPS[match.name], match, seats_at(app, match), people)


def search(app: "App", match: "Match", seat: int) -> Search:
    return Search(match, seat, app.device.effort)


def offer_reviews(
    app: "App", game: "Tabletop", match: "Match", seats: "Seats", among: "list[int]"
) -> "Flow":
    while among and game.explain:
        offer = Offer(app, seats, among, lambda seat: search(app, match, seat))
        yield offer
        found = offer.search if offer.chosen().isdigit() else None
        del offer  # its room is needed for what follows
        if not found:
            return
        yield Review(app, game, found, seats).table
        among = [seat for seat in among if seat != found.seat]
