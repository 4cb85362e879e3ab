"""The reasons of `core/cubes/reasons.py`, as small pictures and in words."""

from picobento.firmware.assets.language import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.cubes.game import Game
    from picobento.core.game import Reason
    from picobento.firmware.screens.play.seats import Seats

_NO_BONUS = "rrrrgggg 24 10,rrrrgggg 8 18,!rrrrgggg 40 18,bonus:0 14 68,cross:0 46 68"
# A lesson's picture, or one in the notation of `screens/cubes/pictures.py`.
PICTURES = {
    "out": "crown:0 32 14,!rrrrbbbb 24 30,=0 28 72",
    "swap": "aside",
    "bonus": "bonus",
    "fits": "place",
    "draws": "rrrrbbbb 24 26,!bbbbyyyy 24 8,raise:0 6 6,bag:0 8 70,cube:0 28 72,cross:0 50 71",
    "raise": "level",
    "gift": _NO_BONUS,
    "chain": "!rrrrgggg 24 4,pointer:0 33 46,bonus:0 14 68,tick:0 46 69",
    "block": _NO_BONUS,
    "safe": _NO_BONUS,
}


def explain(seats: "Seats", view: "Game", reason: "Reason") -> "tuple[str, str]":
    key, numbers = reason
    number = numbers[-1] if numbers else 0
    return PICTURES[key], tr(
        "cubes-review." + key, seats.name(number) if key == "raise" else number
    )
