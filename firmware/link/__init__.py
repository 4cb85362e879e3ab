"""Several handhelds in one game. docs/link.md has the protocol; nothing here knows a screen."""
