"""How the picture of the building is packed. Constants only."""

# A cube as the viewer sees it, with x and y from 0 to 20 after the view's turns:
#   29 28 27 | 26 … 21 | 20 … 16 | 15 … 0
#    level   |  x + y  |    x    |  pose
# In rising order, each cube is drawn after all that it could cover.
LEVEL_SHIFT, DEPTH_SHIFT, ACROSS_SHIFT = 27, 21, 16
DEPTH, ACROSS = 63, 31

# What isn't drawn of a cube:  13    | 12      | 11 … 8 | 7 … 4 | 3 … 0
#                              glass | no star | right  | left  | top squares
NO_STAR, GLASS = 1 << 12, 1 << 13
BATCH = 10  # the cubes that are stamped at once

# A painter's tiles: five shapes of square and the star in four colours each, then the rest.
SQUARES = 12  # that show of a cube
STAR_TILE, PEG_TILE, FALLING_RIM, RISING_RIM, SPOT_TILE, HIDDEN_SPOT = 20, 24, 25, 26, 27, 28

# A painter's plan is 32-bit words: each square's stamp in red and then the star's, and from
# `SHIFTS` on, where each one's corner lies in a pose.
SHIFTS = SQUARES + 1
