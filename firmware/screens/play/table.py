"""What every game's table has in common. A game's folder draws it and turns presses into moves.

A table is given one seat's view and the events that led to it, and nothing else. It makes no
move: it offers one to its director, and is later told what came of it.
"""

from picobento.core.game import NO_MOVE, NOBODY
from picobento.firmware.app import Screen
from picobento.firmware.assets import language
from picobento.firmware.input.buttons import A, Y
from picobento.firmware.screens.play.seats import SHOW_ME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from picobento.core.game import Event, Game
    from picobento.firmware.app import App, Task
    from picobento.firmware.screens.play.seats import Seats
    from picobento.firmware.ui.hints import Hints

TAKE_BACK = -2  # offered in place of a move


class Director:
    """Whoever decides what happens next at a table. This one leaves the table to itself."""

    def press(self, button: int) -> bool:
        """True if the press was the director's and not the table's."""
        return False

    def hints(self) -> "Hints":
        """In place of the table's own, if there are any."""
        return ()

    def open_menu(self) -> None:
        pass

    def refused(self) -> None:
        """The table has refused a move that the rules forbid."""

    def reword(self) -> None:
        """The language has changed."""


class Table(Screen):
    """Its task is the director's script. While that waits for an offer, it may run its own."""

    eager = True
    view: "Game"  # the position as `viewer` knows it
    viewer: int  # the seat whose hand is on show, or NOBODY
    coming: "Game"  # while events are retold: the view after them
    _script: "Task"

    def __init__(self, app: "App", seats: "Seats") -> None:
        super().__init__(app)
        self.director, self.seats = Director(), seats
        self.recent: Sequence[Event] = ()  # what has happened since the viewer last moved
        self.asking = False  # the seat that is due is choosing a move
        self.help = SHOW_ME  # what that seat gets
        self.may_undo = False
        self.suggested = NO_MOVE  # where its cursor starts
        self.message = ""  # the director's word, shown in place of the table's own
        self.dots = 0  # beside the message: the time that is left to call
        self.picture = ""  # the stem of the lesson whose picture is on show
        self.progress = 0, 0  # with a lesson's picture: the lessons done, and how many there are
        self._standing = ""  # the message that a remark hides
        self.marked = NOBODY  # the seat to light among the others, if not the one that is due
        self._offered = NO_MOVE
        self._language = language.code

    if TYPE_CHECKING:  # for a game's table to supply

        def refresh(self) -> None:
            """Draw afresh from the view. No animation leaves a trace, and there is no cursor."""

        def retell(self, events: "Sequence[Event]") -> "Task":
            """Animate the way from `view` to `coming`, and call `arrive` as the picture changes.

            It may be cut at any frame; `refresh` follows either way.
            """

        def start_choosing(self) -> None:
            """Show the cursor, on what is `suggested`. Presses go to `steer` from now on."""

        def steer(self, button: int) -> None:
            """Move the cursor, or `offer` the move under it."""

        def steering_hints(self) -> "Hints": ...

        def point_at(self, move: int) -> None:
            """While asking: mark a move as the one to find, and leave the cursor where it is."""

        def object_to(self, move: int) -> None:
            """While asking: show why a legal move isn't what the lesson in `picture` asks for."""

    # For a game's table to replace, if it likes.

    def refresh_message(self) -> None:
        """`message`, `dots` or `picture` has changed."""
        self.invalidate()

    def browse(self, button: int) -> bool:
        """A press while others move: True if it looked through the hand or at the table.

        The director's script is running, so this starts no task; it may open a screen.
        """
        return False

    def ponder(self) -> None:
        """A computer has done a slice of its thinking: show a sign of life."""

    def actions(self) -> "tuple[str, ...]":
        """The text keys of this game's own items in the pause menu."""
        return ()

    def act(self, action: str) -> None:
        """One of `actions` was picked."""

    # For a game's table to call.

    def offer(self, move: int) -> None:
        """Hand a move to the director, whose script goes on."""
        self._offered, self.asking, self.waiting = move, False, False
        self.run(self._script)

    def take_back(self) -> None:
        self.offer(TAKE_BACK)

    def arrive(self) -> None:
        self.view, self.viewer = self.coming, self._next_viewer

    # For the director.

    def direct(self, director: Director, script: "Task") -> None:
        """Run this script, in place of any other."""
        self.director, self._script = director, script
        self.waiting = self.instant = False
        self.run(script)

    def cut_short(self) -> None:
        """Drop an animation or the cursor, and show where things stood."""
        if self.asking or not self.waiting:
            self.show(self.coming, self._next_viewer, self.recent)

    def reseat(self, seats: "Seats") -> None:
        self.seats = seats

    def mark(self, seat: int) -> None:
        """From the next `show` on. NOBODY leaves the mark with the mover."""
        self.marked = seat

    def show(self, view: "Game", viewer: int, recent: "Sequence[Event]" = ()) -> None:
        self.view = self.coming = view
        self.viewer = self._next_viewer = viewer
        self.recent, self.asking = recent, False
        self.refresh()

    def follow(self, events: "Sequence[Event]", view: "Game", viewer: int) -> "Task":
        self.coming, self._next_viewer, self.asking = view, viewer, False
        return self.retell(events)

    def ask(self, help: int, may_undo: bool = False, suggested: int = NO_MOVE) -> None:
        """Show the cursor. Someone who was hurrying the table doesn't mean to move it."""
        if self.hurried:
            self.app.hush()
        self.asking, self.hurried = True, False
        self.help, self.may_undo, self.suggested = help, may_undo, suggested
        self.start_choosing()

    def await_offer(self) -> "Generator[int, None, int]":
        """Hold the script until something is offered, and return that."""
        if self.task is self._script:
            self.task = None
        yield 0
        return self._offered

    def refuse(self, move: int, reason: str) -> None:
        """Go on asking, with the cursor where it was."""
        self.asking, self.hurried = True, False
        self.remark(reason)
        self.object_to(move)

    def wait(self, ms: int, instant: bool = False) -> "Task":
        """Pass the time at rest, or until `wake`. With `instant`, no press waits for a hold."""
        self.waiting, self.instant, self.hurried = True, instant, False
        yield ms
        self.waiting = self.instant = False

    def wake(self) -> None:
        self.waiting = False
        self.run(self._script)

    def say(self, message: str, dots: int = 0, picture: str = "") -> None:
        self._standing = message
        self._show_message(message, dots, picture)

    def remark(self, text: str) -> None:
        """Say something of the move under the cursor, for as long as the cursor stays on it."""
        self._show_message(text, self.dots, self.picture)

    def _show_message(self, message: str, dots: int, picture: str) -> None:
        if message != self.message or dots != self.dots or picture != self.picture:
            self.message, self.dots, self.picture = message, dots, picture
            self.refresh_message()

    # As a screen.

    def resume(self) -> None:
        if self._language != language.code:
            self._language = language.code
            self.director.reword()

    def press(self, button: int) -> None:
        if self.director.press(button):
            return
        if button != A:
            self.remark(self._standing)
        if button == Y:
            self.director.open_menu()
        elif self.asking:
            self.steer(button)
        elif (button == A or not self.browse(button)) and not self.waiting:
            self.hurry()

    def hints(self) -> "Hints":
        hints = self.director.hints()
        return hints or (self.steering_hints() if self.asking else (A, "key.faster", Y, "key.menu"))
