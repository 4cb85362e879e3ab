"""What the tour's screens know of a rival: its pictures, its title and its land."""

from picobento.firmware.assets import sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import BLUE, GREEN
from picobento.firmware.ui.chrome import CREAM, PINK

LIGHT_BLUE, ORANGE = 13, 14  # in the shell's palette
LANDS = (1, 4, GREEN), (5, 3, BLUE), (8, 3, ORANGE)  # its first rival, how many, its colour


def land(rival: int) -> int:
    return (rival >= LANDS[1][0]) + (rival >= LANDS[2][0])


def picture(rival: int, kind: str = "portrait") -> bytes:
    return sheets.sprite("rival-%d" % rival, kind)


def title(rival: int) -> str:
    return tr("tour.title", tr("tour.who%d" % rival), rival)


def setting(rival: int) -> "tuple[bytes, int, str]":
    """What a `Talk` needs of it."""
    return picture(rival), (CREAM, LIGHT_BLUE, PINK)[land(rival)], title(rival)
