"""Shows a move: the cube coming down, its bonus, and the draws that follow."""

from picobento.core.cubes.layout import DONE, LEVELS, PLACEMENT, SEAT, SEAT_SHIFT, SLIP
from picobento.core.game import HUMAN
from picobento.firmware.language import tr
from picobento.firmware.screens.cubes.layout import BAG
from picobento.firmware.screens.cubes.seats import box
from picobento.firmware.sound import ALERT, FANFARE, GAIN, PLACE
from picobento.firmware.ui.screen import FRAME_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.screens.cubes.table import CubesTable
    from picobento.firmware.ui.screen import Task

READING_MS = 700
DROP_FRAMES, FLIGHT_FRAMES = 4, 7
TOKEN = 11  # the size of a flying cube


def show(table: "CubesTable", move: int) -> "Task":
    game, ghost, scene, sound = table.game, table.ghost, table.scene, table.app.sound
    mover = game.mover
    name = table.name(mover)
    watched = table.match.skills[mover] != HUMAN or table.viewer != mover
    hands = game.scores()
    bonus = raises = 0
    if not game.placed and (move == DONE or move >= PLACEMENT):
        table.marks = [mark for mark in table.marks if mark[1] != mover]
    scene.peel = LEVELS
    table.flying = []
    table.refresh()
    if move >= PLACEMENT:
        ghost.aim(move & ~SLIP)
        bonus, raises = ghost.bonus, ghost.raises
        if watched:
            table.say(tr("cubes.places", name))
            yield READING_MS
        for frame in table.frames(DROP_FRAMES):
            ghost.invalidate()
            scene.lift = DROP_FRAMES**2 + 1 - frame**2
            ghost.invalidate()
            yield FRAME_MS
        if move & SLIP:
            yield from table.visit("cubes.tumble", table, move)
            yield from black_cubes(table)
            return
        hands[mover] -= 1
        table.marks.append((move, mover))
        sound.play(PLACE)
    table.match.play(move)
    table.refresh()
    news = ""
    if game.over:
        news = tr("cubes.out", name) if move != DONE else tr("cubes.stalemate")
    elif move == DONE:
        news = tr("cubes.passes", name) if watched else ""
    elif move < PLACEMENT:
        news = tr("cubes.swaps", table.name(move >> SEAT_SHIFT & SEAT))
        sound.play(GAIN)
    elif raises:
        news = tr("cubes.raised")
        sound.play(ALERT)
    elif bonus:
        news = tr("cubes.bonus", bonus)
        sound.play(FANFARE)
    if news:
        table.say(news)
    yield from _draws(table, [seat for seat, n in enumerate(game.scores()) if n > hands[seat]])
    if news:
        yield READING_MS
    if raises and bonus and not game.over:
        table.say(tr("cubes.bonus", bonus))
        sound.play(FANFARE)
        yield READING_MS
    yield from black_cubes(table)
    table.say()


def _draws(table: "CubesTable", seats: "list[int]") -> "Task":
    """A cube flies from the bag to each of these seats, or to the viewer's tray."""
    x, y, _, _ = box(table, BAG)
    tray = table.tray
    ends = [(tray.width // 2, tray.top) if s == table.viewer else box(table, s) for s in seats]
    for frame in table.frames(FLIGHT_FRAMES if seats else 0):
        sag = frame * (FLIGHT_FRAMES - frame) * 2
        _fly(
            table,
            [
                (
                    x + (end[0] - x) * frame // FLIGHT_FRAMES - sag * table.wide,
                    y + (end[1] - y) * frame // FLIGHT_FRAMES + sag,
                )
                for end in ends
            ],
        )
        yield FRAME_MS
    _fly(table, [])


def _fly(table: "CubesTable", tokens: "list[tuple[int, int]]") -> None:
    for x, y in table.flying + tokens:
        table.invalidate(x, y, TOKEN, TOKEN)
    table.flying = tokens


def black_cubes(table: "CubesTable") -> "Task":
    """Announce those that have been drawn since the last time."""
    blacks = table.game.blacks
    fresh, table.blacks = blacks[table.blacks :], len(blacks)
    for seat in fresh:
        yield from table.visit("cubes.black", table, seat)
