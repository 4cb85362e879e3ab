"""The packed layouts that the art compiler, the canvas and its kernels share."""

# A frame holds two pixels a byte, the left one in the high half.
#
# A sprite is bytes:  width | height | 0 | row | 0 | row | 0 ...
# Its rows are packed like a frame's, with 0 for "see through". The zeros between them let a
# row be shifted by a pixel with no test at its ends.
WIDTH, HEIGHT, FIRST_ROW = 0, 1, 3
STRIP = 24  # a large picture is a list of sprites, each with so many of its rows

# A stamp says where to draw one of a set of tiles:  29 … 20 | 19 … 10 | 9 … 0
#                                                      tile   |    x    |   y
# With tile 0 it is a *point*. A tile is a small sprite that is copied a byte at a time: its width
# and its x are even, and the two pixels of a byte are both coloured or both clear.
TILE_SHIFT, X_SHIFT, AXIS = 20, 10, 1023
LARGEST_TILE = 24

# A font is 16-bit words:  count | code points, rising | count + 1 starts | columns
# A start is the index of a glyph's first column, and a column has its top row in bit 0.
LINE = 14  # the height of a line of text
ELLIPSIS = "\u2026"  # in every font, for the end of a text that is cut short

# A clip is 16-bit words: its edges in pixels, with left and right even, then bytes a frame row.
CLIP_LEFT, CLIP_TOP, CLIP_RIGHT, CLIP_BOTTOM, STRIDE = range(5)

# The frame buffer of a handheld holds a third of a large screen.
BUFFER_BYTES = 320 * 80 // 2

ALIGN_LEFT, CENTRED, ALIGN_RIGHT = range(3)
