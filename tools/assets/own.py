"""What a user adds to a build, a set for each game and a language, and how that is kept."""

import json
import zlib
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from picobento.formats.sets import read_lines
from picobento.tools import outputs
from picobento.tools.assets import checking, set_files
from picobento.tools.assets.own_list import LANGUAGE, LIST, START, TITLE, VERSION, decode
from picobento.tools.assets.texts import Language, Texts
from picobento.tools.errors import UserError, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.game import Set

PACKED = f"{TITLE} {VERSION} zlib\n".encode()  # and then the whole file, compressed


@dataclass(frozen=True, eq=False)
class Own:
    sets: "dict[str, Set]" = field(default_factory=dict)  # by game
    code: str = ""  # the language that is offered first
    texts: Texts = field(default_factory=dict)  # from a user's file
    other_code: str = ""  # of those texts, if another language is offered first

    @property
    def texts_code(self) -> str:
        return self.other_code or self.code

    def listed(self) -> bytes:
        """The content of `LIST`, or nothing if no such file is needed."""
        things: dict[str, object] = {game: list(own.lines()) for game, own in self.sets.items()}
        things |= {START: self.code} if self.code else {}
        things |= {LANGUAGE: [self.texts_code, self.texts]} if self.texts else {}
        return encode(things)


NOTHING = Own()


def encode(things: dict[str, object]) -> bytes:
    text = json.dumps(things, ensure_ascii=False, sort_keys=True, indent=0, separators=(",", ":"))
    return f"{TITLE} {VERSION}\n{text}\n".encode() if things else b""


def packed(listed: bytes) -> bytes:
    """For a board, where a language as text would take a fifth of the free flash."""
    return PACKED + zlib.compress(listed, 9)


def _opened(listed: bytes) -> dict[str, Any]:
    """Raises `ValueError`."""
    if listed.startswith(PACKED):
        try:
            listed = zlib.decompress(listed[len(PACKED) :])
        except zlib.error:
            raise ValueError("it is damaged") from None
    return decode(listed)


def with_kept(given: Own, listed: bytes, removed: Collection[str]) -> Own:
    """What is given now, and whatever `listed` holds that is neither replaced nor `removed`."""
    if {*set_files.NAMES, LANGUAGE} <= {*removed}:
        return given
    sets, texts, code, said = dict(given.sets), given.texts, given.texts_code, []
    try:
        things = {name: thing for name, thing in _opened(listed).items() if name not in removed}
        for game in sorted(things.keys() & set_files.NAMES.keys() - sets.keys()):
            sets[game] = read_lines(game, things[game])
            said.append(f"Keeping your {set_files.NAMES[game]} set; --remove {game} takes it off.")
        if LANGUAGE in things and not texts:
            code, kept = things[LANGUAGE]
            # Texts come and go with the releases.
            texts = checking.check(Language(code, kept, defaultdict(int))).usable
            said.append(f"Keeping your language `{code}`; --remove {LANGUAGE} takes it off.")
    except (ValueError, TypeError, AttributeError) as error:
        everything = " ".join(f"--remove {name}" for name in (*set_files.NAMES, LANGUAGE))
        raise UserError(
            f"the sets and language that were kept in {LIST} can't be read ({error}); "
            f"to go on without them, add {everything}"
        )
    for sentence in said:
        print(printable(sentence))
    start = given.code or ("" if LANGUAGE in removed else str(things.get(START, "")))
    return Own(sets, start, texts, code if texts else "")


def kept_in(folder: Path, given: Own, removed: Collection[str]) -> Own:
    """The same for a data folder, which then keeps the result."""
    path = folder / LIST
    own = with_kept(given, path.read_bytes() if path.is_file() else b"", removed)
    if own.sets or own.texts:
        outputs.write(path, own.listed(), spare=bool)
    else:
        path.unlink(missing_ok=True)
    return own


def dropped_from(old_list: Path, own: Own) -> list[str]:
    """A sentence for each thing of a user's that a folder's last build had, and this one hasn't."""
    try:
        gone = _opened(old_list.read_bytes()).keys() - _opened(own.listed()).keys()
    except (OSError, ValueError, TypeError):
        return []
    said = [
        f"Your own {name} set is no longer installed; give --set FILE to have it. "
        "A saved game goes on with it."
        for game, name in set_files.NAMES.items()
        if game in gone
    ]
    language = "Your own language is no longer installed; give --lang FILE to have it."
    return said + [language] * (LANGUAGE in gone)
