"""A game by post: two people far apart send each other its record after every turn."""

from picobento.core.game import NO_MOVE, NOBODY
from picobento.core.referee import Referee
from picobento.firmware.assets.language import tr
from picobento.firmware.play.venue import Venue
from picobento.firmware.players import profiles, seating
from picobento.firmware.store import archive, results, saves, shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from picobento.core.game import Event
    from picobento.core.match import Match
    from picobento.firmware.app import App, Task
    from picobento.firmware.screens.play.table import Table
    from picobento.firmware.store.settings import Settings

    class Postman(Protocol):
        def offer(self, record: str) -> None:
            """Have this record's link ready; "" takes it away."""

        def send(self) -> None:
            """Share the link that is ready."""


LOOK_MS = 60_000


class Posted(Venue):
    """The save has all that has come. With `retold`, the table starts after the last move that
    was made here, and the far seat then makes its moves one by one."""

    live = False

    def __init__(
        self, app: "App", postman: "Postman", save: saves.Save, seat: int, retold: bool = False
    ) -> None:
        self.postman, self.seat, self.whole = postman, seat, save.match
        choosers = _choosers(save.match)
        chosen = [one for one in choosers if one != NOBODY]
        since = _after_last(choosers, seat)
        news = [at for at in range(since, len(choosers)) if choosers[at] != NOBODY]
        match = save.match.cut(news[0]) if retold and news else save.match
        seats = seating.seats_of(app, match, here=[seat])
        seats.animals = seating.animals_for(match.animals)
        super().__init__(app, Referee(match), seats, save)
        self._owes = chosen[-1:] == [seat]
        self.postman.offer("")

    def people(self) -> "list[int]":
        return [self.seat]

    def next_move(self) -> int:
        count = len(self.referee.match.moves)
        return self.whole.moves[count] if count < len(self.whole.moves) else NO_MOVE

    def commit(self, seat: int, move: int) -> "Sequence[Event]":
        if seat != self.seat:
            return self.keep(self.referee.follow(move) + self.referee.go_on())
        self._owes = True
        return super().commit(seat, move)

    def deal(self) -> "Sequence[Event]":
        """Whoever ends a round deals the next, before the link is sent."""
        for _, lines in self.whole.deals[len(self.referee.match.deals) :]:
            return self.keep(self.referee.take_deal([line.split() for line in lines.split("\n")]))
        return super().deal()

    def save(self) -> bool:
        match, whole = self.referee.match, self.whole
        if match is not whole:
            if len(match.moves) < len(whole.moves) or len(match.deals) < len(whole.deals):
                return self.saved
            self.whole, self.record = match, saves.adopt(self.record.folder, match)
        return super().save()

    def is_held_up(self) -> bool:
        """The other has to hear of the last move too."""
        return self.referee.finished() and self._owes

    def wait(self, table: "Table") -> "Task":
        name = self.seats.name(1 - self.seat)
        table.say(tr("post.over" if self.referee.finished() else "post.their_turn", name))
        self.postman.offer(self.whole.record())
        self.errand, self._table = "post.send", table
        self.app.hush()
        yield from table.wait(LOOK_MS)

    def run_errand(self) -> None:
        self.postman.send()
        if self.referee.finished():
            self._owes, self.errand = False, ""
            self._table.wake()

    def leave(self) -> None:
        """The last link stays on offer, in case it wasn't sent after all."""
        super().leave()
        if not self.referee.finished():
            self.postman.offer("")


def _choosers(match: "Match") -> "list[int]":
    """The seat that chose each move, or NOBODY if there was no choice."""
    turns = match.rules.turns
    return [
        NOBODY if turns.forced(game) == move else turns.actor(game, move)
        for game, move in match.steps()
    ]


def _after_last(choosers: "list[int]", seat: int) -> int:
    return max([at + 1 for at, chooser in enumerate(choosers) if chooser == seat] + [0])


def own_seat(settings: "Settings", match: "Match") -> int:
    """Or NOBODY. If both people have come to share this device, it is the one who is due."""
    known = seating.Players(settings).tagged
    own = [seat for seat, tag in enumerate(match.tags) if tag in known]
    return due(match) if own[1:] else own[0] if own else NOBODY


def due(match: "Match") -> int:
    return match.game.mover if match.game.over else match.rules.turns.due(match.game)


def take_seat(app: "App", match: "Match", seat: int) -> None:
    """For the current player: an open one, or one that they have in another browser."""
    settings, player = app.settings, profiles.current(app.settings)
    tag = profiles.tag(settings, player, app.device.entropy())
    if match.tags[seat]:
        tags = profiles.tags(settings, player) + [match.tags[seat]]
        settings.set(profiles.own(player, "tags"), " ".join(tags))
    else:
        match.animals[seat], match.names[seat] = profiles.person(settings, player)
        match.animals, match.tags[seat] = seating.animals_for(match.animals, [1 - seat]), tag
    app.keep_settings()


def held(folder: str, match: "Match") -> "tuple[str, Match] | None":
    """This device's own record of that game, with its entry."""
    entries, deal = saves.under_way(folder, match.name), results.deal_of(match)
    if any(results.deal_in(line) == deal for line in results.lines(folder)):
        entries += [e for e in archive.entries(folder) if shelf.game_of(e) == match.name]
    for entry in entries:
        found = saves.read(folder, entry)[0]
        if found and found.posted and found.deals[0] == match.deals[0]:
            return entry, found
    return None


def objection(own: "Match", seat: int, letter: "Match") -> str:
    """The text key of why a record that has come can't follow one's `own`; "" if it can."""
    if letter.has_a_stranger_to(own):
        return "post.stranger"
    count, deals = min(len(own.moves), len(letter.moves)), min(len(own.deals), len(letter.deals))
    stories = [(_rules(one), one.moves[:count], one.deals[:deals]) for one in (own, letter)]
    if stories[0] != stories[1]:
        return "post.contradicts"
    if len(letter.moves) < len(own.moves) or len(letter.deals) < len(own.deals):
        return "post.old"
    return "post.your_moves" if seat in _choosers(letter)[len(own.moves) :] else ""


def _rules(match: "Match") -> "list[str]":
    cast = match.cast_lines()
    return [line for line in match.header() if line not in cast]
