"""Where a game by post is sent off. Only the browser has such a place."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Office(Protocol):
        def offer(self, record: str) -> None:
            """Have this record's link ready; "" takes it away."""

        def send(self) -> None:
            """Share the link that is ready."""


office: "Office | None" = None
