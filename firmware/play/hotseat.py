"""Who holds the handheld. This alone decides whose hand is on show in a real game."""

from picobento.core.game import NOBODY
from picobento.firmware.screens.play.curtain import LIFTED, MENU, Curtain

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from picobento.firmware.play.presenter import Presenter


class Hotseat:
    """`people` share this handheld. Unless their hands are `secret`, it passes with no curtain.

    A hand goes out of sight by itself, as soon as its owner's turn is over. Only the curtain
    brings one back. A game that is resumed is `unattended` until the first curtain is lifted.
    """

    def __init__(self, people: "list[int]", secret: bool, unattended: bool) -> None:
        self.people, self.secret, self.unattended = people, secret, unattended
        self.holder = NOBODY  # who took it last
        self.viewer = NOBODY  # that seat, while its hand is on show
        self.asked = NOBODY  # who chose last, if nobody else has been due since

    def wary(self) -> bool:
        """Whether there is someone to hide a hand from."""
        return self.secret and len(self.people) > 1

    def put_down(self) -> None:
        """Anyone may pick it up now."""
        self.unattended = False
        if self.wary():
            self.holder = self.viewer = NOBODY

    def follow(self, people: "list[int]", due: int) -> None:
        """The game now waits for that seat, or for NOBODY. Seats may have come or gone."""
        if people != self.people:
            self.people, self.holder, self.viewer = people, NOBODY, NOBODY
        if due != self.asked:
            self.asked = NOBODY
        if self.unattended:
            return
        if self.wary():
            self.viewer = due if due == self.viewer else NOBODY
        elif due in people or self.holder == NOBODY and people:
            self.holder = self.viewer = due if due in people else people[0]

    def needs_curtain(self, seat: int, needs_hand: bool) -> bool:
        return seat != (self.viewer if needs_hand else self.holder)

    def hand_over(
        self, presenter: "Presenter", seat: int, optional: bool = False
    ) -> "Generator[int, None, bool]":
        """Hang the curtain until that seat, or anyone for NOBODY, lifts it.

        False if it is `optional`, and they went back. The menu can be opened meanwhile.
        """
        app, referee, shared = presenter.app, presenter.referee, len(self.people) > 1
        due, passes = NOBODY != seat == referee.due(), shared and NOBODY != seat != self.holder
        while True:
            lines = presenter.lines(referee.log[:] if seat == NOBODY else referee.missed(seat))
            curtain = Curtain(app, presenter.seats, seat, lines, shared, due, passes, optional)
            answer = yield from curtain.visit()
            if answer != MENU:
                break
            presenter.open_menu()
            yield 0
        if answer == LIFTED:
            self.holder = self.viewer = self.asked = seat
            self.unattended = False
        presenter.table.slow_down()
        return answer == LIFTED
