"""Small files, inside every stated limit, that cost far more to read than their size suggests."""

import io

from PIL import Image

_START_OF_SCAN, _END_OF_IMAGE = b"\xff\xda", b"\xff\xd9"


def endless_jpeg() -> bytes:
    """A progressive JPEG with its last scan repeated. Each scan is a pass over every pixel."""
    file = io.BytesIO()
    Image.new("RGB", (3900, 3900), "white").save(file, "JPEG", progressive=True)
    body = file.getvalue().removesuffix(_END_OF_IMAGE)
    return body + body[body.rindex(_START_OF_SCAN) :] * 15_000 + _END_OF_IMAGE
