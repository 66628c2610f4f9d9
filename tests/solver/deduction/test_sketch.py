"""What a sketch sees with no rule. These pin its strength, and test_deduction.py its soundness."""

import pytest

from kaeru.solver.deduction.pieces import ContradictionError
from testkit.diagrams import Diagram


def test_a_link_rules_out_those_that_would_overlap_it_halfway():
    diagram = Diagram("ABCD EFGH", links="AC")
    assert diagram.pairs("BD")[0] not in diagram.sketch().open_links(diagram.stone("B"))


def test_pieces_that_jump_over_each_other_are_a_contradiction():
    # A to C passes over B, and B's piece goes from F to H over G, which is in A's piece.
    diagram = Diagram("ABC. .FGH", links="AC CG BF FH")
    with pytest.raises(ContradictionError) as failure:
        diagram.sketch()
    assert failure.value.wording == "unsunk_in_cycle"
    assert sorted(failure.value.stones) == sorted(diagram.stones("BG"))
