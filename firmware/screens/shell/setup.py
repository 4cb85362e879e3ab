"""Who plays a new game, and how. The choices are remembered for the next time."""

from picobento.core.game import FEWEST_PLAYERS, HUMAN, MOST_PLAYERS, MOST_ROUNDS, NOBODY, TOP_SKILL
from picobento.firmware.assets import own_sets, sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import PAPER, TABLE
from picobento.firmware.gfx.layout import CENTRED, LINE
from picobento.firmware.input.buttons import A
from picobento.firmware.players import profiles, wins
from picobento.firmware.players.plan import Plan
from picobento.firmware.players.seating import animals_for
from picobento.firmware.screens.shell.people import name_of
from picobento.firmware.screens.shell.pick import Pick
from picobento.firmware.ui.chrome import HEADING, SHADOW, heading
from picobento.firmware.ui.menu import ROW, Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from picobento.firmware.app import App, Task
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.ui.menu import Item


# The kinds of row. The key of one of the last three ends in a seat's or an option's number.
START, SET, COUNT, ROUNDS, FIRST, AHEAD = "start", "set", "count", "rounds", "first", "ahead"
SEAT, HELP, OPTION = "seat", "help", "option"
WHY = {ROUNDS: "setup.why_rounds_", FIRST: "setup.why_first_", AHEAD: "setup.why_ahead_"}
ROWS = 7
HELP_TOP = HEADING + ROWS * ROW + 4


