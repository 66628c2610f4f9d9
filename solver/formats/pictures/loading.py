"""From the bytes of a picture to upright, opaque colours of a bounded size."""

from io import BytesIO
from math import ceil, sqrt

from PIL import ExifTags, Image, ImageFile
from PIL.BmpImagePlugin import BmpImageFile
from PIL.GifImagePlugin import GifImageFile
from PIL.JpegImagePlugin import JpegImageFile
from PIL.PngImagePlugin import PngImageFile
from PIL.WebPImagePlugin import WebPImageFile

from ...errors import PuzzleError


class LeanWebP(WebPImageFile):
    """Lets go of the decoder's two whole copies of the picture before Pillow makes a fourth."""

    def load_prepare(self) -> None:
        vars(self).pop("_decoder", None)
        super().load_prepare()


# Not `Image.open`, which would try other decoders, and warn of a large picture before we refuse it.
OPENERS: dict[str, type[ImageFile.ImageFile]] = {
    "PNG": PngImageFile,
    "JPEG": JpegImageFile,
    "WebP": LeanWebP,
    "GIF": GifImageFile,
    "BMP": BmpImageFile,
}
MILLIONS, JPEG_MILLIONS = 25, 50  # of pixels; a JPEG can be decoded at a fraction of its size
KEPT_PIXELS = 5_500_000
STRIP = 256  # rows that are converted at a time, so that there is never a second whole copy
UPRIGHT = {  # by EXIF orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def load(data: bytes, kind: str) -> Image.Image:
    """An RGB image. Of an animation, the first frame."""
    try:
        image = OPENERS[kind](BytesIO(data))
        millions = JPEG_MILLIONS if kind == "JPEG" else MILLIONS
        if image.width * image.height > millions * 10**6:
            raise PuzzleError(
                "too_many_pixels", width=image.width, height=image.height, limit=millions
            )
        shrink = _shrinkage(image)
        image.draft("RGB", (image.width // shrink or 1, image.height // shrink or 1))
        image.load()
        turn = UPRIGHT.get(image.getexif().get(ExifTags.Base.Orientation, 1))
        flat = _flattened(image)
    except (PuzzleError, MemoryError):
        raise
    except Exception:  # Pillow's decoders raise all sorts for a damaged file
        raise PuzzleError("damaged_picture", kind=kind) from None
    return flat if turn is None else flat.transpose(turn)


def _shrinkage(image: Image.Image) -> int:
    return ceil(sqrt(image.width * image.height / KEPT_PIXELS))


def _flattened(image: Image.Image) -> Image.Image:
    shrink = _shrinkage(image)
    if image.mode == "RGB" and not image.has_transparency_data:
        return image.reduce(shrink) if shrink > 1 else image
    size = ceil(image.width / shrink), ceil(image.height / shrink)
    small = Image.new("RGBA", size)
    for top in range(0, image.height, STRIP * shrink):
        strip = image.crop((0, top, image.width, min(top + STRIP * shrink, image.height)))
        if strip.mode.startswith("I"):  # 16 bits of grey
            strip = strip.convert("I").point(lambda grey: grey / 257).convert("L")
        small.paste(strip.convert("RGBA").reduce(shrink), (0, top // shrink))
    backed = Image.new("RGB", size, _backing(small))
    backed.paste(small, mask=small)
    return backed


def _backing(image: Image.Image) -> str:
    """What shows through: white, unless all that is drawn is pale."""
    shades = image.convert("L").histogram(mask=image.getchannel("A"))
    return "white" if sum(shades[:200]) > sum(shades) / 50 else "black"
