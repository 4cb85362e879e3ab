"""What the application needs of a handheld. Each runtime's drivers supply one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from picobento.firmware.gfx.canvas import Canvas

    class Port(Protocol):
        """The link's wire. It may lose or garble bytes, and reading and writing never wait."""

        def read(self, most: int) -> "bytes | None":
            """Up to so many of the bytes that have come; None if there are none."""

        def write(self, data: bytes) -> int:
            """Start sending, and say how many bytes were taken. Offer the rest again later."""

        def close(self) -> None: ...

    class Assets(Protocol):
        """The compiled art, fonts, texts and sets. `tools/assets/compile.py` lists the parts."""

        def __getitem__(self, name: str, /) -> object: ...

    class Device(Protocol):
        canvas: Canvas
        four_keys: bool  # the board has only A, B, X and Y
        two_buttons: bool  # it has a pad, A and B, but no X and Y
        has_link: bool
        has_sound: bool
        has_backlight: bool  # its brightness can be set
        effort: int  # the share, in percent, of a computer player's full thinking
        assets: Assets
        data: str  # the folder of the saves

        def held(self) -> int:
            """The buttons that are down, as a mask of `buttons.UP` and the others.

            Presses since the last call are played back first, one change a call. So there is one
            caller, which gives each answer to `Buttons.poll`.
            """

        def open_link(self) -> "Port | None":
            """None on a board that has no link. Close one port before opening the next."""

        def ticks(self) -> int:
            """Milliseconds. Only the low 29 bits count, as CircuitPython's clock wraps there."""

        def wait(self, ms: int) -> None:
            """A press may cut it short, after the first millisecond."""

        def today(self) -> int:
            """Days since 1 January 1970 by the local calendar, or 0 on a board that has none."""

        def entropy(self) -> int:
            """30 unpredictable bits."""

        def backlight(self, percent: int) -> None: ...

        def doze(self, asleep: bool) -> None:
            """Put the panel to sleep, keeping its picture, or wake it."""

        def tone(self, hertz: int, percent: int, ms: int = 0) -> None:
            """Sound a note at that volume until the next call; 0 hertz is silence.

            Given `ms`, a device that has a timer ends the note by itself.
            """

        def battery(self) -> int:
            """The charge in percent, or -1 on a board that can't tell."""

        def flush(self) -> None:
            """Files were just written: a runtime that keeps them in memory stores them now."""
