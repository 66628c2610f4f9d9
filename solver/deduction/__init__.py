"""Works a puzzle out by deduction, as a person does with a pencil. docs/hints.md teaches the rules.

    link    two stones that follow each other in the route, in either order
    side    up, right, down or left of a stone. The frog never turns back, so each stone uses two
            sides, one for each of its links
    end     the first or the last stone, which uses one side
    piece   stones that the known links join in a chain; a stone with no link is a piece too
    tip     a stone at either end of a piece
    line    the stones of one row or column
    open    a link that is neither known nor ruled out; a side whose links are not all ruled out
    used    a side that is known to have a link, even if it is not known to which stone

In the rules' drawings, letters are stones and `.` is water. `-` and `|` are known links, or, where
they touch only one stone, a used side. tests/solver/deduction/test_rules.py runs these examples.

A good order to read the code in:

    sketch        what is known so far
    pieces        the pieces, and the order that they must come in
    stone_rules, line_rules, piece_rules
    plans         the rules from the simplest, and plans: rules to apply, and where
    premises      the crosses that a step rests on, so that they can be drawn with it

The rules know nothing of searching. analysis/hints.py makes hints of them.
"""
