"""Reads records as people send them, and shows them as text and pictures."""
