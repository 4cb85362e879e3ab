"""A stack of screens, and the loop: read the buttons, step the top one, repaint what changed."""

from picobento.core.rng import Rng
from picobento.firmware.assets import language, sheets
from picobento.firmware.drivers.clock import since
from picobento.firmware.gfx.damage import Damage
from picobento.firmware.gfx.layout import CLIP_BOTTOM, CLIP_TOP
from picobento.firmware.input.battery import Battery
from picobento.firmware.input.buttons import MOVE, Buttons
from picobento.firmware.input.idle import ASLEEP, AWAKE, Idle
from picobento.firmware.input.presses import Presses
from picobento.firmware.store import files
from picobento.firmware.store.settings import Settings
from picobento.firmware.ui.hints import HINT_BAR, HintBar
from picobento.firmware.ui.sound import ALERT, Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from picobento.firmware.drivers.device import Device
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.hints import Hints

    Task = Iterator[int]  # it yields the milliseconds to pause for
    Flow = Iterator["Screen"]  # each screen in turn; it goes on when the one before has closed


FRAME_MS = 30  # from one picture of an animation to the next
IDLE_MS, PAINTING_MS, ASLEEP_MS = 4, 10, 40  # from one look at the buttons to the next
# `spare_time` takes up to SLICE_MS at a go, so it waits for a moment when no press is likely.
SLICE_MS = 40  # a task that pauses for this long has such a moment
SOON_MS = 180  # so has the time since a press, as the next is a quarter of a second off
QUIET_MS, STILL_MS = 120, 1500  # and the time without one: to go on with its work, and to begin
WORK_MS = 50  # less than this leaves it too little to do


class Screen:
    """It draws, and turns presses into moves or into other screens.

    Every screen works with `A`, `B`, `X`, `Y` and `buttons.step` alone, as four keys must.
    """

    palette = ""  # "" keeps that of the screen below, which leaves the first eight colours to use
    overlay = False  # it lies over the screen below
    box = (0, 0, 0, 0)  # what an overlay covers entirely; there, the screen below isn't painted
    bare = False  # it paints the hint bar's strip too
    eager = False  # its task takes a step before the first picture
    instant = False  # four keys answer when pressed, not released: for timed presses
    waiting = False  # its task only passes the time until a press
    answer = -1  # what it was closed with, such as a choice's index; -1 if it was only left

    def __init__(self, app: "App") -> None:
        self.app = app
        self.width = app.canvas.width
        self.height = app.canvas.height - HINT_BAR
        self.task: Task | None = None
        self.pause = 0  # milliseconds until the task's next step
        self.begun = self.hurried = False

    def draw(self, canvas: "Canvas") -> None:
        """Paint from the screen's state alone. It is called once for each invalid rectangle."""
        raise NotImplementedError

    def hints(self) -> "Hints":
        """What the buttons do now."""
        return ()

    def press(self, button: int) -> None:
        pass

    def resume(self) -> None:
        """A screen that lay over this one has closed."""

    def stir(self, now: int) -> None:
        """Nothing is going on, and animations are on: a moment in which to move a little."""

    def visit(self) -> "Generator[int, None, int]":
        """For another screen's task: open this one over it, and return its answer."""
        self.app.push(self)
        yield 0
        return self.answer

    def invalidate(self, x: int = 0, y: int = 0, w: int = 999, h: int = 999) -> None:
        self.app.damage.add(x, y, w, h)

    def run(self, task: "Task") -> None:
        """Step a generator once a frame, in place of any other. It yields the ms to pause for.

        Its first step comes before any further press.
        """
        self.task, self.pause, self.begun = task, 0, False

    def hurry(self) -> None:
        """Cut pauses and animations short, until `slow_down`."""
        self.hurried, self.pause = True, 0

    def slow_down(self) -> None:
        self.hurried = False

    def frames(self, count: int) -> "Iterator[int]":
        """1 to `count` for an animation's pictures; fewer or none when hurried or turned off."""
        for frame in range(1, count + 1 if self.app.animated else 0):
            if self.hurried:
                return
            yield frame


