"""Pictures of a record, drawn by the firmware's own screens on a simulated handheld."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from PIL import Image
from tqdm import tqdm

from picobento.core.match import Match
from picobento.firmware import looking_back
from picobento.firmware.play import replay
from picobento.tools import outputs
from picobento.tools.assets import cache
from picobento.tools.simulator.handheld import Handheld
from picobento.tools.wiring import boards

STEP_MS = 900
PAGE_MS = 2500  # for a page of results, and for the last picture


def write_replay(match: Match, path: Path, board: str) -> None:
    """A .gif gets the whole game, a picture a step. Any other name gets the last position."""
    with tempfile.TemporaryDirectory(prefix="picobento-") as data:
        handheld = Handheld(boards.load(board), str(cache.folder()), data, 0, "en")
        handheld.app.animated = 0
        if path.suffix.lower() == ".gif":
            steps = tqdm(_steps(handheld, match), unit=" pictures", leave=False, disable=None)
            pictures, pauses = zip(*steps)
            durations = [*pauses[:-1], PAGE_MS]
            frames = {"save_all": True, "append_images": pictures[1:], "duration": durations}
            outputs.write_picture(path, pictures[0], "GIF", loop=0, **frames)
        else:
            handheld.app.restart(looking_back.watch(handheld.app, match, replay.END))
            handheld.settle()
            outputs.write_picture(path, _shot(handheld), "PNG", optimize=True)


def _steps(handheld: Handheld, match: Match) -> Iterator[tuple[Image.Image, int]]:
    handheld.app.restart(looking_back.watch(handheld.app, match))
    handheld.settle()
    table = handheld.screen
    while not table.director.ended:
        yield _shot(handheld), STEP_MS if handheld.screen is table else PAGE_MS
        handheld.press("a")


def _shot(handheld: Handheld) -> Image.Image:
    """A screen has 16 colours, so a palette loses nothing."""
    return handheld.picture().quantize(dither=Image.Dither.NONE)
