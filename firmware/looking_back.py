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
from picobento.firmware.store.save_reader import MENDED, TOO_NEW, WHOLE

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
