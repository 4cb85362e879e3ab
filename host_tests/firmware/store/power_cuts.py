"""Under MicroPython: cut the power at every write to the flash, and see what comes back.

A session is played once on real littlefs, keeping a journal of each program and erase. The journal
is then applied an entry at a time. Before each, and with each left half done in two ways, the
handheld is started on a copy of the flash, and must show the state from before that step of the
session or from after it.
"""

import json
import os
import sys

import vfs

from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.players import wins
from picobento.firmware.store import archive, saves, shelf
from picobento.firmware.store.save_reader import MENDED, WHOLE
from picobento.firmware.store.settings import Settings

BLOCK, BLOCKS, PAGE = 4096, 352, 256  # a Pico's file system
BLOCK_COUNT, BLOCK_SIZE, ERASE = 4, 5, 6
ERASED = b"\xff" * BLOCK
FOLDER = "/flash/data"
NAMES = ("bento", "cubes")
DAMAGE = b"pla\xff\xff\xff\xff\n"


class Flash:
    """NOR flash: a program only clears bits. Blocks are never changed in place, so copies share."""

    def __init__(self, blocks=()):
        self.blocks = dict(blocks)
        self.journal = []

    def readblocks(self, number, buffer, offset=0):
        buffer[:] = memoryview(self.blocks.get(number, ERASED))[offset : offset + len(buffer)]

    def writeblocks(self, number, buffer, offset=0):
        old = self.blocks.get(number, ERASED)
        end = offset + len(buffer)
        data = bytes(buffer)
        if old[offset:end] != ERASED[offset:end]:
            data = bytes(a & b for a, b in zip(data, old[offset:end]))
        self.change(number, offset, data)

    def ioctl(self, operation, number):
        if operation == ERASE:
            self.change(number, 0, ERASED)
        return {BLOCK_COUNT: BLOCKS, BLOCK_SIZE: BLOCK}.get(operation, 0)

    def change(self, number, offset, data):
        old = self.blocks.get(number, ERASED)
        self.blocks[number] = old[:offset] + data + old[offset + len(data) :]
        self.journal.append((number, offset, data))


def mount(flash):
    try:
        vfs.umount("/flash")
    except OSError:
        pass
    # A Pico reads 32 bytes at a time. Reading pages is quicker here, and writes just the same.
    # The time of day would make each run tear other bits.
    vfs.mount(vfs.VfsLfs2(flash, readsize=PAGE, progsize=PAGE, mtime=False), "/flash")


def text(match):
    return "\n".join(match.lines())


