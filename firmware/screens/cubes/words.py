"""Events, hints and what is under the cursor, in words."""

from picobento.core.cubes import questions
from picobento.core.cubes.events import DREW_BLACK, PLACED, RAISED, SLIPPED, STOPPED, SWAPPED
from picobento.core.cubes.hint import why
from picobento.core.cubes.layout import DONE
from picobento.core.cubes.pieces import corner, is_rummik, is_star
from picobento.firmware.assets.language import tr
from picobento.firmware.screens.cubes.choice import AREA, FITS, POSE
from picobento.firmware.screens.cubes.painter import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.cubes.game import Game
    from picobento.core.game import Event
    from picobento.firmware.screens.cubes.choice import Choice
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


def hand_line(choice: "Choice") -> str:
    view, move = choice.view, choice.outright()
    if move == DONE:
        if view.placed:
            return tr("cubes-hand.give_up", view.left)
        if questions.pass_ends_game(view):
            return tr("cubes-hand.last_pass")
        if not choice.playable:
            return tr("cubes-hand.stuck")
        return tr("cubes-hand.end_draw" if view.bag else "cubes-hand.end")
    if move:
        return tr("cubes-hand.swap_for", view.rummiks)
    if choice.marked and choice.items[choice.at][3] != FITS:
        return tr("cubes-hand.nowhere")
    if view.placed:
        return tr("cubes-hand.again", view.left)
    if choice.marked:
        return tr("cubes-hand.fits", choice.fits[choice.items[choice.at][0]])
    return tr("cubes-hand.pick")


def remarks(choice: "Choice") -> "tuple[str, list[bytes]]":
    """A line, and the signs that say the same over the cube."""
    view, move = choice.view, choice.ghost
    if choice.free and choice.judged and view.why_not(move):
        return _refusal(choice), [icon("cross")]
    counts = choice.judged and not questions.goes_out(view)
    draws = counts and questions.makes_draw(view, move)
    bonus = questions.bonus(view, move) if counts else 0
    signs = [icon("turn")] if choice.phase == POSE else []
    if draws:
        signs.append(icon("raise"))
    if bonus:
        signs.append(icon("bonus", bonus - 1))
    return _ghost_line(choice, draws, bonus), [icon("cross")] if move == choice.unwanted else signs


def _refusal(choice: "Choice") -> str:
    """A rummik's cube would twist to fit, so no one square is the reason that it doesn't."""
    view, move = choice.view, choice.ghost
    if not questions.twists_itself(choice.items[choice.at][0]):
        own, other = questions.differences(view, move)[0]
        return tr("cubes-ghost.mismatch", colour_name(own), colour_name(other))
    colour = questions.lacking(view, move)
    return tr("cubes-ghost.clash") if colour < 0 else tr("cubes-ghost.lacks", colour_name(colour))


def _ghost_line(choice: "Choice", draws: bool, bonus: int) -> str:
    """The first thing that there is to say. Only that one is looked up, as that takes time."""
    if choice.phase == AREA:
        return tr("cubes-ghost.area")
    if choice.judged and questions.goes_out(choice.view):
        return tr("cubes-ghost.goes_out")
    if bonus:
        return tr("cubes-ghost.faces", bonus + 1, bonus)
    if draws:
        others = "raise-others" in choice.view.options
        return tr("cubes-ghost.others_draw" if others else "cubes-ghost.raises")
    if choice.phase == POSE:
        return tr("cubes-ghost.pose", choice.poses.index(choice.ghost) + 1, len(choice.poses))
    level = questions.level(choice.ghost)
    if level > choice.view.top:
        return tr("cubes-ghost.highest", level)
    return tr("cubes-ghost.level", level) if level else tr("cubes-ghost.on_table")
