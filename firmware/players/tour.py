"""How far each player has come among the ten rivals. A rival's number is its skill.

A player's own keys in the settings, for each game NAME:

tour.NAME   how many rivals they have beaten. Without it, 1.0's wins against the levels count
lost.NAME   the losses to the next rival that 1.1 counted
"""

from picobento.core.game import LEVELS, TOP_SKILL
from picobento.firmware.players import profiles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.store.settings import Settings

RIVALS = TOP_SKILL
PATIENCE = 2  # losses, after which a rival offers to make it easier


def beaten(settings: "Settings", player: int, name: str) -> int:
    """A win against a level stands for the rivals up to its skill, but never for the last."""
    count = settings.get(profiles.own(player, "tour." + name), -1)
    if count >= 0:
        return min(count, RIVALS)
    for level, skill in enumerate(LEVELS):
        if not level or settings.get(profiles.own(player, "beat.%s.%d" % (name, level)), 0) > 0:
            count = min(skill, RIVALS - 1)
    return count


def present(settings: "Settings", name: str) -> int:
    """The current player's rival."""
    return min(beaten(settings, profiles.current(settings), name) + 1, RIVALS)


def advance(settings: "Settings", player: int, name: str, rival: int) -> None:
    """That player has beaten that rival."""
    if rival > beaten(settings, player, name):
        settings.set(profiles.own(player, "tour." + name), rival)
        settings.drop(profiles.own(player, "lost." + name))
