"""The exported site: reading it before Python, going round it, and what it can be made to run."""

import ast
import json
import re
import threading
from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from humorcity.files.links import fragment
from humorcity.games.luck import new_random
from humorcity.site import places
from humorcity.site.static import python
from humorcity.site.static.parts import PINS
from humorcity.teaching.rulebook import rulebook
from tests.browser.exports import FileHost, cutting_off, gzipped_size, holding_back
from tests.browser.static_visitor import StaticVisitor

SEEDED_GAMES = """
import json
from humorcity import Game, Race
from humorcity.bots import SensibleBot

def events(seed):
    game, bot = (Game if seed < 7 else Race).new(["Ann", "Bo"]), SensibleBot(seed=seed)
    while game.prompt:
        game.apply(bot(game))
    return game.report()["events"]

played = json.dumps([events(seed) for seed in range(10)])
played
"""
FIRST_NUMBERS = """
import json, random, secrets, time, uuid
from humorcity_widgets.worker.kernel import open_pages
page = open_pages()[0]
dice, ids = [page.session.rng.random(), random.random()], [page.model_id, page.channel.id]
json.dumps([*dice, *ids, uuid.uuid4().hex, secrets.token_hex(), time.time()])
"""
# These serve the command line, the server or people's own notebooks.
DONE_WITHOUT = """PIL distributed joblib matplotlib multiprocessing numpy pandas pytest scipy"""
GO_TO = """(address) => {
  document.querySelector("main").dataset.left = "";
  const link = Object.assign(document.createElement("a"), { href: address });
  document.querySelector("main").appendChild(link).click();
}"""
SETTLED = "document.body.dataset.stopped || !document.querySelector('[data-left], .site-static')"


@pytest.fixture(scope="module")
def regular(browser, static_site):
    """One Python for many tests, as for a visitor who stays."""
    visitor = StaticVisitor(browser, static_site.address).open("index.ipynb")
    yield visitor
    visitor.leave()


@pytest.fixture
def visitor(regular):
    worker = regular.page.workers[0]
    yield regular
    faults, regular.faults[:] = regular.faults[:], []
    assert faults == []
    assert regular.page.workers == [worker]


@pytest.fixture
def files(export):
    with FileHost(export) as host:
        yield host


def go(visitor, page):
    visitor.page.evaluate(GO_TO, visitor.address_of(page))
    visitor.page.wait_for_function(SETTLED, polling=20)


@pytest.mark.parametrize("page", places.pages())
def test_every_page_comes_to_life_in_the_same_worker(visitor, page):
    go(visitor, page)
    notebook = json.loads((places.notebooks() / page).read_bytes())
    assert visitor.page.title() == notebook["metadata"]["title"]
    if not places.is_read_only(page):
        visitor.wait_for_page()
    assert "Something went wrong" not in visitor.page.inner_text("main")
    links = visitor.page.eval_on_selector_all("a[href]", "(all) => all.map((a) => a.href)")
    assert visitor.stray_links() == set()
    binder = f"https://mybinder.org/v2/gh/OWNER/NAME/HEAD?urlpath={quote(f'lab/tree/{page}', '')}"
    assert binder in links


def test_ten_seeded_games_give_the_same_events_as_in_cpython(visitor):
    exec(SEEDED_GAMES, here := {})
    games = json.loads(here["played"])
    assert len({json.dumps(game) for game in games}) == 10
    assert json.loads(visitor.python(SEEDED_GAMES)) == games


def test_a_page_has_the_tests_dice(visitor):
    go(visitor, "index.ipynb")
    assert json.loads(visitor.python(FIRST_NUMBERS))[0] == new_random().random()


