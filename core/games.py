"""The list of games. Each is a folder here, imported only when it is played."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# name, its options, the rounds when a record names none, the words that its sets' lines start with
GAMES = (
    ("bento", ("soso",), 3, ("card", "points", "gari")),
    ("cubes", ("steady", "raise-others"), 1, ("cube", "rummiks")),
)
MOST_ROUNDS = 5


def about(name: str) -> "tuple[str, tuple[str, ...], int, tuple[str, ...]] | None":
    """A game's line of `GAMES`."""
    for entry in GAMES:
        if entry[0] == name:
            return entry
    return None


def part(name: str, module: str) -> "ModuleType":
    """A module of a game's folder: `game` holds its `Game`, `sets` its `Set`, `bot` its `Bot`."""
    core = __name__.rpartition(".")[0]  # the loader takes no relative name
    return __import__("%s.%s.%s" % (core, name, module), None, None, (module,))
