"""Restores records or a backup to a board. They are added to what it has."""

import re
import tempfile
import zipfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path

from picobento.core.games import GAMES
from picobento.core.match import Match
from picobento.firmware.boot.files import SAVES
from picobento.firmware.store import archive, files, results, shelf
from picobento.firmware.store.settings import LARGEST_FILE, SETTINGS_VERSION, TITLE
from picobento.tools.backup.trees import Tree, merged
from picobento.tools.errors import UserError, printable
from picobento.tools.flash.install import OnBoard, check_space, room_after
from picobento.tools.flash.link import Link, checksum
from picobento.tools.flash.pull import stored
from picobento.tools.replay import inputs, records

GAME = "|".join(entry for entry in sorted(GAMES))
SETTINGS, RESULTS = "settings.txt", results.FILE[1:]
SAVE = re.compile(rf"(replaced/\d+-)?({GAME})(-replaced)?(-\d+)?\.txt")
ENTRY = re.compile(rf"{shelf.FINISHED}\d+-({GAME})(-[\w -]*)?\.txt")
AS_IT_IS = re.compile(rf"crash\.log|({GAME})\.latest|({GAME}|settings)-[a-z]+-\d+\.txt")
LARGEST_ZIP = 64 << 20  # unpacked


@dataclass
class Parcel:
    """What is to go, checked: a data folder for each thing that was named."""

    trees: list[Tree] = field(default_factory=list)
    left_out: list[Path] = field(default_factory=list)


def pack(paths: Iterable[Path]) -> Parcel:
    """Read and check everything, before a board is touched."""
    parcel = Parcel()
    for path in paths:
        if path.is_dir():
            _pack_folder(parcel, path, path)
        elif path.is_file() and zipfile.is_zipfile(path):
            with tempfile.TemporaryDirectory() as scratch:
                _pack_folder(parcel, _unzip(path, Path(scratch)), path)
        elif path.name in (SETTINGS, RESULTS) or path.name.endswith((".latest", "crash.log")):
            parcel.trees.append({path.name: _content(path, path.name) or b""})
        else:
            match = _record(path)
            entry = archive.entry_of(1, match.name) if match.game.finished else match.name
            parcel.trees.append({f"{entry}.txt": match.record().encode()})
    return parcel


def _unzip(path: Path, scratch: Path) -> Path:
    try:
        with zipfile.ZipFile(path) as packed:
            if sum(entry.file_size for entry in packed.infolist()) > LARGEST_ZIP:
                raise inputs.refusal(path, f"over {LARGEST_ZIP >> 20} MB, too large for a backup")
            packed.extractall(scratch)
    except (zipfile.BadZipFile, RuntimeError, EOFError) as error:
        raise inputs.refusal(path, f"this zip file can't be read: {error}") from None
    return scratch / SAVES if (scratch / SAVES).is_dir() else scratch


def _pack_folder(parcel: Parcel, folder: Path, origin: Path) -> None:
    tree = {}
    inside = (folder.glob(f"{within}*") for within in ("", shelf.FINISHED, shelf.REPLACED + "/"))
    for path in sorted(path for found in inside for path in found if path.is_file()):
        name = path.relative_to(folder).as_posix()
        # The folder may be the finished games' own.
        name = entry if ENTRY.fullmatch(entry := shelf.FINISHED + name) else name
        if (content := _content(path, name)) is not None:
            tree[name] = content
        elif path.suffix != shelf.UNSEEN:
            parcel.left_out.append(origin / name)
    if not tree:
        raise UserError(f"{origin} holds nothing that `pull` wrote; name the records themselves")
    parcel.trees.append(tree)


