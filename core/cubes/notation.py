"""The lines of a record: shuffling a deal, reading deals and moves, and why one is refused."""

from ..errors import Invalid
from ..game import NO_MOVE
from .contact import fault, squares, support
from .layout import (
    BLACK,
    DONE,
    ENDED,
    HIDDEN,
    KIND,
    LEVELS,
    MIDDLE,
    MISMATCH,
    NO_RUMMIK,
    NO_WHOLE_FACE,
    NOT_DEALT,
    NOT_HELD,
    NOT_STEADY,
    ON_THE_TABLE,
    OVERLAP,
    PLACE_SHIFT,
    PLACEMENT,
    REACH,
    RUMMIK,
    SEAT,
    SEAT_SHIFT,
    SLIP,
    STAR,
    SWAP,
)
from .pieces import (
    coordinates,
    corner,
    cube_signs,
    cube_text,
    is_star,
    place_at,
    place_of,
    read_cube,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rng import Rng
    from .position import Position


def parse(game: "Position", words: "list[str]") -> int:
    """The move that a line names, or NO_MOVE."""
    verb, count = words[0], len(words)
    if verb == "done" and count == 1:
        return DONE
    if verb == "swap" and count == 3:
        seat, cube = number(words[1]) - 1, read_cube(words[2])
        if 0 <= seat < game.players and cube >= 0 and is_star(cube):
            return SWAP | seat << SEAT_SHIFT | game.pieces.kind_of(cube)
    if verb in ("place", "slip") and count == 5:
        cube = read_cube(words[1])
        x, y, level = number(words[2]), number(words[3]), number(words[4])
        known = cube >= 0 and game.pieces.kind_of(cube) >= 0
        if known and abs(x) <= REACH and abs(y) <= REACH and 0 <= level < LEVELS:
            return (SLIP if verb == "slip" else 0) | place_at(x, y, level) << PLACE_SHIFT | cube
    return NO_MOVE


def number(word: str) -> int:
    """A small whole number, or one beyond every limit of the game if the word is none."""
    digits = word.encode().lstrip(b"+-")
    return int(word) if digits.isdigit() and len(word) - 2 < len(digits) < 9 else 1000


HAND = 4


def _misdeal(kinds: "list[int]", players: int) -> str:
    """Why a bag in this order must be shuffled again, or ""."""
    for seat in range(players):
        if kinds[seat * HAND : (seat + 1) * HAND] == [BLACK] * HAND:
            return "seat %d draws only black cubes" % (seat + 1)
    rest = kinds[players * HAND :]
    return "only black cubes are left for the middle" if rest.count(BLACK) == len(rest) else ""


def deal(game: "Position", rng: "Rng", first: int) -> "list[str]":
    """Luck says who begins a series, and each later game is begun by the next seat."""
    pieces = game.pieces
    kinds = [kind for kind in pieces.kinds() for _ in range(pieces.counts[kind])]
    rng.shuffle(kinds)
    while _misdeal(kinds, game.players):
        rng.shuffle(kinds)
    poses = {kind: pieces.poses_of(kind) for kind in pieces.kinds() if kind != BLACK}
    words = [
        b"k" if kind == BLACK else cube_signs(poses[kind][rng.below(len(poses[kind]))])
        for kind in kinds
    ]
    if first < 0:
        first = (game.first + 1) % game.players if game.round else rng.below(game.players)
    return ["bag " + b" ".join(words).decode(), "first %d" % (first + 1)]


def deal_unseen(game: "Position", rng: "Rng") -> None:
    """Put a view's unseen cubes at random where it has hidden ones. No hand holds a black one."""
    cubes = [kind for kind in game.unseen if kind != BLACK]
    blacks = [BLACK] * (len(game.unseen) - len(cubes))
    rng.shuffle(cubes)
    game.hands = [[cubes.pop() if kind == HIDDEN else kind for kind in hand] for hand in game.hands]
    cubes += blacks
    rng.shuffle(cubes)
    game.bag, game.unseen = bytes(cubes) or game.bag, b""


def read_deal(game: "Position", words: "list[str]") -> None:
    if game.finished or not game.over:
        raise Invalid("the game has ended" if game.finished else "the cubes are already dealt")
    if words[0] == "bag":
        if game.dealing:
            raise Invalid("the bag is already given; `first` comes next")
        _read_bag(game, words[1:])
    elif not game.dealing:
        raise Invalid("`bag` comes before `first`")
    elif len(words) != 2 or not 1 <= number(words[1]) <= game.players:
        raise Invalid("`first` takes one seat, from 1 to %d" % game.players)
    else:
        game.mover = game.first = number(words[1]) - 1
        # The first player draws the middle cube, and sets aside the black ones before it.
        while game.bag[0] == BLACK:
            game.draw(game.mover)
        game.bag = game.bag[1:]
        _give_head_start(game)
        game.over = game.dealing = False


def _give_head_start(game: "Position") -> None:
    """The other seats draw so many more, one each in turn while the bag lasts."""
    favoured, amount = game.head_start
    for seat in list(range(game.players)) * amount:
        size = len(game.hands[seat])
        while seat != favoured and game.bag and len(game.hands[seat]) == size:
            game.draw(seat)


def _read_bag(game: "Position", words: "list[str]") -> None:
    counts = game.pieces.counts
    if len(words) != sum(counts):
        raise Invalid("the bag holds %d cubes, not %d" % (sum(counts), len(words)))
    kinds = [BLACK if word == "k" else _kind(game, word) for word in words]
    for kind in sorted(set(kinds)):
        if kinds.count(kind) > counts[kind]:
            name = "k" if kind == BLACK else cube_text(game.pieces.cube_of(kind))
            raise Invalid(
                "the bag has %d of the cube %s, and should have %d"
                % (kinds.count(kind), name, counts[kind])
            )
    cause = _misdeal(kinds, game.players)
    if cause:
        raise Invalid(cause + ", so the deal must be done again")
    if game.round:
        game.earlier += (tuple(game.sizes()),)
        game.clear()
    game.round += 1
    dealt = game.players * HAND
    game.bag = bytes(kinds)
    for index in range(dealt):
        game.draw(index // HAND)
    while kinds[dealt] == BLACK:
        dealt += 1
    game.build(MIDDLE << PLACE_SHIFT | read_cube(words[dealt]))
    game.dealing = True


def _kind(game: "Position", word: str) -> int:
    cube = read_cube(word)
    kind = -1 if cube < 0 else game.pieces.kind_of(cube)
    if kind < 0:
        raise Invalid(no_cube(word))
    if kind == RUMMIK:
        raise Invalid("rummik's cubes lie outside the bag")
    return kind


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
    _, cube, face, wrong = fault(game.cubes, move)
    if code == OVERLAP:
        return "it overlaps the cube at %d %d %d" % coordinates(place_of(cube))
    if code == MISMATCH:
        met = [square[2] for square in squares(game.cubes, place) if square[:2] == (face, wrong)][0]
        side = "north east south west bottom top".split()[face]
        return "a %s square of its %s face touches a %s square of the cube at %d %d %d" % (
            (_colour(corner(move, wrong)), side, _colour(met)) + coordinates(place_of(cube))
        )
    return "it lacks support: 2 bottom squares must rest on cubes, not %d" % support(
        game.cubes, place
    )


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
