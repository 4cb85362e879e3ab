"""Small pictures for the lessons and the rules, each written as a line of text.

A picture lists its things from back to front, with commas between them and x and y after each:
a cube as a record writes it, with "!" if it is the one in question; a sprite and its frame, as in
`bonus:0`; or a label after "=".
"""

from picobento.core.cubes.pieces import read_cube
from picobento.firmware.assets import sheets
from picobento.firmware.gfx.colours import GREEN, INK, PAPER
from picobento.firmware.gfx.layout import CENTRED, LINE
from picobento.firmware.screens.cubes.layout import MEDIUM
from picobento.firmware.screens.cubes.painter import PAINTERS, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.gfx.canvas import Canvas

LABEL, METER = 24, 64  # their widths
HALO = 2  # how far it reaches


LESSON_PICTURES = {
    "place": "rrrrbbbb 14 24,!rrrrbbbb 30 32,tick:0 34 74",
    "turn": "bbbbyyyy 8 0,turn:0 48 10,rrrryyyy 24 60,!yyyybbbb 24 42,tick:0 62 62",
    "across": "rrrrbbbb 16 36,rrrrbbbb 32 44,!bbbbyyyy 24 22,pointer:0 33 6",
    "overhang": "rrrrbbbb 18 38,rrrrbbbb 26 50,bbbbyyyy 18 20,!bbbbyyyy 34 28,pointer:0 46 10",
    "bonus": "rrrrgggg 24 14,rrrrgggg 8 22,rrrrgggg 40 22,!rrrrgggg 24 30,bonus:0 30 72",
    "every": "!bbbbrrrr 12 8,cross:0 54 20,!bbggrryy 12 54,tick:0 54 66",
    "again": "bonus:0 30 10,pointer:0 33 30,!rrrrbbbb 24 50",
    "four": "rrrrbbbb 8 14,rrrrbbbb 24 22,rrrrbbbb 40 30,!rrrrbbbb 8 30,=4 28 72",
    "level": "rrrrbbbb 16 24,rrrrbbbb 32 32,!bbbbyyyy 32 14,raise:0 10 6,"
    "face:0 8 76,cube:0 23 78,face:1 44 76,cube:0 59 78",
    "pass": "yyyygggg 12 10,cross:0 52 22,arrow:0 14 64,bag:0 34 63,cube:0 54 65",
    "black": "arrow:0 22 12,bag:0 42 11,pointer:0 33 32,black:0 24 50",
    "steady": "rrrrbbbb 24 30,!bbbbyyyy 24 4,meter 8 70",
    "stall": "bag:0 18 8,=0 38 7,face:1 20 36,arrow:0 42 37,crown:0 19 60,face:0 20 69,"
    "arrow:0 42 70",
    "star": "bbbbrrrr 24 42,!*r 24 24,tick:0 60 40",
    "aside": "*g 24 2,pointer:0 33 42,@rbyggybr 24 58,turn:0 58 56",
    "out": "!@rbyggybr 24 6,face:0 14 70,crown:0 13 61,=0 34 69,cube:0 60 72",
}


def draw_picture(canvas: "Canvas", picture: str, left: int, top: int) -> None:
    for item in picture.split(","):
        what, across, down = item.split()
        x, y = left + int(across), top + int(down)
        if what == "meter":
            canvas.plate(x, y + 9, METER, 6, INK)
            canvas.plate(x + METER // 3, y + 4, METER // 3, 16, GREEN, PAPER)
            canvas.plate(x + METER // 2 - 3, y, 6, 24, PAPER, INK)
        elif what[0] == "=":
            canvas.plate(x, y, LABEL, LINE + 2, PAPER, INK)
            canvas.text(what[1:], x + 1, y + 1, LABEL - 1, INK, CENTRED)
        elif ":" in what:
            name, frame = what[:-2], int(what[-1])
            sprite = sheets.sprites("faces")[name][frame] if name == "face" else icon(name, frame)
            canvas.blit(sprite, x, y)
        else:
            if "!" in what:
                canvas.blit(icon("halo"), (x & ~1) - HALO, y - HALO)
            PAINTERS[MEDIUM].draw(canvas, read_cube(what.strip("!")), x, y)
