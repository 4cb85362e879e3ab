"""An emulated RP2040, with the parts of a handheld."""
