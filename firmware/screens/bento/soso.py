"""Soso at the table: the window for calls, the verdict and the gift."""

from picobento.core.bento.layout import (
    BAN,
    BYTE,
    CALL,
    FOUL,
    GIVE,
    KIND_SHIFT,
    MISCALL,
    NONE,
    PLACE,
    POSE_SHIFT,
)
from picobento.core.bento.soso import call_delay
from picobento.core.game import HUMAN, THINKING
from picobento.core.games import part
from picobento.firmware import sound
from picobento.firmware.buttons import MOVE, A, B, Y
from picobento.firmware.clock import since
from picobento.firmware.language import tr
from picobento.firmware.screens.bento import motion
from picobento.firmware.screens.bento.faults import point_at
from picobento.firmware.screens.bento.layout import DOT, GARI, HUSHED
from picobento.firmware.screens.bento.motion import READ_MS
from picobento.firmware.screens.play.table import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from picobento.firmware.screens.bento.table import BentoTable
    from picobento.firmware.ui.screen import Task

    Choosing = Generator[int, None, int]

WINDOW_MS, DOT_MS, POLL_MS, PATIENCE_MS = 3000, 600, 50, 60_000


def referee(table: "BentoTable", move: int) -> "Task":
    """A live move. For a call or a gift, `move` only says which is due: the choice is made here."""
    game, kind = table.game, move >> KIND_SHIFT
    if kind == GIVE:
        move = GIVE << KIND_SHIFT | (yield from _gift(table))
    elif kind == CALL or kind in (PLACE, FOUL) and game.box.laid:
        if _crowd(table):
            table.viewer = NOBODY  # everyone looks at the screen now
        if kind == CALL:
            table.rest()
        else:
            yield from motion.slide(table, move)
        # Nothing is played or saved before the window, so that right and wrong cards feel alike.
        caller = yield from _window(table, kind != PLACE)
        if kind == PLACE:
            yield from _uphold(table, move, caller)
            return
        if kind == FOUL:
            table.match.play(move)
        move = CALL << KIND_SHIFT | caller
    yield from show(table, move)


def show(table: "BentoTable", move: int) -> "Task":
    """Any move, exactly as given."""
    game, kind, choice = table.game, move >> KIND_SHIFT, move & BYTE
    if kind == FOUL:
        yield from motion.slide(table, move)
        motion.play(table, move)
    elif kind == MISCALL:
        yield from _rebuke(table, choice)
        motion.play(table, move)
    elif kind == GIVE:
        motion.play(table, move)
        key = "bento-soso.keeps" if choice == NONE else "bento-soso.gives"
        yield from _say(table, tr(key, table.names[game.caller], table.names[game.mover]))
    elif kind == CALL:
        yield from _verdict(table, move)
    else:
        yield from motion.show(table, move)


def _crowd(table: "BentoTable") -> bool:
    return table.match.skills.count(HUMAN) > 1


def _say(table: "BentoTable", text: str, *icons: bytes) -> "Task":
    table.tell(text, icons)
    table.hurried = False
    yield READ_MS * 3 // 2


def _window(table: "BentoTable", foul: bool) -> "Choosing":
    """The seat that calls first, or `NONE`."""
    game, levels, app = table.game, table.match.skills, table.app
    humans, caller, delay = [], NONE, WINDOW_MS
    for seat in range(game.players):
        if game.may_call(seat) and levels[seat] == HUMAN:
            humans.append(seat)
        elif game.may_call(seat) and foul:
            ms = call_delay(levels[seat], app.rng)
            if 0 <= ms < delay:
                caller, delay = seat, ms
    text = tr("bento-soso.watch" if humans else "bento-soso.wait")
    keys = (B, "bento-soso.call") if humans else ()
    alone = not _crowd(table)  # then nobody else's chance is cut short by going on
    if alone and table.viewer not in (NOBODY, game.mover) and not humans:
        text = tr("bento-soso.banned", game.bans[table.viewer])
    table.cursor.keys = keys + (A, "key.faster") if alone else keys
    table.hurried, table.instant, table.heard = False, True, 0
    start, passed, dots, laid = app.device.ticks(), 0, 0, table.board.move
    while passed < delay and not (table.heard == B and humans or table.heard == A and alone):
        if table.board.move != laid:  # a change of language has cleared the table's marks
            table.board.move, dots = laid, 0
            table.board.x, table.board.y = table.board.middle()
            table.invalidate()
        if dots != (WINDOW_MS - 1 - passed) // DOT_MS + 1:
            dots = (WINDOW_MS - 1 - passed) // DOT_MS + 1
            table.tell(text, [table.pieces.art["badge"][DOT]] * dots)
        table.waiting = True
        yield POLL_MS
        now = app.device.ticks()
        passed += min(since(start, now), DOT_MS)  # time spent in the menu doesn't count
        start = now
    table.waiting = table.instant = False
    if table.heard == B and humans:
        app.sound.play(sound.ALERT)
        seat = humans[0] if alone else (yield from _choose(table, CALL, humans + [NONE]))
        caller = caller if seat == NONE else seat
    if caller != NONE:
        app.sound.play(sound.ALERT)
        yield from _say(table, tr("bento-soso.calls", table.names[caller]), table.faces[caller])
    return caller


