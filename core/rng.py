"""A seeded generator that gives the same numbers on every runtime."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import MutableSequence
    from typing import TypeVar

    Item = TypeVar("Item")


class Rng:
    """xoroshiro32++. Its words are 16 bits, so no step allocates on a 32-bit board."""

    def __init__(self, seed: int) -> None:
        self._low, self._high = 0x9E37, 0x79B9 if seed >= 0 else 0x7F4A
        seed = abs(seed)
        for _ in range(8):
            # Feeding the output back in keeps the streams of neighbouring seeds unrelated.
            self._low = (self._word() + (seed & 0xFF)) & 0xFFFF or 1
            seed >>= 8

    def _word(self) -> int:
        low, high = self._low, self._high
        total = (low + high) & 0xFFFF
        high ^= low
        self._low = (low << 13 | low >> 3) & 0xFFFF ^ high ^ (high << 5) & 0xFFFF
        self._high = (high << 10 | high >> 6) & 0xFFFF
        return ((total << 9 | total >> 7) + low) & 0xFFFF

    def below(self, limit: int) -> int:
        """A number from 0 to `limit` - 1, each as likely; `limit` is at most 65,536."""
        even_part = 0x10000 - 0x10000 % limit
        while True:
            word = self._word()
            if word < even_part:
                return word % limit

    def seed(self) -> int:
        """A seed for another generator."""
        return self._word() << 14 | self._word() >> 2

    def shuffle(self, items: "MutableSequence[Item]") -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
