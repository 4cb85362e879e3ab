"""The six people who can have this handheld know them. They count from 0 here.

The keys in the settings:

player     who is playing now, from 1: the one whose stars and rival the menus show
animals    each one's animal, as a digit; no two have the same
name       what they have entered, if anything
tags       what records know them by. The first is drawn for their first game, and any others
           are theirs on other handhelds
help       0 for Show me, 1 for Check me
handicap   the same under an option that is played unaided. There it may be 2, no help, as at first

The last four are a player's own, like all of `progress.py`. The first player's keys stand as they
are, and the others' have `p2.` to `p6.` in front.
"""

from picobento.core.cast import is_tag
from picobento.core.game import MOST_PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.store.settings import Settings

ANIMALS = list(range(MOST_PLAYERS))
LONGEST_NAME = 8
SHOW_ME, CHECK_ME, NO_HELP = range(3)


def own(player: int, key: str) -> str:
    return "p%d.%s" % (player + 1, key) if player else key


def current(settings: "Settings") -> int:
    return min(max(settings.get("player", 1), 1), MOST_PLAYERS) - 1


def animals(settings: "Settings") -> "list[int]":
    digits = [digit - ord("0") for digit in settings.get("animals", "").encode()]
    return digits if sorted(digits) == ANIMALS else ANIMALS[:]


def animal(settings: "Settings", player: int) -> int:
    return animals(settings)[player]


def choose_animal(settings: "Settings", player: int, chosen: int) -> None:
    """Whoever had it gets this player's in exchange."""
    digits = animals(settings)
    digits[digits.index(chosen)] = digits[player]
    digits[player] = chosen
    settings.set("animals", "".join(map(str, digits)))


def name(settings: "Settings", player: int) -> str:
    """It goes into records, where `#` would end it."""
    return settings.get(own(player, "name"), "").split("#")[0][:LONGEST_NAME].strip()


def tags(settings: "Settings", player: int) -> "list[str]":
    return [word for word in settings.get(own(player, "tags"), "").split() if is_tag(word)]


def tag(settings: "Settings", player: int, chance: int) -> str:
    """If they have none yet it is made from `chance`, and the settings have to be kept."""
    if not tags(settings, player):
        settings.set(own(player, "tags"), "%06x" % (chance & 0xFFFFF8 | player))
    return tags(settings, player)[0]


def person(settings: "Settings", player: int) -> "tuple[int, str]":
    return animal(settings, player), name(settings, player)


def help(settings: "Settings", player: int, unaided: bool) -> int:
    kinds = _kinds(unaided)
    chosen = settings.get(own(player, "handicap" if unaided else "help"), kinds[0])
    return chosen if chosen in kinds else kinds[0]


def turn_help(settings: "Settings", player: int, unaided: bool, change: int = 1) -> None:
    kinds = _kinds(unaided)
    at = kinds.index(help(settings, player, unaided)) + change
    settings.set(own(player, "handicap" if unaided else "help"), kinds[at % len(kinds)])


def _kinds(unaided: bool) -> "tuple[int, ...]":
    """The usual one first."""
    return (NO_HELP, SHOW_ME, CHECK_ME) if unaided else (SHOW_ME, CHECK_ME)
