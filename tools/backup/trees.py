"""Data folders on a PC, as each file's content by its name."""

import tempfile
from pathlib import Path

from picobento.tools.backup import merge
from picobento.tools.builder.compiler import write_tree
from picobento.tools.errors import UserError

Tree = dict[str, bytes]


def merged(own: Tree, others: list[Tree], front: bool) -> tuple[Tree, list[str]]:
    """What `own` becomes with each of the `others` merged into it, and remarks for the user."""
    remarks = []
    with tempfile.TemporaryDirectory() as scratch:
        folder, *rest = [Path(scratch, str(number)) for number in range(1 + len(others))]
        for path, tree in zip([folder, *rest], [own, *others]):
            write_tree(tree, path)
        try:
            for other in rest:
                remarks += merge.merge(folder.as_posix(), other.as_posix(), front)
        except ValueError as error:
            raise UserError(str(error)) from None
        found = [path for path in folder.rglob("*") if path.is_file()]
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}, remarks
