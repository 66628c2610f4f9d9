"""The English wording for each code. Front ends translate every entry, and fill in the values."""

from collections.abc import Callable

ERRORS = {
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
    "jump": "The frog has only one jump left here.",
    "jumps": "The frog has only one jump left at each of these stones.",
    "both_ends": "These two stones can be reached from one side only, so the route starts at one and ends at the other.",
    "last_stone": "This stone can be reached from one side only, so the route ends there.",
    "one_end": "This stone can be reached from one side only, so the route starts or ends there.",
    "linked_to_both": "This stone can be linked only {side} and {other_side}, so it is linked to a stone on each of those sides.",
    "uses_both": "This stone can be linked only {side} and {other_side}, so it uses both sides.",
    "partner": "This stone must be linked {side}, and only one stone is free to take that link.",
    "facing": "Each of these two stones needs a link towards the other. Links cannot overlap halfway, so the two are linked.",
    "loop": "Linking these two stones would close a loop, so they are not linked.",
    "too_soon": "Linking these two stones would finish the route with stones left over, so they are not linked.",
    "start": "From the other end, the frog would have to jump over this stone before it has sunk. So it starts on row {row}, column {col}.",
    "backwards": "From this end, the first jump would go backwards. So the frog starts at the other end, on row {row}, column {col}.",
    "over_last": "This stone is in the last stretch of the route, so no earlier jump can pass over it.",
    "order": "With the crossed link, the frog would have to jump over a stone, such as the marked one, before it has sunk. So that link is ruled out.",
    "must_turn": "An even number of stones in {line} have just one link along it. Counting the others, this must be one of them, so the frog turns here.",
    "goes_straight": "An even number of stones in {line} have just one link along it. The others already make an even number, so the frog goes straight through this one.",
    "line_uses": "However the stones in {line} pair up, this one has to be linked {side}.",
    "line_uses_both": "However the stones in {line} pair up, this one has to be linked {side} and {other_side}.",
    "line_rules_out": "However the stones in {line} pair up, this one cannot be linked where the cross is.",
    "trial_start": "The frog starts here: suppose that it started at the other end.",
    "trial_linked": "These two stones are linked: suppose that they were not.",
    "trial_unused": "This stone is not linked {side}: suppose that it were.",
    "then_stranded": "The rules would then leave the stone at row {row}, column {col} without the links that it needs.",
    "then_loop": "The rules would then close a loop through row {row}, column {col}.",
    "then_too_soon": "The rules would then finish the route without the stone at row {row}, column {col}.",
    "then_unsunk": "The rules would then make the frog jump over row {row}, column {col} before that stone has sunk.",
    "then_unpaired_row": "The stones in row {row} could then not be paired up.",
    "then_unpaired_column": "The stones in column {col} could then not be paired up.",
    "choice_start": "Routes start on more than one stone. Take this one.",
    "choice_jump": "More than one jump wins from here. Take the one to this stone.",
    "search_start": "There is no short reason to give here. The solver starts on this stone.",
    "search_jump": "There is no short reason to give here. The solver jumps to this stone.",
}

STEP_PHRASES = {
    "up": "upwards",
    "right": "to the right",
    "down": "downwards",
    "left": "to the left",
    "row": "row {number}",
    "column": "column {number}",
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


MISTAKES = {
    # The wrong choice
    "start": "Starting on row {row}, column {col} was the mistake.",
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
