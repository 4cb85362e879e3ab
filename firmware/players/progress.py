"""What the current player has learnt and solved. Their own settings, for each game NAME:

learnt.NAME   1 once the tutorial has been finished
lesson.NAME   the lessons done since it was last begun
solved.NAME   a digit for each puzzle, 1 if it is solved. A puzzle keeps its digit for good, which
              `MARKS` in its game's `puzzles.py` gives, wherever it stands in the list
endless.NAME  the endless puzzles that have been tried
rank.NAME     from 0; the level of the next one goes up with every third
streak.NAME   how many of them in a row were solved at the first try
best.NAME     the longest such streak
daily.NAME    the last day whose puzzle was solved, counted from 1 January 1970
"""

from picobento.core import endless
from picobento.firmware.players import profiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.firmware.store.settings import Settings

RANKS_A_LEVEL = 3
TOP_RANK = endless.LEVELS * RANKS_A_LEVEL - 1
SETBACK = 2  # the ranks that a miss costs, so that about two first tries in three succeed


def _own(settings: "Settings", key: str) -> str:
    return profiles.own(profiles.current(settings), key)


def _count(settings: "Settings", key: str, default: int = 0) -> int:
    return max(settings.get(_own(settings, key), default), 0)


def has_learnt(settings: "Settings", name: str) -> bool:
    return _count(settings, "learnt." + name) > 0


def lessons_done(settings: "Settings", name: str) -> int:
    return _count(settings, "lesson." + name)


def learn(settings: "Settings", name: str, done: int, count: int) -> None:
    """So many of `count` lessons are done."""
    settings.set(_own(settings, "lesson." + name), done)
    if done == count:
        settings.set(_own(settings, "learnt." + name), 1)


def solved(settings: "Settings", name: str, marks: "Sequence[int]") -> "list[bool]":
    """For each puzzle, in the order of the list."""
    digits = settings.get(_own(settings, "solved." + name), "")
    return [digits[mark : mark + 1] == "1" for mark in marks]


def solve(settings: "Settings", name: str, mark: int) -> None:
    digits = settings.get(_own(settings, "solved." + name), "")
    digits += "0" * (mark - len(digits))
    settings.set(_own(settings, "solved." + name), digits[:mark] + "1" + digits[mark + 1 :])


def _rank(settings: "Settings", name: str) -> int:
    """Until the first endless puzzle, the stars say where to begin."""
    stars = settings.get(_own(settings, "solved." + name), "").count("1")
    return min(_count(settings, "rank." + name, stars // 2), TOP_RANK)


def next_endless(settings: "Settings", name: str) -> int:
    level = _rank(settings, name) // RANKS_A_LEVEL + 1
    return endless.numbered(level, _count(settings, "endless." + name))


def streaks(settings: "Settings", name: str) -> "tuple[int, int]":
    """The one in hand, and the longest."""
    return _count(settings, "streak." + name), _count(settings, "best." + name)


def try_endless(settings: "Settings", name: str, won: bool) -> None:
    """The first try at `next_endless` has ended."""
    streak, best = streaks(settings, name)
    streak, rank = (streak + 1) * won, _rank(settings, name) + (1 if won else -SETBACK)
    for key, value in (
        ("endless.", _count(settings, "endless." + name) + 1),
        ("rank.", min(max(rank, 0), TOP_RANK)),
        ("streak.", streak),
        ("best.", max(best, streak)),
    ):
        settings.set(_own(settings, key + name), value)


def solved_day(settings: "Settings", name: str) -> int:
    return _count(settings, "daily." + name)


def solve_day(settings: "Settings", name: str, day: int) -> None:
    settings.set(_own(settings, "daily." + name), day)
