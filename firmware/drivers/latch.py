"""Remembers the presses that come while the application isn't looking, and plays them back.

The pins' interrupts queue each press. A flash erase holds interrupts off, so a handler may run
long after its edge, and find the tap over. What could be either a tap or bounce counts as bounce.
"""

from array import array

from picobento.core.viper import kernel, ptr8
from picobento.firmware.drivers.clock import TICKS_MASK
from picobento.firmware.input.buttons import SETTLE_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Protocol

    class Contact(Protocol):
        def __call__(self) -> int: ...

        def irq(self, handler: "Callable[[Contact], None] | None", hard: bool = False) -> None: ...


RING = 16  # it holds one press fewer
SHORTEST_TAP_MS = 20
LONGEST_ERASE_MS = 400
TOGETHER_MS = 2  # the handlers that an erase held up all run within this
SKEW_MS = 2  # the debouncer reads the clock a moment before we do


class Latch:
    """Each of `pins` reads `down` while its button is down, and stands for that one of `masks`."""

    def __init__(
        self, pins: "Sequence[Contact]", masks: bytes, ticks: "Callable[[], int]", down: int = 0
    ) -> None:
        self.down = down
        self.polled = 0  # the buttons that are down and have no pin of their own
        self.pins = pins
        self.masks = masks
        self.ticks = ticks
        self.sampled = self.queued = now = ticks()
        # By pin, for the handler: how it last stood, since when, and when it was last pressed.
        self.closed = bytearray([pin() == down for pin in pins])
        self.changed = array("I", [now - SETTLE_MS & TICKS_MASK] * len(pins))
        self.pressed = array("I", [now - 2 * SETTLE_MS & TICKS_MASK] * len(pins))
        # Only the handler moves `tail`, and only `sample` moves `head`, so neither needs a lock.
        self.ring = bytearray(RING)
        self.head = self.tail = 0
        self.last_is_down = False
        self.shown = 0
        self.opened = -1  # when a release was shown that the debouncer has yet to believe
        for pin in pins:
            pin.irq(self._edge, hard=True)

    def _edge(self, pin: "Contact") -> None:
        """A hard interrupt: it may allocate nothing, and has little stack."""
        closed = pin() == self.down
        now = self.ticks()
        key = self.pins.index(pin)
        if self.closed[key]:
            self.last_is_down = False
        else:
            quiet = now - self.changed[key] & TICKS_MASK
            # The edge may be as old as this, if an erase began just after the last sample.
            delay = min(now - self.sampled & TICKS_MASK, LONGEST_ERASE_MS)
            if not closed:
                if delay < SHORTEST_TAP_MS or quiet - delay < SETTLE_MS:
                    return  # a spike, or the end of a bounce
                self.pressed[key] = now - SETTLE_MS & TICKS_MASK
                self.queue(self.masks[key], False, now)
            else:
                if self.changed[key] - self.pressed[key] & TICKS_MASK < SETTLE_MS:
                    quiet -= delay  # the last press may still have been bouncing
                if quiet >= SETTLE_MS:
                    self.pressed[key] = now
                    self.queue(self.masks[key], True, now)
        self.closed[key] = closed
        self.changed[key] = now

    def queue(self, mask: int, is_down: bool, now: int) -> None:
        """Presses that come together have no order but their pins'.

        So a tap that is over goes before a button that is still down, a direction goes before
        A or B, and two that are down are one chord.
        """
        ring, tail = self.ring, self.tail
        if tail != self.head and now - self.queued & TICKS_MASK < TOGETHER_MS:
            if is_down and self.last_is_down:
                ring[tail - 1] |= mask
                return
            if not is_down and (self.last_is_down or mask < ring[tail - 1]):
                mask, ring[tail - 1], is_down = ring[tail - 1], mask, self.last_is_down
        if (tail + 1) % RING != self.head:
            ring[tail] = mask
            self.tail, self.queued, self.last_is_down = (tail + 1) % RING, now, is_down

    def waiting(self) -> bool:
        """Whether a press has yet to be played back."""
        return self.head != self.tail

    def sample(self) -> int:
        """The buttons that are down, or the next step towards that through the queued presses."""
        held = self._read(self.masks, self.down)  # first, or a press in between would count twice
        self.sampled = now = self.ticks()
        settle = SETTLE_MS
        if self.head != self.tail:
            settle += SKEW_MS
            held &= self.shown
            at = self.head
            while at != self.tail:  # a button with a press to come has been up since it was shown
                held &= ~self.ring[at]
                at = (at + 1) % RING
            if held == self.shown and self.opened < 0:
                held |= self.ring[self.head]
                self.head = (self.head + 1) % RING
        if self.shown & ~held:
            self.opened = now
        elif self.opened >= 0 and now - self.opened & TICKS_MASK >= settle:
            self.opened = -1
        self.shown = held
        return held

    @kernel
    def _read(self, masks: ptr8, down: int) -> int:
        held: int = self.polled
        pins = self.pins
        for key in range(int(len(pins))):
            if int(pins[key]()) == down:
                held |= masks[key]
        return held

    def close(self) -> None:
        for pin in self.pins:
            pin.irq(None)
