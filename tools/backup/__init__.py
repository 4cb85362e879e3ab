"""Merges two data folders. The browser's MicroPython runs this too."""
