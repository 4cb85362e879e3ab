"""Merges another folder's players, their progress and its other settings into one's own."""

from picobento.core.cast import ANIMALS
from picobento.core.game import MOST_PLAYERS, NOBODY
from picobento.core.games import GAMES
from picobento.firmware.players import profiles, tour
from picobento.firmware.players.seating import Players
from picobento.firmware.store import files, results, saves, shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.store.settings import Settings

# A player's own keys, by their first word. Of two numbers of progress the greater holds.
PROGRESS = "learnt lesson endless rank streak best daily tour lost met beat wins".split()
PERSONAL = PROGRESS + "solved name tags help handicap".split()
OF_THE_SIX = "animals", "player"


def lend_tags(ours: "Settings", theirs: "Settings") -> None:
    """Their players from before there were tags get those of ours whom they are."""
    for player, place in _places(ours, theirs, [], list(range(MOST_PLAYERS)), False).items():
        if not profiles.tags(theirs, player) and profiles.tags(ours, place):
            theirs.set(profiles.own(player, "tags"), profiles.tags(ours, place)[0])


def merge(ours: "Settings", theirs: "Settings") -> "list[str]":
    """Where the two differ, our choices hold. Returns remarks for the user."""
    own, other, remarks = _by_player(ours), _by_player(theirs), []
    places = _places(ours, theirs, list(own), list(other))
    if not own and profiles.current(theirs) in places:
        ours.set("player", places[profiles.current(theirs)] + 1)
    for player in sorted(other):
        place = places.get(player, NOBODY)
        name = profiles.name(theirs, player) or ANIMALS[profiles.animal(theirs, player)]
        if place == NOBODY:
            remarks.append("Left out %s's progress, as there are six players already." % name)
            continue
        tags = profiles.tags(ours, place)
        if (
            tags
            and not profiles.name(ours, place)
            and not set(tags) & set(profiles.tags(theirs, player))
        ):
            remarks.append("Took both handhelds' %s for one person, as neither has a name." % name)
        if place not in own:
            animal = profiles.animal(theirs, player)
            if animal not in [profiles.animal(ours, taken) for taken in own]:
                profiles.choose_animal(ours, place, animal)
            own[place] = []
        for game in GAMES:
            tour.advance(ours, place, game, tour.beaten(theirs, player, game))
        for key in other[player]:
            _take(ours, _key(place, key), key, theirs.get(_key(player, key), ""))
    for key in theirs.keys():
        if _owner(key)[0] == NOBODY and key not in OF_THE_SIX:
            _take(ours, key, key, theirs.get(key, ""))
    return remarks


def _owner(key: str) -> "tuple[int, str]":
    """The player whose key it is, or NOBODY, and the key without them."""
    words = key.split(".")
    for player in range(MOST_PLAYERS):
        if words[0] == "wins" and words[-1] == str(player + 1):
            return player, ".".join(words[:-1])
        if player and words[0] == "p%d" % (player + 1):
            return player, ".".join(words[1:])
    return 0 if words[0] in PERSONAL and words[0] != "wins" else NOBODY, key


def _key(player: int, key: str) -> str:
    return "%s.%d" % (key, player + 1) if key.startswith("wins.") else profiles.own(player, key)


def _by_player(settings: "Settings") -> "dict[int, list[str]]":
    """The keys of each player who has any."""
    found: dict[int, list[str]] = {}
    for key in settings.keys():
        player, own = _owner(key)
        if player != NOBODY and settings.get(key, ""):
            found.setdefault(player, []).append(own)
    return found


def _places(
    ours: "Settings", theirs: "Settings", own: "list[int]", other: "list[int]", add: bool = True
) -> "dict[int, int]":
    """Which of our players each of theirs is, or with `add` is to become."""
    here, there = Players(ours), Players(theirs)
    games = []  # each one's line of results, or its save
    for folder in ours.folder, theirs.folder:
        games += [line.encode() for line in results.lines(folder)]
        paths = [shelf.path(folder, entry) for entry in saves.under_way(folder)]
        games += [b"".join(list(files.chunks(path))) for path in paths]

    def tagged(one: int, place: int) -> bool:
        return any(tag in here.tags[place] for tag in there.tags[one])

    def named(one: int, place: int) -> bool:
        return "" != there.names[one] == here.names[place]

    def alike(one: int, place: int) -> bool:
        """The same animal without a name, unless the two have played each other."""
        if there.names[one] or here.names[place] or there.animals[one] != here.animals[place]:
            return False
        pairs = [(a.encode(), b.encode()) for a in there.tags[one] for b in here.tags[place]]
        return not any(a in game and b in game for a, b in pairs for game in games)

    def untold(one: int, place: int) -> bool:
        """From before there were tags, and named since."""
        return one == place and not (there.tags[one] or there.names[one])

    def free(one: int, place: int) -> bool:
        return add and place not in own

    def same_and_free(one: int, place: int) -> bool:
        return one == place and free(one, place)

    places: dict[int, int] = {}
    for rule in tagged, named, alike, untold, same_and_free, free:
        for one in sorted(other):
            for place in range(MOST_PLAYERS):
                if one not in places and place not in places.values() and rule(one, place):
                    places[one] = place
    return places


def _take(ours: "Settings", key: str, kind: str, value: str) -> None:
    kind, held = kind.split(".")[0], ours.get(key, "")
    if kind == "tags":
        known = Players(ours).tagged
        value = " ".join([held] + [tag for tag in value.split() if tag not in known])
    elif kind == "solved":
        count = max(len(held), len(value))
        value = "".join([max("0", held[n : n + 1], value[n : n + 1]) for n in range(count)])
    elif held and not (kind in PROGRESS and value.isdigit() and int(value) > ours.get(key, 0)):
        return
    if value.strip():
        ours.set(key, value)
