"""In English, why a line can't be read or a move can't be made."""

from ..errors import Invalid
from .contact import fault, support
from .layout import (
    ENDED,
    KIND,
    LEVELS,
    MISMATCH,
    NO_RUMMIK,
    NO_WHOLE_FACE,
    NOT_DEALT,
    NOT_HELD,
    NOT_STEADY,
    ON_THE_TABLE,
    OVERLAP,
    PLACEMENT,
    REACH,
    RUMMIK,
    SEAT,
    SEAT_SHIFT,
    STAR,
)
from .pieces import coordinates, corner, cube_text, place_of, read_cube
from .reading import number
from .touching import squares

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .position import Position

LONGEST_QUOTE = 20


def quoted(word: str) -> str:
    return "`%s`" % (word if len(word) <= LONGEST_QUOTE else word[:LONGEST_QUOTE] + "...")


def _colour(colour: int) -> str:
    return "red blue yellow green".split()[colour]


def no_cube(word: str) -> str:
    """Why a word names no cube that can be placed."""
    if word == "k":
        return "a black cube is set aside, never placed"
    if word[0] == "@":
        return "%s is no rummik's cube: it has two corners each of r, b, y and g" % quoted(word)
    if read_cube(word) >= 0:
        return "no cube of the bag can lie as %s" % quoted(word)
    return "%s is no cube: write one like rrrrbbbb, *r or @rrbbyygg" % quoted(word)


def unreadable(game: "Position", words: "list[str]") -> Invalid:
    """The error for a line that `Game.parse` can't read."""
    verb = words[0]
    if verb == "done":
        return Invalid("`done` takes nothing after it")
    if verb == "swap":
        if len(words) != 3:
            return Invalid("`swap` takes a seat and a star, as in `swap 1 *r`")
        if not 1 <= number(words[1]) <= game.players:
            return Invalid("seat %s isn't from 1 to %d" % (quoted(words[1]), game.players))
        return Invalid("%s is no star: only *r, *b, *y and *g can be swapped" % quoted(words[2]))
    if verb not in ("place", "slip"):
        return Invalid("%s is no move of Cubes: place, done, swap or slip" % quoted(verb))
    if len(words) != 5:
        return Invalid("`%s` takes a pose, x, y and a level" % verb)
    cube = read_cube(words[1])
    if cube < 0 or game.pieces.kind_of(cube) < 0:
        return Invalid(no_cube(words[1]))
    for name, word in zip("xy", words[2:]):
        if abs(number(word)) > REACH:
            return Invalid("%s %s isn't from -%d to %d" % (name, quoted(word), REACH, REACH))
    return Invalid("level %s isn't from 0 to %d" % (quoted(words[4]), LEVELS - 1))


def explain(game: "Position", move: int) -> str:
    code = game.why_not(move)
    if not code:
        return ""
    if code == NOT_DEALT and game.round and not game.dealing:
        return "game %d has ended, and the next needs its `bag` line" % game.round
    if code == NOT_DEALT:
        return "the deal needs its `%s` line first" % ("first" if game.dealing else "bag")
    if code == ENDED:
        return "the game has ended"
    if code == NOT_HELD:
        return _not_held(game, move)
    if code == NO_RUMMIK:
        return "no rummik's cube is left to swap for"
    if code == NOT_STEADY:
        return "a slip needs `option steady`"
    if code == ON_THE_TABLE:
        return "nobody slips on level 0"
    if code == NO_WHOLE_FACE:
        return "no face of the cube is whole in contact with other cubes"
    place = place_of(move)
    _, cube, face, wrong = fault(game, move)
    if code == OVERLAP:
        return "it overlaps the cube at %d %d %d" % coordinates(place_of(cube))
    if code == MISMATCH:
        met = [square[2] for square in squares(game, place) if square[:2] == (face, wrong)][0]
        side = "north east south west bottom top".split()[face]
        return "a %s square of its %s face touches a %s square of the cube at %d %d %d" % (
            (_colour(corner(move, wrong)), side, _colour(met)) + coordinates(place_of(cube))
        )
    return "it lacks support: 2 bottom squares must rest on cubes, not %d" % support(game, place)


def _not_held(game: "Position", move: int) -> str:
    if move < PLACEMENT:
        seat, kind = move >> SEAT_SHIFT & SEAT, move & KIND
    else:
        seat, kind = game.mover, game.pieces.kind_of(move)
    if kind == RUMMIK:
        name = "rummik's cube"
    elif kind >= STAR:
        name = _colour(kind - STAR) + " star"
    else:
        name = "cube that can lie as " + cube_text(move)
    return "seat %d holds no %s" % (seat + 1, name)
