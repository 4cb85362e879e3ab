"""Draws the game's pieces at any size: cards, the cubes on them, badges and the cursor."""

from picobento.core.bento.deck import E, N, S, W
from picobento.firmware import assets
from picobento.firmware.gfx.colours import CLEAR, GREEN, INK, PAPER, RED, YELLOW
from picobento.firmware.gfx.layout import HEIGHT, WIDTH
from picobento.firmware.screens.bento.layout import (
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

PAPERS = bytes((PINK, SKY, CREAM, WOOD, PAPER, LIME))  # by colour
TUFT, TUFT_BREADTH = 6, 8
# The inks of the cursor's corners. Red gets a white line, as it looks dark to some eyes.
RIGHT_INKS, WRONG_INKS = bytes((CLEAR, YELLOW, INK)), bytes((CLEAR, RED, PAPER))


class Cut:
    """The measures of a card `w` wide, and the names of the art that suits it.

    A card's last column and row of pixels are the gap to the next, which only its baran crosses.
    """

    def __init__(self, w: int) -> None:
        self.fine = True  # a moving camera has no time for corners, shading and arrows
        self.resize(w)

    def resize(self, w: int) -> None:
        big = w >= BIG_CARD
        self.sheet, self.cubes = ("bento-big", "big-cube") if big else ("bento", "cube")
        art = assets.sprites(self.sheet)
        sushi, arrow = art["sushi"][0], art["arrow"][0]
        self.w, self.h = w, h = w, height_of(w)
        self.band = band = 8 if big else 6  # the baran's breadth
        self.band_x, self.band_y = x, y = (w - band) // 2, (h - band) // 2
        self.sushi_x = (w - sushi[WIDTH]) // 2
        self.sushi_y = (h - sushi[HEIGHT]) // 2
        self.cube = cube = assets.sprites("bento")[self.cubes][0][WIDTH]
        # The dish has the first corner, so cubes come to that one last.
        self.cube_spots = (w - cube, 0), (0, h - cube), (w - cube, h - cube), (0, 0)
        # An arrow lies clear of the baran and the sushi, in line with the one that it may face.
        deep, long = arrow[HEIGHT], arrow[WIDTH]
        x, y = w - long - 3, min(y + band + 1, h - long - 2)
        self.arrow_spots = (x, 1), (w - deep - 2, y), (x, h - deep - 2), (1, y)


class Pieces:
    """`Pieces(canvas).card(face, x, y, Cut(width))` needs nothing else. It holds on to no art."""

    def __init__(self, canvas: "Canvas") -> None:
        self.canvas = canvas

    def sprite(self, name: str, frame: int) -> bytes:
        return assets.sprites("bento")[name][frame]

    def card(self, face: "Sequence[int]", x: int, y: int, cut: Cut, paper: int = -1) -> None:
        """`face` is as `sight.face` gives it."""
        colour, baran, arrows, dish = face
        canvas, w, h, band, fine = self.canvas, cut.w, cut.h, cut.band, cut.fine
        art = assets.sprites(cut.sheet)
        if paper < 0:
            paper = PAPERS[colour]
        canvas.fill(x, y + 1, w - 1, h - 3, paper)
        if fine:
            canvas.fill(x + 1, y, w - 3, h - 1, paper)
        if baran & (E | W):
            start = 0 if baran & W else w >> 1
            length = (w if baran & E else w >> 1) - start
            canvas.fill(x + start, y + cut.band_y, length, band, DARK_GREEN if fine else GREEN)
            if fine:
                canvas.fill(x + start, y + cut.band_y + 1, length, band - 3, GREEN)
        if baran & (N | S):
            start = 0 if baran & N else h >> 1
            length = (h if baran & S else h >> 1) - start
            canvas.fill(x + cut.band_x, y + start, band, length, DARK_GREEN if fine else GREEN)
            if fine:
                canvas.fill(x + cut.band_x + 1, y + start, band - 3, length, GREEN)
        canvas.blit(art["sushi"][colour], x + cut.sushi_x, y + cut.sushi_y)
        if dish:
            canvas.blit(art["dish"][dish - 1], x, y)
        if arrows and fine:
            self.arrows(arrows, x, y, cut)

    def arrows(self, edges: int, x: int, y: int, cut: Cut, paper: int = -1) -> None:
        """On a patch of `paper`, if they have to show over cubes."""
        arrows = assets.sprites(cut.sheet)["arrow"]
        for side in range(4):
            if edges & N >> side:
                arrow, (left, top) = arrows[side], cut.arrow_spots[side]
                if N >> side == S and edges & E:
                    left = cut.band_x + cut.band  # out of its way
                if paper >= 0:
                    self.canvas.fill(x + left, y + top, arrow[WIDTH], arrow[HEIGHT], paper)
                self.canvas.blit(arrow, x + left, y + top)

    def tufts(self, edges: int, x: int, y: int, cut: Cut) -> None:
        """In the empty cell at x, y: the baran that its neighbours offer at those edges."""
        canvas, tufts = self.canvas, assets.sprites("bento")["tuft"]
        middle, centre = y + (cut.h - TUFT_BREADTH) // 2, x + (cut.w - TUFT_BREADTH) // 2
        if edges & N:
            canvas.blit(tufts[0], centre, y)
        if edges & E:
            canvas.blit(tufts[1], x + cut.w - TUFT, middle)
        if edges & S:
            canvas.blit(tufts[2], centre, y + cut.h - TUFT)
        if edges & W:
            canvas.blit(tufts[3], x, middle)

    def back(self, x: int, y: int, cut: Cut) -> None:
        canvas, w, h = self.canvas, cut.w - 1, cut.h - 1
        canvas.plate(x, y, w, h, INK)
        canvas.outline(x + 3, y + 3, w - 6, h - 6, WOOD)
        canvas.plate(x + w // 2 - 4, y + h // 2 - 4, 9, 9, LACQUER)

    def cubes(self, colours: "list[int]", x: int, y: int, cut: Cut, ringed: int = -1) -> None:
        """Those on the card at x, y. The cubes of the colour `ringed` are singled out."""
        for colour, (left, top) in zip(colours, cut.cube_spots):
            if colour == ringed:
                self.ring(x + left, y + top, cut.cube)
            self.canvas.blit(self.sprite(cut.cubes, colour), x + left, y + top)

    def ring(self, x: int, y: int, size: int) -> None:
        """To lie under a cube."""
        self.canvas.plate(x - HALO, y - HALO, size + 2 * HALO, size + 2 * HALO, YELLOW, INK)

    def badge(self, which: int, x: int, y: int) -> None:
        self.canvas.blit(self.sprite("badge", which), x, y)

    def corners(self, x: int, y: int, w: int, h: int, wrong: bool = False) -> None:
        """The cursor, which leaves the middle of each side in view."""
        inks, corners = WRONG_INKS if wrong else RIGHT_INKS, assets.sprites("bento")["corner"]
        right, bottom = x + w + HALO - 1 - corners[0][WIDTH], y + h + HALO - 1 - corners[0][HEIGHT]
        canvas = self.canvas
        canvas.blit(corners[0], x - HALO, y - HALO, inks)
        canvas.blit(corners[1], right, y - HALO, inks)
        canvas.blit(corners[2], x - HALO, bottom, inks)
        canvas.blit(corners[3], right, bottom, inks)
