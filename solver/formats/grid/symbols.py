"""What each symbol in a text grid means. Letters are in lower case."""

from ...puzzle import Direction

CROSSINGS = set("+┼├┤┬┴┌┐└┘")  # the empty points of a Go board
STONES = {*"#ox*1●○◯〇◎•⬤■⚫⚪⬛⭕🪨🟤🟠🟡🔴🟫", "true", "verdadero"}
WATERS = {*".-_~0·・□⬜🟦🌊💧", "false", "falso"} | CROSSINGS
FROGS: dict[str, Direction | None] = {  # each with its facing
    **dict.fromkeys("f🐸", None),
    **dict.fromkeys("^u↑⬆", Direction.UP),
    **dict.fromkeys(">r→➡", Direction.RIGHT),
    **dict.fromkeys("vd↓⬇", Direction.DOWN),
    **dict.fromkeys("<l←⬅", Direction.LEFT),
}
SYMBOLS = STONES | WATERS | FROGS.keys()
