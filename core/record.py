"""Reads a record whose lines are clean: lower case but for names, with ASCII spaces and signs."""

from .cast import CAST_WORDS, Cast
from .errors import Invalid, RecordError
from .game import FEWEST_PLAYERS, HUMAN, MOST_PLAYERS, MOST_ROUNDS, MOST_STEPS
from .games import GAMES
from .match import FORMAT_VERSION, Match
from .words import number, quoted, read_version

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from .game import Rules, Set

HEADER = ("picobento", "game", "players", "rounds", "option", "headstart") + CAST_WORDS
OF_A_SEAT = ("seat", "animal")
SET_WORDS = tuple([word for rules in GAMES.values() for word in rules.set_words])
MOST_SET_LINES = 100


def read(lines: "Iterable[str]") -> Match:
    """The match that `lines` hold. A `RecordError` gives the line and the cause."""
    reader = Reader()
    for line in lines:
        reader.read(line)
    return reader.end()


class Reader:
    """Takes a record a line at a time. `match` is None until the header has ended."""

    def __init__(self) -> None:
        self.match: Match | None = None
        self.count = 0  # the lines so far, blank ones too
        self.line = 1  # the one that an error is about
        self._version = 0
        self._cast = Cast(MOST_PLAYERS)
        self._header: dict[str, tuple[int, list[str]]] = {}
        self._set_lines: list[tuple[int, list[str]]] = []

    def read(self, line: str) -> None:
        self.take(line.split("#", 1)[0].split())

    def take(self, words: "list[str]") -> None:
        self.count += 1
        if not words:
            return
        self.line = self.count
        try:
            if words[0] in HEADER or not self._header:
                self.note(words)
                return
            if words[0] in SET_WORDS:
                self._note_set(words)
                return
            if not self.match:
                self.match = self.start()
            self.match.read(words)
        except RecordError as error:
            raise error.at(self.line)

    def end(self) -> Match:
        """The match, if a record may end here."""
        if not self._header:
            cause = "there is no `picobento 1` line, so this is no record"
        elif not self.match or not self.match.deals:
            cause = "the record ends in its header"
        elif self.match.game.dealing:
            cause = "the record ends inside a deal"
        else:
            return self.match
        raise Invalid(cause).at(self.line)

    def note(self, words: "list[str]") -> None:
        """Check a header line by itself, and against those above it: they come in any order."""
        key, rest = words[0], " ".join(words[1:])
        if not self._header and key != "picobento":
            raise Invalid("a record starts with `picobento 1`")
        if key in OF_A_SEAT:
            key += " %d" % number("".join(words[1:2]), "the seat", 1, MOST_PLAYERS)
        elif key == "option":
            key += " " + rest
        if key in self._header:
            raise Invalid("`%s` is repeated from line %d" % (key, self._header[key][0]))
        if self.match:
            raise Invalid("`%s` belongs in the header, above the deal" % words[0])
        if key == "picobento":
            self._version = read_version(words, FORMAT_VERSION)
        elif key == "players":
            number(rest, key, FEWEST_PLAYERS, MOST_PLAYERS)
        elif key == "game" and rest not in GAMES:
            names = " and ".join(sorted(GAMES))
            raise Invalid("unknown game %s: there are %s" % (quoted(rest), names))
        elif key == "headstart":
            self._need_version(3, "`headstart`")
        elif words[0] in CAST_WORDS:
            self._cast.take(words)
            if words[0] != "seat":
                self._need_version(3, "`%s`" % words[0])
            elif words[2] == "skill":
                self._need_version(2, "`skill`")
        elif words[0] == "option" and not any(rest in one.options for one in GAMES.values()):
            raise Invalid("unknown option " + quoted(rest))
        self._header[key] = self.line, words
        self._check(words)
        for line, earlier in sorted(self._header.values()) if key in ("game", "players") else ():
            self.line = line
            self._check(earlier)

    def _note_set(self, words: "list[str]") -> None:
        """A set's lines wait for the header's end, as the game may be named below them."""
        if self.match:
            raise Invalid("`%s` belongs in the header, above the deal" % words[0])
        self._need_version(2, "`%s`" % words[0])
        if len(self._set_lines) == MOST_SET_LINES:
            raise Invalid("a set has at most %d lines" % MOST_SET_LINES)
        self._set_lines.append((self.line, words))

    def _need_version(self, version: int, what: str) -> None:
        if self._version < version:
            raise Invalid("%s needs a record that starts with `picobento %d`" % (what, version))

    def _check(self, words: "list[str]") -> None:
        """Refuse a header line that doesn't suit the game or the number of players."""
        if words[0] in OF_A_SEAT and "players" in self._header:
            number(words[1], "the seat", 1, int(self._header["players"][1][1]))
        elif "game" in self._header:
            rules = self._rules()
            name, options = rules.name, rules.options
            if words[0] == "option" and words[1] not in options:
                cause = "%s has no option `%s`, only %s"
                raise Invalid(cause % (name, words[1], " and ".join(options)))
            if words[0] == "rounds":
                if rules.rounds == 1:
                    self._need_version(2, "%s has no rounds in version 1: a series" % name)
                number(" ".join(words[1:]), "rounds", 1, MOST_ROUNDS)

    def _rules(self) -> "Rules":
        return GAMES[self._header["game"][1][1]]

    def start(self) -> Match:
        """The match that the header describes."""
        header = self._header
        for key in ("game", "players"):
            if key not in header:
                raise Invalid("expected the header's `%s` line" % key)
        rules = self._rules()
        rounds = rules.rounds
        players = int(header["players"][1][1])
        if "rounds" in header:
            rounds = int(header["rounds"][1][1])
        chosen = tuple([option for option in rules.options if "option " + option in header])
        match = Match(rules.name, players, rounds, chosen, self._own_set())
        match.cast_as(self._cast)
        self._check_cast(match)
        if "headstart" in header:
            line, (self.line, words) = self.line, header["headstart"]
            most = MOST_STEPS * rules.step(rounds) if rules.step else 0
            seat = number("".join(words[1:2]), "the seat", 1, players) - 1
            match.game.head_start = seat, number(" ".join(words[2:]), "a head start", 1, most)
            self.line = line
        return match

    def _check_cast(self, match: Match) -> None:
        if match.rival and match.people() != [0]:
            self.line = self._header["rival"][0]
            raise Invalid("a rival plays a person in seat 1, with computers in the other seats")
        game = match.game
        if match.posted and (match.skills != [HUMAN] * 2 or match.rules.is_unaided(game.options)):
            self.line = self._header["posted"][0]
            raise Invalid("a game by post is for two people, and no card can be called in it")

    def _own_set(self) -> "Set | None":
        if not self._set_lines:
            return None
        rules = self._rules()
        own_set = rules.own_set() if rules.own_set else None
        line = self.line
        for its_line, words in self._set_lines:
            self.line = its_line
            if not own_set or words[0] not in rules.set_words:
                raise Invalid("`%s` is no line of a set for %s" % (words[0], rules.name))
            own_set.read(words)
        assert own_set
        own_set.check()
        self.line, self._set_lines = line, []
        return own_set
