"""The release, for the wheel and the handheld alike."""

VERSION = "1.1.0"
