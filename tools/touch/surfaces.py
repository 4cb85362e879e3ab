"""Which surface each screen has."""

from picobento.firmware.screens.bento import look as bento_look
from picobento.firmware.screens.bento.table import BentoTable
from picobento.firmware.screens.cubes import look as cubes_look
from picobento.firmware.screens.cubes.aside import Aside
from picobento.firmware.screens.cubes.table import CubesTable
from picobento.firmware.screens.play.curtain import Curtain
from picobento.firmware.screens.play.history import History
from picobento.firmware.screens.play.rules import RuleBook
from picobento.firmware.screens.play.table import Table
from picobento.firmware.screens.play.who import Who
from picobento.firmware.screens.shell.dialog import Dialog
from picobento.firmware.screens.shell.naming import Naming
from picobento.firmware.screens.shell.pick import Pick
from picobento.firmware.screens.shell.puzzles import Tiles
from picobento.firmware.screens.tour.map import Map
from picobento.firmware.ui.menu import Menu
from picobento.tools.touch import bento, cubes, shell
from picobento.tools.touch.surface import Surface
from picobento.tools.touch.table import TableSurface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.app import Screen

# A class comes before the one that it is built on.
SURFACES: "tuple[tuple[type[Screen], type[Surface]], ...]" = (
    (Menu, shell.MenuSurface),
    (Dialog, shell.DialogSurface),
    (Naming, shell.NamingSurface),
    (Pick, shell.PickSurface),
    (Tiles, shell.TilesSurface),
    (Map, shell.MapSurface),
    (Who, shell.WhoSurface),
    (RuleBook, shell.PagesSurface),
    (Curtain, shell.CurtainSurface),
    (History, shell.HistorySurface),
    (BentoTable, bento.BentoSurface),
    (bento_look.Look, shell.PagesSurface),
    (CubesTable, cubes.CubesSurface),
    (cubes_look.Look, cubes.LookSurface),
    (Aside, cubes.AsideSurface),
    (Table, TableSurface),
)


def surface_of(screen: "Screen") -> Surface:
    for kind, surface in SURFACES:
        if isinstance(screen, kind):
            return surface(screen)
    return Surface(screen)
