"""A rival says hello, and what is new in its game. After a run of losses it offers help."""

from picobento.firmware.assets import own_sets, sheets
from picobento.firmware.assets.language import tr
from picobento.firmware.gfx.colours import INK, PAPER, YELLOW
from picobento.firmware.gfx.layout import CENTRED, HEIGHT, LINE, WIDTH
from picobento.firmware.players import profiles, tour, wins
from picobento.firmware.players.plan import EASIEST, Plan
from picobento.firmware.screens.shell.continuing import progress, saved_games
from picobento.firmware.screens.tour import rivals
from picobento.firmware.store import saves
from picobento.firmware.ui.menu import item
from picobento.firmware.ui.talk import BOARD_WIDTH, FLOOR, Talk

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from picobento.firmware.app import App
    from picobento.firmware.gfx.canvas import Canvas
    from picobento.firmware.screens.play.tabletop import Tabletop
    from picobento.firmware.ui.menu import Item

PICTURE, PICTURE_HEIGHT = 56, 42
ALL_LINES = 5  # of what is new, and of the game's other terms


class Meeting(Talk):
    def __init__(self, app: "App", game: "Tabletop", rival: int) -> None:
        settings, name = app.settings, game.name
        self.name, self.rival, self.stage = name, rival, game.stages[rival - 1]
        self.player = profiles.current(settings)
        losses = wins.losses(settings, name, rival)
        self.losses = losses if losses >= tour.PATIENCE else 0
        self.plan = Plan(name, self.player)
        self.plan.meet(rival, self.stage)
        self.saved = [
            saved
            for saved in saved_games(app, saves.under_way(app.device.data, name))
            if saved.glance and saved.glance.rival == rival and saved.is_mine
        ][:1]
        text = tr("tour.offer" if self.losses else "rival%d.hello" % rival)
        super().__init__(app, *rivals.setting(rival), text=text)

    def entries(self) -> "Iterator[Item]":
        icons, begun = sheets.sprites("shell-menu"), self.saved
        if begun:
            yield item("menu.resume", icons["play"])
        if self.losses:
            yield item("tour.gently" if self.rival > 1 else "tour.hints", icons["bulb"])
        yield item("menu.new", icons["new"]) if begun else item("tour.play", icons["play"])
        if self.losses and self.rival > 1 and not begun:
            face, easier = (
                rivals.picture(self.rival - 1, "face"),
                "rivals.name%d" % (self.rival - 1),
            )
            yield "tour.easier", face, tr("tour.easier", tr(easier)), ""

    def backdrop(self, canvas: "Canvas") -> None:
        super().backdrop(canvas)
        x, h = self.left, self.y - FLOOR
        if not canvas.shows(0, FLOOR, self.width, h):
            return
        new, plan = self.stage[0], self.plan
        if self.key() == "menu.resume":  # with a handicap, it isn't the game that is described
            new, text = "goal", tr("tour.begun") + "\n" + progress(self.saved[0])
        elif self.key() in ("tour.gently", "tour.hints"):
            new, text = "help", tr(self.key().replace("tour.", "tour.why_"))
        elif self.key() == "tour.easier":
            new, text = "easier", tr("tour.why_easier")
        elif new in ("goal", "rounds"):
            text = tr(("tour.goal_" if new == "goal" else "tour.rounds_") + self.name, plan.rounds)
        else:
            text = tr("tour." + new, plan.rounds)
        if self.key() in ("tour.play", "menu.new") and self.terms(new):
            lines = [text] + self.terms(new) if h >= ALL_LINES * LINE else self.terms("")
            text = "\n".join(lines)
        self.draw_picture(canvas, new, x, FLOOR + (h - PICTURE_HEIGHT) // 2)
        canvas.paragraph(text, x + PICTURE + 4, FLOOR, BOARD_WIDTH - PICTURE - 4, h, PAPER, CENTRED)

    def terms(self, told: str) -> "list[str]":
        """A line for each way in which the game isn't the usual one, but the one `told`."""
        plan = self.plan
        terms = [tr("setup.option_" + option) for option in plan.options if option != told]
        if plan.rounds > 1 and told not in ("rounds", "crown"):
            terms.append("%s: %d" % (tr("setup.rounds_" + self.name), plan.rounds))
        if plan.skills[2:] and told != "guests":
            terms.append("%s: %d" % (tr("setup.players"), len(plan.skills)))
        return terms

    def draw_picture(self, canvas: "Canvas", new: str, x: int, y: int) -> None:
        plan = self.plan
        canvas.plate(x, y, PICTURE, PICTURE_HEIGHT, rivals.LIGHT_BLUE)
        if new == "rounds":
            x += (PICTURE - 17 * plan.rounds) // 2
            for at in range(plan.rounds):
                canvas.plate(x + 17 * at, y + 22 - 6 * at, 17, 18 + 6 * at, YELLOW, INK)
                canvas.text(str(at + 1), x + 17 * at, y + 24 - 6 * at, 17, INK, CENTRED)
            return
        if new == "guests" and len(plan.skills) > 3:
            sprites = [rivals.picture(guest, "face") for guest in plan.skills[1:]]
        elif new in ("guests", "easier"):
            sprites = [rivals.picture(plan.skills[2] if new == "guests" else self.rival - 1)]
        else:
            sprites = list(sheets.sprites("tour-news")[self.name if new == "goal" else new])
        for at, sprite in enumerate(sprites):
            middle = x + (2 * at + 1) * PICTURE // (2 * len(sprites))
            canvas.blit(
                sprite, middle - sprite[WIDTH] // 2, y + (PICTURE_HEIGHT - sprite[HEIGHT]) // 2
            )

    def move_to(self, at: int) -> None:
        super().move_to(at)
        if self.losses or self.saved:
            self.invalidate(0, FLOOR, self.width, self.y - FLOOR)

    def agreed(self) -> Plan:
        """The game that was chosen. A gentle one has a skill less for each loss, one round, no
        option and nobody else."""
        plan = self.plan
        if self.chosen() in ("tour.gently", "tour.hints"):
            plan = Plan(self.name, self.player)
            plan.skills[1] = max(self.rival - self.losses, EASIEST)
        plan.own_set = own_sets.chosen(self.app.settings, self.name)
        return plan
