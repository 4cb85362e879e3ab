"""A lesson's picture, at the left of the building: the thing to do, for one who can't read."""

from picobento.firmware.gfx.colours import GREY, INK
from picobento.firmware.screens.cubes.layout import PICTURE
from picobento.firmware.screens.cubes.pictures import Illustrator

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.cubes.scene import Scene

TALL = 96  # a picture's height

PICTURES = {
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


class LessonCard:
    """It is as tall as the scene beside it. A `stem` that names no lesson is a picture itself."""

    def __init__(self, stem: str, scene: "Scene") -> None:
        self.picture, self.scene, self.illustrator = PICTURES.get(stem, stem), scene, Illustrator()

    def draw(self, canvas: "Canvas") -> None:
        _, y, _, h = self.scene.box
        if canvas.shows(0, y, PICTURE, h):
            canvas.fill(0, y, PICTURE, h, INK)
            canvas.plate(1, y + 1, PICTURE - 3, h - 3, GREY)
            self.illustrator.draw(canvas, self.picture, 0, y + (h - TALL) // 2)
