"""Cubes, as the shared code knows it."""

from ..game import Rules
from . import turns
from .bot import Bot
from .game import Game
from .mistakes import stumble
from .review import Judge
from .sets import Set

CUBES = Rules(
    "cubes",
    Game,
    turns,
    Bot,
    options=("steady", "raise-others"),
    sleights=("steady",),
    own_set=Set,
    set_words=("cube", "rummiks"),
    stumble=stumble,
    judge=Judge,
    step=lambda rounds: 1,
)
