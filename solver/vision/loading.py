"""Decodes a picture file into an upright, opaque RGB image that is small enough to work on."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil, sqrt
from threading import Lock

import numpy as np
from PIL import Image, ImageMode, ImageOps
from PIL.ExifTags import Base as Tag
from PIL.JpegImagePlugin import JpegImageFile, get_sampling
from PIL.TiffImagePlugin import TiffImageFile
from pillow_heif import HeifImageFile

from ..errors import PuzzleError

PILLOW_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")

MAX_SIDE_PX = 30_000  # Pillow keeps a pointer for each row, so a thin picture is costly too

# What decoding may take. A worker has 600 MB, and also holds its own code and copies of the file.
MAX_DECODING_MB = 400

# The peak while a picture is decoded, in bytes a pixel, as bench.picture_sizes shows.
WEBP_OR_AVIF_BYTES = 16  # these decoders hold several whole copies
PLAIN_HEIC_BYTES = 7.5  # as a phone writes it: opaque, 8 bits deep, and subsampled to 4:2:0
RICH_HEIC_BYTES = 16
JPEG_BYTES = 1  # a large one is shrunk to half its sides or less while it is decoded
PROGRESSIVE_BYTES_A_SAMPLE = 2  # on top of that, since it is held whole until its last scan
SAMPLES_PER_PIXEL = {1: 2.0, 2: 1.5}  # by Pillow's numbers for 4:2:2 and 4:2:0 subsampling

MAX_TIFF_FRAMES = 100  # that are looked at, to find the pages
THUMBNAIL_OR_MASK = 0b101  # the bits of a TIFF frame's NewSubfileType that say it is no page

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


def load(data: bytes, kind: str, frame: int = 0) -> Image.Image:
    """Return the picture in `data` as an upright RGB image. Of an animation, the first frame.

    `kind` is what `picture_kind` calls the file, and `frame` is one of its `page_frames`. The
    image's `info["from_camera"]` says whether the file names a camera. Raise PuzzleError if the
    picture is damaged or past a limit; the limits are checked before any pixel is decoded.
    """
    with _quiet_and_checked(kind):
        image, exif = _decode(data, kind, frame)
    image = _on_background(image)
    image.getexif()[Tag.Orientation] = exif.get(Tag.Orientation)
    ImageOps.exif_transpose(image, in_place=True)
    image.info["from_camera"] = exif.get(Tag.Make) is not None
    return image


def page_frames(data: bytes, kind: str) -> list[int]:
    """Return the frame of each page, from the headers alone. Only a TIFF can have several.

    A frame whose header is damaged ends the list, and `load` refuses it. Raise PuzzleError if the
    file cannot be opened.
    """
    if kind != "TIFF":
        return [0]
    frames = []
    with _quiet_and_checked(kind), _open(data, kind) as image:
        for frame in range(MAX_TIFF_FRAMES):
            try:
                image.seek(frame)
                if not image.getexif().get(Tag.NewSubfileType, 0) & THUMBNAIL_OR_MASK:
                    frames.append(frame)
            except EOFError:
                break
            except Exception:  # Pillow raises all sorts, and the earlier pages are still sound
                frames.append(frame)
                break
    return frames or [0]


def decoded_megapixels(data: bytes, kind: str, frame: int = 0) -> float:
    """Return the millions of pixels that `load` would decode, from the header alone.

    Raise PuzzleError as `load` does.
    """
    with _quiet_and_checked(kind), _open(data, kind, frame) as image:
        _check_size(image, kind)
        return image.width * image.height / 1_000_000


@contextmanager
def _quiet_and_checked(kind: str) -> Iterator[None]:
    """Silence the decoders' warnings in the block, and turn their errors into PuzzleError."""
    with _warning_filters_lock, warnings.catch_warnings():
        # Pillow warns of sizes that we check ourselves, and of damaged metadata that we do without.
        warnings.filterwarnings("ignore", module=r"PIL\.|pillow_heif\.")
        try:
            yield
        except (PuzzleError, MemoryError):
            raise
        except Image.DecompressionBombError:  # Pillow's own limit, of 179 million pixels
            raise PuzzleError("too_many_pixels", limit=MAX_DECODING_MB) from None
        except Exception:  # the decoders raise all sorts for a damaged file
            raise PuzzleError("damaged_picture", kind=kind) from None


def _decode(data: bytes, kind: str, frame: int) -> tuple[Image.Image, dict[Tag, object]]:
    """Return the picture as a shrunk RGBA image, and the EXIF tags that we use."""
    with _open(data, kind, frame) as image:
        _check_size(image, kind)
        factor = _shrink_factor(image)
        draft_size = (max(image.width // factor, 1), max(image.height // factor, 1))
        image.draft("RGB", draft_size)  # only a JPEG heeds this
        image.load()
        return _shrunk(image), _exif_tags(image)


def _open(data: bytes, kind: str, frame: int = 0) -> Image.Image:
    """Return the picture with only its header read."""
    if kind == "HEIC":
        # Registering the plugin would change `Image.open` for the program that imports us.
        return HeifImageFile(_MeteredFile(data))  # type: ignore[no-untyped-call]
    image = Image.open(_MeteredFile(data), formats=PILLOW_FORMATS)
    image.seek(frame)
    return image


def _check_size(image: Image.Image, kind: str) -> None:
    """Raise PuzzleError if the size in the picture's header is past a limit."""
    width, height = image.size
    if max(width, height) > MAX_SIDE_PX:
        raise PuzzleError("side_too_long", width=width, height=height, limit=MAX_SIDE_PX)
    if width * height * _peak_bytes_per_pixel(image, kind) > MAX_DECODING_MB * 1_000_000:
        raise PuzzleError("too_many_pixels", limit=MAX_DECODING_MB)


def _peak_bytes_per_pixel(image: Image.Image, kind: str) -> float:
    """Return the memory that decoding takes for each pixel, going by the picture's header."""
    if kind in ("WebP", "AVIF"):
        return WEBP_OR_AVIF_BYTES
    if kind == "HEIC":
        is_subsampled = image.info.get("chroma", 420) == 420
        is_plain = is_subsampled and image.info["bit_depth"] == 8 and "A" not in image.getbands()
        return PLAIN_HEIC_BYTES if is_plain else RICH_HEIC_BYTES
    if isinstance(image, JpegImageFile):
        if not image.info.get("progressive"):
            return JPEG_BYTES
        samples = SAMPLES_PER_PIXEL.get(get_sampling(image), len(image.getbands()))
        return JPEG_BYTES + PROGRESSIVE_BYTES_A_SAMPLE * samples
    if isinstance(image, TiffImageFile):
        tags = image.tag_v2
        bits: int = max(tags.get(Tag.BitsPerSample, [1])) * tags.get(Tag.SamplesPerPixel, 1)
        copies = 1 if tags.get(Tag.Orientation, 1) == 1 else 2  # turning it upright makes one
        return copies * _pixel_bytes(image) + bits / 8  # one strip may be the whole page
    return _pixel_bytes(image)


def _pixel_bytes(image: Image.Image) -> int:
    """Return the bytes in which Pillow stores a pixel: four for any that has several bands."""
    mode = ImageMode.getmode(image.mode)
    return 4 if len(mode.bands) > 1 else np.dtype(mode.typestr).itemsize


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
