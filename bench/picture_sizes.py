"""How time and memory grow with a picture's pixels: python -m bench.picture_sizes"""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from testkit.drawn import Style, draw, random_puzzle

from .worker import HOME

SIDES = 1000, 2000, 3500, 5000
FILES: list[tuple[str, str, int, Mapping[str, object]]] = [
    *((f"{side}.png", "RGB", side, {"compress_level": 1}) for side in SIDES),
    ("clear.png", "RGBA", 5000, {"compress_level": 1}),
    ("4000.webp", "RGB", 4000, {"method": 0}),
    ("7000.jpg", "RGB", 7000, {}),
    ("progressive.jpg", "RGB", 7000, {"progressive": True}),
    ("too-many.png", "1", 20_000, {}),
]
# A process for each, under a cap. What it holds before the picture comes is not counted.
READ = """
import resource, sys, time, solver, solver.formats.pictures
def peak(): return int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) // 1000
resource.setrlimit(resource.RLIMIT_DATA, (600 * 2**20,) * 2)
data, before, began = open(sys.argv[1], "rb").read(), peak(), time.perf_counter()
try: said = f"{len(solver.read_puzzle(data).stones)} stones"
except solver.PuzzleError as error: said = error.code
print(said, f"{(time.perf_counter() - began) * 1000:.0f}", peak() - before, sep=" | ")
"""

if __name__ == "__main__":
    image = draw(random_puzzle(Random(0)), Style(grid="through"))
    print("| Picture | Million pixels | Read | ms | MB |")
    with TemporaryDirectory() as folder:
        for name, mode, side, options in FILES:
            image.convert(mode).resize((side, side)).save(
                path := Path(folder, name), None, **options
            )
            row = subprocess.check_output([sys.executable, "-c", READ, path], cwd=HOME, text=True)
            print(f"| {name} | {side**2 / 1e6:g} | {row.strip()} |")
