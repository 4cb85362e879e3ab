"""All of a position as bytes, for linked handhelds to compare."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game


def state(game: "Game") -> bytes:
    turn = bytes((game.round, game.mover, game.left, game.idle, game.rummiks, game.over))
    hands = b"".join([bytes([len(hand)] + hand) for hand in game.hands])
    return turn + hands + game.bag + bytes(game.cubes)
