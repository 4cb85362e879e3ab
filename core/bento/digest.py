"""All of a position as bytes, for linked handhelds to compare."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .game import Game


def state(game: "Game") -> bytes:
    counts = game.neta + game.gari + game.out + game.skips + game.bans + game.ends + game.spots
    turn = bytes((game.round, game.mover, game.phase, game.stock))
    return bytes(counts + game.hands + game.box.cells) + turn + str(game.scores()).encode()
