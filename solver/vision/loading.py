"""Decodes a picture file into an upright, opaque RGB image that is small enough to work on."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil, sqrt
from threading import Lock

from PIL import Image, ImageOps
from PIL.ExifTags import Base as Tag
from PIL.JpegImagePlugin import JpegImageFile, get_sampling
from pillow_heif import HeifImageFile

from ..errors import PuzzleError

PILLOW_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")

MAX_SIDE_PX = 30_000  # Pillow keeps a pointer for each row, so a thin picture is costly too

# These keep the peak under about 300 MB, as bench.picture_sizes shows. A JPEG is shrunk while it
# is decoded, whereas the decoders of WebP and AVIF hold several whole copies.
MAX_MEGAPIXELS = {
    "JPEG": 52,
    "PNG": 25,
    "GIF": 25,
    "BMP": 25,
    "TIFF": 25,
    "HEIC": 25,
    "WebP": 16,
    "AVIF": 16,
}

# A progressive JPEG is held whole, at two bytes a sample, until its last scan.
MAX_PROGRESSIVE_MEGASAMPLES = 104
SAMPLES_PER_PIXEL = {1: 2.0, 2: 1.5}  # by Pillow's numbers for 4:2:2 and 4:2:0 subsampling

MAX_READS = 200_000  # a file of millions of empty parts takes hundreds of MB just to open

MAX_KEPT_PIXELS = 5_500_000  # a larger picture is shrunk by a whole factor
STRIP_PIXELS = 500_000  # converted at a time, so that we never make a second whole copy

# The greys that may go behind a transparent picture, best first.
BACKGROUND_GREYS = (255, 0, 128)
MIN_CONTRAST = 56  # a grey that is nearer than this to the background is hidden by it
NEGLIGIBLE_SHARE = 0.02  # of the drawing, such as the highlights on dark stones

# The warning filters belong to the whole process, so two threads must not swap them at once.
_warning_filters_lock = Lock()


class _MeteredFile(BytesIO):
    """A picture's bytes. Raises PuzzleError once they have been read in too many parts."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.reads = 0

    def read(self, size: int | None = -1) -> bytes:
        self.reads += 1
        if self.reads > MAX_READS:
            raise PuzzleError("too_many_parts", limit=MAX_READS)
        return super().read(size)


def load(data: bytes, kind: str) -> Image.Image:
    """Return the picture in `data` as an upright RGB image. Of an animation, the first frame.

    `kind` is what `picture_kind` calls the file. The image's `info["from_camera"]` says whether
    the file names a camera. Raise PuzzleError if the picture is damaged or past a limit; the
    limits are checked before any pixel is decoded.
    """
    with _quiet_and_checked(kind):
        image, exif = _decode(data, kind)
    image = _on_background(image)
    image.getexif()[Tag.Orientation] = exif.get(Tag.Orientation)
    ImageOps.exif_transpose(image, in_place=True)
    image.info["from_camera"] = exif.get(Tag.Make) is not None
    return image


def decoded_megapixels(data: bytes, kind: str) -> float:
    """Return the millions of pixels that `load` would decode, from the header alone.

    Raise PuzzleError as `load` does.
    """
    with _quiet_and_checked(kind), _open(data, kind) as image:
        _check_size(image, kind)
        return image.width * image.height / 1_000_000


@contextmanager
def _quiet_and_checked(kind: str) -> Iterator[None]:
    """Silence the decoders' warnings in the block, and turn their errors into PuzzleError."""
    with _warning_filters_lock, warnings.catch_warnings():
        # Pillow warns of sizes that we refuse anyway, and of damaged metadata that we do without.
        warnings.filterwarnings("ignore", module=r"PIL\.|pillow_heif\.")
        try:
            yield
        except (PuzzleError, MemoryError):
            raise
        except Image.DecompressionBombError:  # Pillow's own limit, which is far above ours
            raise PuzzleError("too_many_pixels", limit=MAX_MEGAPIXELS[kind]) from None
        except Exception:  # the decoders raise all sorts for a damaged file
            raise PuzzleError("damaged_picture", kind=kind) from None


