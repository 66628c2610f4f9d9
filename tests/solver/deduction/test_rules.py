"""Each sentence of a step, on a small board. What is expected is reasoned out in the comments."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import pytest

from kaeru.solver.analysis import next_hint
from kaeru.solver.analysis.trials import find_trial, shortest_walk
from kaeru.solver.deduction import line_rules, piece_rules, stone_rules
from kaeru.solver.deduction.plans import pairings
from kaeru.solver.deduction.sketch import step_of
from kaeru.solver.marks import fits, read_marks
from kaeru.solver.messages import RULE_NAMES, STEPS
from kaeru.solver.puzzle import Direction
from kaeru.solver.search import Clock
from kaeru.solver.step import Step
from kaeru.web import i18n
from testkit import hint_pictures
from testkit.diagrams import Diagram
from tests.helpers import plain_routes

MAX_WORDS = 35
TRIALS = [
    ("suppose_start", "so_start"),
    ("suppose_not_linked", "so_linked"),
    ("suppose_used", "so_unused"),
    ("suppose_unused", "so_used"),
]


@dataclass
class Case:
    """`find` gives a step on the diagram. The other fields are what that step should be.

    A case is named by the keys of its sentences, with those of its trial.
    """

    diagram: Diagram
    find: Callable[[Diagram], Step]
    rule: str
    stones: str
    links: str = ""
    ruled_out: str = ""
    start: str = ""
    evidence: str = ""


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
        return trials[0]

    return find


def first_hint_round_two_rows(diagram):
    """The first hint for the route that goes along the top row, and back along the other."""
    columns = range(diagram.puzzle.width)
    route = (*((0, col) for col in columns), *((1, col) for col in reversed(columns)))
    return next_hint(diagram.puzzle, (), (), Clock(600), towards=route)


TOO_LARGE = "AB" + "#" * 31 + " " + "#" * 33  # 66 stones

CASES = {
    # A . B    B is the only other stone.
    "jump": Case(
        Diagram("A.B", start="A", facing="right"),
        first_step_of("AB"),
        "jump",
        stones="AB",
        links="AB",
    ),
    # A . B    A's column is empty, so the frog goes to B. Nothing is beyond B, so it turns to D.
    # . C D    Then only C is left.
    "jumps": Case(
        Diagram("A.B .CD", start="A", facing="right"),
        first_step_of("ABDC"),
        "jump",
        stones="ABCD",
        links="AB BD CD",
    ),
    # A- B C    The frog on A leaves to the right, and cannot pass over B.
    # D  . E
    "jump_by_stub": Case(
        Diagram("ABC D.E", start="A", used={"A": "right"}),
        first_step_of("ABCED"),
        "jump",
        stones="AB",
        links="AB",
    ),
    # A . .    A is alone in its row and C in its column, and each is in line with B alone.
    # B . C
    "both_ends": Case(
        Diagram("A.. B.C"),
        first_step_of("ABC"),
        "ends",
        stones="AC",
        links="AB BC",
    ),
    # . A B    C has stones only to its right, so it is an end, and the frog is on the other.
    # C D E    Either D or E might be its partner.
    "last_stone": Case(
        Diagram(".AB CDE", start="D", facing="up"),
        first_step_of("DABEC"),
        "ends",
        stones="C",
    ),
    # The same board with no frog: C is an end, but nothing says yet which.
    "one_end": Case(
        Diagram(".AB CDE"),
        first_step_of("DABEC"),
        "ends",
        stones="C",
    ),
    # A B C D    E is no end, so it needs two links. Only B and F are in line with it.
    # . E F .
    "two_sides": Case(
        Diagram("ABCD .EF.", ends="AD"),
        at("E", stone_rules.two_sides),
        "two_sides",
        stones="E",
        links="BE EF",
    ),
    # A B C    A is no end, and is in a corner. Below it is only D; to its right are B and C.
    # D E F
    "two_sides with a stub": Case(
        Diagram("ABC DEF", ends="DE"),
        at("A", stone_rules.two_sides),
        "two_sides",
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
        stones="CD",
        ruled_out="CD",
    ),
    # . . A B    The route is DABEC or its reverse. From C, the first jump would pass over D.
    # C . D E
    "start": Case(
        Diagram("..AB C.DE", ends="CD", links="AD AB BE CE"),
        anywhere(piece_rules.which_end_starts),
        "start",
        stones="C",
        start="D",
        evidence="D",
    ),
    # . A B    The frog faces right, and B's only jump is to the left.
    "backwards": Case(
        Diagram(".AB", facing="right", ends="AB"),
        anywhere(piece_rules.which_end_starts),
        "start",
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
        stones="D",
        ruled_out="CE",
    ),
    # . A B    C is linked to E. If the frog went from F to C, its next jump would be over D,
    # C D E    where it has not been.
    # F G .
    "suppose_crossed unsunk_from_start so_crossed": Case(
        Diagram(".AB CDE FG.", start="F", links="CE"),
        at("C", piece_rules.order),
        "order",
        stones="CF",
        ruled_out="CF",
        evidence="D",
    ),
    # . A B C    D is an end, and E and G have one link left: each has one link along row 2.
    #   |   |    That makes three, so F has one too. Its other link can only go up, to B.
    # D E F G
    "must_turn": Case(
        Diagram(".ABC DEFG", start="B", ends="D", links="AE CG"),
        along("DEFG", line_rules.turns),
        "turns",
        stones="F",
        links="BF",
        evidence="DEG",
    ),
    # . . A    B is an end and C has one link left: each has one link along row 2. So D has none
    # B C D    or two. Nothing is to its right, so it has none, and is linked up and down.
    #   |
    # . E F
    "goes_straight": Case(
        Diagram("..A BCD .EF", ends="AB", links="CE"),
        along("BCD", line_rules.turns),
        "turns",
        stones="D",
        links="AD DF",
        evidence="BC",
    ),
    # A BxC D    Each of the four needs one link along row 1. AC with BD would overlap halfway,
    #   | |      and AD leaves BC, which is ruled out. So they pair up as AB and CD.
    # . E-F .
    "line_uses": Case(
        Diagram("ABCD .EF.", ends="AD", links="BE EF CF", ruled_out="BC"),
        along("ABCD", line_rules.pairing),
        "line",
        stones="B",
        links="AB",
    ),
    # A B C    The corners A and C need one link each along row 1. B needs at least one, since it
    # D E F    has only one other side. If it took just one corner, the other would have no partner.
    "line_uses_both": Case(
        Diagram("ABC DEF", ends="DE"),
        along("ABC", line_rules.pairing),
        "line",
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
        stones="B",
        ruled_out="BE",
    ),
    # . . A B    The route is DABEC or its reverse. From C, the first jump would pass over D.
    # C . D E
    "suppose_start unsunk_from_start so_start": Case(
        Diagram("..AB C.DE", ends="CD", links="AD AB BE CE"),
        trial_towards("DABEC"),
        "trial",
        stones="C",
        start="D",
        evidence="D",
    ),
    # A B C    Without FG, both F and G have stones only above them, so both would be last.
    # D . E    If F is, G is a third end.
    # F G .
    "suppose_not_linked third_end so_linked": Case(
        Diagram("ABC D.E FG.", start="B"),
        first_step_of("BGFDECA"),
        "trial",
        stones="FG",
        links="FG",
        evidence="G",
    ),
    # A B C    Without DE, D is in line only with the frog on A. The route would be AD and no more,
    # D . E    with the other five left out.
    # . F G
    "suppose_not_linked ends_too_soon so_linked": Case(
        Diagram("ABC D.E .FG", start="A", facing="right"),
        first_step_of("ADEGFBC"),
        "trial",
        stones="DE",
        links="DE",
        evidence="BCEFG",
    ),
    # A B    A route goes round the square from any stone, either way.
    # C D
    "choice_start": Case(
        Diagram("AB CD"),
        first_step_of("BDCA"),
        "choice",
        stones="B",
        start="B",
    ),
    # The same square from A: both ABDC and ACDB win.
    "choice_jump": Case(
        Diagram("AB CD", start="A"),
        first_step_of("ACDB"),
        "choice",
        stones="C",
        links="AC",
    ),
    # Past 64 stones nothing is deduced, so a hint gives the route's first stone.
    "search_start": Case(
        Diagram(TOO_LARGE),
        first_hint_round_two_rows,
        "search",
        stones="A",
        start="A",
    ),
    # With the frog on A, it gives the route's first jump.
    "search_jump": Case(
        Diagram(TOO_LARGE, start="A"),
        first_hint_round_two_rows,
        "search",
        stones="B",
        links="AB",
    ),
}
PROOFS = [name for name, case in CASES.items() if case.rule not in ("choice", "search")]


def unordered(pairs):
    return {frozenset(pair) for pair in pairs}


@pytest.mark.parametrize("name", CASES)
def test_a_step_says_and_marks_what_was_reasoned_out(name):
    case = CASES[name]
    diagram = case.diagram
    step = case.find(diagram)
    wording = {key for one in (*step.trial, step) for key in one.wording}
    assert wording >= set(name.split()) & set(STEPS) != set()
    assert step.rule == case.rule
    assert sorted(step.stones) == sorted(diagram.stones(case.stones))
    assert sorted(step.evidence) == sorted(diagram.stones(case.evidence))
    assert unordered(step.links) == unordered(diagram.pairs(case.links))
    concluded = unordered(step.ruled_out) - unordered(step.recalled)
    assert concluded == unordered(diagram.pairs(case.ruled_out))
    assert step.start == (diagram.stone(case.start) if case.start else None)


@pytest.mark.parametrize("name", PROOFS)
def test_each_example_has_a_route_and_its_step_holds_in_all(name):
    diagram = CASES[name].diagram
    step = CASES[name].find(diagram)
    routes = [route for route in plain_routes(diagram.puzzle) if fits(route, diagram.given.marks)]
    assert routes
    assert all(fits(route, step.marks) for route in routes)


def test_a_sentence_names_its_sides_and_its_line():
    assert "only upwards and to the right." in find("two_sides").message
    assert "a link to the right." in find("partner").message
    assert "would go to the left," in find("backwards").message
    assert "the shaded row" in find("must_turn").message
    assert "the shaded column" in find("line_rules_out").message


def test_a_counted_stone_that_is_first_or_last_is_said_to_count():
    assert "Starting or finishing counts." in find("must_turn").message


def find(name):
    return CASES[name].find(CASES[name].diagram)


# With the first mark supposed on each board, the stones in red fail as the name says.
CONTRADICTIONS = {
    "cut_off": (Diagram("AB .C"), "cross 1,1 1,2", "A"),
    "no_partner": (Diagram("AB CD", used={"A": "right"}), "cross 1,1 1,2", "A"),
    "half_overlap": (Diagram("ABCD EFGH", used={"B": "right"}), "link 1,1 1,3", "B"),
    "frog_blocked": (
        Diagram("ABC DEF", used={"A": "right"}, ruled_out="AB"),
        "start 1,1",
        "A",
    ),
    "no_room": (Diagram("ABC .DE", links="AB BC"), "link 1,2 2,2", "B"),
    "third_end": (Diagram("AB CD", ends="AB"), "end 2,1", "C"),
    "unsunk_till_last": (Diagram("ABC DEF", start="D", ends="B"), "link 1,1 1,3", "B"),
    "unsunk_either_way": (Diagram("ABC DEF", ends="BE", links="AC"), "link 2,1 2,3", "BE"),
    "no_way_out": (Diagram("AB CD", ends="CD"), "cross 1,1 2,1", "A"),
    "closes_loop": (Diagram("ABE CDF", links="AB BD CD"), "link 1,1 2,1", "ABCD"),
    "unpaired": (
        Diagram("ABCD .EF.", ends="AD", links="BE EF CF", ruled_out="BC"),
        "cross 1,1 1,2",
        "ABCD",
    ),
}


@pytest.mark.parametrize("name", CONTRADICTIONS)
def test_a_contradiction_marks_where_it_fails(name):
    diagram, text, stones = CONTRADICTIONS[name]
    sketch, walks = diagram.sketch(), []

    def search():
        supposed = step_of(read_marks([text], diagram.puzzle))
        walks.append((yield from shortest_walk(sketch, [supposed], pairings(sketch))))

    list(search())
    assert walks[0][-1].wording == (name,)
    assert sorted(walks[0][-1].stones) == sorted(diagram.stones(stones))


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_no_step_is_too_long_however_it_is_filled_in(client, language):
    obstacles = [key for key in STEPS if key.startswith("unsunk_")]
    wordings = [(key,) for key in STEPS]
    wordings += [("suppose_crossed", obstacle, "so_crossed") for obstacle in obstacles]
    wordings += [(key, "ends_count") for key in ("must_turn", "goes_straight")]
    keys = list(STEPS)
    contradictions = keys[keys.index("cut_off") : keys.index("so_crossed")]
    for supposition, conclusion in TRIALS:
        wordings += [(supposition, key, conclusion) for key in contradictions]
    too_long = set()
    with client.application.test_request_context(query_string={"lang": language}):
        for wording, side, line in product(wordings, Direction, ["row", "column"]):
            phrases = {"side": side, "other_side": side, "closed_side": side, "line": line}
            sentence = Step("", (), wording=wording, phrases=phrases).sentence(i18n._)
            if len(sentence.split()) > MAX_WORDS:
                too_long.add(sentence)
    assert not too_long


def test_the_manual_and_the_pictures_are_those_of_the_pages():
    files = hint_pictures.files()
    assert {path.stem for path in files if path.suffix == ".svg"} == set(RULE_NAMES)
    for path, content in files.items():
        assert path.read_text("utf-8") == content, "run: python -m testkit.hint_pictures"
