"""The English wording for each code. Front ends translate every entry, and fill in the values."""

from collections.abc import Callable

ERRORS = {
    # Pencil marks
    "bad_mark_text": "A pencil mark is damaged: “{value}”.",
    "too_many_marks": "There are too many pencil marks: the limit is {limit}.",
    "mark_off_stones": "The pencil mark “{value}” is not on the board’s stones.",
    "mark_not_in_line": "The pencil mark “{value}” does not join two stones in one row or column.",
    # The puzzle
    "no_board": "There is no board here. Use a grid of # and ., a link or a puzzle file.",
    "no_stones": "There is nothing to solve: the board has no stones.",
    "bad_size": "A board of {height} x {width} is not possible. It must be at least 1 x 1, and the limit is {limit} x {limit}.",
    "bad_rows": "“rows” must be a list of strings of # and ., or a matrix of true and false.",
    "uneven_rows": "Row {row} has length {found}, but row 1 has length {expected}.",
    "bad_mark": "Row {row}, column {col} has “{value}”, which is neither stone nor water.",
    "bad_start": "“start” must be [row, column] in whole numbers, not “{value}”.",
    "start_off_board": "The start, row {row}, column {col}, is off the {height} x {width} board.",
    "bad_direction": "“{value}” is not a direction. Use up, right, down or left.",
    # Links
    "not_a_number": "“{value}” is not a whole number.",
    "half_a_start": "Fill in both the start row and the start column, or leave both empty.",
    "bad_code": "“{value}” is not a complete board code, like goishi/4/2/34. Was the link cut short?",
    "code_short": "The link is cut short: its board code has {found} of {expected} characters ({missing} missing).",
    "code_long": "The board code is too long for its size: it has {found} characters, not {expected}.",
    "code_character": "“{value}” is not part of the board code, which uses 0-9 and a-v (character {place}).",
    "other_puzzle": "This is a {value} puzzle, not Hiroimono (goishi).",
    "no_board_in_link": "This address has no board in it, and the solver does not visit other sites. Paste a screenshot of the board instead.",
    "challenge_link": "This is a challenge link, with ten levels. Open it in your browser, then choose “Open in the solver” on the level you want.",
    "bad_sheet": "This link is damaged or cut short: board {number} cannot be read.",
    "bad_challenge": "This challenge link is damaged or cut short: level {number} cannot be read.",
    # Text and files
    "too_large": "The input is too large: the limit is 1 MB for text, and 20 MB for a picture.",
    "text_too_long": "This text is too long to be a board: the limit is {limit} x {limit}.",
    "not_text": "This is not a text file or a picture. Save the board as plain text or CSV, or take a screenshot.",
    "path_as_text": '“{value}” looks like the name of a file, not a board. To read the file, pass Path("{value}").',
    "xml": "XML files cannot be read. Save the puzzle as pzprv3 or PencilBox text.",
    "coordinates": "This looks like a list of coordinates. Draw the board as a grid instead, with # for a stone and . for water.",
    "too_many_boards": "A sheet holds from 1 to {limit} puzzles, not {value}.",
    "two_boards": "There is more than one board here. Load one at a time.",
    "stray_symbol": "Line {line}, column {column} has “{value}”, which is not a board symbol. Write cell {cell} of that line as # for a stone, . for water, or ^ > v < or F for the frog.",
    "crowded_cell": "Line {line}, column {column} has “{value}”, which is more than one cell. Write cell {cell} of that line as # for a stone, . for water, or ^ > v < or F for the frog.",
    "line_short": "Line {line} is shorter than the others: its length is {found}, not {expected}.",
    "line_long": "Line {line} is longer than the others: its length is {found}, not {expected}.",
    "broken_board": "Line {line} splits the board in two. Remove it, or load one board at a time.",
    "row_or_rule": "It is not clear whether line {line} is part of the board. Remove it, or write it like the other rows.",
    "board_left_out": "Line {line} looks like part of a board, but cannot be read with the other rows. Write all the rows in the same way, or remove those that do not belong.",
    "two_frogs": "There are two frogs: line {line}, column {column} and line {line2}, column {column2}.",
    "two_marks": "Cannot tell whether “{a}” or “{b}” is the stone. Write # for a stone and . for water.",
    "stone_or_wall": "Both “{a}” and “{b}” are used, so it is not clear whether “{a}” is a stone or a wall. Write every stone with the same symbol, and . for water or a wall.",
    "size_mismatch": "The size is given as {height} x {width}, but the board that follows is {rows} x {cols}.",
    "bad_header": "The file must give the number of rows and then the number of columns, not “{value}”.",
    "bad_answer": "The numbered stones are not a legal route: check number {number}.",
    "bad_answer_line": "Line {line} is neither a row nor a step of an answer: “{value}”.",
    # Pictures
    "picture_too_large": "The picture is too large: the limit is 20 MB. Crop it to the board.",
    "too_many_pixels": "The picture has too many pixels to open within the limit of {limit} MB of memory. Crop it to the board, or take a screenshot of it.",
    "too_many_pages": "Only the first {limit} pages of a file can be read. Save the later pages as another file.",
    "side_too_long": "The picture is {width} x {height} pixels, but its width and height can be at most {limit}. Crop it to the board.",
    "too_many_parts": "This picture is stored in too many pieces: the limit is {limit}. Save it again, or take a screenshot of it.",
    "damaged_picture": "This {kind} picture is damaged or cut short. Save it again, or take a new screenshot.",
    "no_board_in_picture": "No board was found in this picture. A board has round stones in rows and columns. Crop the picture to the board, take a new photo from straight above in even light, or tick the stones yourself.",
    "pdf": "PDF files cannot be read. Open the file, and take a screenshot of the board.",
    "svg": "SVG drawings cannot be read. Open the file, and take a screenshot of the board.",
    "other_picture": "This kind of picture cannot be read. Take a screenshot of it, or save it as PNG or JPEG.",
    "not_a_picture": "This is not a PNG, JPEG, HEIC, AVIF, WebP, GIF, TIFF or BMP picture.",
    # Requests
    "bad_json": "This is not valid JSON: see line {line}, column {column}.",
    "not_utf8": "The JSON is not valid UTF-8: see byte {byte}. Save it as UTF-8.",
    "repeated_key": "The JSON has the key “{value}” twice in one object. Give it once.",
    "json_depth": "The JSON is nested too deeply: the limit is {limit} levels.",
    "huge_number": "The number {value} is too large, or is not a number.",
    "bad_request": "A request must be a JSON object with either “rows” or “text”.",
    "bad_time_limit": "The time limit must be a number of seconds above 0, not “{value}”.",
    "bad_order": "“order” must be “classic” or left out, not “{value}”.",
    "bad_amount": "“{name}” must be a whole number from 1 to {limit}, not “{value}”.",
    "bad_stones": "A puzzle can have from {least} to {limit} stones, not “{value}”.",
    "no_such_puzzle": "No puzzle with {value} stones was found at that difficulty. Try again without the number of stones.",
    "stones_or_grade": "Give the number of stones, or a grade, or both.",
    "bad_switch": "“{name}” must be true or false, not “{value}”.",
    "bad_choice": "“{value}” is not one of: {choices}.",
    # Routes
    "wrong_start": "The route does not begin on the frog’s stone.",
    "illegal_jump": "Jump {number} breaks the rules.",
    "stones_left": "The route leaves stones unvisited: {count}.",
}

