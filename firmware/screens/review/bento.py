"""The reasons of `core/bento/reasons.py`, as rows of things and in words."""

from picobento.core.bento import sight
from picobento.core.bento.layout import LETTERS, unpack
from picobento.firmware.assets.language import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.bento.game import Game
    from picobento.core.game import Reason
    from picobento.firmware.screens.play.seats import Seats

MOST_CUBES = 5  # in a picture
# In the notation of `screens/bento/pictures.py`.
PICTURES = {
    "line": "r1 b3 y1 n3 w1 g3! gari",
    "takes": "{cubes} then {own} yes",
    "more": "{cubes} then {own} yes",
    "fits": "y1 r3! yes _ flag no",
    "stop": "{own} flag yes",
    "blocks": "{other} then - no",
    "opens": "gari then {other} no",
    "gift": "{cubes} then {other} no",
    "arrows": "y1 r2'! then {other} sleep",
    "serves": "w5:rr then {other} no",
    "room": "{own} held ={count} yes",
    "safe": "{cubes} yes _ {other} no",
    "skip": "{other} sleep yes",
    "ends": "{own} star =+{count} yes",
}


def explain(seats: "Seats", view: "Game", reason: "Reason") -> "tuple[str, str]":
    key, numbers = reason
    other = (view.rivals() + [1 - min(view.mover, 1)])[0]
    colour, values = 0, numbers
    if key in ("takes", "more", "gift", "safe"):
        colour = sight.colour_of(unpack(numbers[0])[1]) if key == "gift" else numbers[0]
        values = numbers[1:]
    count = values[0] if values else 1
    if key == "skip":
        other = count
    cubes = " ".join([LETTERS[colour]] * min(count, MOST_CUBES))
    picture = PICTURES[key].format(own=view.mover + 1, other=other + 1, cubes=cubes, count=count)
    return picture, tr("bento-review." + key, *(seats.name(other),) if key == "skip" else values)
