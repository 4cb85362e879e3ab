"""Draws the game's pieces at any size: cards, the cubes on them, badges and the cursor."""

from picobento.core.bento.deck import E, N, S, W
from picobento.core.viper import kernel
from picobento.firmware.assets import sheets
from picobento.firmware.gfx.canvas import OWN_COLOURS
from picobento.firmware.gfx.colours import CLEAR, GREEN, INK, PAPER, RED, TABLE, YELLOW
from picobento.firmware.gfx.layout import HEIGHT, WIDTH
from picobento.firmware.screens.bento.layout import (
    BADGE,
    BIG_CARD,
    CREAM,
    DARK_GREEN,
    HALO,
    LACQUER,
    LIME,
    PINK,
    SKY,
    WOOD,
    height_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.gfx.canvas import Canvas

    Spots = Sequence[int]  # an x and a y for north, east, south and west

PAPERS = bytes((PINK, SKY, CREAM, WOOD, PAPER, LIME))  # by colour
# The sheet and the cubes' sprite; a cube's size, the baran's breadth, a sushi's width and height,
# an arrow's length and depth.
SMALL_ART = "bento", "cube", 12, 6, 24, 16, 9, 5
BIG_ART = "bento-big", "big-cube", 16, 8, 38, 26, 13, 7
# The portraits are in the menus' palette, whose last colour is a shadow where ours is lime.
PORTRAIT_INKS = OWN_COLOURS[:LIME] + bytes((TABLE,))
HEAD_START = 48  # its width
TUFT, TUFT_BREADTH = 6, 8
CORNER_WIDTH, CORNER_HEIGHT = 12, 10
# The inks of the cursor's corners. Red gets a white line, as it looks dark to some eyes.
RIGHT_INKS, WRONG_INKS = bytes((CLEAR, YELLOW, INK)), bytes((CLEAR, RED, PAPER))


class Cut:
    """The measures of a card `w` wide, and the art that suits it.

    A card's last column and row of pixels are the gap to the next, which only its baran crosses.
    """

    def __init__(self, w: int) -> None:
        self.resize(w)

    def scale(self, w: int) -> None:
        """Only what a plain card needs."""
        sheet, _, self.cube, self.band, wide, tall, _, _ = BIG_ART if w >= BIG_CARD else SMALL_ART
        self.w, self.h, self.sushi = w, height_of(w), sheets.sprites(sheet)["sushi"]
        self.sushi_x, self.sushi_y = (w - wide) // 2, (self.h - tall) // 2

    def resize(self, w: int) -> None:
        self.scale(w)
        sheet, cubes, cube, band, _, _, long, deep = BIG_ART if w >= BIG_CARD else SMALL_ART
        art, small, h = sheets.sprites(sheet), sheets.sprites("bento"), self.h
        self.dishes, self.arrows = art["dish"], art["arrow"]
        self.cubes, self.tufts = small[cubes], small["tuft"]
        x, y = (w - TUFT_BREADTH) // 2, (h - TUFT_BREADTH) // 2
        self.tuft_spots = x, 0, w - TUFT, y, x, h - TUFT, 0, y
        # An arrow lies clear of the baran and the sushi, in line with the one that it may face.
        # The second set is for a card with an east arrow, which the south one makes way for.
        x, y = w - long - 3, min((h + band) // 2 + 1, h - long - 2)
        east, south = w - deep - 2, h - deep - 2
        self.arrow_spots = (
            (x, 1, east, y, x, south, 1, y),
            (x, 1, east, y, (w + band) // 2, south, 1, y),
        )
        x, y = w - cube, h - cube  # the dish has the top left corner, so cubes come to that last
        self.cube_spots = (x, 0), (0, y), (x, y), (0, 0)


class Pieces:
    """`Pieces(canvas).card(face, x, y, Cut(width))` needs nothing else."""

    def __init__(self, canvas: "Canvas") -> None:
        self.canvas, self.art = canvas, sheets.sprites("bento")
        self.badges = sheets.sprites("bento-badges")["badge"]

    def card(self, face: "Sequence[int]", x: int, y: int, cut: Cut, paper: int = -1) -> None:
        """`face` is as `sight.face` gives it."""
        colour, baran, arrows, dish = face
        self.plain_card(cut, colour, baran, PAPERS[colour] if paper < 0 else paper, x, y)
        if dish:
            self.canvas.blit(cut.dishes[dish - 1], x, y)
        if arrows:
            self.arrows(arrows, x, y, cut)

    @kernel
    def plain_card(self, cut: Cut, colour: int, baran: int, paper: int, x: int, y: int) -> None:
        """The paper, the baran and the sushi."""
        canvas = self.canvas
        w: int = cut.w
        h: int = cut.h
        band: int = cut.band
        canvas.fill(x, y + 1, w - 1, h - 3, paper)
        canvas.fill(x + 1, y, w - 3, h - 1, paper)
        if baran & (E | W):
            start = x if baran & W else x + (w >> 1)
            length = x - start + (w if baran & E else w >> 1)
            side = y + ((h - band) >> 1)
            canvas.fill(start, side, length, band, DARK_GREEN)
            canvas.fill(start, side + 1, length, band - 3, GREEN)
        if baran & (N | S):
            start = y if baran & N else y + (h >> 1)
            length = y - start + (h if baran & S else h >> 1)
            side = x + ((w - band) >> 1)
            canvas.fill(side, start, band, length, DARK_GREEN)
            canvas.fill(side + 1, start, band - 3, length, GREEN)
        canvas.blit(cut.sushi[colour], x + int(cut.sushi_x), y + int(cut.sushi_y))

    @kernel
    def edges(self, sprites: "Sequence[bytes]", spots: "Spots", edges: int, x: int, y: int) -> None:
        """A sprite at each of these edges."""
        for side in range(4):
            if edges & N >> side:
                left: int = spots[2 * side]
                top: int = spots[2 * side + 1]
                self.canvas.blit(sprites[side], x + left, y + top)

    def arrows(self, edges: int, x: int, y: int, cut: Cut) -> None:
        self.edges(cut.arrows, cut.arrow_spots[edges & E != 0], edges, x, y)

    def lit_arrows(self, edges: int, met: int, x: int, y: int, cut: Cut) -> None:
        """On patches, to show over cubes: yellow for those that have `met` another."""
        arrows, spots = cut.arrows, cut.arrow_spots[edges & E != 0]
        for side, arrow in enumerate(arrows):
            left, top = x + spots[2 * side], y + spots[2 * side + 1]
            if met & N >> side:
                self.canvas.plate(left - 2, top - 2, arrow[WIDTH] + 4, arrow[HEIGHT] + 4, YELLOW)
            elif edges & N >> side:
                self.canvas.fill(left, top, arrow[WIDTH], arrow[HEIGHT], PAPER)
        self.arrows(edges, x, y, cut)

    def back(self, x: int, y: int, cut: Cut) -> None:
        canvas, w, h = self.canvas, cut.w - 1, cut.h - 1
        canvas.plate(x, y, w, h, LACQUER, INK)
        canvas.outline(x + 3, y + 3, w - 6, h - 6, WOOD)
        canvas.plate(x + w // 2 - 4, y + h // 2 - 4, 9, 9, WOOD)

    def cubes(self, colours: "Sequence[int]", x: int, y: int, cut: Cut, ringed: int = -1) -> None:
        """Those on the card at x, y. The cubes of the colour `ringed` are singled out."""
        for at in range(len(colours)):
            left, top = cut.cube_spots[at]
            self.cube(colours[at], x + left, y + top, cut, colours[at] == ringed)

    def cube(self, colour: int, x: int, y: int, cut: Cut, ringed: bool) -> None:
        if ringed:
            ring = cut.cube + 2 * HALO
            self.canvas.plate(x - HALO, y - HALO, ring, ring, YELLOW, INK)
        self.canvas.blit(cut.cubes[colour], x, y)

    def badge(self, which: int, x: int, y: int) -> None:
        self.canvas.blit(self.badges[which], x, y)

    def head_start(self, points: int, x: int, y: int, ink: int) -> None:
        """A house rule's mark and its points, if there are any."""
        if points:
            self.canvas.blit(sheets.sprite("shell-marks", "house"), x, y + 1)
            self.canvas.text("+%d" % points, x + BADGE, y, HEAD_START - BADGE, ink)

    def corners(self, x: int, y: int, w: int, h: int, wrong: bool = False) -> None:
        """The cursor, which leaves the middle of each side in view."""
        inks, corners = WRONG_INKS if wrong else RIGHT_INKS, self.art["corner"]
        right, bottom = x + w + HALO - 1 - CORNER_WIDTH, y + h + HALO - 1 - CORNER_HEIGHT
        canvas = self.canvas
        canvas.tint(corners[0], x - HALO, y - HALO, inks)
        canvas.tint(corners[1], right, y - HALO, inks)
        canvas.tint(corners[2], x - HALO, bottom, inks)
        canvas.tint(corners[3], right, bottom, inks)
