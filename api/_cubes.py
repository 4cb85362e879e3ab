"""The packed views and events of Cubes, spelled out."""

from collections.abc import Iterable

from picobento._views import CubesView, Event
from picobento.core.cubes import events as kinds
from picobento.core.cubes import pieces
from picobento.core.cubes.game import Game
from picobento.tools.arena.private_cubes import kind_text


def view(whole: Game, seat: int) -> CubesView:
    game = whole.view(seat)
    mover = None if game.over else game.mover + 1
    return CubesView(
        game,
        game="cubes",
        seat=seat + 1,
        options=game.options,
        round=game.round,
        rounds=game.rounds,
        mover=mover,
        due=mover,
        scores=tuple(game.scores()),
        hands=tuple(_names(game, hand) for hand in game.hands),
        unseen=_names(game, game.unseen),
        board={
            pieces.coordinates(pieces.place_of(move)): pieces.cube_text(move) for move in game.cubes
        },
        left=0 if game.over else game.left,
        bag=len(game.bag),
        rummiks=game.rummiks,
        blacks=tuple(game.blacks.count(other) for other in range(game.players)),
        idle=game.idle,
    )


def _names(game: Game, cubes: Iterable[int]) -> tuple[str, ...]:
    return tuple(kind_text(game, kind) for kind in sorted(cubes))


def events(game: Game, kind: int, seat: int, first: int, second: int) -> list[Event]:
    """One of `core/cubes/events.py`."""
    seat += 1
    match kind:
        case kinds.PLACED:
            return [Event("placed", seat, _placement(game, first), second)]
        case kinds.RAISED:
            return [Event("raised", seat, count=first)]
        case kinds.SLIPPED:
            return [Event("slipped", seat, _placement(game, first), second)]
        case kinds.FELL:
            return [Event("fell", seat, _placement(game, first))]
        case kinds.STOPPED:
            return [Event("stopped", seat)]
        case kinds.DREW:
            return [Event("drew", seat, "?")]
        case kinds.DREW_BLACK:
            return [Event("drew", seat, "k")]
        case kinds.SWAPPED:
            return [Event("swapped", seat, kind_text(game, first))]
    return []


def _placement(game: Game, move: int) -> str:
    return game.text(move).partition(" ")[2]
