"""Counts a finished game, once, and tallies those that have been counted.

What 1.0 and 1.1 counted stays in the settings, and is added. For each game NAME:

wins.NAME.PLAYER     games won by that player, from 1
wins.NAME.computer   games won by a computer against people
met.NAME.SKILL       a player's own: games alone in which the strongest computer had that skill.
                     SKILL is `s4` for 4, but a level's own number for a skill that is a level
beat.NAME.SKILL      those of them that the player won
"""

from picobento.core.cast import Cast
from picobento.core.game import HUMAN, LEVELS, MOST_PLAYERS, MOST_STEPS, NOBODY, TOP_SKILL
from picobento.firmware.players import profiles, tour
from picobento.firmware.players.seating import Players
from picobento.firmware.store import files, results, saves

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.match import Match
    from picobento.firmware.store.settings import Settings

    Pair = tuple[str, str]  # each a player's number, or the tag of someone from elsewhere

MOST_KINDS = 24  # of result, that are gathered before they are read


def finish(
    settings: "Settings", save: saves.Save, seated: "Sequence[int]", old: bool = False
) -> bool:
    """Count the game and file it. After a power cut in here, Continue comes here again."""
    if save.is_filed() or not save.write():
        return save.is_filed()
    fingerprint = saves.fingerprint(save.folder, save.entry)
    again = results.has(save.folder, fingerprint)
    return (again or count(settings, save.match, fingerprint, seated, old)) and save.file(again)


def count(
    settings: "Settings", match: "Match", fingerprint: str, seated: "Sequence[int]", old: bool
) -> bool:
    """The line of results goes last: all before it comes to the same if it is done twice."""
    cast, winners, deal = Cast(len(seated)), match.game.winners(), results.deal_of(match)
    cast.cast_as(match)
    known = Players(settings).tagged
    for seat, player in enumerate(seated):
        if player != NOBODY:
            cast.tags[seat] = profiles.tag(settings, player, int(deal, 16))
        elif cast.tags[seat] in known:
            cast.tags[seat] = ""  # a copy of a player here, at another handheld
    if match.rival and 0 in winners and seated[0] != NOBODY:
        tour.advance(settings, seated[0], match.name, match.rival)
    line = "%s %s %s" % (fingerprint, deal, results.text(match.name, cast, winners, old))
    kept = settings.save() or settings.newer
    return kept and files.attempt(results.add, settings.folder, [line])


class Tally:
    """One game's wins. `met`, `beat` and `lost` are the current player's, by skill or rival.

    wins    by player, and last the computers'
    lost    their losses on the tour
    pairs   for two people, the games that each has won and the other hasn't
    people  for each person in `pairs`, a result and their seat in it
    """

    def __init__(self, settings: "Settings", name: str, rival: int = 0) -> None:
        """With a `rival`, the results against any other are left out."""
        self.players = Players(settings)
        winners = [str(player + 1) for player in range(MOST_PLAYERS)] + ["computer"]
        self.wins = [max(settings.get("wins.%s.%s" % (name, who), 0), 0) for who in winners]
        self.met, self.beat = _earlier(settings, "met." + name), _earlier(settings, "beat." + name)
        self.lost = [0] * (TOP_SKILL + 1)
        self.pairs: dict[Pair, list[int]] = {}
        self.people: dict[str, tuple[results.Result, int]] = {}
        kinds: dict[str, int] = {}  # a family's results are much alike, and reading one is slow
        start = "%s %d " % (name, rival) if rival else name + " "
        for line in results.lines(settings.folder, start):
            text = line[results.KEYS :]
            kinds[text] = kinds.get(text, 0) + 1
            if len(kinds) == MOST_KINDS:
                self._add_all(kinds)
        self._add_all(kinds)

    def _add_all(self, kinds: "dict[str, int]") -> None:
        while kinds:
            text, times = kinds.popitem()
            try:
                self._add(results.Result(text), times)
            except ValueError:
                pass

    def _add(self, result: results.Result, times: int) -> None:
        seated, people, winners = self.players.seated(result, ()), result.people(), result.winners
        if result.old or max(seated) == NOBODY:
            return
        for seat in winners:
            if seated[seat] != NOBODY:
                self.wins[seated[seat]] += times
        self.wins[-1] += times * any(result.skills[seat] != HUMAN for seat in winners)
        if people[1:]:
            self._add_pairs(result, seated, times)
        elif seated[people[0]] == self.players.current:
            skill, won = result.rival or max(result.skills), people[0] in winners
            self.met[skill] += times
            self.beat[skill] += times * won
            self.lost[result.rival] += times * (not won)

    def _add_pairs(self, result: results.Result, seated: "list[int]", times: int) -> None:
        people = []
        for seat in result.people():
            person = result.tags[seat] if seated[seat] == NOBODY else str(seated[seat])
            if person:
                people.append((seated[seat] == NOBODY, person, seat in result.winners))
                self.people[person] = result, seat
        people.sort()
        for at, (is_stranger, one, won) in enumerate(people):
            for _, other, other_won in () if is_stranger else people[at + 1 :]:
                pair = self.pairs.setdefault((one, other), [0, 0])
                pair[other_won] += times * (won != other_won)


def _earlier(settings: "Settings", key: str) -> "list[int]":
    key = profiles.own(profiles.current(settings), key)
    if not settings.has_any(key + "."):
        return [0] * (TOP_SKILL + 1)
    skills = [str(LEVELS.index(n)) if n in LEVELS else "s%d" % n for n in range(TOP_SKILL + 1)]
    return [max(settings.get(key + "." + skill, 0), 0) for skill in skills]


def losses(settings: "Settings", name: str, rival: int) -> int:
    """The current player's, against the first rival that they haven't beaten; else 0."""
    player = profiles.current(settings)
    if rival != tour.beaten(settings, player, name) + 1:
        return 0
    earlier = settings.get(profiles.own(player, "lost." + name), 0)
    return earlier + Tally(settings, name, rival).lost[rival]


def lead(settings: "Settings", name: str, pair: "Sequence[int]") -> int:
    """How many steps the first of two players is ahead of the second, or below 0 behind.

    Each of their games alone moves it a step towards the winner, so a head start of so many steps
    settles where both win half.
    """
    players, steps = Players(settings), 0
    moves: dict[str, int] = {}
    for line in results.lines(settings.folder, name + " 0 "):
        text = line[results.KEYS :]
        if text not in moves:
            moves = {} if len(moves) == MOST_KINDS else moves
            moves[text] = _step(players, text, pair)
        steps = max(min(steps + moves[text], MOST_STEPS), -MOST_STEPS)
    return steps


def _step(players: Players, text: str, pair: "Sequence[int]") -> int:
    try:
        result = results.Result(text)
    except ValueError:
        return 0
    seated = players.seated(result, ())
    won = [seated[seat] for seat in result.winners] if sorted(seated) == sorted(pair) else []
    return (pair[0] in won) - (pair[1] in won)
