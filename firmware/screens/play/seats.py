"""Who sits at a table, as screens show them."""

from picobento.core.game import HUMAN, NOBODY
from picobento.firmware import assets, players
from picobento.firmware.language import tr

SHOW_ME, CHECK_ME, NO_HELP = players.SHOW_ME, players.CHECK_ME, players.NO_HELP
LONGEST_NAME = 10  # characters


class Seats:
    """By seat: `skills` as in a match, `names` or "" for the animal's, and the `help` it gets."""

    def __init__(self, skills: "list[int]", names: "list[str]") -> None:
        self.count = len(skills)
        self.skills, self.names = skills, names
        self.animals = list(range(self.count))
        self.players = [NOBODY] * self.count  # who of this handheld's own sits there
        self.help = [SHOW_ME] * self.count
        self._faces = assets.sprites("faces")["face"]

    def is_human(self, seat: int) -> bool:
        return self.skills[seat] == HUMAN

    def name(self, seat: int) -> str:
        return self.names[seat][:LONGEST_NAME] or tr("play.name%d" % (self.animals[seat] + 1))

    def face(self, seat: int) -> bytes:
        """Small, and right in every palette."""
        return self._faces[self.animals[seat]]

    def portrait(self, seat: int) -> bytes:
        """Large, in the shell's palette."""
        return assets.sprites("shell-portraits")["portrait"][self.animals[seat]]
