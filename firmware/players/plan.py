"""A game before its deal: who sits where, and how it is to be played."""

from picobento.core.game import (
    FEWEST_PLAYERS,
    HUMAN,
    LEVELS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    NOBODY,
    TOP_SKILL,
)
from picobento.core.games import GAMES
from picobento.core.match import Match
from picobento.core.words import read_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.game import Set
    from picobento.core.rng import Rng

    # Of the tour: what is new, the rounds, the options, and the earlier rivals who join in.
    Stage = tuple[str, int, str, tuple[int, ...]]

EASIEST = 1
PLAYER, SKILL, EVEN = "p", "s", "even"


class Plan:
    """A new one is a child's first game: one round against the gentlest computer.

    By seat, `skills` are as in a match, and `seated` has this handheld's player or NOBODY.
    """

    def __init__(self, name: str, player: int) -> None:
        self.name = name
        self.skills, self.seated = [HUMAN, EASIEST], [player, NOBODY]
        self.rounds = 1
        self.first = 0  # a seat, or NOBODY to draw lots
        self.options: list[str] = []
        self.own_set: Set | None = None
        self.evens = False  # of two players, the one who is behind gets a head start
        self.lead = 0  # the steps that the first seat's player is ahead

    def offered(self) -> "tuple[str, ...]":
        """The game's options."""
        return GAMES[self.name].options

    def meet(self, rival: int, stage: "Stage") -> None:
        """Make it that rival's game of the tour."""
        new, self.rounds, options, guests = stage
        self.options, self.first = options.split(), int(new == "first")
        self.skills[1:] = [rival] + list(guests)
        self.seated[1:] = [NOBODY] * (1 + len(guests))

    def is_unaided(self) -> bool:
        return GAMES[self.name].is_unaided(self.options)

    def is_a_pair(self) -> bool:
        return is_a_pair(self.name, self.seated)

    def head_start(self) -> "tuple[int, int]":
        return head_start(self.name, self.rounds, self.lead * (self.evens and self.is_a_pair()))

    def resize(self, count: int) -> None:
        """A new seat gets a computer like the last one."""
        skill = ([EASIEST] + [skill for skill in self.skills if skill != HUMAN])[-1]
        self.skills = (self.skills + [skill] * count)[:count]
        self.seated = (self.seated + [NOBODY] * count)[:count]
        if self.first >= count:
            self.first = 0

    def sit(self, seat: int, skill: int, player: int = NOBODY) -> None:
        """A player who already sits elsewhere changes places."""
        if player != NOBODY and player in self.seated:
            other = self.seated.index(player)
            self.skills[other], self.seated[other] = self.skills[seat], self.seated[seat]
        self.skills[seat], self.seated[seat] = skill, player

    def bring_in(self, player: int) -> None:
        """The one who is playing now takes the place of whoever last played alone."""
        if player not in self.seated and self.skills.count(HUMAN) == 1:
            self.seated[self.skills.index(HUMAN)] = player

    def share(self, people: int) -> None:
        """So many people of a link take the first seats. The last link's computers stay."""
        again = self.skills.count(HUMAN) > 1
        computers = [skill for skill in self.skills if skill != HUMAN and again]
        self.skills = ([HUMAN] * people + computers)[:MOST_PLAYERS]
        self.seated = [NOBODY] * len(self.skills)
        self.resize(max(len(self.skills), FEWEST_PLAYERS))

    def deal(self, rng: "Rng") -> Match:
        options = tuple([option for option in self.offered() if option in self.options])
        match = Match(self.name, len(self.skills), self.rounds, options, self.own_set)
        match.skills = self.skills[:]
        match.game.head_start = self.head_start()
        match.deal(rng, self.first)
        return match

    def text(self) -> str:
        """For the setting `setup.NAME`: the players, the rounds, who starts from 1 or 0 for lots,
        six seats, a 1 for each option that is on, and `even` for a head start. A seat is `p2` for a
        player, `s7` for a skill, or else a level, with 0 for the player of that seat's number."""
        seats = [
            SKILL + str(skill) if skill else PLAYER + str(player + 1) if player != NOBODY else "0"
            for skill, player in zip(self.skills, self.seated)
        ]
        numbers = [str(number) for number in (len(seats), self.rounds, self.first + 1)]
        on = [str(int(option in self.options)) for option in self.offered()]
        on += [EVEN] * self.evens
        return " ".join(numbers + (seats + ["1"] * MOST_PLAYERS)[:MOST_PLAYERS] + on)

    def read(self, text: str) -> None:
        """Whatever makes no sense keeps its usual value."""
        words = text.split() + [""] * (3 + MOST_PLAYERS)
        self.resize(_within(words[0], FEWEST_PLAYERS, MOST_PLAYERS, len(self.skills)))
        self.rounds = _within(words[1], 1, MOST_ROUNDS, self.rounds)
        self.first = _within(words[2], 0, len(self.skills), self.first + 1) - 1
        for seat, word in enumerate(words[3 : 3 + len(self.skills)]):
            player = _within(word[1:], 1, MOST_PLAYERS, 0) if word[:1] == PLAYER else 0
            skill = _within(word[1:], 1, TOP_SKILL, 0) if word[:1] == SKILL else 0
            skill = skill or LEVELS[_within(word, 1, len(LEVELS) - 1, 0)]
            if skill:
                self.sit(seat, skill)
            elif player or word == "0":
                self.sit(seat, HUMAN, player - 1 if player else seat)
        on, self.evens = words[3 + MOST_PLAYERS :], EVEN in words
        self.options = [option for option, word in zip(self.offered(), on) if word == "1"]


def _within(word: str, least: int, most: int, usual: int) -> int:
    number = read_number(word, least, most)
    return usual if number is None else number


def is_a_pair(name: str, seated: "list[int]") -> bool:
    """Whether these players could have a head start."""
    return len(seated) == 2 and NOBODY not in seated and bool(GAMES[name].step)


def head_start(name: str, rounds: int, lead: int) -> "tuple[int, int]":
    """Its seat and size, when the first seat's player leads by so many steps."""
    step = GAMES[name].step
    return (int(lead > 0), abs(lead) * step(rounds)) if step else (0, 0)


def rematch(match: Match, rng: "Rng", lead: "int | None" = None) -> Match:
    """The same game again, which the next seat starts. A `lead` gives it a new head start."""
    again = match.blank()
    if lead is not None:
        again.game.head_start = head_start(match.name, match.game.rounds, lead)
    again.deal(rng, (match.position(0).mover + 1) % len(match.skills))
    return again
