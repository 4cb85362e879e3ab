"""The move list, the baran walk, and the edges that are on show."""

from ..viper import ptr8, ptr16
from .deck import E, N, S, W
from .layout import (
    ALL_COLOURS,
    ARROW_SHIFT,
    BARAN,
    COLOUR_SHIFT,
    COLUMNS,
    EAST,
    NORTH,
    OFFERS,
    POSE_SHIFT,
    ROWS,
    SOUTH,
    SOUTHWARD,
    WEST,
    Y_SHIFT,
)


def list_placements(
    board: ptr8, faces: ptr8, hands: ptr8, hand: int, moves: ptr16, room: int
) -> int:
    """Count the ways to lay the cards at `hands[hand:]`, and write the first `room` of them."""
    count = 0
    y = board[NORTH]
    while y <= board[SOUTH]:
        x = board[WEST]
        east = board[EAST]
        while x <= east:  # rule 2: inside the box
            cell = y << Y_SHIFT | x
            baran = board[OFFERS + cell] & BARAN
            if baran:
                free = (board[ROWS + y] | board[COLUMNS + x]) ^ ALL_COLOURS
                colour = 0
                while free:
                    if free & 1:  # rule 3: no colour twice in a line
                        held = hands[hand + colour]
                        pose = colour << COLOUR_SHIFT + 1
                        while held:
                            if held & 1:
                                face = faces[pose]
                                if face & baran:  # rule 4: the baran joins
                                    if count < room:
                                        moves[count] = pose << POSE_SHIFT | cell
                                    count += 1
                                if faces[pose | 1] != face:  # it looks different when turned
                                    pose += 1
                                    continue
                            held >>= 1
                            pose = (pose | 1) + 1
                    free >>= 1
                    colour += 1
            x += 1
        y += 1
    return count


def walk_baran(cells: ptr8, faces: ptr8, steps: ptr8, path: ptr8) -> int:
    """Follow the joined baran from `path[0]`, nearest cards first, and return the bytes written.

    `path` gets two bytes a card: its cell, and the cell that it was reached from. `cells` is a
    scratch copy, from which each card is lifted once its edges have been followed.
    """
    done = 0
    end = 2
    while done < end:
        cell = path[done]
        face = faces[cells[cell]]
        cells[cell] = 0
        side = 0
        while side < 4:
            beyond = cell + steps[side] & 0xFF
            if face & N >> side and faces[cells[beyond]] & N >> (side ^ 2):
                seen = done
                while seen < end and path[seen] != beyond:
                    seen += 2
                if seen == end:
                    path[end] = beyond
                    path[end + 1] = cell
                    end += 2
            side += 1
        done += 2
    return end


def list_edges(cell: int, edges: ptr8, board: ptr8, cells: ptr8, faces: ptr8, offers: int) -> None:
    """Write each cell's face, with only the arrows that a card may yet meet. An empty cell gets
    the `offers` among the edges at which baran ends. `cell` is only a variable."""
    for y in range(board[NORTH], board[SOUTH] + 1):
        for x in range(board[WEST], board[EAST] + 1):
            cell = y << Y_SHIFT | x
            free = BARAN
            if y > board[NORTH] and not cells[cell - SOUTHWARD]:
                free |= N << ARROW_SHIFT
            if x < board[EAST] and not cells[cell + 1]:
                free |= E << ARROW_SHIFT
            if y < board[SOUTH] and not cells[cell + SOUTHWARD]:
                free |= S << ARROW_SHIFT
            if x > board[WEST] and not cells[cell - 1]:
                free |= W << ARROW_SHIFT
            edges[cell] = faces[cells[cell]] & free | board[OFFERS + cell] & offers