REASONS = {
    "cannot_move": "The frog cannot move: there is no stone ahead of it or to either side.",
    "cut_off": "The marked stones are cut off: they share no row or column with the rest.",
    "dead_ends": "There are too many dead ends. Once the frog enters one of the marked places, it cannot get out.",
    "exhausted": "Every possible route was ruled out.",
}

FIXES = {
    "add": "Add a stone at row {row}, column {col}",
    "remove": "Remove the stone at row {row}, column {col}",
    "start": "Start at row {row}, column {col}",
    "up": "Turn the frog to face up",
    "right": "Turn the frog to face right",
    "down": "Turn the frog to face down",
    "left": "Turn the frog to face left",
}


def describe_fix(
    kind: str, value: tuple[int, int] | str, translate: Callable[[str], str] = str
) -> str:
    if isinstance(value, str):
        return translate(FIXES[value])
    return translate(FIXES[kind]).format(row=value[0] + 1, col=value[1] + 1)


STEPS = {
    # What a rule finds
    "jump": "Follow the links from the start. Where they stop, the frog has only one jump: any other side is backwards, crossed out, or has no stone.",
    "jumps": "Follow the frog through the yellow stones. At each it has only one jump: any other side is backwards, crossed out, or has no stone.",
    "jump_by_stub": "Follow the links from the start. They stop at a yellow stone with a stub, so the frog leaves that way, and lands on the nearest stone that it can.",
    "both_ends": "Each yellow stone has only one open side, so the frog cannot both land and leave. One of them is first, and the other last.",
    "last_stone": "The yellow stone has only one open side, so the frog cannot land on it and leave again. It is the last stone.",
    "one_end": "The yellow stone has only one open side, so the frog cannot both land and leave. It is first or last.",
    "two_sides": "The yellow stone is neither first nor last, so it needs a way in and a way out. It can be linked only {side} and {other_side}.",
    "two_sides_each": "No yellow stone is first or last, so each needs a way in and a way out. Each has only two open sides, and uses both.",
    "partner": "The yellow stone needs a link {side}. Only one stone can take it: any other is crossed out, or is faded and has all its links.",
    "facing": "Each yellow stone needs a link towards the other. If they missed, each jump would pass over the other’s stone, and neither could come first.",
    "loop": "The yellow stones are already joined by a chain of links. Linking them would close a loop, so that link is crossed out.",
    "too_soon": "Linking the yellow stones would join the first stone to the last, with other stones left out. So that link is crossed out.",
    "start": "Starting on the yellow end, the frog would have to jump over a red stone before it has sunk. So it starts at the other end.",
    "backwards": "From the yellow end, the first jump would go {side}, which is backwards for this frog. So it starts at the other end.",
    "over_last": "The yellow stone is in the last stretch of the route, so it is still there at every earlier jump. No link can pass over it.",
    "must_turn": "The frog enters and leaves the shaded {line} equally often. It does one or the other at each numbered stone, an odd total. So it also turns at the yellow one.",
    "goes_straight": "The frog enters and leaves the shaded {line} equally often. It does one or the other at each numbered stone. Turning at yellow would make that odd, so it goes straight.",
    "ends_count": "Starting or finishing counts.",
    "nothing_turns": "The frog enters and leaves the shaded {line} equally often. It can turn at no other stone there. So it cannot turn at the yellow one either.",
    "line_uses": "Try each way to link up the shaded {line}. Unless the yellow stone is linked {side}, some stone there is left short of a link.",
    "line_uses_both": "Try each way to link up the shaded {line}. Unless the yellow stone is linked {side} and {other_side}, some stone is left short of a link.",
    "line_rules_out": "Try each way to link up the shaded {line}. With a link where the blue cross is, some stone there is left short of a link.",
    # A supposition
    "suppose_crossed": "Suppose the yellow stones were linked.",
    "suppose_start": "Suppose the frog started on the yellow end.",
    "suppose_not_linked": "Suppose the yellow stones were not linked.",
    "suppose_used": "Suppose the yellow stone were linked {side}.",
    "suppose_unused": "Suppose the yellow stone were not linked {side}.",
    "what_follows": "Let’s see what follows.",
    "suppose_mark": "Suppose this mark were right.",
    # The contradiction that it leads to
    "cut_off": "Then the red stone could be linked to nothing, so the frog would never reach it.",
    "no_way_out": "Then the red stone, which is neither first nor last, would have only one open side.",
    "no_partner": "Then the red stone would need a link {closed_side}, where no stone can take it.",
    "half_overlap": "Then the red stone’s link and another would each jump one of the other’s stones. Neither could come first.",
    "frog_blocked": "Then the red stone’s link {closed_side} would make the frog jump over a stone before it has sunk.",
    "no_room": "Then the red stone would need a link that its other marks rule out.",
    "third_end": "Then the red stone would be a third end, and a route has only two.",
    "closes_loop": "Then the red stones would form a closed loop, which no route has.",
    "ends_too_soon": "Then the links would run from the first stone to the last, and leave out those in red.",
    "unpaired": "Then there would be no way to give all the shaded stones the links that they need.",
    "unsunk_from_start": "Then, following the links from the start, the frog would jump over the red stone before it has sunk.",
    "unsunk_till_last": "Then the red stone would be in the route’s last stretch, yet an earlier jump passes over it.",
    "unsunk_either_way": "Then, whichever way it went, the frog would jump over a red stone before it has sunk.",
    "unsunk_in_cycle": "Then each chain with a red stone would jump over another’s, so none of them could come first.",
    # The conclusion
    "so_crossed": "So they are not.",
    "so_start": "So it starts at the other.",
    "so_linked": "So they are.",
    "so_unused": "So it is not.",
    "so_used": "So it is.",
    # With no proof
    "choice_start": "Routes start on more than one stone. Take the yellow one.",
    "choice_jump": "More than one jump wins from here. Take the one to the yellow stone.",
    "search_start": "There is no short reason to give here. The solver starts on the yellow stone.",
    "search_jump": "There is no short reason to give here. The solver jumps to the yellow stone.",
}
STEP_PHRASES = {
    "up": "upwards",
    "right": "to the right",
    "down": "downwards",
    "left": "to the left",
    "row": "row",
    "column": "column",
}

