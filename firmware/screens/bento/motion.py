"""Plays a move out on the table: the card slides in, the baran lights up, the cubes fly."""

from picobento.core.bento.layout import (
    BYTE,
    COLOUR_SHIFT,
    FULL_ROW,
    KIND_SHIFT,
    NEXT,
    NONE,
    PASS,
    PLACE,
    POSE_SHIFT,
    SKIP,
    SOY,
)
from picobento.firmware import sound
from picobento.firmware.language import tr
from picobento.firmware.screens.bento.layout import (
    ASLEEP,
    CELL_H,
    CELL_W,
    CUBE,
    GARI,
    GARI_X,
    NETA_X,
    SPARKLE,
)
from picobento.firmware.ui.screen import FRAME_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from picobento.firmware.screens.bento.table import BentoTable
    from picobento.firmware.ui.screen import Task

FLIGHT = 7  # pictures
READ_MS, GLANCE_MS = 900, 350


def show(table: "BentoTable", move: int, slid: bool = False) -> "Task":
    """`slid` says that the card already lies on its cell."""
    game, board, art = table.game, table.board, table.pieces.art
    kind, choice, mover, stock = move >> KIND_SHIFT, move & BYTE, game.mover, game.stock
    name, pause = table.names[mover], GLANCE_MS if table.match.skills[mover] else 0
    if kind == PLACE:
        if not slid:
            yield from slide(table, move)
        yield from _snack(table, move)
    elif kind == SOY:
        gone, colours = game.row(choice >> 1)
        cube = art["cube"][colours[-(choice & 1)]]
        x = NETA_X + (gone + (choice & 1) * (len(colours) - 1)) * CUBE
        table.rest()
        table.tell(tr("bento.serves", name), (cube,))
        left, top = board.place(game.last)
        yield from fly(table, ((cube, x, (choice >> 1) * CUBE),), left + 10, top)
        table.app.sound.play(sound.PLACE)
        play(table, move)
    else:
        skipped = kind != PASS and choice != NONE and (kind == SKIP or game.skips[choice])
        play(table, move)
        pause = READ_MS if skipped else 0
        if skipped:
            table.app.sound.play(sound.ALERT)
            key = "bento.will_skip" if kind == SKIP else "bento.skips"
            table.tell(tr(key, table.names[choice]), (art["badge"][ASLEEP],))
        elif kind == PASS:
            table.app.sound.play(sound.FALL)
            table.lay_tray(game.hand(mover))
            table.tell(tr("bento.drops", name))
            pause = 2 * READ_MS
        elif kind == NEXT:
            table.tell(tr("bento.turn", table.names[choice]))
    if game.stock < stock:
        table.tell(tr("bento.full", name), [art["cube"][GARI]] * (stock - game.stock))
        yield from fly_gari(table, mover)
        pause = READ_MS
    yield READ_MS if game.over else pause


def play(table: "BentoTable", move: int) -> None:
    table.match.play(move)
    table.update()
    table.rest()


def slide(table: "BentoTable", move: int) -> "Task":
    """From the tray if the card is on show there, else from its owner's seat."""
    game, board, pose = table.game, table.board, move >> POSE_SHIFT & BYTE
    table.rest()
    x, y = board.width, game.mover * table.seat_height
    if pose >> 1 in table.tray:
        x, y = table.slots[table.tray.index(pose >> 1)]
        table.lay_tray([card for card in table.tray if card != pose >> 1])
    name = tr("bento.sushi%d" % (pose >> COLOUR_SHIFT + 1))
    table.tell(tr("bento.lays", table.names[game.mover], name))
    yield from fly(table, ((pose, x, y),), *board.place(move))
    board.move = move
    board.x, board.y = board.middle()
    table.invalidate()
    table.app.sound.play(sound.PLACE)
    yield GLANCE_MS if table.match.skills[game.mover] else 0


def fly(table: "BentoTable", things: "Sequence[tuple[Any, int, int]]", x: int, y: int) -> "Task":
    """Sprites, or a card's pose, from where each is to one place, slowing as they arrive."""
    for frame in table.frames(FLIGHT):
        rest = (FLIGHT - frame) ** 2
        _float(
            table,
            [
                (thing, x + (left - x) * rest // FLIGHT**2, y + (top - y) * rest // FLIGHT**2)
                for thing, left, top in things
            ],
        )
        yield FRAME_MS
    _float(table, ())


def fly_gari(table: "BentoTable", seat: int) -> "Task":
    table.app.sound.play(sound.GAIN)
    cube = table.pieces.art["cube"][GARI], GARI_X + CUBE, CUBE
    return fly(table, (cube,), table.board.width + 16, seat * table.seat_height + 16)


def _float(table: "BentoTable", things: "Sequence[tuple[Any, int, int]]") -> None:
    for _, x, y in list(table.flying) + list(things):
        table.invalidate(x, y, CELL_W, CELL_H)
    table.flying = things


def _snack(table: "BentoTable", move: int) -> "Task":
    game, board, art = table.game, table.board, table.pieces.art
    colour, lines = move >> POSE_SHIFT + COLOUR_SHIFT + 1, game.box.lines(move)
    cubes = [
        (art["cube"][colour], board.x + x, board.y + y)
        for other, x, y in board.cubes
        if other == colour
    ]
    if cubes:
        board.colour = colour
        path = _path(game.box.walk(move), game.snack(colour))
        for frame in table.frames(len(path)):
            board.lit = path[:frame]
            table.invalidate(*board.place(path[frame - 1]) + (CELL_W, CELL_H))
            if frame == 1:
                table.invalidate()
            yield 2 * FRAME_MS
    lit = board.lit
    play(table, move)
    if cubes:
        board.lit = lit
        icons = [cubes[0][0]] * len(cubes)
        table.tell(tr("bento.snacks", table.names[game.mover], len(cubes)), icons)
        table.app.sound.play(sound.GAIN)
        yield from fly(table, cubes, board.width + 16, game.mover * table.seat_height + 8)
        yield GLANCE_MS
        table.rest()
    x, y = board.middle()
    for frame in table.frames(3 if (x, y) != (board.x, board.y) else 0):
        board.x += (x - board.x) // (4 - frame)
        board.y += (y - board.y) // (4 - frame)
        table.invalidate()
        yield 0
    board.x, board.y = x, y
    table.invalidate()
    if lines:
        yield from _celebrate(table, move, lines)


def _path(walk: bytearray, goals: "list[int]") -> "list[int]":
    """The cells of a walk that lead to a goal, from its start on."""
    path: list[int] = []
    for at in range(len(walk) - 2, -1, -2):
        if walk[at] in goals:
            goals.append(walk[at + 1])
            path.insert(0, walk[at])
    return path


def _celebrate(table: "BentoTable", move: int, lines: int) -> "Task":
    """Sparkles run along a full line."""
    board, star = table.board, table.pieces.art["badge"][SPARKLE]
    board.move, board.lines = move, lines
    table.tell(tr("bento.line"))
    table.app.sound.play(sound.FANFARE)
    x, y = board.place(move)
    left, top = board.x + board.span[0] * CELL_W, board.y + board.span[2] * CELL_H
    for frame in table.frames(11):
        along = (star, left + frame * CELL_W // 2, y), (star, x + 9, top + frame * CELL_H // 2)
        _float(table, along[not lines & FULL_ROW : 1 + (lines > FULL_ROW)])
        yield FRAME_MS
    yield GLANCE_MS
    table.rest()
