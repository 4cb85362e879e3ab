"""Backs up what the game has stored on a board, into a folder that may hold earlier backups."""

import re
from pathlib import Path

from picobento.core.games import GAMES
from picobento.firmware.boot.files import SAVES
from picobento.firmware.store import save_reader, saves, shelf
from picobento.tools import outputs
from picobento.tools.backup.trees import Tree, merged
from picobento.tools.flash.install import OnBoard
from picobento.tools.flash.link import Link

# littlefs allows these; Windows doesn't.
NOT_IN_A_NAME = re.compile(r'[\\:*?"<>|\x00-\x1f]|^\.\.?$')
MERGED_WHOLE = "settings.txt", "results.txt"


def stored(link: Link, survey: OnBoard) -> Tree:
    """The board's data folder, under names that any PC allows."""
    tree = {}
    for name, expected in sorted(survey.items()):
        if expected is not None:
            parts = name.split("/")[1:] or [name]
            safe = "/".join(NOT_IN_A_NAME.sub("_", part) for part in parts)
            tree[safe] = link.read(name, expected)
    return tree


def pull(link: Link, out: Path) -> list[Path]:
    """Returns the backup's files. The board's own keep their names, and the folder's other games
    make way. A file that would lose something is renamed."""
    tree, earlier = stored(link, link.survey(SAVES)), _earlier(out)
    if earlier and tree:
        tree = merged(tree, [earlier], False)[0]

    def is_needless(content: bytes) -> bool:
        return any(other.startswith(content) for other in tree.values())

    for name in sorted(tree, key=lambda name: (name in earlier, name)):
        path = out / name
        path.parent.mkdir(parents=True, exist_ok=True)
        spare = bool if name in MERGED_WHOLE and name in earlier else is_needless
        outputs.report(outputs.write(path, tree[name], spare))
    for name in sorted(earlier.keys() - tree.keys()) if tree else ():
        if is_needless(earlier[name]):
            (out / name).unlink()
        else:
            outputs.report(outputs.set_aside(out / name))
    return [out / name for name in sorted(tree)]


def _earlier(out: Path) -> Tree:
    """What an earlier pull left there, as far as it can all be read."""
    folder, games = out.as_posix(), list(GAMES)
    entries = [e for e in shelf.under_way(folder, games) if not e.startswith(shelf.FINISHED)]
    entries = [entry for entry in entries if saves.read(folder, entry)[1] == save_reader.WHOLE]
    names = [entry + ".txt" for entry in entries + shelf.finished(folder, games)]
    for name in MERGED_WHOLE:
        start = f"picobento-{name.removesuffix('.txt')} 1\n".encode()
        if (out / name).is_file() and (content := (out / name).read_bytes()).startswith(start):
            names += [name] * (b"#" not in content)
    marks = [path for mark in (shelf.LATEST, shelf.UNSEEN) for path in out.glob("*" + mark)]
    names += [path.name for path in marks if not path.stat().st_size]
    return {name: (out / name).read_bytes() for name in names if (out / name).is_file()}
