"""Fetches the PC's MicroPython, and runs scripts on it."""
