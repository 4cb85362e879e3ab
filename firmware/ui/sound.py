"""Short tunes on the one voice that a buzzer has."""

from picobento.firmware.drivers.clock import since

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.drivers.device import Device

# A note is a letter, in semitones from "a" for C5, or a space for a rest; then its beats, base 36.
TICK, CONFIRM, REFUSE, PLACE, GAIN, FANFARE, FALL, ALERT, WIN = range(9)
ROTATE, YOUR_TURN, FULL_LINE, LOSE, UNDO = range(9, 14)
SOUNDS = (
    b"y1",
    b"m1t2",
    b"b3 1a5",
    b"e1a1",
    b"q1x2",
    b"m3q3t3y7",
    b"t2p2l2h2d2a5",
    b"v3 2v3 2v3",
    b"h4m4q4t8q4yI",
    b"o1s1",
    b"t3 1o5",
    b"h2j2l2o2q2t2v6",
    b"o6m6l6hC",
    b"t1m2",
)
THEMES = {
    "bento": b"j6l6o9 3l6j6h9 3e6h6j6l3j3h6e6cA 2e6h6l6oI",
    "cubes": b"a4 2e4 2h4 2e6f4 2j4 2m4 2j6h4 2l4 2o4 2t6q3o3m3l3 6h4 2mI",
}
BEAT_MS = 25
OVERLAP_MS = 4  # a note may wait this long for the next, or there would be a gap before each
SCALE = 523, 554, 587, 622, 659, 698, 740, 784, 831, 880, 932, 988  # in hertz


class Sound:
    """The device ends each note by itself. A note that starts late is shorter, to keep the beat."""

    def __init__(self, device: "Device", volume: int, music: int = 1) -> None:
        self.device = device
        self.volume = volume  # in percent
        self.music = music
        self.tune = b""  # what is left of it, from the note that sounds
        self._is_theme = False
        self._time = self._length = 0  # when that note began, and its ms

    def play(self, sound: int) -> None:
        """It takes the place of any other, but a cursor's tick leaves a theme alone."""
        if not (sound == TICK and self.tune and self._is_theme):
            self._begin(SOUNDS[sound], False)

    def theme(self, game: str) -> None:
        if self.music and game in THEMES:
            self._begin(THEMES[game], True)

    def interrupt(self) -> None:
        """For a write to the flash, which stops all timers. The next tick goes on from here."""
        if self.tune:
            self.device.tone(0, 0)
            if since(self._time, self.device.ticks()) < BEAT_MS // 2:  # it was hardly heard
                self.tune = b" 0" + self.tune
            self._length = 0

    def tick(self, now: int) -> None:
        if self.tune and since(self._time, now) >= self._length:
            late = since(self._time, now) - self._length
            self._start(self.tune[2:], now, late if self._length and late < BEAT_MS // 2 else 0)

    def _begin(self, tune: bytes, is_theme: bool) -> None:
        if self.volume and self.device.has_sound:
            self._is_theme = is_theme
            self._start(tune, self.device.ticks(), 0)

    def _start(self, tune: bytes, now: int, late: int) -> None:
        self.tune, self._time = tune, now
        self._length = int(tune[1:2], 36) * BEAT_MS - late if tune else 0
        semitones = tune[0] - ord("a") if tune else -1
        hertz = SCALE[semitones % 12] << semitones // 12 if semitones >= 0 else 0
        self.device.tone(hertz, self.volume, self._length + OVERLAP_MS)