def _content(path: Path, name: str) -> bytes | None:
    """What a handheld should hold for a backup's file of that name; None if it has no use."""
    if name == SETTINGS:
        return _versioned(path, "settings", TITLE, SETTINGS_VERSION, LARGEST_FILE)
    if name == RESULTS:
        return _versioned(path, "results", results.TITLE, results.RESULTS_VERSION, files.PLENTY)
    if SAVE.fullmatch(name) or ENTRY.fullmatch(name):
        # A finished game is known by its file's fingerprint, so one that reads as it is stays so.
        match, content = _record(path), path.read_bytes()
        is_clean = content.startswith(b"picobento ") and not re.search(rb"[#\r]|\n\n", content)
        header = b"".join(line.encode() + b"\n" for line in match.header())
        ours = match.record().encode()
        return content if is_clean and content.endswith(ours[len(header) :]) else ours
    return inputs.read_bytes(path, "a handheld's file") if AS_IT_IS.fullmatch(name) else None


def _record(path: Path) -> Match:
    match = records.load(path)
    if not match.deals:
        raise inputs.refusal(path, "this record has no deal, so there is no game to go on with")
    return match


def _versioned(path: Path, what: str, title: str, newest: int, largest: int) -> bytes:
    text = inputs.read_text(path, what, title)
    found = re.search(rf"^\s*{title}\s+(\d{{1,9}})\b", text, re.IGNORECASE | re.MULTILINE)
    if not found:
        raise inputs.refusal(path, f"these are not {what}: there is no line `{title} 1`")
    if int(found[1]) > newest:
        raise inputs.refusal(path, f"these {what} are from a newer picobento; update this one")
    if len(text.encode()) > largest:
        raise inputs.refusal(path, f"over {largest >> 10} KB, which is too large for {what}")
    return text.rstrip("\n").encode() + b"\n"


def push(link: Link, parcel: Parcel, say: Callable[[str], object] = print) -> None:
    """New names are written first and removals come last, so a power cut loses no game."""
    survey = link.survey(SAVES)
    present = stored(link, survey)
    if survey.get(SAVES) or shelf.FINISHED[:-1] in present:
        raise UserError(f"something of the board's own is in the way in {SAVES}; rename it")
    wanted, remarks = merged(present, parcel.trees, True)
    remarks += _leave_out_the_oldest(link, present, wanted)
    changed = sorted(
        (name for name in wanted if present.get(name) != wanted[name]),
        key=lambda name: (name in present, name),
    )
    if any(survey.get(f"{SAVES}/{name}", 1) is None for name in changed):
        raise UserError(f"something of the board's own is in the way in {SAVES}; rename it")
    if changed:
        sums: list[OnBoard] = [
            {name: checksum(tree[name]) for name in tree} for tree in (present, wanted)
        ]
        check_space(link, sums[0], sums[1], max(len(wanted[name]) for name in changed))

    link.advice = "push again to finish"
    for folder in sorted({SAVES} | {f"{SAVES}/{n}".rpartition("/")[0] for n in changed}):
        if folder not in survey:
            link.run(f"os.mkdir({folder!r})")
    for name in changed:
        link.replace(f"{SAVES}/{name}", wanted[name])
        say(f"Wrote {SAVES}/{name}.")
    for name in sorted(present.keys() - wanted.keys()):
        link.run(f"drop({f'{SAVES}/{name}'!r})")
    remarks += [
        f"Left out {path}, which is none of a handheld's files." for path in parcel.left_out
    ]
    if any(wanted[name].startswith(b"picobento 3") for name in changed):
        remarks.append("These games need picobento 2.0 or later on the board.")
    for remark in remarks + ["The board already has all of this."] * (not changed):
        say(printable(remark))


def _leave_out_the_oldest(link: Link, present: Tree, wanted: Tree) -> list[str]:
    """Of the finished games that the board lacks, as many as it has no room for."""
    finished = sorted(filter(ENTRY.fullmatch, wanted), key=shelf.number_of)
    new = [name for name in finished if name not in present]
    free, count = room_after(link, present), 0
    while new[count + 1 :] and not archive.has_room(len(finished) - count, free(wanted)):
        del wanted[new[count]]
        count += 1
    remark = f"Left out the {count} oldest finished games for lack of room. Their wins count."
    return [remark] if count else []
