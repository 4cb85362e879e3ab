"""The one loop of a real game, and the three kinds of seat that it asks for moves."""

from picobento.core import computer
from picobento.core.game import NO_MOVE, NOBODY, TOP_SKILL
from picobento.core.rng import Rng
from picobento.firmware.assets.language import tr
from picobento.firmware.drivers.clock import since
from picobento.firmware.input.buttons import MOVE, A, B, X, Y
from picobento.firmware.play.hotseat import Hotseat
from picobento.firmware.play.presenter import Presenter
from picobento.firmware.play.trial import Trial
from picobento.firmware.players import profiles
from picobento.firmware.screens.play.history import Log
from picobento.firmware.screens.play.table import TAKE_BACK
from picobento.firmware.screens.play.who import Who
from picobento.firmware.ui.sound import GAIN, UNDO, YOUR_TURN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from picobento.core.game import Event
    from picobento.firmware.app import App, Task
    from picobento.firmware.play.venue import Venue
    from picobento.firmware.screens.play.tabletop import Tabletop
    from picobento.firmware.ui.hints import Hints

    Choosing = Generator[int, None, int]  # a task that returns a move
    Making = Generator[int, None, Sequence[Event]]  # one that returns what came of a move

BEAT_MS = 450  # the time to take in a move, before a computer's next one or the curtain
ANSWER_MS = 150  # in which a host usually makes a guest's move; painting would hold that up
STAND_IN = 4  # the skill of a computer that takes over a person's seat
HINT, OTHER_HELP = TAKE_BACK - 1, TAKE_BACK - 2  # what the menu offers in place of a move


