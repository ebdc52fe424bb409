"""Decodes a picture, within limits that are checked first."""

from io import BytesIO

from PIL import Image, ImageOps

from bot.reading.results import Problem

MAX_BYTES = 10_000_000
MAX_PIXELS = 16_000_000
MAX_SIDE = 10_000

TOO_MANY_BYTES = Problem(f"That file is over {MAX_BYTES // 10**6} MB. Send a smaller screenshot.")
_TOO_MANY_PIXELS = Problem(
    f"That picture is over {MAX_PIXELS // 10**6} million pixels, or {MAX_SIDE:,} on a side. "
    "Crop it to the board."
)
_UNREADABLE = Problem("I can't open that as a picture. Send a PNG, JPEG or WebP screenshot.")

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_HALVED_ABOVE = 9_000_000


def decode(data: bytes) -> Image.Image | Problem:
    """The picture upright, in RGB, and scaled down if it is much larger than a screen."""
    if len(data) > MAX_BYTES:
        return TOO_MANY_BYTES
    try:
        image = Image.open(BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS or max(image.size) > MAX_SIDE:
            return _TOO_MANY_PIXELS
        return _flattened(image)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        return _TOO_MANY_PIXELS
    except Exception:  # Pillow's decoders raise errors of many types on a damaged file.
        return _UNREADABLE


def _flattened(image: Image.Image) -> Image.Image:
    ImageOps.exif_transpose(image, in_place=True)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if image.mode != mode:
        image = image.convert(mode)
    if mode == "RGBA":
        # A window's shadow, or a page with no background of its own.
        page = Image.new("RGB", image.size, "white")
        page.paste(image, mask=image)
        image = page
    return image.reduce(2) if image.width * image.height > _HALVED_ABOVE else image
