"""Boards of our own for a first visit, by name."""

from ..solver import read_puzzle
from ..solver.messages import translatable as _

_PICTURES = {
    _("Easy"): """
        ........
        ..##....
        ..####..
        ..##....
        ...#....
        ...>....
        ........
        ........
    """,
    _("Hard"): """
        ....#.##
        ....####
        ....>..#
        ........
        ...#....
        #######.
        ###..##.
        ##.##...
    """,
    _("Free start"): """
        .##.##.
        #######
        #######
        .#####.
        ..###..
        ...#...
    """,
    _("Large"): """
        .###....###.
        .#.#....#.#.
        .##########.
        ############
        #.########.#
        ##........##
        .#^########.
    """,
}
EXAMPLES = {name: read_puzzle(picture) for name, picture in _PICTURES.items()}
