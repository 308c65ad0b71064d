"""The exported site with its server gone, and as a new export replaces it."""

import json
import re
import shutil

from playwright.sync_api import expect

from humorcity.site.addresses import as_static
from humorcity.site.places import pages
from tests.browser.exports import FileHost, cutting_off
from tests.browser.servers import wait_until
from tests.browser.static_visitor import StaticVisitor

VERSION = """document.querySelector('meta[name="humorcity-version"]').content"""
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((resolve) => (worker.onstatechange = resolve));
}"""
HAS_GIVEN_UP = "async () => !(await navigator.serviceWorker.getRegistration())"
USES_THE_RARER_LIBRARIES = """
import chardet, openpyxl, segno
book = openpyxl.Workbook()
book.active["A1"] = "Zoë"
book.save("/tmp/jokes.xlsx")
name = openpyxl.load_workbook("/tmp/jokes.xlsx").active["A1"].value
f"{name} {chardet.detect(name.encode() * 9)['encoding']} {segno.make('x').designator}"
"""
FORGET_ALL = "async () => Promise.all((await caches.keys()).map((name) => caches.delete(name)))"
FILES_KEPT = """async () => {
  const [name] = await caches.keys();
  return name ? (await (await caches.open(name)).keys()).length : 0;
}"""
FETCH_ALL = "(addresses) => Promise.all(addresses.map(async (one) => (await fetch(one)).status))"


def next_export(export, folder, version):
    """A copy with another version, and another name for its stylesheet."""
    shutil.copytree(export, folder)
    (stylesheet,) = folder.glob("parts/site.*.css")
    stylesheet.rename(folder / "parts" / "site.next.css")
    for file in (*folder.rglob("*.html"), folder / "service-worker.js"):
        text = file.read_text("utf-8").replace(version, "the-next")
        file.write_text(text.replace(stylesheet.name, "site.next.css"), "utf-8")
    return folder


def test_it_works_offline_is_refilled_and_is_updated_as_a_whole(browser, export, tmp_path):
    with FileHost(export, seeded=False) as files:  # its service worker checks every byte
        visitor = StaticVisitor(browser, files.address, service_workers="allow")
        files.mishap = cutting_off("aid")  # the first try at keeping it
        page = visitor.open("index.ipynb").page
        wait_until(lambda: "aid.html" in files.asked and page.evaluate(HAS_GIVEN_UP))
        files.mishap = lambda _: False
        visitor.follow(re.compile("^Play$"))
        visitor.press("Referee a real game", "Start the game", "move:1")
        page.wait_for_function("navigator.serviceWorker.controller")
        old, move = page.evaluate(VERSION), page.locator("[data-move]").get_attribute("data-move")
        tools = visitor.context.new_cdp_session(page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        whole = page.evaluate(FILES_KEPT)
        page.evaluate(FORGET_ALL)  # as another site on the same origin may
        visitor.follow("Rules")
        wait_until(lambda: page.evaluate(FILES_KEPT) == whole)
        assert visitor.faults == []

        files.folder, files.mishap = next_export(export, tmp_path / "next", old), cutting_off("aid")
        page.evaluate(UPDATE)
        page.get_by_role("link", name="Learn", exact=True).click()
        expect(page).to_have_url(re.compile("learn/index.html"))
        assert visitor.wait_for_page().page.evaluate(VERSION) == old
        visitor.faults.clear()

        files.mishap, files.asked = lambda _: False, []
        page.evaluate(UPDATE)
        assert "aid.html" in files.asked
        assert not [name for name in files.asked if name.endswith(".bin")]

    page.get_by_role("link", name="Play", exact=True).click()
    page.wait_for_function(f"{VERSION} === 'the-next'")
    expect(visitor.wait_for_page().page.locator("[data-move]")).to_have_attribute("data-move", move)
    addresses = [files.address + as_static(name) for name in (*pages(), "", "embed.html?case=x")]
    assert set(page.evaluate(FETCH_ALL, addresses)) == {200}
    visitor.open("rules.ipynb?rule=pullover.shift").sees("pullover.shift")
    kept = page.evaluate("caches.keys()")
    assert [name.split()[-1] for name in kept] == ["the-next"]

    # These are in the part that is fetched last.
    assert visitor.python(USES_THE_RARER_LIBRARIES) == "Zoë utf-8 M3-M"
    manifest = json.loads((export / "manifest.webmanifest").read_text())
    assert manifest["display"] == "standalone"  # or Safari makes no app of it
    icons = manifest["icons"]
    assert set(page.evaluate(FETCH_ALL, [files.address + icon["src"] for icon in icons])) == {200}
    visitor.leave()
    assert visitor.faults == []
