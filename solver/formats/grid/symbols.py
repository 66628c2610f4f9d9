"""What each symbol in a text grid means. Letters are in lower case."""

from ...puzzle import Direction

CROSSINGS = set("+┼├┤┬┴┌┐└┘")  # the empty points of a Go board
BLOCKS = set("#■⬛🟫")  # stones by themselves, but as likely walls beside another stone
STONES = {*"#ox*1●○◯〇◎•⬤■⚫⚪⬛⭕🪨🟤🟠🟡🔴🟫", "true", "verdadero"}
# キ is water because it shares its byte with ·: a file of nothing else is valid in both Shift JIS
# and Windows-1252.
WATERS = {*".-_~0·キ・□⬜🟦🌊💧", "false", "falso"} | CROSSINGS
FROGS: dict[str, Direction | None] = {  # each with its facing
    **dict.fromkeys("f🐸", None),
    **dict.fromkeys("^u↑⬆", Direction.UP),
    **dict.fromkeys(">r→➡", Direction.RIGHT),
    **dict.fromkeys("vd↓⬇", Direction.DOWN),
    **dict.fromkeys("<l←⬅", Direction.LEFT),
}
SYMBOLS = STONES | WATERS | FROGS.keys()
