"""Shuffling the bag, and checking and taking a record's deal."""

from ..errors import Invalid
from .layout import BLACK, HIDDEN, MIDDLE, PLACE_SHIFT, RUMMIK
from .pieces import cube_text, read_cube
from .reading import number
from .survey_kernels import survey  # noqa: F401 - loaded while the stack has room

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..rng import Rng
    from .position import Position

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
    words = ["bag"]
    for kind in kinds:
        if kind == BLACK:
            words.append("k")
        else:
            poses = pieces.poses_of(kind)
            words.append(cube_text(poses[rng.below(len(poses))]))
    if first < 0:
        first = (game.first + 1) % game.players if game.round else rng.below(game.players)
    return [" ".join(words), "first %d" % (first + 1)]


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
        game.over = game.dealing = False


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
        from .refusals import no_cube

        raise Invalid(no_cube(word))
    if kind == RUMMIK:
        raise Invalid("rummik's cubes lie outside the bag")
    return kind
