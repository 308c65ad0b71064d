from base64 import b64decode

from tests.photos import SECRET, photo, pixel_of


def test_a_phones_photo_is_lined_up_and_played_on(visit_both):
    visitor = visit_both("design/editor.ipynb")
    visitor.press("tool:picture:Photo or scan")

    def upload(name, content):
        file = {"name": name, "mimeType": "image/jpeg", "buffer": content}
        visitor.does(lambda: visitor.control("Upload a picture").set_input_files(file))

    upload("notes.jpg", b"no picture")
    visitor.sees("notes.jpg: This is no picture")
    upload("board.jpg", photo())
    for label, cell in (("A's pixel (x, y)", (0, 0)), ("B's pixel (x, y)", (10, 4))):
        visitor.type(label, str(pixel_of(cell, 2400)))
    visitor.type("Squares right, A to B", "10")
    visitor.type("Squares down, A to B", "4")
    visitor.choose("Show it", "art")
    assert visitor.barriers() == []
    stored = visitor.page.evaluate("({ ...localStorage })")
    [kept] = (text for key, text in stored.items() if "picture." in key)
    assert SECRET not in b64decode(kept)

    visitor.reload().press("to-table")
    visitor.follow("Play a game on this board")
    visitor.press("Start the game")
    visitor.wait_for_page()
    visitor.page.wait_for_function(_IS_GREEN, arg=visitor.on_screen(5, 2), polling=20)


# A JPEG's colours are never exact.
_IS_GREEN = """({ x, y }) => {
  const canvas = document.querySelector(".hc-screen canvas");
  const scale = canvas.width / canvas.clientWidth;
  const [red, green, blue] = canvas.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data;
  return green > 230 && red + blue < 50;
}"""
