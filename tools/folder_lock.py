"""Lets one running game at a time have a folder of saves. The system frees it when that ends."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from picobento.tools.errors import UserError


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Raises `UserError` if another has it. A folder that can't be locked at all is let through."""
    try:
        handle = _lock(folder)
    except BlockingIOError:
        raise UserError(
            f"another `picobento play` is using the saves in {folder}; "
            "close it, or give this one its own with --data DIR"
        ) from None
    except OSError:
        handle = None
    try:
        yield
    finally:
        if handle is not None:
            os.close(handle)


def _lock(folder: Path) -> int:
    if sys.platform == "win32":  # it locks only files
        import msvcrt

        handle = os.open(folder / ".lock", os.O_CREAT | os.O_RDWR)
        try:
            msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
        except PermissionError:
            os.close(handle)
            raise BlockingIOError from None
        return handle

    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(handle)
        raise
    return handle
