"""The tour: its map, and what the rivals say before and after a game."""
