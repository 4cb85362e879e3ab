"""Finds a board's wiring file and checks it."""