def test_all_that_our_code_imports_is_shipped_or_known_to_be_missing(visitor):
    """An import inside a function would otherwise fail only when a visitor got to it."""
    ours = {**python.package("humorcity"), **python.package("humorcity_widgets")}
    trees = [ast.parse(source) for name, source in ours.items() if name.endswith(".py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {one.name for node in nodes if isinstance(node, ast.Import) for one in node.names}
    wanted = [name for name in modules if name.partition(".")[0] not in DONE_WITHOUT.split()]
    assert {"chardet", "openpyxl", "segno"} <= set(wanted)
    missing = f"str([name for name in {wanted} if not importlib.util.find_spec(name)])"
    assert visitor.python(f"import importlib.util; {missing}") == "[]"


def test_a_plain_ipywidgets_slider_drives_a_table(visitor):
    go(visitor, "book/driving.ipynb")
    page = visitor.page
    expect(page.locator("details.site-show-code:not([open])")).to_contain_text("IntSlider")
    page.get_by_role("slider").first.focus()
    for roll in (4, 3):  # a widget sends its second change only once its first is answered
        page.keyboard.press("ArrowLeft")
        expect(page.locator(".widget-vbox .hc")).to_contain_text(f"Ann rolls {roll}")


def test_addresses_titles_focus_and_back_behave_as_on_any_site(visitor):
    page = visitor.page
    go(visitor, "learn/traffic.ipynb")
    page.get_by_role("navigation", name="Site").get_by_role("link", name="Rules").click()
    expect(page).to_have_title("The rules · Humor City")
    expect(page.get_by_role("heading", level=1)).to_be_focused()
    visitor.wait_for_page().press("rule:pullover.shift")
    expect(page).to_have_url(visitor.address_of("rules.ipynb?rule=pullover.shift"))
    go(visitor, "joyride/index.ipynb")
    page.mouse.wheel(0, 300)
    page.wait_for_function("scrollY === 300")
    go(visitor, "aid.ipynb")
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(page).to_have_title("Joyride: Downtown")
    assert visitor.wait_for_page().page.evaluate("scrollY") == 300
    page.go_back()
    expect(page.locator(".site-live article code")).to_have_text("pullover.shift")
    page.go_forward()
    expect(page).to_have_title("Joyride: Downtown")


def test_page_changes_leak_no_memory(visitor):
    tools = visitor.context.new_cdp_session(visitor.page)

    def in_use_after(changes):
        for number in range(changes):
            go(visitor, ("learn/traffic.ipynb", "learn/index.ipynb")[number % 2])
        tools.send("HeapProfiler.collectGarbage")
        objects = visitor.python("import gc; gc.collect(); len(gc.get_objects())")
        heap = tools.send("Runtime.getHeapUsage")["usedSize"]
        return {**tools.send("Memory.getDOMCounters"), "objects": objects, "heap": heap}

    before, after = in_use_after(6), in_use_after(30)
    # One node, listener or object kept for each visit to either page would be too many.
    allowed = {"documents": 2, "nodes": 14, "jsEventListeners": 6, "objects": 14, "heap": 3e5}
    grown = {name: after[name] - before[name] for name in allowed}
    assert {name: by for name, by in grown.items() if by > allowed[name]} == {}


def test_no_address_link_upload_or_message_runs_code(visitor):
    code = "import builtins; builtins.was_run = True"
    tagged = f"players: !!python/object/apply:exec ['{code}']"
    query = "&".join(f"{key}={quote(code)}" for key in ("c", "code", "page", "cell", "rule"))
    go(visitor, f"playground.ipynb?{query}{fragment(tagged)}")
    visitor.sees("This link can't be opened")
    file = {"name": "kernel.py", "mimeType": "text/x-python", "buffer": code.encode()}
    visitor.does(lambda: visitor.control("Upload").set_input_files(file))
    visitor.page.evaluate("(code) => postMessage({ type: 'show', page: code, code }, '*')", code)
    go(visitor, "index.ipynb")
    assert visitor.python("import builtins; hasattr(builtins, 'was_run')") is False


def test_every_rule_can_be_read_without_javascript(browser, static_site, export):
    reader = StaticVisitor(browser, static_site.address, java_script_enabled=False)
    for game, page in (("city", "rules.ipynb"), ("joyride", "joyride/rules.ipynb")):
        reader.page.goto(reader.address_of(page))
        text = " ".join(reader.page.inner_text("main").split())
        clauses = (c.text for rule in rulebook(game).rules.values() for c in rule.clauses)
        assert [clause for clause in clauses if " ".join(clause.split()) not in text] == []
    reader.page.goto(reader.address_of("learn/traffic.ipynb"))
    reader.sees("Click where she stops.")
    assert reader.page.locator(".hc-screen img").evaluate("(img) => img.naturalWidth") > 0
    reader.leave()
    assert reader.faults == []


def test_the_export_keeps_within_its_sizes_and_holds_each_licence(export):
    def gzipped(*patterns):
        return gzipped_size(path for pattern in patterns for path in export.glob(pattern))

    assert gzipped("**/*") <= 16e6
    assert gzipped("rules.html", "parts/site.*") < 150e3
    licences = (export / "licences.txt").read_text("utf-8-sig")
    pinned = re.findall(r"(?m)^([\w-]+)==", "".join(map(Path.read_text, PINS.glob("*.txt"))))
    titles = re.findall(r"={79}\n(\S+).*\n={79}\n.{9}", licences.lower().replace("_", "-"))
    assert {*pinned, "humorcity", "pyodide", "python", "jquery"} <= set(titles)


@pytest.mark.parametrize("phone", [False, True])
def test_the_live_page_takes_over_without_a_jump(browser, files, phone):
    files.mishap = holding_back("memory.", arrived := threading.Event())
    visitor = StaticVisitor(browser, files.address, phone=phone)
    visitor.page.goto(visitor.address_of("index.ipynb"))
    expect(visitor.page.locator(".site-status small")).to_contain_text(" MB")
    assert visitor.barriers() == []
    landmarks = (visitor.board, visitor.control("move:2"), visitor.page.locator(".doors"))
    before = [landmark.bounding_box() for landmark in landmarks]
    arrived.set()
    visitor.wait_for_page()
    assert [one.bounding_box() for one in landmarks] == [pytest.approx(b, abs=2) for b in before]
    expect(visitor.page.locator(".site-status")).to_be_hidden()
    visitor.leave()
    assert visitor.faults == []


def test_a_cut_off_download_is_retried_and_typing_meanwhile_is_kept(browser, files):
    files.mishap = cutting_off("memory.")
    visitor = StaticVisitor(browser, files.address)
    visitor.page.goto(visitor.address_of("rules.ipynb?rule=pullover.shift"))
    visitor.sees("The download was cut off")
    title = rulebook().rules["pullover.shift"].title
    expect(visitor.page.get_by_role("heading", name=title).first).to_be_in_viewport()
    files.mishap = holding_back("memory.", arrived := threading.Event())
    visitor.page.get_by_role("button", name="Try again").click()
    visitor.sees("Fetching the game")
    visitor.faults.clear()
    visitor.control("Ask in your own words").press_sequentially("cop blocking the")
    arrived.set()
    visitor.wait_for_page().page.keyboard.type(" bank")
    expect(visitor.control("Ask in your own words")).to_have_value("cop blocking the bank")
    expect(visitor.control("found:pullover.blocks")).to_be_visible()
    visitor.leave()
    assert visitor.faults == []


def test_visitors_share_no_dice_ids_secrets_or_clock(browser, export):
    def first_numbers():
        visitor = StaticVisitor(browser, files.address).open("index.ipynb")
        numbers = visitor.python(FIRST_NUMBERS)
        visitor.leave()
        return json.loads(numbers)

    with FileHost(export, seeded=False) as files:
        one, other = first_numbers(), first_numbers()
    assert set(one).isdisjoint(other)


def test_a_browser_that_cannot_run_it_is_told_so_and_can_read_the_rules(browser, static_site):
    visitor = StaticVisitor(browser, static_site.address)
    visitor.context.add_init_script("delete window.WebAssembly")
    visitor.page.goto(visitor.address_of("index.ipynb"))
    visitor.sees("This browser can't run the live boards")
    visitor.page.get_by_role("link", name="Rules", exact=True).click()
    visitor.sees(rulebook().rules["move.forty"].clauses[0].text)
    visitor.leave()
    assert visitor.faults == []
