"""Who plays a linked game, and on which device. The host decides it, and each device keeps it."""

HOST = 0  # among the devices
COMPUTER = 9  # in place of a seat's device: the host thinks for it


class Roster:
    """`game` names this game as a device is named. `owners` and `animals` are by seat."""

    def __init__(
        self, game: bytes, devices: "list[bytes]", owners: "list[int]", animals: "list[int]"
    ) -> None:
        self.game, self.devices, self.owners, self.animals = game, devices, owners, animals

    def seats_of(self, name: bytes) -> "list[int]":
        index = self.devices.index(name) if name in self.devices else -1
        return [seat for seat, owner in enumerate(self.owners) if owner == index]

    def needed(self) -> "list[bytes]":
        """The devices without which the game can't go on."""
        return [name for at, name in enumerate(self.devices) if at == HOST or at in self.owners]

    def text(self) -> bytes:
        digits = [b"".join([b"%d" % n for n in numbers]) for numbers in (self.owners, self.animals)]
        return b" ".join([self.game, b",".join(self.devices)] + digits)
