"""The link on a PC: its ports, and a simulation of a whole ring."""
