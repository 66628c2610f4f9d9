import pytest

from kaeru.solver import read_puzzle
from kaeru.solver.symmetry import canonical_form


@pytest.mark.parametrize(
    ("other", "is_same"),
    [
        ("v.\n#.\n##", True),  # mirrored in the diagonal
        ("##\n#.\n^.", True),  # turned
        (">.#..#\n......\n.....#", True),  # spaced out
        ("^##\n..#", False),
        ("#>#\n..#", False),
        ("###\n..#", False),
        (">##\n.#.", False),
    ],
)
def test_the_same_puzzle_in_another_position(other, is_same):
    assert (
        canonical_form(read_puzzle(other)) == canonical_form(read_puzzle(">##\n..#"))
    ) == is_same