class Loop(Presenter):
    """`play` works out from the referee alone what comes next. So the menu, or news from another
    device, may cut it at any moment and start it again."""

    def __init__(self, app: "App", game: "Tabletop", venue: "Venue") -> None:
        referee, resumed = venue.referee, venue.resumed
        super().__init__(app, game, referee, venue.seats)
        self.venue = venue
        self.hotseat = Hotseat(venue.people(), referee.turns.secret(referee.match.game), resumed)
        self.trial: Trial | None = None
        dealt = () if resumed or referee.match.moves else referee.log[:]
        venue.go_on()
        self.hotseat.follow(venue.people(), referee.due())
        self.begin(self.play(dealt))
        app.chore = self.listen

    def play(self, events: "Sequence[Event]" = ()) -> "Task":
        referee, venue = self.referee, self.venue
        venue.keep(())
        while True:
            yield from self.catch_up(events)
            events = ()
            if self.hotseat.unattended and not referee.over():
                yield from self.welcome()
            elif venue.is_held_up():
                yield from venue.wait(self.table)
            elif referee.finished():
                break
            elif referee.over():
                events = yield from self.next_round()
            elif referee.on_trial:
                events = yield from self.try_card()
            else:
                seat = self.seat(referee.due())
                move = yield from seat.choose()
                events = venue.commit(seat.number, move)
                if not events and venue.is_held_up():
                    yield ANSWER_MS
        venue.file()
        self.table.slow_down()
        verdict = self.game.results(self.app, self.seats, referee.view(NOBODY))
        verdict.ways = self.ways_on()
        button = yield from verdict.visit()
        venue.leave()
        self.app.close(button)

    def ways_on(self) -> "Hints":
        """A rival has its own words for what may follow."""
        if self.seats.rival() or not self.venue.people():
            return A, "key.ok"
        return (A, "tour.again") + (X, "records.review") * bool(self.game.explain) + (B, "key.back")

    def seat(self, number: int) -> "Seat":
        venue = self.venue
        kind = (
            Person if number in venue.people() else Computer if venue.thinks_for(number) else Remote
        )
        return kind(number, self, venue, self.hotseat)

    def catch_up(self, events: "Sequence[Event]") -> "Task":
        """Show what has happened, to whoever may see it."""
        self.trial = None
        self.hotseat.follow(self.venue.people(), self.referee.due())
        self.table.say("")
        yield from self.retell(events)
        yield from self.venue.warn()

    def welcome(self) -> "Task":
        people, due = self.hotseat.people, self.referee.due()
        seat = due if due in people else people[0] if len(people) == 1 else NOBODY
        yield from self.hotseat.hand_over(self, seat)

    def next_round(self) -> "Making":
        yield from self.results()
        self.hotseat.put_down()
        events = self.venue.deal()
        yield from self.catch_up(())
        return events

    def try_card(self) -> "Making":
        trial = self.trial = Trial(self.table, self.venue)
        caller = yield from trial.run()
        return self.venue.call(caller) if trial.stands() else ()

    def interject(self) -> "Task":
        """A move out of turn. Whoever wants it takes the handheld through the curtain."""
        app, referee, hotseat, aside = self.app, self.referee, self.hotseat, self.game.aside
        seat, move = hotseat.people[0], NO_MOVE
        hotseat.put_down()
        self.show()
        if hotseat.wary():
            seat = yield from Who(
                app, self.game.whose_aside_key, self.seats, hotseat.people
            ).visit()
            if seat != NOBODY and not (yield from hotseat.hand_over(self, seat, True)):
                seat = NOBODY
        if aside and seat != NOBODY:
            moves = referee.turns.asides(referee.match.game, seat)
            move = yield from aside(app, self.seats, referee.view(seat), seat, moves).visit()
        yield from self.catch_up(())
        self.table.direct(self, self.play(() if move == NO_MOVE else self.venue.commit(seat, move)))

    def listen(self, now: int) -> None:
        """The application calls this at every step, whatever screen lies over the table."""
        events = self.venue.news(now, self.app.on_top(self.table))
        if events is not None:
            self.table.cut_short()
            self.table.direct(self, self.play(events))

    def viewer(self) -> int:
        return self.hotseat.viewer

    def reword(self) -> None:
        self.table.direct(self, self.play())

    def press(self, button: int) -> bool:
        if self.trial:
            return self.trial.press(button)
        if button == A and self.table.waiting and self.venue.errand:
            self.venue.run_errand()
            return True
        if button == B and self.asides():
            self.act(self.game.aside_key)
            return True
        return False

    def hints(self) -> "Hints":
        if self.trial:
            return self.trial.hints()
        aside: Hints = (B, self.game.aside_key) if self.asides() else ()
        if self.table.waiting and self.venue.errand:
            return A, self.venue.errand, X, self.game.name + ".look", Y, "key.menu"
        if self.table.waiting and not self.table.asking:
            browse = (MOVE, "") * (self.viewer() != NOBODY)
            return browse + (aside or (X, self.game.name + ".look")) + (Y, "key.menu")
        return (A, "key.faster") + aside + (Y, "key.menu") if aside else ()

    def asides(self) -> "list[int]":
        return super().asides() if self.venue.live else []

    def actions(self) -> "tuple[str, ...]":
        """Among several people a move out of turn is always on offer, or the menu would tell."""
        turns, game, people = self.referee.turns, self.referee.match.game, self.hotseat.people
        actions = []
        if self.table.asking:
            help = self.table.help
            actions += ["pause.hint"] * (help != profiles.NO_HELP) + ["pause.help%d" % help]
        if people and self.venue.live and not self.hotseat.unattended and turns.has_asides(game):
            if len(people) > 1 or turns.asides(game, people[0]):
                actions.append(self.game.aside_key)
        return tuple(actions + ["pause.log"])

    def act(self, action: str) -> None:
        if action == "pause.log":
            self.app.push(Log(self.app, self.seats, self.lines(self.referee.log[:])))
        elif action == self.game.aside_key:
            self.table.direct(self, self.interject())
        else:
            self.table.offer(HINT if action == "pause.hint" else OTHER_HELP)

    def save(self) -> bool:
        return self.venue.save()

    def leave(self) -> None:
        self.venue.leave()
        self.app.restart()


