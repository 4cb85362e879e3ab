"""Where the parts of the table lie, for each shape of panel. A box is x, y, width and height."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Box = tuple[int, int, int, int]

LARGE, MEDIUM, SMALL = 12, 8, 6  # the sizes of cubes: a quarter of the width
WIDE = 300  # from this width on, the hand stands in a column at the right
BAR = 18  # the height of the seats' bar
SLOTS = 4  # the cubes of the hand that show at once
ROW_SLOT, COLUMN_SLOT = (52, 58), (72, 51)  # the width and height of each
PICTURE = 80  # the width of a lesson's picture, at the left of the building


class Layout:
    """bar    the seats
    field  the building, with the caption at its foot; it ends at `right` and `bottom`
    tray   the hand, or the touching faces while a cube is being placed
    slots  the parts of the tray that hold a cube each
    end    the part of the tray that ends the turn, and shows the bag
    """

    def __init__(self, width: int, height: int) -> None:
        self.upright = width >= WIDE  # whether the tray is a column
        if self.upright:
            across, along = COLUMN_SLOT
            left, used = width - across, SLOTS * along
            self.slots = [(left, y, across, along) for y in range(0, used, along)]
            self.tray, self.end = (left, 0, across, height), (left, used, across, height - used)
            self.bar, self.field = (0, 0, left, BAR), (0, BAR, left, height - BAR)
        else:
            along, across = ROW_SLOT
            top, used = height - across, SLOTS * along
            self.slots = [(x, top, along, across) for x in range(0, used, along)]
            self.tray, self.end = (0, top, width, across), (used, top, width - used, across)
            self.bar, self.field = (0, 0, width, BAR), (0, BAR, width, top - BAR)
        self.right, self.bottom = self.field[2], BAR + self.field[3]
