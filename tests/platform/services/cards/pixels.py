from io import BytesIO

from PIL import Image, ImageChops


def picture(png):
    image = Image.open(BytesIO(png))
    assert (image.format, image.size) == ("PNG", (1200, 630))
    return image.convert("RGB")


def fetched(response):
    assert response.status_code == 200, response.content
    assert response.headers["Content-Type"] == "image/png"
    return picture(response.content)


def changed_area(one, other):
    """Left, top, right and bottom; None if the pictures are the same."""
    return ImageChops.difference(one, other).getbbox()
