"""Who holds the handheld. This alone decides whose hand is on show in a real game."""

from picobento.core.game import NOBODY


class Holder:
    """`people` share this handheld. Unless their hands are `secret`, it passes with no curtain.

    A hand goes out of sight by itself, as soon as its owner's turn is over. Only `take` brings
    one back, and only the curtain calls that.
    """

    def __init__(self, people: "list[int]", secret: bool) -> None:
        self.people, self.secret = people, secret
        self.seat = NOBODY  # who took it last
        self.viewer = NOBODY  # that seat, while its hand is on show

    def wary(self) -> bool:
        """Whether there is someone to hide a hand from."""
        return self.secret and len(self.people) > 1

    def reseat(self, people: "list[int]") -> None:
        """Seats have come to this handheld, or left it."""
        if people != self.people:
            self.people, self.seat, self.viewer = people, NOBODY, NOBODY

    def take(self, seat: int) -> None:
        self.seat = self.viewer = seat

    def hide(self) -> None:
        if self.wary():
            self.viewer = NOBODY

    def put_down(self) -> None:
        """Anyone may pick it up now."""
        if self.wary():
            self.seat = self.viewer = NOBODY

    def follow(self, due: int) -> None:
        """The game now waits for that seat, or for NOBODY."""
        if not self.wary():
            if due in self.people:
                self.take(due)
            elif self.seat == NOBODY and self.people:
                self.take(self.people[0])
        elif due != self.viewer:
            self.hide()

    def needs_curtain(self, seat: int, needs_hand: bool) -> bool:
        return seat != (self.viewer if needs_hand else self.seat)
