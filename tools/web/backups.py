"""All games and progress in one file, a zip of the data folder. It runs in the browser."""

import os

from picobento.core.games import GAMES
from picobento.firmware.store import files
from picobento.tools.backup.merge import merge
from picobento.tools.web import zips

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.tools.web.zips import Inflate


def _names(folder: str) -> "list[str]":
    found = [name for name in files.names(folder) if name not in zips.FOLDERS]
    for inner in zips.FOLDERS:
        found += [inner + "/" + name for name in files.names(folder + "/" + inner)]
    return [name for name in found if not name.split("/")[-1].startswith(".")]


def of(data: str) -> bytes:
    tree = {}
    for name in _names(data):
        with open(data + "/" + name, "rb") as file:
            tree[name] = file.read()
    return zips.pack(tree)


def restore(zipped: bytes, data: str, inflate: "Inflate") -> "list[str]":
    """Returns `merge`'s remarks. Raises `ValueError` with the cause, before anything changes."""
    tree, scratch = zips.unpack(zipped, inflate), data + "-incoming"
    ours = [game + ".txt" for game in GAMES] + ["settings.txt"]
    if not any(name.split("-")[-1] in ours for name in tree):
        raise ValueError("this zip file holds no games and no settings")
    try:
        for folder in ("",) + zips.FOLDERS:
            files.prepare(scratch + "/" + folder)
        for name, content in tree.items():
            with open(scratch + "/" + name, "wb") as file:
                file.write(content)
        return merge(data, scratch)
    finally:
        for name in _names(scratch):
            os.remove(scratch + "/" + name)
