"""Seats a match's players. The keys in the settings, for each SEAT from 1:

help.SEAT       0 for Show me, 1 for Check me
handicap.SEAT   the same under Soso, where it is 2, no help, unless the seat was given some
"""

from picobento.firmware.screens.play.seats import CHECK_ME, NO_HELP, SHOW_ME, Seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from picobento.core.match import Match
    from picobento.firmware.app import App


def seats_of(app: "App", match: "Match") -> Seats:
    """A name that the font can't draw gives way to the seat's animal."""
    seats = Seats(match.skills, [name if app.canvas.can_draw(name) else "" for name in match.names])
    for seat in range(seats.count):
        key, kinds = _help(match, seat)
        chosen = app.settings.get(key, kinds[0])
        seats.help[seat] = chosen if chosen in kinds else kinds[0]
    return seats


def next_help(app: "App", match: "Match", seats: Seats, seat: int) -> None:
    key, kinds = _help(match, seat)
    seats.help[seat] = kinds[(kinds.index(seats.help[seat]) + 1) % len(kinds)]
    app.settings.set(key, seats.help[seat])
    app.keep_settings()


def _help(match: "Match", seat: int) -> "tuple[str, tuple[int, ...]]":
    """Its key, and the kinds to choose from, the usual one first."""
    if "soso" in match.game.options:
        return "handicap.%d" % (seat + 1), (NO_HELP, SHOW_ME, CHECK_ME)
    return "help.%d" % (seat + 1), (SHOW_ME, CHECK_ME)
