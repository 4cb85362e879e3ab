"""The format of an image, which `tools/in_place/` writes and this folder reads.

An image is a folder. Its *text* files hold all that needs no address: bytecode, machine code,
names, strings and art. Its *plan* says how to make the *links*, the objects that point at those.

The plan is a line, `TITLE CHECKSUM ARCHITECTURE FILE...`. The architecture is that of the machine
code, as `.mpy` files number it, or 0. The checksum is the CRC-32 of the rest, a zlib stream:

    words: the count of names, the count of blocks of links, and the place of the root
    words: each text file's CRC-32
    a run: each name's place, in the order of the alphabet
    a run: each name's length
    a run for each block of links

A *run* is a word that counts its bytes, and then a field for each word or half that it makes. A
field is the number `value << KIND_BITS | kind`, at seven bits a byte, the lowest first.

A *place* is (file * MOST_BLOCKS + block) * the size of a block + the offset. File 0 is the links.
The root is a tuple of the assets and the modules.
"""

TITLE = "picobento-image-2"
PLAN, LINKS, STAMP = "plan", "links", "stamp"  # the board writes the last two
MOST_BLOCKS = 256
WINDOW_BITS = 12

OLDEST = (1, 23)  # the first MicroPython with these layouts
MPY_VERSION, SUB_VERSION = 6, 3
ARM_FIRST, ARM_LAST = 4, 8  # among the architectures; each runs the first one's code

# The kinds of field, by what the board makes of its value. The last two make 16 bits.
LITERAL = 0  # the same
LINK, TEXT = 1, 2  # an address, from twice the step since the run's last of that kind; ~ if back
NAME = 3  # the interned string with that index
KNOWN = 4  # the address of one of the interpreter's own objects, in the order below
NUMBER = 5  # the number of the name with that index
STATIC = 6  # the same: every MicroPython has a name of this number
KIND_BITS, MORE = 3, 0x80  # a byte with MORE is followed by another

FUN_TABLE, NONE, FALSE, TRUE, ELLIPSIS, STR, BYTES, INT, TUPLE, DICT = range(10)

# A module is words, in a tuple so that they can be found. A package's last four are 0.
MODULE_NAME, NAME_TABLE, CONSTANTS, CHILDREN, BYTECODE = range(5)

BYTECODE_KIND, VIPER_KIND = 2, 4  # of a function's prototype
FIXED, COUNT_SHIFT = 2, 3  # in a dict's second word


def header_size(index: int) -> int:
    """littlefs starts a file's block with the numbers of earlier ones, the last one first."""
    size = 0
    while index:
        size, index = size + 4, 0 if index & 1 else index >> 1
    return size


def architecture_for(mpy: int) -> int:
    """That of the machine code which a firmware with this `_mpy` runs; 0 for another format."""
    own = mpy >> 10 & 15 if mpy >> 8 & 3 == SUB_VERSION else 0
    return ARM_FIRST if ARM_FIRST <= own <= ARM_LAST else own
