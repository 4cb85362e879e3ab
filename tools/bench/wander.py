"""A second tour, of random but sensible presses, to which nothing is tuned.

It differs from the route in all that it can: a small screen with four keys, French, a user's sets,
and six seats at both games.
"""

import random

from picobento.firmware.input.buttons import DOWN, UP, A, B, X
from picobento.firmware.store.settings import Settings
from picobento.formats.files import parse_set
from picobento.tools.assets.own import Own
from picobento.tools.bench import route
from picobento.tools.bench.tour import Tour
from picobento.tools.wiring import boards

BOARD, LANGUAGE, SEED = "enviro-pack", "fr", 2027
PLAN = "6 1 1 p1 s3 s6 p2 s9 s1"  # as `Plan.text` writes it
SETS = (
    b"picobento-set 1\ngame bento\ncard r1 NESW EW 0\ncard b5 NE NS 4\npoints 1 2 5 -3\ngari 12\n",
    b"picobento-set 1\ngame cubes\nrummiks 6\ncube k 4\ncube *r 2\ncube *g 2\n"
    b"cube rrbbyygg 12\ncube rbrbygyg 12\ncube rrrrbbbb 12\ncube rbygrbyg 12\n",
)
VISITS, MOVES = 8, 7  # to a menu; and at most, in each game
PLACES = ("menu.tour", "menu.puzzles", "pause.rules", "menu.records", "menu.new")


def stock(data: str) -> None:
    settings = Settings(data)
    settings.set("language", LANGUAGE)
    settings.set("welcomed", 1)
    for game in ("bento", "cubes"):
        settings.set("setup." + game, PLAN)
    settings.save()


def _fidget(tour: Tour, rng: random.Random) -> None:
    for _ in range(rng.randrange(4)):
        route.press(tour, rng.choice((UP, DOWN, DOWN)))


def _visit(tour: Tour, rng: random.Random) -> None:
    if rng.randrange(4):
        tour.pick(rng.choice(("bento", "cubes")), rng.choice(PLACES))
    else:
        tour.pick(rng.choice(("menu.me", "pause.settings")))
    _fidget(tour, rng)
    route.home(tour)


def _dawdle(tour: Tour, rng: random.Random) -> None:
    """What a person does at a table before they move."""
    _fidget(tour, rng)
    table, whim = tour.handheld.screen, rng.randrange(5)
    if whim == 0:
        tour.press(X)
    elif whim == 1:
        route.pause(tour)
    if tour.handheld.screen is not table:
        _fidget(tour, rng)
        tour.press(B)


def _game(tour: Tour, rng: random.Random, game: str) -> None:
    tour.pick(game, "menu.new")
    route.start(tour)
    moves = 0
    while tour.screen != "Results":
        if not getattr(tour.handheld.screen, "asking", False):
            tour.press(A)
        elif moves == MOVES:
            route.leave(tour)
            return
        else:
            _dawdle(tour, rng)
            route.make_move(tour)
            moves += 1
    route.to_the_end(tour)


def _walk(tour: Tour) -> None:
    rng = random.Random(SEED)
    for _ in range(VISITS):
        _visit(tour, rng)
    for game in ("bento", "cubes"):
        _game(tour, rng, game)


def tour() -> Tour:
    return Tour(boards.load(BOARD), stock, _walk, Own(dict(map(parse_set, SETS))))
