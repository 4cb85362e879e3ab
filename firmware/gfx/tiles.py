"""Sprites that are drawn by the hundred, with `Canvas.stamp`."""

from array import array


class Tiles:
    """Sprites end to end in `sheet`, each from its word in `starts` to the next.

    A tile is copied a byte at a time. So its width and its x are even, and the two pixels of a
    byte are both coloured or both clear.
    """

    def __init__(self, sprites: "list[bytes]") -> None:
        self.sheet = b"".join(sprites)
        starts = [0]
        for sprite in sprites:
            starts.append(starts[-1] + len(sprite))
        self.starts = array("H", starts)