class Seat:
    def __init__(self, number: int, presenter: Presenter, venue: "Venue", hotseat: Hotseat) -> None:
        self.number, self.presenter, self.venue, self.hotseat = number, presenter, venue, hotseat
        self.app, self.table, self.referee = presenter.app, presenter.table, presenter.referee

    def choose(self) -> "Choosing":
        raise NotImplementedError

    def think(self, skill: int, rng: Rng) -> "Choosing":
        name, view = self.referee.match.name, self.referee.view(self.number)
        return computer.think(name, view, skill, rng, self.app.device.effort, self.table.ponder)


class Person(Seat):
    """Someone at this handheld."""

    def choose(self) -> "Choosing":
        seat, table, referee, hotseat = self.number, self.table, self.referee, self.hotseat
        if hotseat.needs_curtain(seat, referee.turns.needs_hand(referee.match.game)):
            if referee.match.moves:
                yield BEAT_MS
            yield from hotseat.hand_over(self.presenter, seat)
            self.presenter.show()
        unbidden, hotseat.asked = hotseat.asked != seat, seat
        if table.seats.coached:
            yield from self.advise()
        else:
            self.ask()
        ahead, amount = referee.match.game.head_start
        if amount and not referee.match.moves and not table.message:
            table.remark(tr("setup.is_ahead", table.seats.name(ahead), amount))
        if unbidden or table.seats.coached:
            self.app.hush()
        if unbidden and referee.match.moves:
            self.app.sound.play(YOUR_TURN)
        while (move := (yield from table.await_offer())) < 0:
            if move == HINT:
                yield from self.advise()
            elif move == OTHER_HELP:
                self.turn_help()
            else:
                undone = self.venue.undo(seat)
                self.app.sound.play(UNDO)
                self.presenter.show()
                self.ask(undone)
        return move

    def ask(self, suggested: int = NO_MOVE) -> None:
        may_undo = self.venue.alone and self.referee.may_undo(self.number)
        self.table.ask(self.table.seats.help[self.number], may_undo, suggested)

    def advise(self) -> "Task":
        """The seed is the position's, so asking twice gives the same advice."""
        table = self.table
        self.presenter.show()
        table.say(tr("pause.thinking"))
        yield 0
        move = yield from self.think(TOP_SKILL, Rng(len(self.referee.match.moves)))
        table.say("")
        self.ask(move)
        table.remark(self.presenter.game.hint_line(table.seats, table.view, move))
        self.app.sound.play(GAIN)

    def turn_help(self) -> None:
        seat, seats, match = self.number, self.table.seats, self.referee.match
        player = seat if seats.players[seat] == NOBODY else seats.players[seat]
        unaided = match.rules.is_unaided(match.game.options)
        profiles.turn_help(self.app.settings, player, unaided)
        self.app.keep_settings()
        seats.help[seat] = profiles.help(self.app.settings, player, unaided)
        self.presenter.show()
        self.ask()
        self.table.remark(tr("pause.about_help%d" % seats.help[seat]))


class Computer(Seat):
    def choose(self) -> "Choosing":
        """The time to take in the move before it is the time that it thinks."""
        app, referee = self.app, self.referee
        start = app.device.ticks()
        self.table.ponder()
        yield 0
        move = yield from self.think(
            referee.match.skills[self.number] or STAND_IN, Rng(app.rng.seed())
        )
        pace = self.table.seats.pace(self.number) or BEAT_MS
        yield max(pace - since(start, app.device.ticks()), 0)
        return computer.attempt(referee, move, app.rng)


class Remote(Seat):
    """Someone elsewhere. A link makes their move as it arrives, even under a menu; the post
    brings a turn's moves all at once."""

    def choose(self) -> "Choosing":
        while (move := self.venue.next_move()) == NO_MOVE:  # or `Loop.listen` starts the loop again
            yield from self.venue.wait(self.table)
        yield BEAT_MS
        return move