# The pages and docs/hints.md both show these: `python -m testkit.hint_pictures` writes the latter.
RULE_NAMES = {
    "jump": "Only one jump",
    "ends": "Find the ends",
    "two_sides": "Only two sides",
    "partner": "Only one partner",
    "facing": "Stubs that meet",
    "loop": "No loops",
    "too_soon": "Don’t finish early",
    "start": "Which end is first",
    "order": "Stones must sink first",
    "turns": "Count the turns",
    "trial": "Suppose the opposite",
    "line": "Pair up a line",
    "choice": "Several routes win",
    "search": "The solver’s word",
}
RULE_LESSONS = {
    "jump": "The frog lands on the nearest stone ahead or to one side, never behind. Follow the links from the start. If only one jump is left where they stop, the frog makes it.",
    "ends": "The frog never turns back, so it lands from one side of a stone and leaves by another. A stone with only one open side must be first or last, and gets a ring. If the start is known, it is the last.",
    "two_sides": "Once both ends are known, every other stone needs two sides. If only two are open, it uses both, so look at corners first. Where several stones lie on a side, you know only that the side is used: draw a stub.",
    "partner": "A stub says that a link leaves by that side. A stone that has all its links cannot take it, and nor can one that is crossed out. If just one stone is left, the link goes there, over any others.",
    "facing": "Two stubs point at each other, with no free stone between them. If they missed, each link would pass over the other’s stone, so each jump would have to come after the other. So the two stones are linked.",
    "loop": "The frog visits no stone twice, so its route never closes. The two tips of one chain of links are therefore not linked to each other.",
    "too_soon": "One chain of links grows from each end. Joining those two completes the route. So they are not joined while any other stone is left.",
    "start": "Links have no direction, but a jump can pass only over a stone that has sunk. If starting at one end breaks that, or makes the first jump go backwards, the frog starts at the other. The start’s ring is green.",
    "order": "A curved link passes over stones, and the frog must have been on those before. So nothing passes over the last stretch of the route. A link is crossed out if it would bring the frog to such a jump too early.",
    "turns": "Each straight run along a row or column begins on one stone and stops on another, so such stones come in pairs. Count those that are certain. If they are odd, the one undecided stone is a turn too, and if even, the frog goes straight through it.",
    "trial": "When no other rule applies, suppose something and follow the rules from there, in purple. If that ends in a contradiction, the supposition was false. Rub out the purple marks, and keep the opposite.",
    "line": "List the ways to draw the links along one row or column. Two of them never overlap halfway, though one can lie within another. Whatever holds in every way is true.",
    "choice": "The frog can win in more than one way from here, so nothing can be proved. The hint picks one, and later hints follow it.",
    "search": "No rule and no short supposition helps here, or the board is too large to reason about. The hint gives the next link of a route that the solver has found.",
}

