from playwright.sync_api import expect


def test_a_host_gets_from_the_landing_page_to_a_kit_under_a_links_rules(visit_both):
    visitor = visit_both("index.ipynb?gas-price=80&rule=turn.plain", phone=True)
    page = visitor.page
    page.set_viewport_size({"width": 360, "height": 640})
    first_steps = page.locator(".hero li a, .site-header a")
    assert first_steps.count() == 13
    for link in first_steps.all():
        expect(link).to_be_in_viewport(ratio=1, timeout=1000)
    assert page.locator(".site-header").bounding_box()["height"] < 100

    visitor.follow("Host a game night")
    assert page.url.endswith("?gas-price=80")
    visitor.type("Who is playing?", "Ann, Bo, Cy, Di, Ed")
    order = page.locator(".order").inner_text()
    kit = visitor.download("Download the kit").read_text("utf-8")
    sheets = kit.count('class="sheet"')
    assert "pay $80" in kit and page.locator(".count strong").inner_text() == f"{sheets} sheets."
    visitor.reload()
    expect(page.locator(".order")).to_have_text(order, use_inner_text=True)

    menu = page.get_by_role("navigation", name="Site").get_by_role("link", name="Rules")
    menu.focus()
    assert menu.get_attribute("href").endswith("?gas-price=80")
    visitor.press("edition-line:Back to the usual rules")
    visitor.follow("Rules")
    assert "?" not in page.url
