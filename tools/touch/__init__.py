"""Works the firmware's screens by a finger or a mouse. No handheld has any of this."""
