"""Under MicroPython: a game on real littlefs or FAT that is full, read-only, and then mended."""

import os
import sys

import vfs

from picobento.core.match import Match
from picobento.core.rng import Rng
from picobento.firmware.players import wins
from picobento.firmware.store import archive, saves
from picobento.firmware.store.save_reader import WHOLE
from picobento.firmware.store.settings import Settings

SIZE = 128 * 1024
BLOCK_COUNT, BLOCK_SIZE = 4, 5
FOLDER = "/flash/data"


class Disk:
    def __init__(self, block):
        self.block, self.data = block, bytearray(b"\xff" * SIZE)

    def readblocks(self, number, buffer, offset=0):
        start = number * self.block + offset
        buffer[:] = self.data[start : start + len(buffer)]

    def writeblocks(self, number, buffer, offset=0):
        start = number * self.block + offset
        self.data[start : start + len(buffer)] = buffer

    def ioctl(self, operation, _):
        return {BLOCK_COUNT: SIZE // self.block, BLOCK_SIZE: self.block}.get(operation, 0)


def file_system():
    if sys.argv[1] == "fat":
        disk = Disk(512)
        vfs.VfsFat.mkfs(disk)
        return lambda: vfs.VfsFat(disk)
    disk = Disk(4096)
    vfs.VfsLfs2.mkfs(disk, progsize=256)
    return lambda: vfs.VfsLfs2(disk, progsize=256)


def fill():
    """Returns how many files it took."""
    for count in range(1000):
        try:
            with open("/flash/filler%d" % count, "wb") as file:
                file.write(bytes(4000 if sys.argv[1] != "fat" else 512))
        except OSError:
            return count
    raise AssertionError("never full")


def decide(match):
    match.play(next(match.game.legal()))


def stored():
    match, _ = saves.read(FOLDER, "cubes")
    return match.moves


def main():
    opened = file_system()
    vfs.mount(opened(), "/flash")
    match = Match("cubes", 2)
    save, settings = saves.Save(FOLDER, match), Settings(FOLDER)
    match.deal(Rng(1))
    for _ in range(3):
        decide(match)
        assert save.write()
    settings.set("volume", 1)
    assert settings.save()

    if sys.argv[2] == "full":
        fillers = fill()
    else:
        vfs.umount("/flash")
        vfs.mount(opened(), "/flash", readonly=True)
    kept = match.moves[:]
    while not match.game.finished:
        decide(match)
        if save.write():
            kept = match.moves[:]
    assert kept != match.moves
    assert stored()[: len(kept)] == kept
    assert not wins.finish(settings, save, [0, 1])
    assert Settings(FOLDER).get("volume", 0) == 1

    if sys.argv[2] == "full":
        for count in range(fillers):
            os.remove("/flash/filler%d" % count)
    else:
        vfs.umount("/flash")
        vfs.mount(opened(), "/flash")
    assert save.write() and stored() == match.moves
    assert wins.finish(settings, save, [0, 1])
    assert sum(wins.Tally(Settings(FOLDER), "cubes").wins) == len(match.game.winners())
    again, state = saves.read(FOLDER, archive.entries(FOLDER)[0])
    assert state == WHOLE and again.moves == match.moves and "cubes" not in saves.under_way(FOLDER)
    print("recovered")


main()
