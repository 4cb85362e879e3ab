"""Who plays a saved game and how far it has come, without the time that replaying it takes."""

from picobento.core.cast import CAST_WORDS, Cast
from picobento.core.game import FEWEST_PLAYERS, MOST_PLAYERS
from picobento.core.words import number, record_words
from picobento.firmware.store import files, typed

LONGEST_HEADER = typed.LONGEST_TITLE + 4096  # bytes
DEALT, PLACED = b"\nfirst ", b"\nplace "  # one ends each deal, and one lays each card or cube


class Glance(Cast):
    """Raises `ValueError` for a file that isn't a record."""

    def __init__(self, path: str) -> None:
        path, players, lines = files.find(path) or path, "", []
        for line in typed.lines(path, LONGEST_HEADER):
            words = record_words(line) or [""]
            if words[0] == "first":
                break
            if words[0] == "players":
                players = " ".join(words[1:])
            elif words[0] in CAST_WORDS:
                lines.append(words)
        super().__init__(number(players, "players", FEWEST_PLAYERS, MOST_PLAYERS))
        for words in lines:
            self.take(words)
        self.round, self.placed, rest = 0, 0, b""  # the pieces are those of this round
        for chunk in files.chunks(path):
            text = (rest + chunk.replace(b"\r", b"\n")).lower()
            rounds = text.split(DEALT)
            self.round += len(rounds) - 1
            self.placed = rounds[-1].count(PLACED) + (0 if rounds[1:] else self.placed)
            rest = text[1 - len(PLACED) :]