class Session:
    """Plays, and notes after each step what a player should find after a restart."""

    def __init__(self, seed):
        self.rng = Rng(seed)
        self.flash = Flash()
        vfs.VfsLfs2.mkfs(self.flash, progsize=PAGE)
        mount(self.flash)
        self.formatted = dict(self.flash.blocks)
        self.flash.journal = []
        self.records, self.wins, self.volume, self.archive = {}, [0, 0], 0, []
        self.damaged = self.save = None
        self.steps = []
        self.note()
        self.settings = Settings(FOLDER)

    def note(self, checked=True):
        state = [sorted(self.records.values()), self.wins[:], self.volume, self.archive[:]]
        self.steps.append((len(self.flash.journal), state, checked, self.damaged))

    def open(self, match):
        """As Continue does, from whichever file it is in by now."""
        self.save = saves.Save(FOLDER, match)
        for entry in saves.under_way(FOLDER):
            if match.deals and content(shelf.path(FOLDER, entry))[:-1].decode() == text(match):
                self.save = saves.Save(FOLDER, match, entry)

    def write(self, match):
        assert self.save.write()
        self.records[match] = text(match)
        if match.game.finished:
            self.wins[NAMES.index(match.name)] += len(match.game.winners())
            self.archive.insert(0, self.records.pop(match))
        self.note()
        if match.game.finished:
            finish(self.settings, self.save)
            self.note()

    def decide(self, match, hurry=False):
        game = match.game
        if not (self.save and self.save.match is match):
            self.open(match)
        if game.over:
            match.deal(self.rng)
        elif len(match.moves) > match.deals[-1][0] and not self.rng.below(16):
            match.rewind(len(match.moves) - 1, match.position(len(match.moves) - 1))
        else:
            moves = list(game.legal())
            passing = hurry or len(moves) == 1
            match.play(moves[-1 if passing else self.rng.below(len(moves) - 1)])
        self.write(match)

    def change_a_setting(self):
        self.volume += 1
        self.settings.set("volume", self.volume)
        assert self.settings.save()
        self.note()

    def damage_and_mend(self, match):
        with open(self.save.path(), "ab") as file:
            file.write(DAMAGE)
        self.damaged = text(match).encode() + b"\n" + DAMAGE
        self.note(checked=False)
        self.save, state = saves.load(FOLDER, match.name)
        assert state == MENDED
        self.records[self.save.match] = self.records.pop(match)
        self.note()
        return self.save.match

    def play(self):
        """Some short games, then three at once, turn and turn about."""
        for _ in range(6):
            match = Match("bento", 2)
            while not match.game.finished:
                self.decide(match, hurry=True)
        matches = [Match("bento", 3, 2), Match("cubes", 2), Match("bento", 2)]
        turn = 0
        while matches:
            turn += 1
            match = matches[turn // 7 % len(matches)]
            self.decide(match)
            if match.game.finished:
                matches.remove(match)
            elif turn == 30:
                matches[matches.index(match)] = self.damage_and_mend(match)
            if turn % 25 == 0:
                self.change_a_setting()


def finish(settings, save):
    assert wins.finish(settings, save, list(range(len(save.match.skills))))
    save.mark_seen()


def restart(flash, damaged):
    """What a player finds. Continue on an ended game leads to its results, which count it."""
    mount(flash)
    settings, records = Settings(FOLDER), []
    while True:
        found = [saves.load(FOLDER, entry) for entry in saves.under_way(FOLDER)[:1]]
        if not found:
            break
        save, state = found[0]
        assert state == WHOLE or damaged and state == MENDED
        match = save.match
        if match.game.finished:
            finish(settings, save)
            continue
        records.append(text(match))
        if not match.game.over:
            match.play(next(match.game.legal()))
            assert save.write()
            assert content(shelf.path(FOLDER, match.name)) == text(match).encode() + b"\n"
        saves.discard(FOLDER, save.entry)
    if damaged:
        aside = [name for name in os.listdir(FOLDER) if "damaged" in name]
        assert [content(FOLDER + "/" + name) for name in aside] == [damaged]
    settings = Settings(FOLDER)
    won = [sum(wins.Tally(settings, name).wins) for name in NAMES]
    kept = [content(shelf.path(FOLDER, entry))[:-1].decode() for entry in archive.entries(FOLDER)]
    return [sorted(records), won, settings.get("volume", 0), kept]


def content(path):
    with open(path, "rb") as file:
        return file.read()


def half_done(old, new, rng):
    """A write that stopped at some byte, and one that left a stretch of bits undecided."""
    stop = 1 + rng.below(len(new) - 1)
    yield new[:stop] + old[stop:]
    start = rng.below(min(len(new), PAGE))
    end = start + 32
    noise = bytes(a ^ (a ^ b) & rng.below(256) for a, b in zip(old[start:end], new[start:end]))
    yield new[:start] + noise + (new if rng.below(2) else old)[end:]


def main(seed):
    session = Session(seed)
    session.play()
    journal, steps = session.flash.journal, session.steps
    flash, rng = Flash(session.formatted), Rng(seed)
    counts = {"programs": 0, "erases": 0, "cuts": 0, "torn": 0, "steps": len(steps), "lost": []}
    for (start, before, _, _), (end, after, checked, damaged) in zip(steps, steps[1:]):
        for index in range(start, end):
            number, offset, new = journal[index]
            old = flash.blocks.get(number, ERASED)[offset : offset + len(new)]
            for left in [old] + list(half_done(old, new, rng)) if checked else ():
                copy = Flash(flash.blocks)
                copy.change(number, offset, left)
                found = restart(copy, damaged)
                if found != before and (found != after or index == start and left is old):
                    counts["lost"].append(index)
                counts["cuts"] += 1
                counts["torn"] += left is not old
            counts["erases" if new is ERASED else "programs"] += checked
            flash.change(number, offset, new)
    assert restart(flash, session.damaged) == steps[-1][1]
    print(json.dumps(counts))


main(int(sys.argv[1]))
