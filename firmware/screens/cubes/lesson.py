"""The tutorial's steps, in the form that `play/lesson.py` describes."""

from picobento.core.cubes.layout import BLACK, LEVEL, PLACEMENT
from picobento.core.cubes.pieces import kind_of, place_of
from picobento.core.cubes.reading import read_cube
from picobento.core.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.cubes.game import Game

RIVAL = "rrrryyyy bbbbgggg rrrrgggg"
BAG = "rrrryyyy bbbbgggg rrrrbbbb yyyygggg bbbbyyyy"


def _kinds(cubes: str) -> "list[int]":
    return [BLACK if word == "k" else kind_of(read_cube(word)) for word in cubes.split()]


def position(building: str, hand: str, bag: str = BAG) -> Match:
    """`building` is placements as a record writes them, with commas between them."""
    match = Match("cubes", 2)
    match.skills[1] = 1
    game: Game = match.game  # type: ignore[assignment]
    for cube in building.split(","):
        game.build(game.parse(("place " + cube).split()))
    game.hands = [_kinds(hand), _kinds(RIVAL)]
    game.bag, game.over = bytes(_kinds(bag)), False
    return match


def _first() -> Match:
    return position("rrrrbbbb 0 0 0", "rrrrbbbb yyyygggg rrrrgggg")


def _two() -> Match:
    return position("rrrrbbbb 0 0 0,rrrrbbbb 2 0 0", "bbbbyyyy yyyygggg", "k " + BAG)


def _nook() -> Match:
    return position("rrrrgggg 0 0 0,rrrrgggg 0 2 0,rrrrgggg 2 2 0", "rrrrgggg yyyygggg bbbbyyyy")


def _tower() -> Match:
    return position("yyrryyrr 0 0 0,yyrryyrr 0 0 1", "yyyygggg bbbbgggg")


def _stuck() -> Match:
    return position("rrrrbbbb 0 0 0", "yyyygggg")


def _star() -> Match:
    return position("bbbbyyyy 0 0 0,bbbbyyyy 0 2 0,yyyygggg 0 0 1", "*r", "")


def _earns_a_bonus(game: "Game", move: int) -> bool:
    return move >= PLACEMENT and game.demand(place_of(move))[2] > 1


def _goes_on_top(game: "Game", move: int) -> bool:
    return place_of(move) >= LEVEL


STEPS = (
    (_first, "cubes-lesson.goal", ""),
    ("", "cubes-lesson.place", "place"),
    ("", "cubes-lesson.draw", ""),
    (_two, "cubes-lesson.across", "place bbbbyyyy 1 0 1"),
    ("", "cubes-lesson.black", ""),
    (_nook, "cubes-lesson.bonus", _earns_a_bonus),
    ("", "cubes-lesson.level", _goes_on_top),
    (_tower, "cubes-lesson.look", "place"),
    ("", "cubes-lesson.counters", ""),
    (_stuck, "cubes-lesson.end", "done"),
    (_star, "cubes-lesson.star", "swap"),
    ("", "cubes-lesson.rummik", "place"),
)
