"""Which of this handheld's players sits where, as a record says."""

from picobento.core.game import MOST_PLAYERS, NOBODY
from picobento.firmware.players import profiles
from picobento.firmware.screens.play.seats import Seats
from picobento.firmware.store import results

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from picobento.core.cast import Cast
    from picobento.core.match import Match
    from picobento.firmware.app import App
    from picobento.firmware.store.settings import Settings


class Players:
    """The handheld's six, read once."""

    def __init__(self, settings: "Settings") -> None:
        self.current = profiles.current(settings)
        self.animals = profiles.animals(settings)
        self.tags: list[list[str]] = [[]] * MOST_PLAYERS
        self.names = [""] * MOST_PLAYERS
        self.tagged: dict[str, int] = {}
        for player in range(MOST_PLAYERS):
            if settings.has_any(profiles.own(player, "")):  # most have never played
                self.tags[player] = profiles.tags(settings, player)
                self.names[player] = profiles.name(settings, player)
                for tag in self.tags[player]:
                    self.tagged[tag] = player

    def seated(self, cast: "Cast", here: "Sequence[int] | None" = None) -> "list[int]":
        """The player, or NOBODY, in each seat: whoever has its tag, or else its name.

        Only for the seats that are played `here`, which are usually all, is anything less enough.
        """
        people = cast.people()
        here = people if here is None else [seat for seat in people if seat in here]
        people = here + [seat for seat in people if seat not in here]
        seated = [NOBODY] * len(cast.skills)
        for guess, seats in (
            (self._by_tag, people),
            (self._by_name, people),
            (self._by_animal, here),
        ):
            for seat in seats:
                player = guess(cast, seat) if seated[seat] == NOBODY else NOBODY
                if player != NOBODY and player not in seated:
                    seated[seat] = player
        return seated

    def _by_tag(self, cast: "Cast", seat: int) -> int:
        return self.tagged.get(cast.tags[seat], NOBODY)

    def _by_name(self, cast: "Cast", seat: int) -> int:
        name = cast.names[seat]
        return self.names.index(name) if name and name in self.names else NOBODY

    def _by_animal(self, cast: "Cast", seat: int) -> int:
        """If neither has a name. Where the record has no animal either, a lone person is whoever
        is playing now, and among several, seat S is player S."""
        if cast.names[seat]:
            return NOBODY
        if cast.animals[seat] == NOBODY:
            return seat if cast.people()[1:] else self.current
        player = self.animals.index(cast.animals[seat])
        return player if cast.tags[seat] and not self.names[player] else NOBODY

    def seats(self, app: "App", cast: "Cast", seated: "list[int]") -> Seats:
        """Players show as they are now. A name that can't be drawn gives way to the animal's."""
        names, wishes = cast.names[:], cast.animals[:]
        for seat, player in enumerate(seated):
            if player != NOBODY:
                names[seat], wishes[seat] = self.names[player] or names[seat], self.animals[player]
        seats = Seats(cast.skills, [name if app.canvas.can_draw(name) else "" for name in names])
        seats.players, seats.coached = seated, cast.hints
        seats.animals = animals_for(wishes, [s for s, p in enumerate(seated) if p != NOBODY])
        if cast.rival:
            seats.animals[1:] = [MOST_PLAYERS - 1 + n for n in [cast.rival] + cast.skills[2:]]
        return seats


def sign(settings: "Settings", match: "Match", seated: "Sequence[int]") -> None:
    """Write into a dealt match who of these players sits where. Keep the settings before it."""
    wishes, chance = [NOBODY] * len(seated), int(results.deal_of(match), 16)
    for seat, player in enumerate(seated):
        if player != NOBODY:
            wishes[seat], name = profiles.person(settings, player)
            match.names[seat] = match.names[seat] or name
            match.tags[seat] = profiles.tag(settings, player, chance)
    match.animals = animals_for(wishes)
    if match.rival:
        match.animals[1:] = [NOBODY] * (len(seated) - 1)
    match.edition = object()


def animals_for(wishes: "Sequence[int]", first: "Sequence[int]" = ()) -> "list[int]":
    """Each seat's own wish, unless it has none, or an earlier seat or one of the `first` has it."""
    spare = [animal for animal in range(MOST_PLAYERS) if animal not in wishes]
    animals = [NOBODY] * len(wishes)
    for seat in list(first) + [seat for seat in range(len(wishes)) if seat not in first]:
        animals[seat] = spare.pop(0) if wishes[seat] in animals else wishes[seat]
    return animals


def seats_of(
    app: "App", match: "Match", seated: "list[int] | None" = None, here: "list[int] | None" = None
) -> Seats:
    """With each seat's help. Unless it is given, the record says who is `seated`: see `Players`."""
    players, unaided = Players(app.settings), match.rules.is_unaided(match.game.options)
    seats = players.seats(app, match, seated or players.seated(match, here))
    seats.help = [
        profiles.help(app.settings, seat if player == NOBODY else player, unaided)
        for seat, player in enumerate(seats.players)
    ]
    return seats
