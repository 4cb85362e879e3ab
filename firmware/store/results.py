"""`results.txt`: a line for each game that has ended, from which every tally is counted.

    picobento-results 1
    9c1d22ab 16ce73f7 bento 3 +0/0/3fa2c1/Ami -2/-1//

A line has the fingerprints of the record's file and of its first deal, the game, the rival or 0,
and a word for each seat: `+` if it won or else `-`, then its skill, animal, tag and name, with `_`
for a space. `old` in place of the rival marks a game that the settings' own counts include.
"""

from binascii import crc32

from picobento.core.cast import Cast
from picobento.core.game import FEWEST_PLAYERS, MOST_PLAYERS, NOBODY, TOP_SKILL
from picobento.firmware.store import files, typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.core.match import Match

TITLE, RESULTS_VERSION = "picobento-results", 1
FIRST_LINE = "%s %d" % (TITLE, RESULTS_VERSION)
FILE = "/results.txt"
KEY, KEYS = 8, 18  # the characters of the first fingerprint, and of both with their spaces
LONGEST_NAME = 10
OLD = "old"


class Result(Cast):
    """What follows a line's fingerprints. Raises `ValueError` if that is damaged."""

    def __init__(self, text: str) -> None:
        words = text.split()
        if not FEWEST_PLAYERS <= len(words) - 2 <= MOST_PLAYERS:
            raise ValueError
        super().__init__(len(words) - 2)
        self.name, self.old = words[0], words[1] == OLD
        self.rival = 0 if self.old else int(words[1])
        self.winners: list[int] = []
        for seat in range(len(words) - 2):
            skill, animal, self.tags[seat], name = words[seat + 2].split("/", 3)
            self.skills[seat], self.animals[seat] = abs(int(skill)), int(animal)
            self.names[seat] = name.replace("_", " ")
            if skill.startswith("+"):
                self.winners.append(seat)
        if not (
            0 <= self.rival <= TOP_SKILL
            and max(self.skills) <= TOP_SKILL
            and NOBODY <= min(self.animals) <= max(self.animals) < MOST_PLAYERS + TOP_SKILL
        ):
            raise ValueError


def deal_of(match: "Match") -> str:
    return "%08x" % crc32(match.deals[0][1].encode())


def deal_in(line: str) -> str:
    return line[KEY + 1 : KEYS - 1]


def text(name: str, cast: Cast, winners: "list[int]", old: bool = False) -> str:
    """What `Result` reads."""
    words = [name, OLD if old else str(cast.rival)]
    for seat, skill in enumerate(cast.skills):
        called = "_".join(cast.names[seat][:LONGEST_NAME].split())
        who = "%d/%d/%s/%s" % (skill, cast.animals[seat], cast.tags[seat], called)
        words.append("-+"[seat in winners] + who)
    return " ".join(words)


def lines(folder: str, start: str = "") -> "Iterator[str]":
    """Oldest first, if what follows their fingerprints starts so. None of a later release's."""
    path = files.find(folder + FILE) or folder + FILE
    for at, line in enumerate(typed.lines(path, files.PLENTY)):
        if not at and line != FIRST_LINE and typed.is_newer(path, TITLE, RESULTS_VERSION):
            return
        if line.find(" ") == KEY and line.find(start, KEYS) == KEYS:
            yield line


def has(folder: str, fingerprint: str) -> bool:
    return any(line.startswith(fingerprint) for line in lines(folder))


def add(folder: str, added: "list[str]") -> None:
    """Raises `OSError`. A later release's file is left alone, and an editor's is kept aside."""
    path = folder + FILE
    if files.size(path) < 0:  # a cut may have left only its draft
        files.move(path, path)
    size = files.size(path)
    if size <= 0:
        files.write(path, "ab", [FIRST_LINE] + added)
        return
    with open(path, "rb") as file:
        is_ours = file.readline(files.CHUNK).rstrip() == FIRST_LINE.encode()
        file.seek(size - 1)
        is_cut = file.read(1) != b"\n"
    if is_ours:
        files.write(path, "ab", [""] * is_cut + added)
    elif not typed.is_newer(path, TITLE, RESULTS_VERSION):
        every = (line for part in ([FIRST_LINE], lines(folder), added) for line in part)
        files.replace(path, every, files.EDITED)
