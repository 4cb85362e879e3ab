"""A player at a handheld that has been started before."""

from host_tests.firmware.shell.fixtures import data, player

__all__ = ["data", "player"]
