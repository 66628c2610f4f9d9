"""How time and memory grow with a picture's pixels: python -m bench.picture_sizes

Needs Linux.
"""

import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pillow_heif import register_heif_opener

from testkit.drawn import Style, draw, random_puzzle

from .worker import THIS_CHECKOUT

FAST_HEIC: dict[str, object] = {"enc_params": {"preset": "ultrafast"}}

# A file name, Pillow's mode, the side in pixels, and Pillow's options for saving.
FILES: list[tuple[str, str, int, Mapping[str, object]]] = [
    *((f"{side}.png", "RGB", side, {"compress_level": 1}) for side in (1000, 2000, 5000)),
    # These are about as large as the limit on memory allows.
    ("clear.png", "RGBA", 10_000, {"compress_level": 1}),
    ("grey.gif", "L", 13_000, {}),
    ("bilevel.tiff", "1", 13_000, {"compression": "group4"}),
    ("one-strip.tiff", "RGBA", 7000, {"compression": "tiff_lzw", "strip_size": 2**30}),
    ("phone.heic", "RGB", 7200, FAST_HEIC | {"tile_size": 512}),
    ("clear.heic", "RGBA", 5000, FAST_HEIC | {"chroma": 444}),
    ("clear.avif", "RGBA", 5000, {"speed": 10, "subsampling": "4:4:4"}),
    ("5000.webp", "RGB", 5000, {"method": 0}),
    ("13000.jpg", "RGB", 13_000, {}),
    ("progressive.jpg", "RGB", 10_000, {"progressive": True}),
    ("too-many.png", "1", 20_000, {}),
]

# Each picture is read in a new process, under a cap. Imports count for neither time nor memory.
READER_SCRIPT = """
import resource, sys, time
from pathlib import Path

import kaeru.solver.vision
from kaeru.solver import PuzzleError, read_puzzle

def peak_mb():
    status = Path("/proc/self/status").read_text()
    return int(status.split("VmHWM:")[1].split()[0]) // 1000

cap_bytes = 600 * 1_000_000
resource.setrlimit(resource.RLIMIT_DATA, (cap_bytes, cap_bytes))
data = Path(sys.argv[1]).read_bytes()
before_mb = peak_mb()
began = time.perf_counter()
try:
    outcome = f"{len(read_puzzle(data).stones)} stones"
except PuzzleError as error:
    outcome = error.code
elapsed_ms = (time.perf_counter() - began) * 1000
print(f"{outcome} | {elapsed_ms:.0f} | {peak_mb() - before_mb}")
"""


def main() -> None:
    register_heif_opener()
    image = draw(random_puzzle(Random(0)), Style(grid="through"))
    print("| Picture | Million pixels | Read | ms | MB |")
    with TemporaryDirectory() as folder:
        for name, mode, side_px, options in FILES:
            path = Path(folder, name)
            picture = image.convert(mode).resize((side_px, side_px))
            if mode == "RGBA":
                picture.putpixel((0, 0), (0, 0, 0, 0))  # or an encoder may drop the alpha channel
            picture.save(path, None, **options)
            command = [sys.executable, "-c", READER_SCRIPT, str(path)]
            figures = subprocess.check_output(command, cwd=THIS_CHECKOUT, text=True)
            print(f"| {name} | {side_px**2 / 1e6:g} | {figures.strip()} |")


if __name__ == "__main__":
    main()
