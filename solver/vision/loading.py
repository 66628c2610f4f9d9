"""From the bytes of a picture to upright, opaque colours, with every limit checked beforehand."""

import re
from io import BytesIO
from math import ceil, sqrt

from PIL import Image, ImageOps
from PIL.ExifTags import Base
from PIL.JpegImagePlugin import JpegImageFile
from PIL.WebPImagePlugin import WebPImageFile

from ..errors import PuzzleError

LONGEST_SIDE = 30_000  # pixels; Pillow keeps a pointer for each row
MILLIONS = {"JPEG": 52, "WebP": 16}  # of pixels, else 25. WebP's decoder holds whole copies
MOST_SAMPLES = 104  # millions, of a JPEG in several scans, which is held whole at two bytes each
MOST_SCANS = 20  # of the largest JPEG; an ordinary one has up to ten, and each is a pass over it
MOST_READS = 200_000  # of a file's parts, which Pillow steps through slowly
KEPT_PIXELS = 5_500_000
STRIP = 500_000  # pixels that are converted at a time, so that there is never a second whole copy
SCAN = re.compile(rb"\xff\xda\0[\x08\x0a\x0c\x0e]([\1-\4])")  # and how many colours it holds


class Metered(BytesIO):
    reads = 0

    def read(self, size: int | None = -1) -> bytes:
        self.reads += 1
        if self.reads > MOST_READS:
            raise PuzzleError("too_many_parts", limit=MOST_READS)
        return super().read(size)


class LeanWebP(WebPImageFile):
    def load_prepare(self) -> None:
        vars(self).pop("_decoder", None)  # with its two copies, before Pillow makes a fourth
        super().load_prepare()


def load(data: bytes, kind: str) -> Image.Image:
    """An RGB image. Of an animation, the first frame."""
    Image.init()
    opener, _ = Image.OPEN[kind.upper()]  # `Image.open` would warn of a size before we refuse it
    try:
        image = (LeanWebP if kind == "WebP" else opener)(Metered(data), "")
        _check_size(image, MILLIONS.get(kind, 25))
        if isinstance(image, JpegImageFile):
            _check_scans(image, SCAN.findall(data))
        shrink = _shrinkage(image)
        image.draft("RGB", (image.width // shrink or 1, image.height // shrink or 1))
        image.load()
        flat = _flattened(image)
        flat.getexif()[Base.Orientation] = image.getexif().get(Base.Orientation, 1)
        flat.info["from_camera"] = Base.Make in image.getexif()
        return ImageOps.exif_transpose(flat)
    except (PuzzleError, MemoryError):
        raise
    except Exception:  # Pillow's decoders raise all sorts for a damaged file
        raise PuzzleError("damaged_picture", kind=kind) from None


def _check_size(image: Image.Image, millions: int) -> None:
    size = {"width": image.width, "height": image.height}
    if max(image.size) > LONGEST_SIDE:
        raise PuzzleError("side_too_long", **size, limit=LONGEST_SIDE)
    if image.width * image.height > millions * 10**6:
        raise PuzzleError("too_many_pixels", **size, limit=millions)


def _check_scans(image: JpegImageFile, scans: list[bytes]) -> None:
    if "progressive" in image.info or any(ord(scan) < image.layers for scan in scans):
        shares = [across * down for _, across, down, _ in image.layer]
        _check_size(image, MOST_SAMPLES * max(shares) // sum(shares))
    allowed = MOST_SCANS * MILLIONS["JPEG"] * 10**6 // (image.width * image.height)
    if len(scans) > allowed:
        raise PuzzleError("too_many_parts", limit=allowed)


def _shrinkage(image: Image.Image) -> int:
    return ceil(sqrt(image.width * image.height / KEPT_PIXELS))


def _flattened(image: Image.Image) -> Image.Image:
    """What is transparent shows white, unless all that is drawn is pale."""
    shrink = _shrinkage(image)
    small = Image.new("RGBA", (ceil(image.width / shrink), ceil(image.height / shrink)))
    rows = shrink * ceil(STRIP / image.width / shrink)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if strip.mode.startswith("I"):  # 16 bits of grey
            strip = strip.convert("I").point(lambda grey: grey / 257).convert("L")
        mode = "RGBA" if image.has_transparency_data else "RGB"
        small.paste(strip.convert(mode).reduce(shrink), (0, top // shrink))
    shades = small.convert("L").histogram(mask=small.getchannel("A"))
    flat = Image.new(
        "RGB", small.size, "white" if sum(shades[:200]) > sum(shades) / 50 else "black"
    )
    flat.paste(small, mask=small)
    return flat
