"""The screens of a game on several handhelds."""
