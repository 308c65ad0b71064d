"""Live examples in somebody else's page."""

from playwright.sync_api import expect

from tests.browser.exports import FileHost
from tests.browser.visitor import CLIPBOARD


def test_ten_examples_are_pictures_until_one_is_clicked(visit_static, static_site, tmp_path):
    visitor = visit_static("playground.ipynb?case=empty-store", permissions=CLIPBOARD)
    of_a_case = visitor.copy("Embed")
    assert visitor.control("Frame").input_value() == of_a_case
    assert f'src="{static_site.address}embed.html?case=empty-store"' in of_a_case
    of_a_race = visitor.open("joyride/playground.ipynb").copy("Embed")
    cut_off = of_a_race.partition("#")[0] + '#s1=eNo"></iframe>'
    frames = "".join([of_a_race, cut_off, *[of_a_case] * 8]).replace("lazy", "eager")
    # In a row, as a frame that is out of sight is never drawn.
    head = '<!DOCTYPE html><link rel="icon" href="data:,"><style>iframe { width: 440px }</style>'
    (tmp_path / "index.html").write_text(head + frames)

    with FileHost(tmp_path) as docs:
        static_site.asked.clear()
        visitor.page.goto(docs.address)
        race, broken, case, *_ = visitor.page.main_frame.child_frames
        for frame, source in ((race, "blob:"), (case, f"{static_site.address}parts/board.")):
            frame.wait_for_function("document.querySelector('img').naturalWidth")
            assert frame.locator("img").evaluate("(image) => image.src").startswith(source)
        assert visitor.page.workers == []
        assert [name for name in static_site.asked if name.endswith(".bin")] == []

        for frame in (case, broken):
            frame.get_by_role("button", name="Play this position").click()
            frame.wait_for_selector(".site-static", state="detached")
        expect(broken.get_by_role("alert")).to_contain_text("It has been cut off or altered")
        story = case.get_by_text("Nobody can get into").first
        expect(story).to_be_attached()
        case.locator('[data-key="Reset"]').click()
        expect(story).not_to_be_attached()
        assert case.get_by_role("navigation", name="Site").count() == 0
