"""Each sentence of a step, on a small board. What is expected is reasoned out in the comments."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise, product

import pytest

from kaeru.solver.analysis import hints_for
from kaeru.solver.analysis.trials import Trial, find_trial
from kaeru.solver.deduction import line_rules, piece_rules, stone_rules
from kaeru.solver.messages import STEP_PHRASES, STEPS
from kaeru.solver.puzzle import Direction, heading
from kaeru.solver.search import Clock
from kaeru.solver.step import Step
from kaeru.web import i18n
from testkit.diagrams import Diagram
from tests.helpers import plain_routes

MAX_WORDS = 35


@dataclass
class Case:
    """`find` gives a step on the diagram. The other fields are what that step should be."""

    diagram: Diagram
    find: Callable[[Diagram], Step]
    rule: str
    sentence: str
    stones: str
    links: str = ""
    ruled_out: str = ""
    start: str = ""


def anywhere(rule):
    return lambda diagram: rule(diagram.sketch())


def at(letter, rule):
    return lambda diagram: rule(diagram.sketch(), diagram.stone(letter))


def along(letters, rule):
    return lambda diagram: rule(diagram.sketch(), diagram.line(letters))


def first_step_of(route):
    return lambda diagram: diagram.first_step(route)


def trial_towards(route, partner_at=""):
    """The trial that is found if the one rule is `only_partner`, at these stones."""

    def find(diagram):
        def search():
            trials.append((yield from find_trial(sketch, diagram.stones(route), deductions)))

        sketch, trials = diagram.sketch(), []
        deductions = [
            lambda sketch, stone=stone: stone_rules.only_partner(sketch, stone)
            for stone in diagram.stones(partner_at)
        ]
        list(search())
        return trials[0](sketch)

    return find


def trial_of_link(pair, line):
    """The trial that rules the pair out, and then pairs up the line."""

    def find(diagram):
        stones, links = diagram.stones(pair), diagram.pairs(pair)
        supposed = Step("trial", stones, ruled_out=links)
        conclusion = Step("trial", stones, links=links, wording=("trial_linked",))
        plan = [lambda sketch: line_rules.pairing(sketch, diagram.line(line))]
        return Trial(supposed, conclusion, plan)(diagram.sketch())

    return find


def first_hint_round_two_rows(diagram):
    """The first hint for the route that goes along the top row, and back along the other."""
    columns = range(diagram.puzzle.width)
    route = (*((0, col) for col in columns), *((1, col) for col in reversed(columns)))
    return next(hints_for(diagram.puzzle, route, Clock(600))).step


TOO_LARGE = "AB" + "#" * 31 + " " + "#" * 33  # 66 stones

CASES = {
    # A . B    B is the only other stone.
    "jump": Case(
        Diagram("A.B", start="A", facing="right"),
        first_step_of("AB"),
        "jump",
        "The frog has only one jump left here.",
        stones="AB",
        links="AB",
    ),
    # A . B    A's column is empty, so the frog goes to B. Nothing is beyond B, so it turns to D.
    # . C D    Then only C is left.
    "jumps": Case(
        Diagram("A.B .CD", start="A", facing="right"),
        first_step_of("ABDC"),
        "jump",
        "The frog has only one jump left at each of these stones.",
        stones="ABCD",
        links="AB BD CD",
    ),
    # A . .    A is alone in its row and C in its column, and each is in line with B alone.
    # B . C
    "both_ends": Case(
        Diagram("A.. B.C"),
        first_step_of("ABC"),
        "ends",
        "These two stones can be reached from one side only, "
        "so the route starts at one and ends at the other.",
        stones="AC",
        links="AB BC",
    ),
    # . A B    C has stones only to its right, so it is an end, and the frog is on the other.
    # C D E    Either D or E might be its partner.
    "last_stone": Case(
        Diagram(".AB CDE", start="D", facing="up"),
        first_step_of("DABEC"),
        "ends",
        "This stone can be reached from one side only, so the route ends there.",
        stones="C",
    ),
    # The same board with no frog: C is an end, but nothing says yet which.
    "one_end": Case(
        Diagram(".AB CDE"),
        first_step_of("DABEC"),
        "ends",
        "This stone can be reached from one side only, so the route starts or ends there.",
        stones="C",
    ),
    # A B C D    E is no end, so it needs two links. Only B and F are in line with it.
    # . E F .
    "linked_to_both": Case(
        Diagram("ABCD .EF.", ends="AD"),
        at("E", stone_rules.two_sides),
        "two_sides",
        "This stone can be linked only upwards and to the right, "
        "so it is linked to a stone on each of those sides.",
        stones="E",
        links="BE EF",
    ),
    # A B C    A is no end, and is in a corner. Below it is only D; to its right are B and C.
    # D E F
    "uses_both": Case(
        Diagram("ABC DEF", ends="DE"),
        at("A", stone_rules.two_sides),
        "two_sides",
        "This stone can be linked only to the right and downwards, so it uses both sides.",
        stones="A",
        links="AD",
    ),
    # A- B-C D    B and C have two links each, so A's link to the right can go only to D.
    # .  | E .
    # F  G . .
    "partner": Case(
        Diagram("ABCD ..E. FG..", ends="DE", links="BC BG CE", used={"A": "right"}),
        at("A", stone_rules.only_partner),
        "partner",
        "This stone must be linked to the right, and only one stone is free to take that link.",
        stones="A",
        links="AD",
    ),
    # A B- -C D    Otherwise B is linked to D and C to A. The first jump needs C to have sunk and
    # . .   E .    the second B, so neither can come before the other.
    # F G   . .
    "facing": Case(
        Diagram("ABCD ..E. FG..", ends="DE", used={"B": "right", "C": "left"}),
        at("B", stone_rules.facing_sides),
        "facing",
        "Each of these two stones needs a link towards the other. "
        "Links cannot overlap halfway, so the two are linked.",
        stones="BC",
        links="BC",
    ),
    # A B C D    B and C are the tips of the piece BEFC.
    #   | |
    # . E-F .
    "loop": Case(
        Diagram("ABCD .EF.", ends="AD", links="BE EF CF"),
        at("B", piece_rules.loop),
        "loop",
        "Linking these two stones would close a loop, so they are not linked.",
        stones="BC",
        ruled_out="BC",
    ),
    # A B C D    D and E are the ends, so ECD would be the whole route, without A, B, F and G.
    #     |
    # . . E .
    # F G . .
    "too_soon": Case(
        Diagram("ABCD ..E. FG..", ends="DE", links="CE"),
        anywhere(piece_rules.too_soon),
        "too_soon",
        "Linking these two stones would finish the route with stones left over, "
        "so they are not linked.",
        stones="CD",
        ruled_out="CD",
    ),
    # . . A B    The route is DABEC or its reverse. From C, the first jump would pass over D.
    # C . D E
    "start": Case(
        Diagram("..AB C.DE", ends="CD", links="AD AB BE CE"),
        anywhere(piece_rules.which_end_starts),
        "start",
        "From the other end, the frog would have to jump over this stone before it has sunk. "
        "So it starts on row 2, column 3.",
        stones="D",
        start="D",
    ),
    # . A B    The frog faces right, and B's only jump is to the left.
    "backwards": Case(
        Diagram(".AB", facing="right", ends="AB"),
        anywhere(piece_rules.which_end_starts),
        "start",
        "From this end, the first jump would go backwards. "
        "So the frog starts at the other end, on row 1, column 2.",
        stones="B",
        start="A",
    ),
    # A . B    G is last and D comes just before it. A jump between C and E would be earlier,
    # C D E    with D still there.
    #   |
    # F G .
    "over_last": Case(
        Diagram("A.B CDE FG.", start="F", ends="G", links="DG"),
        at("D", piece_rules.over_the_last_piece),
        "order",
        "This stone is in the last stretch of the route, so no earlier jump can pass over it.",
        stones="D",
        ruled_out="CE",
    ),
    # . A B    C is linked to E. If the frog went from F to C, its next jump would be over D,
    # C D E    where it has not been.
    # F G .
    "order": Case(
        Diagram(".AB CDE FG.", start="F", links="CE"),
        at("C", piece_rules.order),
        "order",
        "With the crossed link, the frog would have to jump over a stone, such as the marked one, "
        "before it has sunk. So that link is ruled out.",
        stones="D",
        ruled_out="CF",
    ),
    # . A B C    D is an end, and E and G have one link left: each has one link along row 2.
    #   |   |    That makes three, so F has one too. Its other link can only go up, to B.
    # D E F G
    "must_turn": Case(
        Diagram(".ABC DEFG", start="B", ends="D", links="AE CG"),
        along("DEFG", line_rules.turns),
        "turns",
        "An even number of stones in row 2 have just one link along it. "
        "Counting the others, this must be one of them, so the frog turns here.",
        stones="F",
        links="BF",
    ),
    # . . A    B is an end and C has one link left: each has one link along row 2. So D has none
    # B C D    or two. Nothing is to its right, so it has none, and is linked up and down.
    #   |
    # . E F
    "goes_straight": Case(
        Diagram("..A BCD .EF", ends="AB", links="CE"),
        along("BCD", line_rules.turns),
        "turns",
        "An even number of stones in row 2 have just one link along it. "
        "The others already make an even number, so the frog goes straight through this one.",
        stones="D",
        links="AD DF",
    ),
    # A BxC D    Each of the four needs one link along row 1. AC with BD would overlap halfway,
    #   | |      and AD leaves BC, which is ruled out. So they pair up as AB and CD.
    # . E-F .
    "line_uses": Case(
        Diagram("ABCD .EF.", ends="AD", links="BE EF CF", ruled_out="BC"),
        along("ABCD", line_rules.pairing),
        "line",
        "However the stones in row 1 pair up, this one has to be linked to the left.",
        stones="B",
        links="AB",
    ),
    # A B C    The corners A and C need one link each along row 1. B needs at least one, since it
    # D E F    has only one other side. If it took just one corner, the other would have no partner.
    "line_uses_both": Case(
        Diagram("ABC DEF", ends="DE"),
        along("ABC", line_rules.pairing),
        "line",
        "However the stones in row 1 pair up, "
        "this one has to be linked to the left and to the right.",
        stones="B",
        links="AB BC",
    ),
    # A B    C is alone in its row, so it is linked to B or to E. A link from B to E takes the
    # . C    very sides that C needs.
    # D E
    "line_rules_out": Case(
        Diagram("AB .C DE"),
        along("BCE", line_rules.pairing),
        "line",
        "However the stones in column 2 pair up, this one cannot be linked where the cross is.",
        stones="B",
        ruled_out="BE",
    ),
    # . . A B    The route is DABEC or its reverse. From C, the first jump would pass over D.
    # C . D E
    "trial_start, then_unsunk": Case(
        Diagram("..AB C.DE", ends="CD", links="AD AB BE CE"),
        trial_towards("DABEC"),
        "trial",
        "The frog starts here: suppose that it started at the other end. The rules would then "
        "make the frog jump over row 2, column 3 before that stone has sunk.",
        stones="D",
        start="D",
    ),
    # A B C    Without FG, both F and G have stones only above them, so both would be last.
    # D . E    If F is, G needs two links and can have one.
    # F G .
    "trial_linked, then_stranded": Case(
        Diagram("ABC D.E FG.", start="B"),
        first_step_of("BGFDECA"),
        "trial",
        "These two stones are linked: suppose that they were not. The rules would then "
        "leave the stone at row 3, column 2 without the links that it needs.",
        stones="FG",
        links="FG",
    ),
    # A B C    Without DE, D is in line only with the frog on A. The route would be AD and no more,
    # D . E    and B is the first of the stones left out.
    # . F G
    "trial_linked, then_too_soon": Case(
        Diagram("ABC D.E .FG", start="A", facing="right"),
        first_step_of("ADEGFBC"),
        "trial",
        "These two stones are linked: suppose that they were not. "
        "The rules would then finish the route without the stone at row 1, column 2.",
        stones="DE",
        links="DE",
    ),
    # A B C D    With BD ruled out, a link from B to the right goes to C, and closes BEFC.
    #   | |
    # . E-F .
    "trial_unused, then_loop": Case(
        Diagram("ABCD .EF.", ends="AD", links="BE EF CF", ruled_out="BD"),
        trial_towards("ABEFCD", partner_at="B"),
        "trial",
        "This stone is not linked to the right: suppose that it were. "
        "The rules would then close a loop through row 1, column 2.",
        stones="B",
        ruled_out="BC",
    ),
    # . A B C    Without AB, the corner A is linked to C. B needs a link along the row too,
    # . D E F    and has no partner left.
    "then_unpaired_row": Case(
        Diagram(".ABC .DEF", ends="DE"),
        trial_of_link("AB", line="ABC"),
        "trial",
        "These two stones are linked: suppose that they were not. "
        "The stones in row 1 could then not be paired up.",
        stones="AB",
        links="AB",
    ),
    # D A    The same, along a column.
    # E B
    # F C
    "then_unpaired_column": Case(
        Diagram("DA EB FC", ends="DE"),
        trial_of_link("AB", line="ABC"),
        "trial",
        "These two stones are linked: suppose that they were not. "
        "The stones in column 2 could then not be paired up.",
        stones="AB",
        links="AB",
    ),
    # A B    A route goes round the square from any stone, either way.
    # C D
    "choice_start": Case(
        Diagram("AB CD"),
        first_step_of("BDCA"),
        "choice",
        "Routes start on more than one stone. Take this one.",
        stones="B",
        start="B",
    ),
    # The same square from A: both ABDC and ACDB win.
    "choice_jump": Case(
        Diagram("AB CD", start="A"),
        first_step_of("ACDB"),
        "choice",
        "More than one jump wins from here. Take the one to this stone.",
        stones="C",
        links="AC",
    ),
    # Past 64 stones nothing is deduced, so a hint gives the route's first stone.
    "search_start": Case(
        Diagram(TOO_LARGE),
        first_hint_round_two_rows,
        "search",
        "There is no short reason to give here. The solver starts on this stone.",
        stones="A",
        start="A",
    ),
    # With the frog on A, it gives the route's first jump.
    "search_jump": Case(
        Diagram(TOO_LARGE, start="A"),
        first_hint_round_two_rows,
        "search",
        "There is no short reason to give here. The solver jumps to this stone.",
        stones="B",
        links="AB",
    ),
}
PROOFS = [name for name, case in CASES.items() if case.rule not in ("choice", "search")]


def unordered(pairs):
    return {frozenset(pair) for pair in pairs}


def fits(route, marks):
    """Whether the route agrees with the marks of a step."""
    links = unordered(pairwise(route))
    sides = {(a, heading(a, b)) for pair in pairwise(route) for a, b in (pair, pair[::-1])}
    return (
        unordered(marks.links) <= links
        and not unordered(marks.ruled_out) & links
        and set(marks.used) <= sides
        and set(marks.ends) <= {route[0], route[-1]}
        and marks.start in (None, route[0])
    )


@pytest.mark.parametrize("name", CASES)
def test_a_step_says_and_marks_what_was_reasoned_out(name):
    case = CASES[name]
    diagram = case.diagram
    step = case.find(diagram)
    assert step.message == case.sentence
    assert step.rule == case.rule
    assert sorted(step.stones) == sorted(diagram.stones(case.stones))
    assert unordered(step.links) == unordered(diagram.pairs(case.links))
    assert unordered(step.ruled_out) == unordered(diagram.pairs(case.ruled_out))
    assert step.start == (diagram.stone(case.start) if case.start else None)


@pytest.mark.parametrize("name", PROOFS)
def test_each_example_has_a_route_and_its_step_holds_in_all(name):
    diagram = CASES[name].diagram
    step = CASES[name].find(diagram)
    routes = [route for route in plain_routes(diagram.puzzle) if fits(route, diagram.given)]
    assert routes
    assert all(fits(route, step) for route in routes)


def test_every_sentence_and_phrase_has_an_example():
    steps = [case.find(case.diagram) for case in CASES.values()]
    assert {key for step in steps for key in step.wording} == set(STEPS)
    assert {key for step in steps for key in step.phrases.values()} == set(STEP_PHRASES)


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_no_step_is_too_long_however_it_is_filled_in(client, language):
    suppositions = [key for key in STEPS if key.startswith("trial_")]
    contradictions = [key for key in STEPS if key.startswith("then_")]
    alone = [(key,) for key in STEPS if key not in suppositions + contradictions]
    wordings = [*alone, *product(suppositions, contradictions)]
    values = {"row": 64, "col": 64, "number": 64}
    too_long = set()
    with client.application.test_request_context(query_string={"lang": language}):
        for wording, side, line in product(wordings, Direction, ["row", "column"]):
            phrases = {"side": side, "other_side": side, "line": line}
            step = Step("", (), wording=wording, phrases=phrases, values=values)
            sentence = step.sentence(i18n._)
            if len(sentence.split()) > MAX_WORDS:
                too_long.add(sentence)
    assert not too_long
