"""A photo's colours as a screen should show them. Phones save a wider range than sRGB, and say so."""

import io
import struct
from collections.abc import Mapping
from functools import cache
from typing import Any

from PIL import Image

# A HEIC may name its range by number instead. These are the red, green and blue of each, as ICC's XYZ.
_PRIMARIES = {
    12: ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841)),  # Display P3
    9: ((0.6735, 0.2790, -0.0019), (0.1657, 0.6753, 0.0300), (0.1250, 0.0456, 0.7969)),  # BT.2020
}


def scalable(image: Image.Image) -> Image.Image:
    """In a mode that scales smoothly, and that its profile still describes."""
    if image.mode.startswith("I"):  # 16-bit grey, which converting alone would clip to white
        return image.convert("I").point(lambda level: level / 257).convert("L")
    mode = "RGBA" if image.has_transparency_data else image.mode if image.mode in ("L", "CMYK") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def in_srgb(image: Image.Image, info: Mapping[Any, Any]) -> Image.Image:
    """A profile that is damaged, or is for another mode, is ignored."""
    primaries = info.get("nclx_profile", {}).get("color_primaries")
    if not (profile := info.get("icc_profile")) and primaries not in _PRIMARIES:
        return image
    from PIL import ImageCms

    try:
        source = io.BytesIO(profile or _profile_of(primaries))
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        return (
            ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode=mode) or image
        )
    except ImageCms.PyCMSError:
        return image


@cache
def _profile_of(primaries: int) -> bytes:
    """sRGB's profile, with another red, green and blue."""
    from PIL import ImageCms

    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, colour in zip((b"rXYZ", b"gXYZ", b"bXYZ"), _PRIMARIES[primaries], strict=True):
        (offset,) = struct.unpack_from(">4xI", profile, profile.index(tag))
        struct.pack_into(">3i", profile, offset + 8, *(round(part * 2**16) for part in colour))
    return bytes(profile)
