"""The art."""

from picobento.firmware import loader
from picobento.firmware.packs import read, use

__all__ = ("read", "sprites", "use")


def sprites(sheet: str) -> "dict[str, list[bytes]]":
    """A sheet's sprites: for each name, its frames. The dict and its lists are the caller's own."""
    return {name: frames[:] for name, frames in loader.sheet(sheet).items()}
