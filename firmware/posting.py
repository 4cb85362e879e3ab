"""The flows of a game by post. Only the browser imports them, so no handheld carries them."""

from picobento.core.game import NOBODY
from picobento.firmware.assets.language import tr
from picobento.firmware.games import TABLETOPS
from picobento.firmware.looking_back import watch
from picobento.firmware.play import post, replay
from picobento.firmware.players import profiles, seating
from picobento.firmware.playing import resume, start
from picobento.firmware.screens.shell.dialog import Notice
from picobento.firmware.screens.shell.languages import ask_language
from picobento.firmware.screens.shell.post_setup import PostSetup
from picobento.firmware.store import saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from picobento.core.match import Match
    from picobento.firmware.app import App, Screen
    from picobento.firmware.play.post import Postman
    from picobento.firmware.playing import Playing


class Office:
    def __init__(self, postman: "Postman") -> None:
        self.postman = postman

    def new_game(self, app: "App") -> "Playing":
        names = sorted(TABLETOPS)
        question = Notice(app, tr("post.which"), [tr("games." + name) for name in names])
        yield question
        if question.answer < 0:
            return None
        setup = PostSetup(app, names[question.answer])
        yield setup
        if not setup.chosen():
            return None
        match = setup.plan.deal(app.rng)
        match.posted = True
        seating.sign(app.settings, match, [profiles.current(app.settings), NOBODY])
        return (yield from start(app, match))

    def go_on(self, app: "App", save: saves.Save, resumed: bool) -> "Playing":
        seat = yield from find_seat(app, save.match)
        if seat == NOBODY:
            return None
        venue = post.Posted(app, self.postman, save, seat)
        venue.resumed = resumed
        return venue

    def receive(self, app: "App", match: "Match") -> "Playing":
        """A record has come by post. What is here already never goes back."""
        yield from ask_language(app)  # an invitation may be someone's first visit
        folder = app.device.data
        entry, own = post.held(folder, match) or ("", None)
        if match.game.finished and not own or own and own.game.finished and "/" in entry:
            self.postman.offer(own.record() if own else "")
            yield from watch(app, own or match, replay.RESULTS)
            return None
        seat = yield from find_seat(app, own or match)
        if seat == NOBODY:
            return None
        objection = post.objection(own, seat, match) if own else ""
        if objection == "post.your_moves":
            objection = "" if (yield from agrees(app, tr(objection))) else objection
        elif objection:
            yield Notice(app, tr(objection))
        if own and (objection or len(match.moves) == len(own.moves)):
            return (yield from resume(app, entry))
        if own:
            match.names[seat], match.tags[seat] = own.names[seat], own.tags[seat]
        save = saves.Save(folder, match, entry)
        match.edition = object()
        save.write()
        return post.Posted(app, self.postman, save, seat, True)


def find_seat(app: "App", match: "Match") -> "Generator[Screen, None, int]":
    """This device's seat, or NOBODY. Only the seat that is due can be taken from elsewhere."""
    seat = post.own_seat(app.settings, match)
    if seat != NOBODY:
        return seat
    seat = match.tags.index("") if "" in match.tags else post.due(match)
    if match.tags[seat]:
        name = seating.seats_of(app, match, [NOBODY] * 2).name(seat)
        if not (yield from agrees(app, tr("post.who", name))):
            return NOBODY
    post.take_seat(app, match, seat)
    return seat


def agrees(app: "App", text: str) -> "Generator[Screen, None, bool]":
    question = Notice(app, text, (tr("post.no"), tr("post.yes")))
    yield question
    return question.answer == 1
