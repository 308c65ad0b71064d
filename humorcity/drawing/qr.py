"""QR codes."""

from functools import lru_cache

MOST_IN_A_CODE = 600  # characters. With more, its squares are too small to scan from a phone


@lru_cache(maxsize=4)
def qr_svg(address: str) -> str:
    import segno  # few pages show a code

    return str(segno.make_qr(address).svg_inline(omitsize=True, light="#fff"))
