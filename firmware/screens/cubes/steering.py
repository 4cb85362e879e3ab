"""A person's turn: presses change a choice, the stage shows it, and the director is offered it."""

from picobento.core.cubes import questions
from picobento.firmware.screens.cubes.painter import Painter, icon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import Protocol

    from picobento.firmware.app import App
    from picobento.firmware.screens.cubes.choice import Choice
    from picobento.firmware.screens.cubes.scene import Tag
    from picobento.firmware.screens.cubes.stage import Stage
    from picobento.firmware.screens.cubes.steady import Needle
    from picobento.firmware.screens.play.table import Director
    from picobento.firmware.ui.screen import Hints, Task

    class Asker(Protocol):
        """What steering needs of the table."""

        app: App
        director: Director
        picture: str
        may_undo: bool
        instant: bool

        @property
        def stage(self) -> Stage: ...

        waiting: bool

        def act(self, action: str) -> None: ...
        def go_on_with(self, choice: Choice) -> None: ...
        def offer_with_room(self, move: int) -> Task: ...
        def run(self, task: Task) -> None: ...
        def frames(self, count: int) -> Iterator[int]: ...
        def tell(self, status: str) -> None: ...
        def tag_last_cubes(self) -> None: ...
        def visit(self, name: str, *args: object) -> Generator[int, None, object]: ...


class Steering:
    """What `Picking` a cube and `Placing` it have in common."""

    needle: "Needle | None" = None  # during a timed press

    def __init__(self, table: "Asker", choice: "Choice") -> None:
        self.table, self.stage, self.choice = table, table.stage, choice

    if TYPE_CHECKING:  # for each to supply

        def show(self, afresh: bool = False) -> None:
            """With `afresh` the camera cuts to what is in question; otherwise it follows."""

        def press(self, button: int) -> None: ...

        def hints(self) -> "Hints": ...

    def stop(self) -> None:
        """Call off what was still to come."""
        self.stage.changes += 1

    def refuse(self) -> None:
        """The director has said why."""
        self.show(True)

    def turned(self) -> None:
        self.show(True)

    def _cut_to(self, move: int, painter: Painter) -> None:
        scene = self.stage.scene
        scene.build(self.choice.view.cubes, self.stage.turns, painter)
        scene.look_from(*scene.centred_on(move))

    def _pointed(self) -> int:
        """The placement that a lesson marks, or 0."""
        return self.choice.pointed if questions.is_placement(self.choice.pointed) else 0

    def _pointer(self) -> "list[Tag]":
        move = self._pointed()
        return [self.stage.scene.tag_on(move, icon("pointer"))] if move else []
