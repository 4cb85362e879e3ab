"""Raspberry Pi Pico with a Waveshare Pico-LCD-2."""

from picobento.firmware.drivers.board import Board

BOARD = Board(
    panel="st7789",
    width=320,
    height=240,
    madctl=0x70,
    spi=1,
    sck=10,
    mosi=11,
    cs=9,
    dc=8,
    reset=12,
    backlight=13,
    buttons={"a": 3, "b": 2, "x": 15, "y": 17},  # KEY3, KEY2, KEY0 and KEY1
    tuning="BB 19, C3 12,"
    "E0 D0 04 0D 11 13 2B 3F 54 4C 18 0D 0B 1F 23,"
    "E1 D0 04 0C 11 13 2C 3F 44 51 2F 1F 1F 20 23",
)
