"""Events and hints in words."""

from picobento.core.cubes import questions
from picobento.core.cubes.events import DREW_BLACK, PLACED, RAISED, SLIPPED, STOPPED, SWAPPED
from picobento.core.cubes.hint import why
from picobento.core.cubes.pieces import corner, is_rummik, is_star
from picobento.firmware.assets.language import tr

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.cubes.game import Game
    from picobento.core.game import Event
    from picobento.firmware.screens.play.seats import Seats

ASIDE, WHOSE_ASIDE = "cubes.swap", "cubes.swap_who"


def colour_name(colour: int) -> str:
    return tr("cubes.colour%d" % colour)


def cube_name(cube: int) -> str:
    """By its colours."""
    if is_rummik(cube):
        return tr("cubes-log.rummik")
    if is_star(cube):
        return tr("cubes-log.star%d" % corner(cube, 0))
    colours = sorted({corner(cube, number) for number in range(8)})
    names = [colour_name(colour) for colour in colours]
    return tr("cubes-log.colours%d" % len(names), *names)


def log_line(seats: "Seats", view: "Game", event: "Event") -> str:
    kind, seat, first, second = event
    name = seats.name(seat)
    if kind == PLACED:
        level = questions.level(first)
        key = "cubes-log.above" if level else "cubes-log.places"
        text = tr(key, name, cube_name(first), level)
        return text + " " + tr("cubes-log.bonus", second) if second else text
    if kind == SLIPPED:
        return tr("cubes-log.fell", name, second) if second else tr("cubes-log.slips", name)
    if kind == STOPPED:
        return tr("cubes-log.stops" if first else "cubes-log.passes", name)
    if kind == SWAPPED:
        return tr("cubes-log.swaps", name, cube_name(view.pieces.cube_of(first)))
    if kind == DREW_BLACK:
        return tr("cubes-log.black", name)
    return tr("cubes-log.raised") if kind == RAISED else ""


def hint_line(seats: "Seats", view: "Game", move: int) -> str:
    key, number = why(view, move)
    return tr("cubes-hint." + key, number)
