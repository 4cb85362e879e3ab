"""Finds a module of the screens' folder by its name."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

SCREENS = "picobento.firmware.screens."


def of_screens(name: str) -> "ModuleType":
    """Import one, such as "bento.words"."""
    return __import__(SCREENS + name, None, None, ("",))
