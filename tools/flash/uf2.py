"""Reads a MicroPython image for the RP2040, and adds a file system to it."""

import re
import struct
from dataclasses import dataclass
from pathlib import Path

from littlefs import LittleFS, LittleFSError

from picobento.tools.errors import UserError

FLASH = 0x10000000  # where the flash appears in memory
FLASH_LIMIT = 16 << 20
PAGE = 256
SECTOR = 4096
OLDEST = (1, 23)  # the first MicroPython that loads .mpy 6.3

# A UF2 block: two magic words, flags, address, size, its number, how many there are, the family.
BLOCK = struct.Struct("<8I476sI")
MAGIC = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
NOT_FLASH = 0x0001
HAS_FAMILY = 0x2000
RP2040 = 0xE48BFF56

# The Pico SDK's "binary info": a header near the start points at a table of tagged entries.
INFO_HEADER = re.compile(b"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
BLOCK_DEVICE = struct.Struct("<H2sIIIIH")  # type, tag, name, address, size, more, flags
BLOCK_DEVICE_TYPE = 7
WRITABLE = 2

GET_ONE = "get the UF2 for your Pico or Pico W from micropython.org/download"


@dataclass(frozen=True)
class Firmware:
    pages: dict[int, bytes]  # by their place in the flash
    start: int  # the file system's place in the flash
    size: int


def read(path: Path) -> Firmware:
    """Refuses anything but a whole MicroPython, new enough, for the RP2040."""
    pages = _pages(path)
    flash = bytearray(max(pages) + PAGE)
    for place, page in pages.items():
        flash[place : place + PAGE] = page
    if b"CircuitPython" in flash:
        raise UserError(f"{path} is CircuitPython, not MicroPython; {GET_ONE}")
    if b"MicroPython" not in flash:
        raise UserError(f"{path} is not MicroPython; {GET_ONE}")
    # An image that someone built from an untagged commit names no version in its banner.
    if banner := re.search(rb"MicroPython(?: v|-)(\d+)\.(\d+)", flash):
        major, minor = map(int, banner.groups())
        if (major, minor) < OLDEST:
            raise UserError(f"{path} is MicroPython {major}.{minor}, older than 1.23; {GET_ONE}")
    found = _file_system(flash)
    if not found:
        raise UserError(f"{path} doesn't say where its file system lies; {GET_ONE}")
    return Firmware(pages, *found)


def _pages(path: Path) -> dict[int, bytes]:
    data = path.read_bytes()
    if not data.startswith(struct.pack("<2I", *MAGIC[:2])):
        raise UserError(f"{path} is not a UF2 file; {GET_ONE}")
    damaged = UserError(f"{path} is cut short or damaged; download it again")
    if len(data) % BLOCK.size:
        raise damaged
    pages = {}
    for *magic, flags, address, size, _, count, family, payload, end in BLOCK.iter_unpack(data):
        if (*magic, end) != MAGIC or count > len(data) // BLOCK.size:
            raise damaged
        if flags & NOT_FLASH:
            continue
        if not flags & HAS_FAMILY or family != RP2040:
            raise UserError(f"{path} is for another chip than the RP2040; {GET_ONE}")
        if size != PAGE or address % PAGE or not 0 <= address - FLASH < FLASH_LIMIT:
            raise UserError(f"{path} is not a program for the flash; {GET_ONE}")
        pages[address - FLASH] = payload[:PAGE]
    if not pages:
        raise damaged
    return pages


def _file_system(flash: bytearray) -> tuple[int, int] | None:
    header = INFO_HEADER.search(flash, 0, 2 * SECTOR)
    if not header:
        return None
    first, end = (address - FLASH for address in struct.unpack("<2I", header[1]))
    if not 0 <= first <= end <= len(flash) or (end - first) % 4:
        return None
    for (entry,) in struct.iter_unpack("<I", flash[first:end]):
        if 0 <= entry - FLASH <= len(flash) - BLOCK_DEVICE.size:
            kind, tag, _, address, size, _, flags = BLOCK_DEVICE.unpack_from(flash, entry - FLASH)
            if (kind, tag) == (BLOCK_DEVICE_TYPE, b"MP") and flags & WRITABLE:
                start = address - FLASH
                sound = 0 < start < start + size <= FLASH_LIMIT and not (start | size) % SECTOR
                return (start, size) if sound else None
    return None


def littlefs(size: int, content: bytes | None = None) -> LittleFS:
    """A file system as MicroPython makes it on the RP2040: a new one, or the one in `content`."""
    # Disk version 2.0 and names of up to 255 bytes are what every MicroPython can mount.
    volume = LittleFS(
        mount=False,
        block_size=SECTOR,
        block_count=size // SECTOR,
        read_size=32,
        prog_size=PAGE,
        cache_size=4 * PAGE,
        name_max=255,
        disk_version=0x00020000 if content is None else 0,
    )
    if content is None:
        volume.format()
    else:
        volume.context.buffer[:] = content
    volume.mount()
    return volume


def pack(files: dict[str, bytes], size: int) -> bytes:
    """The bytes of a file system that holds `files`."""
    volume = littlefs(size)
    try:
        for name, content in files.items():
            if "/" in name:
                volume.makedirs(name.rpartition("/")[0], exist_ok=True)
            with volume.open(name, "wb") as file:
                file.write(content)
    except LittleFSError as error:
        if error.code != LittleFSError.Error.LFS_ERR_NOSPC:
            raise
        raise UserError(f"the game doesn't fit this firmware's {size >> 10} KiB file system")
    return bytes(volume.context.buffer)


def unpack(content: bytes) -> dict[str, bytes]:
    """The files in a file system's bytes."""
    volume = littlefs(len(content), content)
    files = {}
    for folder, _, names in volume.walk("/"):
        for name in names:
            path = f"{folder}/{name}".lstrip("/")
            with volume.open(path, "rb") as file:
                files[path] = file.read()
    return files


def combine(firmware: Firmware, files: dict[str, bytes]) -> bytes:
    """One UF2 with the firmware and a file system that holds `files`.

    The boot ROM decides whether to erase a sector by a block's number, not its address, so every
    sector is written whole (erratum RP2040-E14). Sectors that littlefs left blank are written too,
    so that nothing of the board's earlier file system remains.
    """
    pages = {place: page for place, page in firmware.pages.items() if place < firmware.start}
    for sector in {place - place % SECTOR for place in pages}:
        for place in range(sector, sector + SECTOR, PAGE):
            pages.setdefault(place, b"\xff" * PAGE)
    volume = pack(files, firmware.size)
    for offset in range(0, firmware.size, PAGE):
        pages[firmware.start + offset] = volume[offset : offset + PAGE]
    return b"".join(
        BLOCK.pack(
            *MAGIC[:2], HAS_FAMILY, FLASH + place, PAGE, number, len(pages), RP2040, page, MAGIC[2]
        )
        for number, (place, page) in enumerate(sorted(pages.items()))
    )
