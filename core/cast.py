"""Who plays a game: the lines of a record's header that the rules ignore."""

from .errors import Invalid
from .game import HUMAN, LEVELS, NOBODY, TOP_LEVEL, TOP_SKILL
from .words import number

CAST_WORDS = ("seat", "animal", "rival", "posted")
ANIMALS = ("cat", "dog", "chick", "frog", "panda", "rabbit")
LONGEST_NAME = 200  # characters; the handheld has to hold a record's longest line
TAG_LENGTH = 6


class Cast:
    """By seat: `skills` holds `HUMAN` or a computer's skill, `names` a name or "", `animals` an
    animal or NOBODY, and `tags` what a person is known by whatever they are called, or ""."""

    def __init__(self, players: int) -> None:
        self.skills, self.animals = [HUMAN] * players, [NOBODY] * players
        self.names, self.tags = [""] * players, [""] * players
        self.rival = 0  # of the tour, in the second seat. A handicap gives that seat less skill
        self.hints = False  # the other handicap: each of the person's turns starts on a hint
        self.posted = False  # its two people send it to each other after every turn

    def cast_as(self, other: "Cast") -> None:
        """For as many seats as this one has."""
        count = len(self.skills)
        self.skills, self.animals = other.skills[:count], other.animals[:count]
        self.names, self.tags = other.names[:count], other.tags[:count]
        self.rival, self.hints, self.posted = other.rival, other.hints, other.posted

    def has_a_stranger_to(self, other: "Cast") -> bool:
        """Whether a seat has different people in the two."""
        return any(own and tag and own != tag for own, tag in zip(self.tags, other.tags))

    def people(self) -> "list[int]":
        return [seat for seat, skill in enumerate(self.skills) if skill == HUMAN]

    def take(self, words: "list[str]") -> None:
        """A line that starts with one of `CAST_WORDS`."""
        if words[0] == "posted":
            if words[1:]:
                raise Invalid("`posted` stands alone on its line")
            self.posted = True
            return
        if words[0] == "rival":
            self.hints = words[2:] == ["hints"]
            self.rival = number(" ".join(words[1 : 3 - self.hints]), "the rival", 1, TOP_SKILL)
            return
        seat = number("".join(words[1:2]), "the seat", 1, len(self.skills)) - 1
        if words[0] == "seat":
            self.skills[seat] = _skill(words)
            self.names[seat] = " ".join(words[3:]) if self.skills[seat] == HUMAN else ""
            return
        animal, tag = "".join(words[2:3]), " ".join(words[3:])
        if animal not in ANIMALS:
            raise Invalid("the animals are " + ", ".join(ANIMALS))
        if tag and not is_tag(tag):
            raise Invalid("a person's tag has %d of the signs 0-9 and a-f" % TAG_LENGTH)
        self.animals[seat], self.tags[seat] = ANIMALS.index(animal), tag

    def cast_version(self) -> int:
        """The first version of the format that has all of `cast_lines`."""
        if self.rival or self.posted or max(self.animals) != NOBODY:
            return 3
        return 1 if all(skill in LEVELS for skill in self.skills) else 2

    def cast_lines(self) -> "list[str]":
        lines = []
        for seat, skill in enumerate(self.skills):
            if skill == HUMAN:
                who = "human " + self.names[seat][:LONGEST_NAME]
            else:
                who = "computer %d" % LEVELS.index(skill) if skill in LEVELS else "skill %d" % skill
            lines.append(("seat %d %s" % (seat + 1, who)).rstrip())
        for seat, animal in enumerate(self.animals):
            if animal != NOBODY:
                line = "animal %d %s %s" % (seat + 1, ANIMALS[animal], self.tags[seat])
                lines.append(line.rstrip())
        if self.rival:
            lines.append("rival %d%s" % (self.rival, " hints" * self.hints))
        return lines + ["posted"] * self.posted


def is_tag(word: str) -> bool:
    return len(word) == TAG_LENGTH and not word.strip("0123456789abcdef")


def _skill(words: "list[str]") -> int:
    """Who a `seat` line says is playing."""
    if words[2:3] == ["human"]:
        return HUMAN
    if words[2:3] == ["skill"]:
        return number(" ".join(words[3:]), "a computer's skill", 1, TOP_SKILL)
    if words[2:3] != ["computer"]:
        raise Invalid("a seat is `human NAME`, `computer LEVEL` or `skill N`")
    return LEVELS[number(" ".join(words[3:]), "a computer's level", 1, TOP_LEVEL)]
