"""How every command writes: whole or not at all, and never at the cost of a user's file.

A file that is in the way is renamed to NAME.bak, unless nothing would be lost with it. What we
wrote is known from a ledger in the user's cache, so a folder holds only what was asked for.
"""

import hashlib
import io
import json
import os
import sys
import uuid
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from platformdirs import user_cache_path

from picobento.tools.errors import UserError, printable

if TYPE_CHECKING:
    from PIL.Image import Image

MAGIC_BYTES = 4  # PNG, GIF and UF2 files each start with their own
MOST_REPORTED = 10
LARGEST_OUTPUT = 64 << 20  # a larger file isn't ours, so it isn't read


def write(path: Path, content: bytes, spare: Callable[[bytes], bool] | None = None) -> Path | None:
    """Write a file, and return the copy that was kept of the one in its way, if any.

    None is kept of a file that is empty or the same, or whose content `spare` accepts.
    """
    if path.is_dir():
        raise UserError(f"{path} is a folder, where a file should be written")
    if path.exists() and not path.is_file():  # such as /dev/stdout
        path.write_bytes(content)
        return None
    old = _content(path)
    if old == content:
        return None
    needless = old == b"" or bool(old and spare and spare(old))
    target = path.resolve() if path.is_symlink() and (needless or not path.exists()) else path
    draft = target.with_name(f".picobento-{uuid.uuid4().hex[:12]}")
    try:
        draft.write_bytes(content)
        copy = set_aside(path) if path.exists() and not needless else None
        draft.replace(target)
    except OSError as error:
        raise UserError(f"{path}: can't write it: {error.strerror or error}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
    return copy


def write_named(path: Path, content: bytes, what: str) -> None:
    """Write the picture or image that the user has named; `what` is such as "a PNG picture".

    A file of another kind was named by mistake, and is refused. Our last output is replaced.
    """
    if path.is_file():
        with path.open("rb") as file:
            if file.read(MAGIC_BYTES) not in (b"", content[:MAGIC_BYTES]):
                raise UserError(f"{path} exists and is not {what}; choose another name")
    ledger = _Ledger("file", path)
    report(write(path, content, lambda old: ledger.has("", old)))
    ledger.note({"": content})


def write_picture(path: Path, picture: "Image", form: str, **options: object) -> None:
    """`form` is "PNG" or "GIF", and `options` are Pillow's."""
    content = io.BytesIO()
    picture.save(content, form, **options)
    write_named(path, content.getvalue(), f"a {form} picture")


def write_tree(
    files: Mapping[str, bytes],
    out: Path,
    kind: str,
    is_ours: Callable[[str, bytes], bool] = lambda name, content: False,
) -> list[Path]:
    """Write to a folder that may hold other things, and return the copies that were kept.

    What the last output of this `kind` left there, and nobody has changed, is replaced or removed.
    `is_ours` can tell more files that may be replaced, by their name and content.
    """
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file; --out needs a folder")
    ledger, copies = _Ledger(kind, out), []
    for name, content in files.items():
        path = out / name
        path.parent.mkdir(parents=True, exist_ok=True)
        old = _content(path) or b""
        known = ledger.has(name, old) or is_ours(name, old)
        copies.append(write(path, content, bool if known else None))
    for name in ledger.digests.keys() - files.keys():
        if (stale := _content(out / name)) is not None and ledger.has(name, stale):
            (out / name).unlink()
    ledger.note(files)
    return [copy for copy in copies if copy]


def report(*copies: Path | None) -> None:
    """Tell of the copies that were kept, where it can't spoil a command's own output."""
    kept = [copy for copy in copies if copy]
    for copy in kept[:MOST_REPORTED]:
        print(printable(f"Kept your {copy.stem} as {copy}."), file=sys.stderr)
    if kept[MOST_REPORTED:]:
        print(f"Kept {len(kept) - MOST_REPORTED} more in the same way.", file=sys.stderr)


def backup_name(name: str, number: int) -> str:
    return f"{name}.bak{number if number > 1 else ''}"


def set_aside(path: Path) -> Path:
    """Rename a file to the first backup name that is free."""
    number = 1
    while os.path.lexists(copy := path.with_name(backup_name(path.name, number))):
        number += 1
    return path.rename(copy)


def _content(path: Path) -> bytes | None:
    """None if there is no such file, or none that we could have written."""
    try:
        small = path.is_file() and path.stat().st_size <= LARGEST_OUTPUT
        return path.read_bytes() if small else None
    except OSError:
        return None


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


class _Ledger:
    """What one kind of output last put in one place. Without it, more copies are kept."""

    def __init__(self, kind: str, place: Path) -> None:
        name = f"{kind}-{_digest(bytes(place.resolve()))}"
        self.path = user_cache_path("picobento") / "outputs-1" / name
        self.digests: dict[str, str] = {}
        with suppress(OSError, ValueError, TypeError):
            self.digests.update(json.loads(self.path.read_bytes()))

    def has(self, name: str, content: bytes) -> bool:
        return self.digests.get(name) == _digest(content)

    def note(self, files: Mapping[str, bytes]) -> None:
        digests = {name: _digest(content) for name, content in files.items()}
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_text(json.dumps(digests), encoding="utf-8")