class Setup(Menu):
    adjustable = True
    most_rounds, together = MOST_ROUNDS, "together."

    def __init__(self, app: "App", name: str, guests: "Sequence[tuple[int, str]]" = ()) -> None:
        """`guests` are the animals and names of the people on a link, who take the first seats."""
        self.name, self.guests = name, list(guests)
        self.plan = plan = Plan(name, profiles.current(app.settings))
        self.setting = (self.together if guests else "setup.") + name
        plan.read(app.settings.get(self.setting, ""))
        if guests:
            plan.share(len(self.guests))
        else:
            plan.bring_in(profiles.current(app.settings))
        self.text = ""
        self.pair: list[int] = []  # whose lead the plan has
        super().__init__(app)
        self.place(HEADING + 1, 224 if self.width < 320 else 256, ROWS * ROW)

    def who(self) -> "list[tuple[int, str]]":
        """Each seat's animal and name."""
        settings, people = self.app.settings, self.guests[:]
        for player in self.plan.seated[len(people) :]:
            nobody = player == NOBODY
            people.append((NOBODY, "") if nobody else profiles.person(settings, player))
        animals = animals_for([person[0] for person in people])
        return [(a, name_of(self.app.canvas, a, person[1])) for a, person in zip(animals, people)]

    def entries(self) -> "Iterator[Item]":
        icons, faces = sheets.sprites("shell-setup"), sheets.sprites("faces")["face"]
        plan, who = self.plan, self.who()
        if plan.evens and plan.is_a_pair() and plan.seated != self.pair:
            self.pair = plan.seated[:]
            plan.lead = wins.lead(self.app.settings, self.name, self.pair)
        yield START, icons["play"][0], tr("setup.start"), ""
        if own_sets.installed(self.name):
            icon = sheets.sprites("shell-menu")[self.name][0]
            yield SET, icon, tr("sets." + self.name), tr("sets." + self.whose_set())
        yield COUNT, icons["people"][0], tr("setup.players"), str(len(who))
        for seat, skill in enumerate(plan.skills):
            kind = tr("setup.computer", skill) if skill else tr("setup.human")
            yield SEAT + str(seat), faces[who[seat][0]], who[seat][1], kind
        yield ROUNDS, icons["again"][0], tr("setup.rounds_" + self.name), str(plan.rounds)
        first = tr("setup.by_lot") if plan.first == NOBODY else who[plan.first][1]
        yield FIRST, icons["flag"][0], tr("setup.first_" + self.name), first
        if plan.is_a_pair():
            seat, amount = plan.head_start()
            value = tr("setup.level" if plan.evens else "key.off")
            value = "%s +%d" % (who[seat][1], amount) if amount else value
            yield AHEAD, sheets.sprite("shell-marks", "house"), tr("setup.ahead"), value
        for index, option in enumerate(plan.offered()):
            on = option in plan.options
            icon, label = icons["ticked" if on else "box"][0], tr("setup.option_" + option)
            yield OPTION + str(index), icon, label, tr("key.on" if on else "key.off")
        for seat, player in enumerate(plan.seated):
            if player != NOBODY:
                help = tr("players.help%d" % self.help_of(seat))
                yield HELP + str(seat), faces[who[seat][0]], tr("players.help"), help

    def row(self) -> "tuple[str, int]":
        """The kind and the number of the row under the cursor."""
        key = self.key()
        return (key[:-1], int(key[-1])) if key[-1].isdigit() else (key, 0)

    def whose_set(self) -> str:
        return "own" if own_sets.is_chosen(self.app.settings, self.name) else "house"

    def help_of(self, seat: int) -> int:
        return profiles.help(self.app.settings, self.plan.seated[seat], self.plan.is_unaided())

    def explain(self, kind: str, number: int) -> str:
        if kind == SET:
            return tr("sets.why_" + self.whose_set())
        if kind == OPTION:
            return tr("setup.why_" + self.plan.offered()[number])
        if kind == SEAT:
            return tr("setup.why_level%d" % ((self.plan.skills[number] + 3) // 4))
        if kind == HELP:
            return tr("players.why_help%d" % self.help_of(number))
        if kind in WHY:
            return tr(WHY[kind] + self.name)
        return tr("setup.why_start" if kind == START else "setup.why_players")

    def move_to(self, at: int) -> None:
        super().move_to(at)
        text = self.explain(*self.row())
        if text != self.text:
            self.text = text
            self.invalidate(self.x, HELP_TOP + 6, self.w, 3 * LINE)

    def backdrop(self, canvas: "Canvas") -> None:
        canvas.fill(0, 0, self.width, HELP_TOP, TABLE)
        canvas.fill(0, HELP_TOP, self.width, self.height - HELP_TOP, SHADOW)
        if canvas.shows(0, 0, self.width, HEADING):
            heading(canvas, tr("games." + self.name))
        canvas.paragraph(self.text, self.x, HELP_TOP + 6, self.w, 3 * LINE, PAPER, CENTRED)

    def press(self, button: int) -> None:
        kind, seat = self.row()
        if button == A and kind == SEAT and seat >= len(self.guests):
            self.run(self.pick(seat))
        else:
            super().press(button)

    def choose(self, key: str, change: int) -> None:
        (kind, number), plan = self.row(), self.plan
        count = len(plan.skills)
        if kind == START:
            self.start()
            return
        if kind == COUNT:
            plan.resize(_turn(count, change, max(FEWEST_PLAYERS, len(self.guests)), MOST_PLAYERS))
        elif kind == SEAT and number >= len(self.guests):
            self.turn_seat(number, change)
        elif kind == SET:
            own_sets.swap(self.app.settings, self.name)
            self.app.keep_settings()
        elif kind == ROUNDS:
            plan.rounds = _turn(plan.rounds, change, 1, self.most_rounds)
        elif kind == FIRST:
            plan.first = _turn(plan.first, change, NOBODY, count - 1)
        elif kind == AHEAD:
            plan.evens = not plan.evens
        elif kind == OPTION:
            option = plan.offered()[number]
            plan.options = [o for o in plan.offered() if (o in plan.options) != (o == option)]
        elif kind == HELP:
            profiles.turn_help(self.app.settings, plan.seated[number], plan.is_unaided(), change)
            self.app.keep_settings()
        self.refresh()

    def turn_seat(self, seat: int, change: int) -> None:
        """Through the skills, and past them to the first player who has no seat yet."""
        plan = self.plan
        skill = _turn(plan.skills[seat], change, 1 if self.guests else HUMAN, TOP_SKILL)
        free = [player for player in range(MOST_PLAYERS) if player not in plan.seated]
        plan.sit(seat, skill, NOBODY if skill else free[0])

    def pick(self, seat: int) -> "Task":
        pick = Pick(self.app, self.plan.skills[seat], self.plan.seated[seat], not self.guests)
        if (yield from pick.visit()) >= 0:
            self.plan.sit(seat, *pick.picked())
            self.refresh()

    def start(self) -> None:
        self.app.settings.set(self.setting, self.plan.text())
        self.plan.own_set = own_sets.chosen(self.app.settings, self.name)
        self.app.close(self.at)


def _turn(value: int, change: int, least: int, most: int) -> int:
    return least + (value - least + change) % (most - least + 1)
