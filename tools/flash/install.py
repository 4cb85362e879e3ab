"""Brings a board's files in line with a build.

`main.py` is first replaced by one that shows the notice, and is put right last, each time in one
step. So at every moment the board either plays one whole version or says that it can't.
"""

import itertools
from collections.abc import Callable, Mapping

from tqdm import tqdm

from picobento.firmware.boot.files import IMAGE, READY
from picobento.firmware.drivers.board import Board
from picobento.firmware.in_place.plan import (
    ARM_FIRST,
    LINKS,
    MPY_VERSION,
    OLDEST,
    PLAN,
    STAMP,
    architecture_for,
    header_size,
)
from picobento.tools import outputs
from picobento.tools.assets.own import NOTHING, Own
from picobento.tools.builder import build, compiler
from picobento.tools.builder.build import FOLDER, MAIN, NOTICE, OWN
from picobento.tools.errors import UserError, printable
from picobento.tools.flash import choices, uf2
from picobento.tools.flash.link import MAKE_ROOM, TEMPORARY, Checksum, Link, checksum
from picobento.tools.in_place import image
from picobento.tools.micropython.runtime import PC_ARCHITECTURES

ARCHITECTURES = {**PC_ARCHITECTURES, ARM_FIRST: compiler.RP2040}
UNFINISHED = build.signed(build.SHOW_NOTICE + "\n")
# The next flash, or the notice, needs these whole, so each is replaced in one step at the start.
FIRST = (OWN, choices.BOARD, NOTICE)
LINKED = (f"{IMAGE}/{LINKS}", f"{IMAGE}/{STAMP}")  # the board writes these at its first start
BLOCKS_A_FOLDER = 2
FILES_A_BLOCK = 8  # a folder's list grows with its names and its smallest files
SPARE_BLOCKS = 6  # for a folder of saves, and for a file that is being replaced
REMOVED_AT_ONCE = 20  # each may erase a block, and the board is silent meanwhile

OnBoard = dict[str, Checksum | None]


def why_unfit(link: Link) -> str:
    """What keeps the game from running on this firmware, or ""."""
    if link.release < OLDEST:
        return "is older than 1.23"
    if link.mpy & 0xFF != MPY_VERSION:
        return f"doesn't load the .mpy format {MPY_VERSION} that this picobento writes"
    return ""


def install(
    link: Link, board: Board, say: Callable[[str], object] = print, own: Own = NOTHING
) -> None:
    if unfit := why_unfit(link):
        raise UserError(f"MicroPython {link.version} {unfit}; install {uf2.TESTED}")
    if link.boots_with_watchdog:
        raise UserError(
            "the board's boot.py starts a watchdog, which would keep restarting the game; "
            "take that out of it, then flash again"
        )
    machine = image.PC if link.is_pc else image.BOARD
    files = build.files(board, _architecture(link, say), None, own, machine) | choices.note(board)
    present = link.survey(FOLDER, MAIN, TEMPORARY)
    if present.get(FOLDER) or (MAIN in present and not present[MAIN]):
        name = FOLDER if present.get(FOLDER) else MAIN
        raise UserError(f"the board's own {name} is in the way; rename it, then flash again")
    folders = build.folders(files)
    wanted: OnBoard = {**dict.fromkeys(folders), **{name: checksum(files[name]) for name in files}}
    linked = {name: present.pop(name) for name in LINKED if name in present}
    if present == wanted:
        say("The board already has this build.")
        return
    main = link.read(MAIN, present[MAIN]) if MAIN in present else UNFINISHED
    theirs = None if build.is_ours(main) else main
    more = len(theirs or b"") + image.links_size(files[f"{IMAGE}/{PLAN}"], machine)
    check_space(link, present | linked, wanted, more)

    link.advice = "flash again to finish"
    changed = [name for name in sorted(wanted) if present.get(name, ()) != wanted[name]]
    first = {name: files[name] for name in FIRST if name in changed}
    made = build.folders(first)
    for name in sorted(made - present.keys()):
        link.run(f"os.mkdir({name!r})")
    if theirs is not None:
        say(f"Kept the board's own main.py as {_keep(link, theirs)}.")
    for name, content in first.items():
        link.replace(name, content)
    link.replace(MAIN, UNFINISHED)

    rest = [name for name in changed if name not in (MAIN, *first, *made)]
    # In reverse order, a folder goes after all that is in it.
    stale = [name for name in present if name in rest or name not in wanted]
    stale = sorted([*stale, *linked], reverse=True)
    for start in range(0, len(stale), REMOVED_AT_ONCE):
        link.run(f"drop(*{stale[start : start + REMOVED_AT_ONCE]!r})")
    total = sum(len(files.get(name, b"")) for name in rest)
    with tqdm(total=total, desc="Writing", unit="B", unit_scale=True, mininterval=0.5) as bar:
        for name in rest:
            if name in folders:
                link.run(f"os.mkdir({name!r})")
            else:
                link.write(name, files[name], bar.update)
    link.replace(MAIN, files[MAIN])
    say(f"Wrote and verified {len(files.keys() & changed)} of {len(files)} files.")


