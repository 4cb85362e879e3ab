"""Raspberry Pi Pico with a Pimoroni Display Pack 2.0."""

from picobento.firmware.drivers.board import Board

BOARD = Board(
    panel="st7789",
    width=320,
    height=240,
    madctl=0x70,
    spi=0,
    sck=18,
    mosi=19,
    cs=17,
    dc=16,
    backlight=20,
    buttons={"a": 12, "b": 13, "x": 14, "y": 15},
    tuning="BB 1F, C3 12, D6 A1,"
    "E0 D0 08 11 08 0C 15 39 33 50 36 13 14 29 2D,"
    "E1 D0 08 10 08 06 06 39 44 51 0B 16 14 2F 31",
)
