"""What each symbol in a typed board means. Letters are in lower case."""

from ...puzzle import Direction

CROSSINGS = set("+┼├┤┬┴┌┐└┘")  # the empty points of a Go board
STONES = {*"#ox*1●○◯〇◎•⬤■⚫⚪⬛⭕🪨🟤🟠🟡🔴🟫", "true", "verdadero"}
WATERS = {*".-_~0·・□⬜🟦🌊💧", "false", "falso"} | CROSSINGS
FROGS: dict[str, Direction | None] = {"f": None, "🐸": None} | {
    symbol: way
    for way, symbols in zip(Direction, ("^u↑⬆", ">r→➡", "vd↓⬇", "<l←⬅"), strict=True)
    for symbol in symbols
}
SYMBOLS = STONES | WATERS | FROGS.keys()
