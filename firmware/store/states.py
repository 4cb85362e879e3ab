"""What a save was found to be."""

NONE = 0
WHOLE = 1
MENDED = 2  # damaged: its good part is given, and the original is kept aside
LOST = 3  # it has no good part, and is kept aside
TOO_NEW = 4  # it is left alone, so a new game can't be saved
