"""Sushi Bento, as the shared code knows it."""

from ..game import Rules
from . import turns
from .bot import Bot
from .game import Game
from .mistakes import stumble
from .review import Judge
from .sets import Set

BENTO = Rules(
    "bento",
    Game,
    turns,
    Bot,
    rounds=3,
    options=("soso",),
    sleights=("soso",),
    unaided=("soso",),
    own_set=Set,
    set_words=("card", "points", "gari"),
    stumble=stumble,
    calls=turns,
    judge=Judge,
    step=lambda rounds: rounds * (rounds + 1),  # two points, times the weight of each round
)
