"""The illustrated rules. The form is in `play/rules.py`."""

from picobento.core.bento.deck import HOUSE
from picobento.firmware.assets import sheets
from picobento.firmware.screens.bento.pictures import PICTURES, draw_row
from picobento.firmware.screens.bento.pieces import Pieces
from picobento.firmware.screens.play.rules import PICTURE_HEIGHT, PICTURE_WIDTH, RuleBook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.bento.deck import Deck
    from picobento.core.bento.position import Position
    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas

PAGES = (
    ("goal", True),
    ("join", False),
    ("twice", False),
    ("box", False),
    ("snack", False),
    ("soy", True),
    ("line", True),
    ("skip", True),
    ("next", True),
    ("pass", True),
    ("score", True),
    ("soso", True),
    ("call", True),
)
# A page's rows of pictures: those of lessons by their stems, or its own.
ROWS = {
    "goal": "r1 b3 y1 n3 w1 g3,r _ b _ y _ n _ w _ g",
    "join": "join,turn",
    "twice": "twice,gap",
    "box": "box",
    "snack": "snack",
    "soy": "dish,eat",
    "line": "line",
    "skip": "arrows",
    "next": "next",
    "pass": "pass,end",
    "soso": "soso,give",
    "call": "call",
}


def illustrate(canvas: "Canvas", deck: "Deck", stem: str, x: int, y: int) -> None:
    rows = _points(deck) if stem == "score" else ROWS[stem].split(",")
    if stem == "line":
        rows.append("gari " * deck.stock if 0 < deck.stock < 9 else "gari =%d" % deck.stock)
    pieces, faces, h = Pieces(canvas), sheets.sprites("faces")["face"], PICTURE_HEIGHT // len(rows)
    for at, row in enumerate(rows):
        draw_row(canvas, pieces, PICTURES.get(row, row), (x, y + at * h, PICTURE_WIDTH, h), faces)


def _points(deck: "Deck") -> "list[str]":
    """What things are worth in each of the five rounds."""
    return [
        "=%d: _ neta =%+d _ gari =%+d _ held =%+d" % ((round,) + deck.worth(round))
        for round in range(1, 6)
    ]


def rule_book(app: "App", view: "Position | None") -> RuleBook:
    """Its points and stock are those of the view's set."""
    deck = view.deck if view else HOUSE
    return RuleBook(app, "bento", PAGES, lambda canvas, *page: illustrate(canvas, deck, *page))
