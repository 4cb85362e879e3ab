"""Work that is done a slice at a time, so that the screen stays alive."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import TypeVar

    Result = TypeVar("Result")


def quietly(work: "Generator[int, None, Result]") -> "Generator[None, None, Result]":
    """A search's slices, as a review yields them."""
    try:
        while True:
            next(work)
            yield None
    except StopIteration as end:
        return end.value
