"""Raspberry Pi Pico with an ILI9341 module and eight buttons."""

from picobento.firmware.drivers.board import Board

BOARD = Board(
    panel="ili9341",
    width=320,
    height=240,
    madctl=0xE8,  # 0x28 turns the picture half round
    spi=0,
    sck=6,
    mosi=7,
    cs=10,
    dc=8,
    reset=9,
    buttons={"up": 2, "down": 3, "left": 4, "right": 5, "a": 12, "b": 13, "x": 14, "y": 15},
)
