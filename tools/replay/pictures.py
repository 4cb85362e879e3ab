"""Pictures of a record, drawn by the firmware's own screens on a simulated handheld."""

import itertools
import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from tqdm import tqdm

from picobento.core.match import Match
from picobento.firmware import looking_back
from picobento.firmware.input.buttons import A
from picobento.firmware.play import replay
from picobento.tools import outputs
from picobento.tools.assets import cache
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.wiring import boards

STEP_MS = 900
PAGE_MS = 2500  # for a page of results, and for the last picture


class Film:
    """In the panel's place, it keeps the frame buffer's own pixels. The wire would be slow."""

    def __init__(self, width: int, height: int) -> None:
        self.picture = Image.new("P", (width, height))

    def set_palette(self, rgb: bytes) -> None:
        """As a panel shows them, with 5, 6 and 5 bits."""
        bits = zip(rgb, itertools.cycle((5, 6, 5)))
        self.picture.putpalette([value >> 8 - n << 8 - n | value >> n for value, n in bits])

    def send(self, buffer: bytearray, x: int, y: int, w: int, h: int, origin: int) -> None:
        stride = self.picture.width // 2
        rows = bytes(buffer[(y - origin) * stride :][: h * stride])
        band = Image.frombytes("P", (2 * stride, h), rows, "raw", "P;4")
        self.picture.paste(band.crop((x, 0, x + w, h)), (x, y))


def write_replay(match: Match, path: Path, board: str) -> None:
    """A .gif gets the whole game, a picture a step. Any other name gets the last position."""
    with tempfile.TemporaryDirectory(prefix="picobento-") as data:
        handheld = Handheld(boards.load(board), str(cache.folder()), data, 0, "en", whole=True)
        app, canvas, is_film = handheld.app, handheld.app.canvas, path.suffix.lower() == ".gif"
        app.animated, film = 0, Film(canvas.width, canvas.height)
        canvas.panel = film  # type: ignore[attr-defined]
        app.restart(looking_back.watch(app, match, replay.START if is_film else replay.END))
        handheld.settle()
        if is_film:
            steps = tqdm(_steps(handheld, film), unit=" pictures", leave=False, disable=None)
            pictures, pauses = zip(*steps)
            durations = [*pauses[:-1], PAGE_MS]
            frames = {"save_all": True, "append_images": pictures[1:], "duration": durations}
            outputs.write_picture(path, pictures[0], "GIF", loop=0, **frames)
        else:
            outputs.write_picture(path, film.picture, "PNG", optimize=True)


def _steps(handheld: Handheld, film: Film) -> Iterator[tuple[Image.Image, int]]:
    table = handheld.screen
    while not table.director.ended:
        yield film.picture.copy(), STEP_MS if handheld.screen is table else PAGE_MS
        handheld.screen.press(A)
        handheld.settle()