def _decode(data: bytes, kind: str) -> tuple[Image.Image, dict[Tag, object]]:
    """Return the picture as a shrunk RGBA image, and the EXIF tags that we use."""
    with _open(data, kind) as image:
        _check_size(image, kind)
        factor = _shrink_factor(image)
        draft_size = (max(image.width // factor, 1), max(image.height // factor, 1))
        image.draft("RGB", draft_size)  # only a JPEG heeds this
        image.load()
        return _shrunk(image), _exif_tags(image)


def _open(data: bytes, kind: str) -> Image.Image:
    """Return the picture with only its header read."""
    if kind == "HEIC":
        # Registering the plugin would change `Image.open` for the program that imports us.
        return HeifImageFile(_MeteredFile(data))  # type: ignore[no-untyped-call]
    return Image.open(_MeteredFile(data), formats=PILLOW_FORMATS)


def _check_size(image: Image.Image, kind: str) -> None:
    """Raise PuzzleError if the size in the picture's header is past a limit."""
    width, height = image.size
    if max(width, height) > MAX_SIDE_PX:
        raise PuzzleError("side_too_long", width=width, height=height, limit=MAX_SIDE_PX)
    max_megapixels = MAX_MEGAPIXELS[kind]
    if isinstance(image, JpegImageFile) and image.info.get("progressive"):
        samples = SAMPLES_PER_PIXEL.get(get_sampling(image), len(image.getbands()))
        max_megapixels = min(max_megapixels, int(MAX_PROGRESSIVE_MEGASAMPLES / samples))
    if width * height > max_megapixels * 1_000_000:
        raise PuzzleError("too_many_pixels", limit=max_megapixels)


def _exif_tags(image: Image.Image) -> dict[Tag, object]:
    """Return the orientation and the camera's make, or nothing if the EXIF block is damaged.

    Call it after `load`, which turns a TIFF upright and removes its orientation.
    """
    try:
        exif = image.getexif()
        return {tag: exif.get(tag) for tag in (Tag.Orientation, Tag.Make)}
    except Exception:  # Pillow raises all sorts here too, though the pixels are sound
        return {}


def _shrink_factor(image: Image.Image) -> int:
    """Return the least whole number to divide the sides by, to come within MAX_KEPT_PIXELS."""
    return ceil(sqrt(image.width * image.height / MAX_KEPT_PIXELS))


def _shrunk(image: Image.Image) -> Image.Image:
    """Return an RGBA copy of an image in any mode, shrunk by its `_shrink_factor`."""
    factor = _shrink_factor(image)
    small = Image.new("RGBA", (ceil(image.width / factor), ceil(image.height / factor)))
    mode = "RGBA" if image.has_transparency_data else "RGB"
    strip_height = factor * ceil(STRIP_PIXELS / image.width / factor)
    for top in range(0, image.height, strip_height):
        bottom = min(top + strip_height, image.height)
        strip = image.crop((0, top, image.width, bottom))
        if strip.mode.startswith("I"):  # 16-bit grey, which `convert` would clip and not scale
            strip = strip.convert("I").point(lambda grey: grey / 257).convert("L")
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small


def _on_background(image: Image.Image) -> Image.Image:
    """Return an RGBA image as RGB, on a background that hides as little of it as possible.

    Dark stones get white, white stones get black, and a mix of the two gets mid grey.
    """
    histogram = image.convert("L").histogram(mask=image.getchannel("A"))
    negligible_pixels = NEGLIGIBLE_SHARE * sum(histogram)

    def hidden_pixels(background: int) -> float:
        hidden = sum(
            count for grey, count in enumerate(histogram) if abs(grey - background) < MIN_CONTRAST
        )
        return max(hidden, negligible_pixels)  # so that the better background wins a near tie

    grey = min(BACKGROUND_GREYS, key=hidden_pixels)
    opaque = Image.new("RGB", image.size, (grey, grey, grey))
    opaque.paste(image, mask=image)
    return opaque