def drag_and_drop(firmware: uf2.Firmware, board: Board, own: Own) -> bytes:
    """One UF2 that installs the firmware and the game, in place of all that a board holds."""
    arch = None if firmware.family == uf2.RP2350_RISCV else compiler.RP2040
    return uf2.combine(firmware, build.files(board, arch, own=own) | choices.note(board))


def check_start(link: Link) -> bool:
    """Refuses a game that doesn't reach its first screen. False if that can't be tried."""
    said = link.try_main(READY)
    if said is None or READY in said:
        return said is not None
    last = printable(said.partition("\nMicroPython ")[0].strip().rpartition("\n")[2].strip())
    if 'File "boot.py"' in said:
        cause = f"the board's boot.py fails with {last}, so main.py isn't run; mend or remove it"
    elif "Install MicroPython" in said:
        cause = f"{last}; flash it in BOOTSEL mode, which installs MicroPython {uf2.TESTED}"
    elif "button is held" in said:
        cause = "a button reads as held; let go and restart it, or check --board and the wiring"
    elif last:
        cause = f"the board says {last}; check --board, and what the board's boot.py does"
    else:
        cause = "it shows no first screen; `picobento pull` fetches its crash.log, if there is one"
    raise UserError(f"the game is installed, but doesn't start: {cause}")


def _architecture(link: Link, say: Callable[[str], object]) -> str | None:
    """What to compile the kernels for."""
    if arch := ARCHITECTURES.get(architecture_for(link.mpy)):
        return arch
    say("This firmware doesn't load our machine code, so the kernels go as slower bytecode.")
    return None


def blocks_taken(sizes: Mapping[str, int | None], block: int) -> int:
    """About what littlefs needs for files of these sizes. None is a folder."""
    each = (BLOCKS_A_FOLDER if n is None else _blocks_of(n, block) for n in sizes.values())
    return sum(each) + len(sizes) // FILES_A_BLOCK


def _blocks_of(size: int, block: int) -> int:
    count = 0
    while size > 0:
        size, count = size - block + header_size(count), count + 1
    return count


def check_space(link: Link, present: OnBoard, wanted: OnBoard, more: int) -> None:
    """Refuses unless `wanted` fits in place of `present`, with `more` bytes beside it."""
    _, block, _, free, *_ = link.value("print(os.statvfs('.'))")

    def taken(tree: OnBoard) -> int:
        return blocks_taken({name: entry and entry[0] for name, entry in tree.items()}, block)

    growth = taken(wanted) + blocks_taken({"": more}, block) - taken(present)
    if (lacking := max(0, growth) + SPARE_BLOCKS - free) > 0:
        raise UserError(f"not enough space, by {lacking * block >> 10} KiB: {MAKE_ROOM}")


def room_after(link: Link, present: dict[str, bytes]) -> Callable[[dict[str, bytes]], int]:
    """Tells the bytes that would be free with other files in place of those `present`."""
    _, block, _, free, *_ = link.value("print(os.statvfs('.'))")

    def taken(tree: dict[str, bytes]) -> int:
        return blocks_taken({name: len(content) for name, content in tree.items()}, block)

    return lambda wanted: int(free + taken(present) - taken(wanted)) * int(block)


def _keep(link: Link, main: bytes) -> str:
    """Store someone's own `main.py` under a name that holds nothing else."""
    for number in itertools.count(1):
        name = outputs.backup_name(MAIN, number)
        found = link.survey(name)
        if not found:
            link.replace(name, main)
        if not found or found[name] == checksum(main):
            break
    return name
