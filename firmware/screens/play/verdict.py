"""What every game's results share: the ways on from there."""

from picobento.firmware.app import Screen
from picobento.firmware.input.buttons import A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.ui.hints import Hints


class Verdict(Screen):
    """Once all is counted, `ways` are its hints, and it closes with any of their buttons."""

    ways: "Hints" = A, "key.next"  # whoever opens it may offer others

    def hints(self) -> "Hints":
        return self.ways

    def press(self, button: int) -> None:
        if button in self.ways:
            self.app.close(button)
