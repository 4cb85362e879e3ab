"""Who plays a saved game and how far it has come, without the time that replaying it takes."""

from picobento.core.cast import CAST_WORDS, Cast
from picobento.core.game import FEWEST_PLAYERS, MOST_PLAYERS
from picobento.core.record import HEADER, SET_WORDS
from picobento.core.words import number, record_words
from picobento.firmware.store import files, typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

LONGEST_HEADER = typed.LONGEST_TITLE + 4096  # bytes
DEALT, PLACED = b"\nfirst ", b"\nplace "  # one ends each deal, and one lays each card or cube


class Glance(Cast):
    """Raises `ValueError` for a file that isn't a record."""

    def __init__(self, path: str) -> None:
        path = files.find(path) or path
        try:
            self._read_cast(path, str.split)
        except ValueError:  # it may have been edited
            self._read_cast(path, record_words)
        self.round, self.placed, rest = 0, 0, b""  # the pieces are those of this round
        for chunk in files.chunks(path):
            text = (rest + chunk.replace(b"\r", b"\n")).lower()
            rounds = text.split(DEALT)
            self.round += len(rounds) - 1
            self.placed = rounds[-1].count(PLACED) + (0 if rounds[1:] else self.placed)
            rest = text[1 - len(PLACED) :]

    def _read_cast(self, path: str, words_of: "Callable[[str], list[str]]") -> None:
        players, lines = "", []
        for line in typed.lines(path, LONGEST_HEADER):
            words = words_of(line) or [""]
            if words[0] == "players":
                players = " ".join(words[1:])
            elif words[0] in CAST_WORDS:
                lines.append(words)
            elif players and words[0] and words[0] not in HEADER + SET_WORDS:
                break
        super().__init__(number(players, "players", FEWEST_PLAYERS, MOST_PLAYERS))
        for words in lines:
            self.take(words)
