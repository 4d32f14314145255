"""Pressing and downloading, on any page."""

import base64

# A picture's title and ground are grey; only its data has colour.
COLORED_PIXELS = """async (encoded) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${encoded}` });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const colorful = (at) => Math.abs(data[at] - data[at + 2]) > 40;
  let count = 0;
  for (let at = 0; at < data.length; at += 4) count += colorful(at);
  return count;
}"""


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    return download.value.path()


def expect_picture(page, title):
    picture = downloaded(page, page.get_by_label(f"{title} as PNG")).read_bytes()
    assert picture.startswith(b"\x89PNG")
    assert page.evaluate(COLORED_PIXELS, base64.b64encode(picture).decode()) > 200
