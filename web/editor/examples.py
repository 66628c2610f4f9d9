"""Boards of our own for a first visit, by name."""

from ...solver import read_puzzle

_PICTURES = {
    "Easy": """
        ........
        ........
        ...#....
        .#####..
        .#.#.#..
        .v...#..
        ........
        ........
    """,
    "Hard": """
        ....#.##
        ....####
        ....>..#
        ........
        ...#....
        #######.
        ###..##.
        ##.##...
    """,
    "Free start": """
        .##.##.
        #######
        #######
        .#####.
        ..###..
        ...#...
    """,
    "Large": """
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
FIRST_EXAMPLE = EXAMPLES["Easy"]  # what the empty pond offers
