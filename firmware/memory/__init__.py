"""The parts of the loader. Only `firmware/loader.py` and the build use them."""
