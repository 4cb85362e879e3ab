"""Under MicroPython: what the save and the settings in each folder hold."""

import sys

from picobento.firmware.store.saves import Saves
from picobento.firmware.store.settings import Settings

for folder in sys.argv[1:]:
    match, state = Saves(folder).load("bento")
    settings = Settings(folder)
    language, wins = settings.get("language", ""), settings.get("wins.bento.computer", 0)
    print(state, len(match.moves), match.names[1], language, wins)
