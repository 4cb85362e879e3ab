"""Says when to warn that the battery is low."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.firmware.drivers.device import Device

LOW = 10  # percent
LOOK_MS, WARNING_MS, AGAIN_MS = 30_000, 5000, 180_000


class Battery:
    def __init__(self, device: "Device") -> None:
        self.device = device
        self.warning = False
        self._pause = LOOK_MS

    def tick(self, elapsed: int) -> bool:
        """True when `warning` has changed."""
        self._pause -= elapsed
        if self._pause > 0:
            return False
        was = self.warning
        self.warning = not was and 0 <= self.device.battery() <= LOW
        self._pause = AGAIN_MS if was else WARNING_MS if self.warning else LOOK_MS
        return was != self.warning
