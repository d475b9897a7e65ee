"""QR codes for links that are shown to a room."""

import segno
from django.utils.safestring import SafeString


def qr_code(url: str) -> SafeString:
    # Black on white in both themes: many cameras cannot read it the other way round.
    code = segno.make(url, micro=False)
    return SafeString(code.svg_inline(omitsize=True, border=3, light="#fff"))
