"""Small made-up positions with the house set, for lessons and the first puzzles."""

from ..game import LEVELS
from ..match import Match
from .layout import COLOURS, EACH_COLOUR, LETTERS, PLACE, SOY, unpack
from .notation import read_card
from .sight import choosing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game


def empty_table(players: int, rounds: int = 1, options: "tuple[str, ...]" = ()) -> Match:
    """Seat 1 is to lay a card in the last round. Such a match has no deal, and so no record."""
    match = Match("bento", players, rounds, options)
    match.skills[1:] = [LEVELS[1]] * (players - 1)
    game: Game = match.game  # type: ignore[assignment]
    game.round, game.past, game.over = rounds, (bytes(3 * players),) * (rounds - 1), False
    game.phase = PLACE
    return match


def rows_from(first: "list[int]") -> bytes:
    """Neta rows that begin with these colours."""
    rest = list(range(COLOURS)) * EACH_COLOUR
    for colour in first:
        rest.remove(colour)
    return bytes(first + rest)


def scene(
    laid: str, hands: str, cubes: str = "", rounds: int = 1, options: "tuple[str, ...]" = ()
) -> Match:
    """An `empty_table` with these on it:

    laid    placements such as "y6' 0 0", with commas between them
    hands   each seat's cards, with commas between the seats; "out" among them if it has passed
    cubes   the start of the upper row. The first of them fill the dishes of the laid cards;
            a "." leaves the rest of a dish empty
    """
    seats = [hand.split() for hand in hands.split(",")]
    match = empty_table(len(seats), rounds, options)
    game: Game = match.game  # type: ignore[assignment]
    game.rows = rows_from([LETTERS.find(letter) for letter in cubes.replace(".", "")])
    for seat, names in enumerate(seats):
        for name in names:
            if name == "out":
                game.out[seat] = 1
            else:
                game.shift(seat, read_card(name), 1)
    for line in laid.split(","):
        move = game.parse(["place"] + line.split())
        game.shift(0, unpack(move)[1], 1)
        game.phase = PLACE
        game.play(move)
        while game.phase == SOY and cubes[:1] not in ("", "."):
            game.play(choosing(SOY, 0))
            cubes = cubes[1:]
        cubes = cubes[game.phase == SOY :]
    game.phase, game.fresh = PLACE, False
    game.arrows = game.soy_due = game.gari_due = 0
    game.neta, game.gari, game.stock = bytearray(len(seats)), bytearray(len(seats)), game.deck.stock
    return match