NOTES = {
    "variant": "This puzzle is marked as having variant rules. It is solved here with the standard rules.",
    "left_out": "Line {line} was left out because it is not part of the board: “{value}”.",
    "empty_edge": "The empty cells along the edge were read as water. They do not affect the route.",
    "one_board": "Line {line} is blank. The rows above and below it were read as one board.",
    "more_left_out": "Other lines left out: {count}.",
    "took_page": "The file has several pages. Page {page} was read, and the others were left out.",
    "empty_pages": "Pages left out because no board was found on them: {pages}.",
    "time_lowered": "The time limit was lowered to {seconds} s, the most that this server allows.",
    "doubts": "Cells that were hard to read: {count}. Compare them with the picture.",
    "photo": "This looks like a photo, and photos are easily misread. Check that the stones are right.",
    "no_facing": "It is not clear which way the frog faces. Until you set its direction, the first jump can go any way.",
    "no_frog": "No frog was found in the picture, so the route can start on any stone.",
    "off_the_edge": "The board runs off the edge of the picture, so stones may be missing.",
    "took_left": "The picture shows several boards. The one on the left was read.",
    "took_right": "The picture shows several boards. The one on the right was read.",
    "took_top": "The picture shows several boards. The one at the top was read.",
    "took_bottom": "The picture shows several boards. The one at the bottom was read.",
    "took_middle": "The picture shows several boards. The one in the middle was read.",
}


# Why the frog cannot run a player's links. Each key is a `Fault` of analysis/chains.py.
BLOCKED_CHAINS = {
    "too_soon": "The links join every stone, but the frog cannot run them. It would jump over a stone in a red square too soon, before that has sunk.",
    "backwards": "The links join every stone, but the frog would have to jump backwards from the stone in the red square.",
    "start_inside": "The links join every stone, but the frog must start at one end of them.",
}

MISTAKES = {
    # The wrong choice
    "start": "The start was the mistake.",
    "up": "Jump {number}, going up, was the mistake.",
    "right": "Jump {number}, going right, was the mistake.",
    "down": "Jump {number}, going down, was the mistake.",
    "left": "Jump {number}, going left, was the mistake.",
    # The ways to play on from it
    "one_way": "The jumps after it are forced.",
    "two_ways": "It leads to a dead end either way. Here is one way.",
    "many_ways": "Every way on from there fails. Here is one.",
}

ENDINGS = {  # of a line
    "cannot_move": "The frog gets stuck.",
    "cut_off": "The marked stones get cut off.",
    "dead_ends": "The marked places are dead ends, and a route can end in only one.",
}