def _choose(table: "BentoTable", stage: int, options: "list[int]") -> "Choosing":
    """Let someone other than the mover pick from the tray."""
    cursor, laid = table.cursor, table.board.move
    table.hurried = False
    cursor.offer(stage, options)
    while True:
        table.board.move = laid
        table.board.x, table.board.y = table.board.middle()
        cursor.keys = MOVE, "", A, "key.ok", Y, "key.menu"
        table.waiting = True
        while table.waiting:
            yield PATIENCE_MS
        if table.heard == A:
            table.rest()
            table.board.move = laid
            return options[cursor.at]
        if table.heard & MOVE:
            cursor.press(table.heard)


def _uphold(table: "BentoTable", move: int, caller: int) -> "Task":
    """The card was right. A miscall is recorded in the same step as the card."""
    if caller != NONE:
        yield from _rebuke(table, caller)
    made = len(table.match.moves)
    for pause in motion.show(table, move, True):
        if caller != NONE and len(table.match.moves) == made + 1:
            table.match.play(MISCALL << KIND_SHIFT | caller)
        yield pause


def _rebuke(table: "BentoTable", caller: int) -> "Task":
    table.app.sound.play(sound.REFUSE)
    yield from _say(table, tr("bento-soso.right"))
    hushed = table.pieces.art["badge"][HUSHED]
    yield from _say(table, tr("bento-soso.ban", table.names[caller], BAN), hushed)


def _verdict(table: "BentoTable", move: int) -> "Task":
    game, caller = table.game, move & BYTE
    foul, stock = game.last, game.stock
    if caller == NONE:
        yield from _say(table, tr("bento-soso.missed"))
    table.app.sound.play(sound.REFUSE)
    point_at(table, foul & ~(BYTE << KIND_SHIFT))
    table.hurried = False
    yield 3 * READ_MS
    x, y = table.board.place(foul)
    motion.play(table, move)
    table.board.x, table.board.y = table.board.middle()
    table.tell(tr("bento-soso.back", table.names[game.mover]))
    home = table.board.width, game.mover * table.seat_height
    yield from motion.fly(table, ((foul >> POSE_SHIFT & BYTE, x, y),), *home)
    yield READ_MS
    if game.stock < stock:
        table.tell(tr("bento.full", table.names[caller]), (table.pieces.art["cube"][GARI],))
        yield from motion.fly_gari(table, caller)
        yield READ_MS


def _gift(table: "BentoTable") -> "Choosing":
    """The card that the caller gives, chosen unseen."""
    game, app = table.game, table.app
    level = table.match.skills[game.caller]
    yield from _say(table, tr("bento-soso.no_gari", table.names[game.caller]))
    if level != HUMAN:
        bot = part("bento", "bot").Bot(level, app.device.effort)
        for move in bot.think(game.view(game.caller), app.rng):
            if move == THINKING:
                yield 0
        return move & BYTE
    if _crowd(table):
        table.viewer = NOBODY
        table.rest()
        yield from table.curtain(game.caller)
    return (yield from _choose(table, GIVE, game.hand(game.caller) + [NONE]))
