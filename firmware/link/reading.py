"""Reads a roster, which a game under way seldom has to."""

from picobento.core.game import FEWEST_PLAYERS, MOST_PLAYERS
from picobento.firmware.link.roster import COMPUTER, Roster
from picobento.firmware.link.wire import is_name


def read_roster(text: bytes) -> Roster:
    """Raises `ValueError`."""
    game, names, owned, shown = text.split(b" ")
    devices = names.split(b",")
    owners, animals = [[digit - 0x30 for digit in digits] for digits in (owned, shown)]
    if not (
        FEWEST_PLAYERS <= len(owners) == len(animals) <= MOST_PLAYERS
        and len(set(devices)) == len(devices) <= MOST_PLAYERS
        and all(is_name(name) for name in devices + [game])
        and all(0 <= owner < len(devices) or owner == COMPUTER for owner in owners)
        and all(0 <= animal < MOST_PLAYERS for animal in animals)
    ):
        raise ValueError
    return Roster(game, devices, owners, animals)
