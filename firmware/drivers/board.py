"""A handheld's wiring, as plain data. Pins are GP numbers; None is a pin that isn't wired."""

# The bits of the panel's MADCTL register, which say how it is mounted.
FLIP_ROWS = 0x80
FLIP_COLUMNS = 0x40
SWAP_AXES = 0x20
BGR = 0x08

MEMORY_COLUMNS = 240  # both controllers hold 240 x 320 pixels, whatever the glass shows
MEMORY_ROWS = 320

USUAL_LINK = (0, 1)

ILI9341_TUNING = "C0 23, C1 10, C5 3E 28, C7 86, B1 00 18, B6 08 82 27"


class Board:
    """`buttons` gives the pins of "a", "b", "x" and "y", of "up", "down", "left" and "right" where
    there is a pad, and of "press" for a joystick's click, which acts as A. With no pad, the four
    keys are at the screen's corners: A top left, B bottom left, X top right, Y bottom right.
    With a pad, "x" and "y" may be left out.

    `battery` is the ADC pin, its divider, and the millivolts when empty and when full.
    `tuning` is more commands for the panel, in hex, with commas between: its voltages and gamma.
    `link` is a UART's TX and RX, or None. True is GP0 and GP1, unless either has another job.
    `led` is the pins of an LED that is lit when they are low. It is kept dark.
    """

    def __init__(
        self,
        *,
        panel: str,
        width: int,
        height: int,
        madctl: int,
        spi: int,
        sck: int,
        mosi: int,
        dc: int,
        buttons: "dict[str, int]",
        cs: "int | None" = None,
        reset: "int | None" = None,
        backlight: "int | None" = None,
        sound: "int | None" = None,
        battery: "tuple[int, int, int, int] | None" = None,
        invert: "bool | None" = None,
        offset: "tuple[int, int] | None" = None,
        mode: "int | None" = None,
        baudrate: "int | None" = None,
        tuning: "str | None" = None,
        link: "tuple[int, int] | bool | None" = True,
        led: "tuple[int, ...]" = (),
    ) -> None:
        self.panel = panel
        self.width = width
        self.height = height
        self.madctl = madctl
        self.spi = spi
        self.sck = sck
        self.mosi = mosi
        self.dc = dc
        self.buttons = buttons
        self.cs = cs
        self.reset = reset
        self.backlight = backlight
        self.sound = sound
        self.battery = battery
        self.invert = panel == "st7789" if invert is None else invert
        if offset is None:
            # A square glass shows the first 240 rows of memory, which a flip moves to the far end.
            unseen = MEMORY_ROWS - width if madctl & FLIP_ROWS else 0
            offset = (unseen, 0) if madctl & SWAP_AXES else (0, unseen)
        self.offset = offset
        if mode is None:
            # In mode 3 the chip hardly pauses between bytes, and a panel with no CS needs it.
            mode = 3 if panel == "st7789" or cs is None else 0
        self.mode = mode
        if baudrate is None:
            baudrate = 62_500_000 if panel == "st7789" else 31_250_000
        self.baudrate = baudrate
        if tuning is None:
            tuning = ILI9341_TUNING if panel == "ili9341" else ""
        self.tuning = tuning
        self.led = led
        if link is True:
            link = None if self.uses(USUAL_LINK[0]) or self.uses(USUAL_LINK[1]) else USUAL_LINK
        self.link = link or None

    def uses(self, pin: int) -> bool:
        """Whether the panel, a button, the buzzer or the LED is on this pin."""
        wired = [self.sck, self.mosi, self.dc, self.cs, self.reset, self.backlight, self.sound]
        # Settings of the wrong kind are left for the wiring check to explain.
        wired += self.buttons.values() if isinstance(self.buttons, dict) else ()
        wired += self.led if isinstance(self.led, tuple) else ()
        return pin in wired

    def commands(self) -> "list[bytes]":
        """What sets up the panel once it is awake: each is a command's code, then its data."""
        # 16 bits a pixel, the mounting, inversion on or off, and the whole screen in use.
        setup = "3A 55, 36 %X, %s, 13" % (self.madctl, "21" if self.invert else "20")
        return [
            bytes([int(byte, 16) for byte in command.split()])
            for command in (self.tuning + "," + setup).split(",")
            if command.strip()
        ]
