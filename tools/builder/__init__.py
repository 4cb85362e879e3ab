"""Compiles the game for a board."""
