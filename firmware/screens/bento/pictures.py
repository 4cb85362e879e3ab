"""The small pictures of the lessons and the rules pages. They show the house set.

A picture is a row of things:

    r3 r3' r3!    a card, a turned one, one under the cursor
    y6:gg y6:     a card whose dish is spent, with these cubes on it
    r  gari       a cube          1 2 3      a seat's face       =text     as it stands
    yes no ...    a badge         -          an empty cell       _         a space
    A B X         a key, if the board is known                   |         a wall of the box
"""

from picobento.core.bento import sight
from picobento.core.bento.deck import HOUSE
from picobento.core.bento.layout import LETTERS
from picobento.core.bento.notation import read_card
from picobento.firmware.gfx.colours import INK, YELLOW
from picobento.firmware.gfx.layout import HEIGHT, LINE, WIDTH
from picobento.firmware.screens.bento.layout import GARI, LACQUER, MOST_CARD
from picobento.firmware.screens.bento.pieces import Cut

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.bento.layout import Area
    from picobento.firmware.screens.bento.pieces import Pieces

BADGES = "no yes sleep mute flag star held down then dot turn neta".split()  # by frame
KEYS = "A", "B", "X"
SPACE, MARGIN, WALL, LEAST_CARD = 10, 3, 6, 34

PICTURES = {
    "lay": "y1 dot _ A A then _ y1 r3! yes",
    "join": "b4: r3! yes _ y4: r3! no",
    "turn": "A y5: r5:! no X turn y5: r5':! yes",
    "edge": "b4: r3! y4: yes",
    "twice": "r3 b1 r1! no",
    "gap": "r4: - r1! no",
    "snack": "y6':gg w1 g3! then g g",
    "dish": "w5! then r r then w5:rr",
    "red": "r then w5:r",
    "red_again": "r then w5:rr",
    "eat": "w5:rr r2'! then r r",
    "line": "r1 b3 y1 n3 w1 g3! gari",
    "box": "| r1 b3 y1 n3 w1 g3 | no",
    "arrows": "y1 r2'! then 2 sleep",
    "skip": "y1 r2' then 2 sleep",
    "next": "2 held =3 yes _ 3 held =3 yes _ 4 held =1 no",
    "pass": "b3 b1! no _ then flag",
    "rest": "b3 y6! yes _ =/ _ flag yes",
    "end": "1 held =0 _ 2 flag _ then star",
    "rounds": "g =+1 then g =+2 then g =+3",
    "soso": "r1 b3 r3! no _ B 1 =! gari",
    "no_gari": "b4: y4:! no _ B 1 =!",
    "give": "gari =0 _ then _ 1 g5 then 2",
    "call": "y1 b3! yes _ B 1 =! then mute =3",
}


def draw_row(
    canvas: "Canvas",
    pieces: "Pieces",
    row: str,
    area: "Area",
    faces: "Sequence[bytes]",
    keys: "Sequence[bytes]" = (),
) -> None:
    """In the middle of the area, with its cards as large as that allows."""
    x, y, w, h = area
    if not canvas.shows(x, y, w, h):
        return
    things = [
        (word, keys[KEYS.index(word)] if word in KEYS else _sprite(pieces, faces, word))
        for word in row.split()
        if keys or word not in KEYS
    ]
    widths = [_width(canvas, word, sprite) for word, sprite in things]
    cards = widths.count(0)
    card = min((h - 2 * MARGIN - 2) * 10 // 7, (w - 3 * MARGIN - sum(widths)) // max(cards, 1))
    cut = Cut(min(max(card, LEAST_CARD), MOST_CARD))
    x += (w - sum(widths) - cards * cut.w) // 2
    top, cursors = y + (h - cut.h) // 2, []
    for (word, sprite), width in zip(things, widths):
        if sprite:
            canvas.blit(sprite, x + MARGIN, y + (h - sprite[HEIGHT]) // 2)
        elif word[0] == "=":
            canvas.text(word[1:], x + 1, y + (h - LINE) // 2, width, YELLOW)
        elif word == "|":
            canvas.plate(x, top - 2, WALL - 1, cut.h + 3, YELLOW, INK)
        elif word == "-":
            canvas.plate(x, top, cut.w - 1, cut.h - 1, LACQUER)
        elif not width:
            cursors += [(x, _draw_card(pieces, word, x, top, cut))] * ("!" in word)
        x += width or cut.w
    for x, arrows in cursors:
        pieces.corners(x, top, cut.w, cut.h)
        pieces.arrows(arrows, x, top, cut)


def _sprite(pieces: "Pieces", faces: "Sequence[bytes]", word: str) -> bytes:
    if word in BADGES:
        return pieces.badges[BADGES.index(word)]
    if word.isdigit():
        return faces[int(word) - 1]
    if word == "gari" or len(word) == 1 and word in LETTERS:
        return pieces.art["big-cube"][GARI if word == "gari" else LETTERS.find(word)]
    return b""


def _width(canvas: "Canvas", word: str, sprite: bytes) -> int:
    """0 for that of a card."""
    if sprite:
        return sprite[WIDTH] + MARGIN + 1
    return canvas.measure(word[1:]) + 2 if word[0] == "=" else {"_": SPACE, "|": WALL}.get(word, 0)


def _draw_card(pieces: "Pieces", word: str, x: int, y: int, cut: "Cut") -> int:
    """Returns its arrows."""
    name, spent, cubes = word.rstrip("!").partition(":")
    colour, baran, arrows, dish = sight.face(HOUSE, read_card(name[:2]), "'" in name)
    pieces.card((colour, baran, arrows, 0 if spent else dish), x, y, cut)
    pieces.cubes([LETTERS.find(letter) for letter in cubes], x, y, cut)
    return arrows
