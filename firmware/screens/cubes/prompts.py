"""What the table says and marks about a choice as it stands."""

from picobento.core.cubes import questions
from picobento.core.cubes.layout import DONE
from picobento.firmware.buttons import MOVE, A, B, X, Y
from picobento.firmware.language import tr
from picobento.firmware.screens.cubes.choice import AREA, CUBE, POSE
from picobento.firmware.screens.cubes.hand import FITS
from picobento.firmware.screens.cubes.painter import icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.screens.cubes.choice import Choice
    from picobento.firmware.ui.screen import Hints


def about_item(choice: "Choice", places: int) -> str:
    """`places` is how many are marked for the cube under the cursor."""
    view, move = choice.view, choice.outright()
    if move == DONE:
        if view.placed:
            return tr("cubes-hand.give_up", view.left)
        if questions.pass_ends_game(view):
            return tr("cubes-hand.last_pass")
        if choice.marked and not choice.playable:
            return tr("cubes-hand.stuck")
        return tr("cubes-hand.end_draw" if view.bag else "cubes-hand.end")
    if move:
        return tr("cubes-hand.swap_for", view.rummiks)
    if choice.marked and choice.items[choice.at][3] != FITS:
        return tr("cubes-hand.nowhere")
    if view.placed:
        return tr("cubes-hand.again", view.left)
    return tr("cubes-hand.fits", places) if choice.marked else tr("cubes-hand.pick")


def about_ghost(choice: "Choice") -> "tuple[str, list[bytes]]":
    """A line, and the signs that say the same over the cube."""
    view, move = choice.view, choice.ghost
    if choice.free and choice.judged and view.why_not(move):
        from picobento.core.cubes.trying import differences

        own, other = [tr("cubes.colour%d" % colour) for colour in differences(view, move)[0]]
        return tr("cubes-ghost.mismatch", own, other), [icon("cross")]
    counts = choice.judged and not questions.goes_out(view)
    draws = counts and questions.makes_draw(view, move)
    bonus = questions.bonus(view, move) if counts else 0
    signs = [icon("turn")] if choice.phase == POSE else []
    if draws:
        signs.append(icon("raise"))
    if bonus:
        signs.append(icon("bonus", bonus - 1))
    return _line(choice, draws, bonus), signs


def _line(choice: "Choice", draws: bool, bonus: int) -> str:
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


def hints(choice: "Choice", may_undo: bool) -> "Hints":
    if choice.phase == CUBE:
        move = choice.outright()
        word = "cubes.end_key" if move == DONE else "cubes.swap_key" if move else "cubes.take"
        last = (B, "cubes.undo") if may_undo else (Y, "key.menu")
        return (MOVE, "", A, word, X, "cubes.look") + last
    settles = choice.phase == POSE or not (choice.free or choice.phase == AREA)
    return MOVE, "", A, "cubes.place" if settles else "cubes.here", B, "key.back", X, "cubes.look"
