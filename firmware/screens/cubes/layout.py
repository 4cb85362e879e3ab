"""Where the parts of the table lie, for each shape of panel. A box is x, y, width and height."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Box = tuple[int, int, int, int]

LARGE, MEDIUM, SMALL = 12, 8, 6  # the sizes of cubes: a quarter of the width
WIDE = 300  # from this width on, the hand stands in a column at the right
BAR = 18  # the height of the seats' bar
SLOTS = 4  # the cubes of the hand that show at once
PICTURE = 80  # the width of a lesson's picture, at the left of the building


class Layout:
    """bar    the seats
    field  the building, with the caption at its foot
    tray   the hand, or the touching faces while a cube is being placed
    end    the part of the tray that ends the turn, and shows the bag
    """

    def __init__(self, width: int, height: int) -> None:
        self.upright = width >= WIDE  # whether the tray is a column
        if self.upright:
            left, self.slot = width - 72, (72, 51)
            self.tray = left, 0, 72, height
            self.end = left, SLOTS * 51, 72, height - SLOTS * 51
            self.bar = 0, 0, left, BAR
            self.field = 0, BAR, left, height - BAR
        else:
            top, self.slot = height - 58, (52, 58)
            self.tray = 0, top, width, 58
            self.end = SLOTS * 52, top, width - SLOTS * 52, 58
            self.bar = 0, 0, width, BAR
            self.field = 0, BAR, width, top - BAR

    def slot_box(self, number: int) -> "Box":
        (x, y, _, _), (w, h) = self.tray, self.slot
        return (x, y + number * h, w, h) if self.upright else (x + number * w, y, w, h)
