"""Under MicroPython: what the save and the settings in each folder hold."""

import sys

from picobento.firmware.store import saves
from picobento.firmware.store.settings import Settings

for folder in sys.argv[1:]:
    match, state = saves.read(folder, "bento")
    settings = Settings(folder)
    language, wins = settings.get("language", ""), settings.get("wins.bento.computer", 0)
    print(state, len(match.moves), match.names[1], language, wins)
