"""Directs a real game: the curtain, the computers' turns, saving and the results."""

from picobento.core.game import HUMAN, THINKING
from picobento.core.games import part
from picobento.core.rng import Rng
from picobento.firmware import modules
from picobento.firmware.language import tr
from picobento.firmware.screens.play.director import Director
from picobento.firmware.screens.play.table import NO_MOVE, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from picobento.core.match import Match
    from picobento.firmware.store.saves import Saves
    from picobento.firmware.ui.screen import Task

BEAT_MS = 450  # the time to take in a move, before a computer's next one or the curtain


def alone(match: "Match") -> int:
    """The seat of the only human, who has nobody to hide a hand from; else NOBODY."""
    return match.skills.index(HUMAN) if match.skills.count(HUMAN) == 1 else NOBODY


class Host(Director):
    """`holder` has the handheld at the start. With `waiting`, the curtain comes before all else."""

    live = True

    def __init__(self, saves: "Saves | None", holder: int = NOBODY, waiting: bool = False) -> None:
        self.saves = saves  # None for a game that is only looked at
        self.viewer = holder
        self.waiting = waiting  # for somebody to pick the handheld up
        self.warned = False

    def direct(self, move: int = NO_MOVE) -> "Task":
        table = self.table
        match = table.match
        levels = match.skills
        humans = levels.count(HUMAN)
        beat = 0
        while True:
            if move != NO_MOVE:
                mover = match.game.mover
                yield from table.show(move)
                if levels[mover] == HUMAN or not humans:  # else one press hurries every computer
                    table.hurried = False
                beat = BEAT_MS
            game = match.game
            if humans > 1 and table.viewer != NOBODY and (game.over or game.mover != table.viewer):
                table.viewer = NOBODY
                table.refresh()
            if move != NO_MOVE or not self.waiting:
                yield 0  # the picture goes out first, so that the flash's stall isn't felt
            if not self.save() and not self.warned:
                self.warned = True
                yield from table.visit("shell.dialog", tr("saves.cannot"))
            move = NO_MOVE
            if game.over:
                table.hurried = self.waiting = False
                if match.deals:
                    yield from table.visit(match.name + ".results", table)
                if game.finished:
                    break
                self.deal()
                continue
            if self.waiting:
                yield from self.curtain()
            move = table.forced()
            if move != NO_MOVE:
                continue
            if levels[game.mover] != HUMAN:
                yield BEAT_MS
                move = table.blunder((yield from self.think(levels[game.mover])))
            elif game.mover != table.viewer:
                yield beat
                self.waiting = True
            else:
                self.hand_over()
                return
        if self.saves:
            from picobento.firmware.screens.play.wins import count

            count(self.saves, match, table.app.settings)
            table.app.device.flush()
        super().leave()

    def deal(self) -> None:
        table = self.table
        kept = modules.loaded()
        table.match.deal(table.app.rng)
        modules.unload(kept)
        table.viewer = alone(table.match)
        table.refresh()

    def curtain(self) -> "Task":
        table = self.table
        match, mover = table.match, table.game.mover
        seat = mover if match.skills[mover] == HUMAN else alone(match)
        yield from table.curtain(seat)
        table.viewer, table.hurried, self.waiting = seat, False, False
        table.refresh()

    def think(self, level: int) -> "Generator[int, None, int]":
        app, match = self.table.app, self.table.match
        bot = part(match.name, "bot").Bot(level, app.device.effort)
        for move in bot.think(match.game.view(match.game.mover), Rng(app.rng.seed())):
            if move == THINKING:
                self.table.ponder()
                yield 0
        return move

    def save(self) -> bool:
        saved = not self.saves or self.saves.write(self.table.match)
        self.table.app.device.flush()
        return saved

    def leave(self) -> None:
        self.table.app.restart()
