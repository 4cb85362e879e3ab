"""Who plays a saved game and how far it has come, without the time that replaying it takes."""

from picobento.core.cast import CAST_WORDS, Cast
from picobento.core.game import FEWEST_PLAYERS, MOST_PLAYERS
from picobento.core.record import HEADER, SET_WORDS
from picobento.core.words import number, record_words
from picobento.firmware.store import files, save_reader, typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

LONGEST_HEADER = typed.LONGEST_TITLE + 4096  # bytes
DEALT, PLACED = b"\nfirst ", b"\nplace "  # one ends each deal, and one lays each card or cube


class Glance(Cast):
    """Raises `OSError`, or `ValueError` for a file that isn't a record."""

    def __init__(self, path: str) -> None:
        try:
            self._read_cast(self._skim(save_reader.own_chunks(path)))
        except ValueError:  # it has been edited, or is a later release's
            lines = typed.lines(files.find(path) or path, files.LARGEST_READ)
            clean = ((" ".join(record_words(line)) + "\n").encode() for line in lines)
            self._read_cast(self._skim(clean))

    def _read_cast(self, header: bytes) -> None:
        players, cast_lines = "", []
        for line in header.split(b"\n"):
            words = line.decode().split() or [""]
            if words[0] == "players":
                players = " ".join(words[1:])
            elif words[0] in CAST_WORDS:
                cast_lines.append(words)
            elif players and words[0] and words[0] not in HEADER + SET_WORDS:
                if words[0].lower() in HEADER:  # an editor's capital
                    raise ValueError
                break
        super().__init__(number(players, "players", FEWEST_PLAYERS, MOST_PLAYERS))
        for words in cast_lines:
            self.take(words)

    def _skim(self, chunks: "Iterable[bytes]") -> bytes:
        """Count the rounds, and the last one's pieces. Returns all before the first deal's end."""
        self.round, self.placed, header, rest = 0, 0, b"", b""
        for chunk in chunks:
            text = (rest + chunk).lower()
            dealt = text.rfind(DEALT)
            if not self.round and len(header) < LONGEST_HEADER:
                header += chunk if dealt < 0 else chunk[: max(dealt - len(rest), 0)]
            if dealt >= 0:
                self.round, self.placed = self.round + text.count(DEALT), 0
            self.placed += text.count(PLACED, max(dealt, 0))
            rest = text[1 - len(PLACED) :]
        return header