class App:
    """`home` makes the flow that starts at the title, and `sorry` the screen for an error."""

    def __init__(
        self,
        device: "Device",
        home: "Callable[[App], Flow]",
        sorry: "Callable[[App, Exception], Screen]",
    ) -> None:
        self.home, self.sorry = home, sorry
        sheets.use(device.assets)
        self.stack: list[Screen] = []
        self.device = device
        self.canvas = device.canvas
        self.settings = Settings(device.data)
        self.animated = self.settings.get("animations", 1)
        self.sound = Sound(device, self.settings.get("volume", 50), self.settings.get("music", 1))
        files.before_writing = self.sound.interrupt
        self.idle = Idle(device, self.settings)
        self.battery = Battery(device)
        self.rng = Rng(device.entropy())
        self.buttons = Buttons(device.four_keys, device.two_buttons)
        self.presses = Presses(self.buttons, device.ticks())
        self.damage = Damage(self.canvas.width, self.canvas.height)
        self.bar = HintBar(device.four_keys, device.two_buttons)
        self.chore: Callable[[int], None] | None = None  # given the time, whatever screen is up
        # It is told whether to begin anew, after much work. It returns True if it has more to do.
        self.spare_time: Callable[[bool], bool] | None = None
        self.painting: Callable[[bool], object] = bool  # told when a picture begins and ends
        self._hushing = False
        self._more = True  # `spare_time` has more to do
        self.work = 0  # the ms of the steps that have left garbage since it last began
        self._palette = ""
        self._time = self._pressed = self._driven = self._heard = device.ticks()
        self.set_language(self.settings.get("language", ""))
        self.restart()

    def set_language(self, code: str) -> None:
        """Change the language; the first stands in for one that isn't installed."""
        self.canvas.font = language.choose(code)
        self.bar.show(self.bar.hints)
        self.repaint()

    def keep_settings(self) -> bool:
        """Store them now. False if that can't be done."""
        kept = self.settings.save()
        self.device.flush()
        return kept

    def hush(self) -> None:
        """The next picture asks something new, unbidden: presses on their way aren't for it."""
        self.presses.forget()
        self._hushing = True

    def push(self, screen: "Screen") -> None:
        self.stack.append(screen)
        self._time = self.device.ticks()
        if not screen.overlay:
            self.repaint()

    def close(self, answer: int = -1) -> None:
        """Take the top screen away. Whoever opened it finds its `answer` there."""
        self.stack.pop().answer = answer
        self.repaint()
        if self.stack:
            self.stack[-1].resume()

    def close_all(self) -> None:
        """The flow goes on, as if each screen had been left with no answer."""
        self.stack.clear()
        self.hush()

    def restart(self, flow: "Flow | None" = None) -> None:
        """Drop every screen and the flow, for this flow or the one that starts at the title."""
        self.stack.clear()
        self.chore, self._flow = None, flow or self.home(self)

    def on_top(self, screen: "Screen") -> bool:
        return bool(self.stack) and self.stack[-1] is screen

    def run(self) -> None:
        while True:
            try:  # as `tick` does, whose frame would be allocated at each call
                self.step()
            except Exception as error:
                self._apologize(error)
            if not self.busy() and not self.rest():
                self.device.wait(self._lull())

    def _lull(self) -> int:
        """The ms for which there is nothing to do."""
        ms = ASLEEP_MS if self.idle.state == ASLEEP and not self.chore else IDLE_MS
        return min(self._pause_left(), ms) if self.stack[-1].task else ms

    def _pause_left(self) -> int:
        """The last step's own time counts towards the pause that its task asked for."""
        return max(self.stack[-1].pause - since(self._time, self.device.ticks()), 0)

    def rest(self) -> bool:
        """Give `spare_time` a turn, unless that could be felt. False if there was nothing to do."""
        if not self.spare_time or not (self._more or self.work >= WORK_MS):
            return False
        screen = self.stack[-1]
        if screen.instant or screen.task and self._pause_left() < SLICE_MS:
            return False
        begins = self.work >= WORK_MS and self._expects_no_press(screen)
        if begins:
            self.work = 0
        elif not self._more or self.presses.still() < QUIET_MS:
            return False
        self._more = self.spare_time(begins)
        return True

    def _expects_no_press(self, screen: Screen) -> bool:
        if screen.task and not screen.waiting:
            return True
        now = self.device.ticks()
        # What a task has just shown may well be answered, however still the buttons have been.
        still = min(self.presses.still(), since(self._driven, now))
        return since(self._pressed, now) < SOON_MS or still >= STILL_MS

    def tick(self) -> bool:
        """A step that survives any error but Ctrl-C. False if there was one."""
        try:
            self.step()
            return True
        except Exception as error:
            self._apologize(error)
            return False

    def _apologize(self, error: Exception) -> None:
        self.restart()
        self.push(self.sorry(self, error))
        self.hush()
        self.step()  # if even this screen fails, the REPL gets the error

    def busy(self) -> bool:
        """Whether a step has work to do at once."""
        if not self.stack or self._hushing or self.presses.queue or self.damage.count:
            return True
        screen = self.stack[-1]
        return screen.task is not None and screen.pause <= 0

    def settled(self) -> bool:
        """Whether the screen is at rest, and would take any press."""
        if self.busy() or self.presses.hushed:
            return False
        return self.stack[-1].waiting or not self.stack[-1].task

    def step(self) -> None:
        now = self._listen()
        elapsed, self._time = since(self._time, now), now
        self.idle.tick(elapsed)
        self._count_down(elapsed)
        if self.idle.state != ASLEEP and self.battery.tick(elapsed):
            self._warn()
        if self.chore:
            self.chore(now)
        if self.bar.dim != self.presses.ignoring:
            self.bar.dim = self.presses.ignoring
            self._repaint_bar()
        if not self.busy():
            if self.animated and self.idle.state == AWAKE:
                self.stack[-1].stir(now)
            return
        depth = len(self.stack)
        if depth:
            self._drive()
        if 0 < len(self.stack) < depth:
            self._drive()  # the uncovered screen catches up before it is painted
        while not self.stack:
            self._follow_flow()
        self.paint()
        self.work += since(now, self.device.ticks())
        if self._hushing:
            self._hushing = False
            self.presses.hush(self.device.ticks())

    def _listen(self) -> int:
        now = self._heard = self.device.ticks()
        self.sound.tick(now)
        instant = bool(self.stack) and self.stack[-1].instant
        held = self.device.held()
        self.presses.listen(held, now, instant)
        if held and self.idle.wake():
            self.presses.forget()  # a press in the dark only turns the light on
        return now

    def _warn(self) -> None:
        self.bar.warning = self.battery.warning
        self._repaint_bar()
        if self.bar.warning:
            self.sound.play(ALERT)

    def _count_down(self, elapsed: int) -> None:
        if self.stack and self.stack[-1].task:
            self.stack[-1].pause -= elapsed

    def _drive(self) -> None:
        """A change of screen spends the presses before it, and hushes them if none caused it."""
        screen, self._driven = self.stack[-1], self._time
        pressed = bool(self.presses.queue) and (screen.begun or not screen.task)
        if pressed:
            button, self._pressed = self.presses.take(), self._time
            if not (button & MOVE or screen.instant or screen.bare):
                self._light(button)
            screen.press(button)
        else:
            self._advance(screen)
        if not self.on_top(screen):
            if pressed:
                self.presses.forget()
            else:
                self.hush()

    def _advance(self, screen: "Screen") -> None:
        task = screen.task
        if task and screen.pause <= 0:
            screen.begun = True
            if not screen.waiting:
                self.idle.wake()
            try:
                pause = next(task)
                screen.pause = 0 if screen.hurried or screen.task is not task else pause
            except StopIteration:
                if screen.task is task:
                    screen.task = None

    def _follow_flow(self) -> None:
        flow = self._flow
        for screen in flow:
            self.push(screen)
            if screen.eager:
                self._drive()
            return
        if flow is self._flow:  # or it has named the next
            self.restart()

    def _repaint_bar(self) -> None:
        self.damage.add(0, self.canvas.height - HINT_BAR, self.canvas.width, HINT_BAR)

    def repaint(self) -> None:
        self.damage.add(0, 0, self.canvas.width, self.canvas.height)

    def _light(self, button: int) -> None:
        """Answer in the hint bar at once: what the press leads to may take a while."""
        box = self.bar.light(self.canvas, button)
        self.damage.add(*box)
        self._paint_patches()
        self.bar.lit = 0
        self.damage.add(*box)

    def paint(self) -> None:
        self.painting(True)
        hints = self.stack[-1].hints()
        if hints != self.bar.hints:
            self.bar.show(hints)
            self._repaint_bar()
        self._paint_patches()
        self.painting(False)

    def _paint_patches(self) -> None:
        self._choose_palette()
        canvas, damage, bare = self.canvas, self.damage, self.stack[-1].bare
        bar = canvas.height - HINT_BAR
        while damage.count:
            damage.take(canvas)
            if bare or canvas.clip[CLIP_TOP] < bar:
                self._draw_screens(canvas, self.stack)
            if canvas.clip[CLIP_BOTTOM] > bar and not bare:
                self.bar.draw(canvas)
            if since(self._heard, self.device.ticks()) >= PAINTING_MS:
                self._listen()
            canvas.show()

    def _draw_screens(self, canvas: "Canvas", stack: "list[Screen]") -> None:
        depth = len(stack) - 1
        while depth and stack[depth].overlay and not canvas.within(*stack[depth].box):
            depth -= 1
        while depth < len(stack):
            stack[depth].draw(canvas)
            depth += 1

    def _choose_palette(self) -> None:
        name = "shell"
        for screen in self.stack:
            name = screen.palette or name
        if name != self._palette:
            self.canvas.set_palette(sheets.read(name + ".palette"))
            self._palette = name
