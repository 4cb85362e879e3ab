"""What a user adds to a build: a set for each game, and a language."""

from dataclasses import dataclass, field
from pathlib import Path

from picobento.tools.assets.set_files import NAMES
from picobento.tools.assets.texts import Texts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.game import Set

# A build with anything of a user's has this file among its assets, for the next build to read:
# the version line, then `set GAME` and `language CODE` lines.
LIST, LIST_TITLE = "own.txt", "picobento-own 1"


@dataclass(frozen=True, eq=False)
class Own:
    sets: "dict[str, Set]" = field(default_factory=dict)  # by game
    code: str = ""  # the language that is offered first
    texts: Texts = field(default_factory=dict)  # its texts, if they come from a user's file

    def listed(self) -> bytes:
        """The content of `LIST`, or nothing if no such file is needed."""
        lines = [f"set {game}" for game in sorted(self.sets)]
        lines += [f"language {self.code}"] if self.texts else []
        return "\n".join([LIST_TITLE, *lines, ""]).encode() if lines else b""


NOTHING = Own()


def dropped(old_list: bytes, new_list: bytes) -> list[str]:
    """A sentence for each thing of a user's that one build had, and the next hasn't."""
    kept, said = new_list.decode().splitlines(), []
    for line in old_list.decode(errors="replace").splitlines():
        kind, _, which = line.partition(" ")
        if line in kept:
            continue
        if kind == "set" and which in NAMES:
            said.append(
                f"Your own {NAMES[which]} set is no longer installed; give --set FILE to have it. "
                "A saved game goes on with it."
            )
        elif kind == "language" and which.replace("-", "").isalnum():
            said.append(
                f"Your own language `{which}` is no longer installed; give --lang FILE to have it."
            )
    return said


def dropped_from(old_list: Path, own: Own) -> list[str]:
    """The same for a build in a folder of this PC."""
    return dropped(old_list.read_bytes(), own.listed()) if old_list.is_file() else []
